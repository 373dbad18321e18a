"""What `engine.load` says of a broken file: the line, the cause and the fix."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rule_folders import write_rules

import engine
from engine.rulebook.entries import read_entries
from engine.rulebook.merging import make_rule
from engine.rulebook.validation import Vetter

LIVER = "sites:\n- id: liver\n"
NEW_SITE = "sites:\n- id: mine\n  name: mine\n"
PATTERN = "patterns:\n- id: mine\n  use: ignore\n  regex: "
LINK = "links:\n- id: mine\n  role: spread\n  frames:\n  - "
WORDS = "words:\n- id: mine\n"
LAUGHS = "a: &a [ha, ha]\n" + "".join(
    f"{b}: &{b} [{f'*{a}, ' * 9}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)
DOUBLING = (
    PATTERN
    + "'{{p0}}'\n"
    + "".join(f"- {{id: p{n}, use: part, regex: '{f'{{{{p{n + 1}}}}}' * 20 if n < 8 else 'a'}'}}\n" for n in range(9))
)

FAULTS = [
    (LIVER + "\tadd_terms: [a]\n", 3, "not tabs"),
    (LIVER + "  add_terms: [a, b\n- id: lung\n- id: skin\n", 3, "Close the [list]"),
    (LIVER + '  name: "liver\n- id: lung\n', 3, "Close the quotes"),
    (LIVER + "  add_terms [a]\n  name: b\n", 3, "not valid YAML"),
    (LIVER + "  matches:\n  - [Liver] mass\n", 4, "double quotes"),
    (LIVER + "  matches:\n  - Site: the liver\n", 4, "as a mapping"),
    (LIVER + "  name: !!python/object/apply:os.getcwd []\n", 3, "for a tag"),
    (LIVER + "  name: *liver\n", 3, "names nothing"),
    (LIVER + "  name: &a [*a]\n", 3, "names nothing"),
    ((LIVER + "  add_terms: [hépar]\n").encode("cp1252"), 3, "UTF-8"),
    (LIVER + "\xa0\xa0add_terms: [a]\n", 3, "no-break space"),
    (f"```yaml\n{LIVER}```\n", 1, "Markdown"),
    (LIVER + "  add_trems: [a]\n", 3, 'Did you mean "add_terms"?'),
    (LIVER + "  written_at: here\n", 3, "not a key of sites"),
    (b"\nsite:\n- id: liver\n", 2, 'Did you mean "sites"?'),
    ("- id: liver\n", 1, "what kind of rules"),
    ("sites: [liver]\n", 1, "is not a rule"),
    ("format_version: 2\n", 1, "upgrade"),
    (LIVER + "  name: a\n  name: b\n", 4, "first on line 3"),
    (LIVER + "- id: liver\n", 3, "mine.yaml:2"),
    ("sites:\n- name: liver\n", 2, "has no id"),
    ("sites:\n- id: livre\n  add_terms: a\n", 2, 'Did you mean "liver"?'),
    ("concepts:\n- id: liver\n  enabled: false\n", 2, 'under "sites:"'),
    (LIVER + "  enabled: never\n", 3, "true or false"),
    (LIVER + "  remove_terms:\n  - hepatik\n", 4, 'Did you mean "hepatic"?'),
    (NEW_SITE, 2, "has no code"),
    (NEW_SITE + "  code: C341\n", 4, "C34.1, with its point"),
    (NEW_SITE + "  code: C34.7\n", 4, "C34.0, C34.1, C34.2, C34.3, C34.8, C34.9"),
    ("organs:\n- id: mine\n  codes:\n  - C34\n  - C43\n", 5, "C43 is not an ICD-O-3 code"),
    ("histologies:\n- id: mine\n  name: a\n  terms: a\n  code: 8999/3\n", 5, "8999/3 is not an ICD-O-3 code"),
    ("cues:\n- id: mine\n  terms: a\n  effect: negate\n", 4, 'Did you mean "negated"?'),
    ("sites:\n- id: unknown-primary\n  enabled: false\n", 2, "needs a site rule"),
    (WORDS + "  use: unit\n  terms: zm\n  means: centimetre\n", 5, 'Did you mean "centimeter"?'),
    (WORDS + "  use: number\n  terms: dozen\n  means: many\n", 5, "Give a number"),
    (WORDS + "  use: digit\n  means: 1\n  terms: ll\n", 5, "not one letter"),
    (LIVER + "  add_terms:\n  - a\n  - (a|b\n", 5, "outside a choice"),
    (LINK + "<this> (a|(b|c))\n", 5, "none holds another"),
    (PATTERN + "'(a'\n", 4, "the regex is broken"),
    (PATTERN + "'{{unti}}'\n", 4, 'Did you mean "unit"?'),
    (PATTERN + "'{{mine}}'\n", 4, "contains itself"),
    (PATTERN.replace("ignore", "size") + "'big'\n", 4, "must capture number"),
    (LINK + "<spread> in\n", 5, "must hold <this> once"),
    (LINK + "<spred> in <this>\n", 5, 'Did you mean "<spread>"?'),
]
BLOW_UPS = [
    (LAUGHS, 6, "aliases"),
    ("sites: " + "[" * 500 + "]" * 500, 1, "nested deeper"),
    ("sites:\n" + "- " * 100_000, 2, "nested deeper"),
    (LIVER + "  add_terms: " + "(a|b) " * 60, 3, "over 10,000 ways"),
    (LIVER + "  remove_terms: " + "(a|b) " * 60, 3, "over 10,000 ways"),
    (LIVER + "  add_terms: " + "a " * 600, 3, "over 1,000 characters"),
    (LIVER + "  add_terms: [" + ("(a|b|c|d|e|f|g|h|i|j) " * 4 + ",") * 100 + "]", 3, "phrases are too many"),
    (LINK + "<this> " + "<any> " * 9 + "x", 5, "too many ways"),
    (LINK + "<this> " + "(a|) " * 40 + "x", 5, "over 12 choices"),
    (PATTERN + "'((a{1000}){1000}){1000}'\n", 4, "repeats written out"),
    (PATTERN + "'a{ 1 000 000 000 }'\n", 4, "repeats written out"),
    (PATTERN + "'" + "(" * 40 + "ab" + ")+" * 40 + "'\n", 4, "repeats written out"),
    (PATTERN + "'(?R)'\n", 4, "calls itself"),
    (PATTERN + "'" + "(" * 5000 + "a" + ")" * 5000 + "'\n", 4, "the regex is broken"),
    (WORDS + "  use: letters\n  terms: a\n  means: aaaa\n", 5, "longer than the letters"),
    (DOUBLING, 4, "over 200,000 characters"),
]


@pytest.mark.parametrize(("text", "line", "told"), FAULTS + BLOW_UPS, ids=[told for _, _, told in FAULTS + BLOW_UPS])
def test_a_fault_is_told_with_its_file_and_line(tmp_path, text, line, told):
    with pytest.raises(engine.EngineError) as raised:
        engine.load(write_rules(tmp_path, text))
    assert [said for said in str(raised.value).splitlines() if f"mine.yaml:{line}: " in said and told in said], raised


def test_a_file_past_the_limit_is_refused(tmp_path):
    with pytest.raises(engine.EngineError, match=r"mine\.yaml: The file is over the limit"):
        engine.load(write_rules(tmp_path, b"#" * 5_000_001))


PIECES = [
    "sites:",
    "cues:",
    "\n",
    "\n- ",
    "\n  ",
    "id: a",
    "terms: ",
    "code: ",
    "add_terms: ",
    "remove_terms: ",
    "when: ",
]
PIECES += [
    "[",
    "]",
    "{",
    "}",
    ", ",
    "a",
    "&x ",
    "*x",
    "(a|",
    ")",
    "? ",
    ": ",
    "C34.1",
    "effect: ",
    '"',
    "site: ",
    "name: ",
]


@settings(max_examples=400, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_rule_or_a_problem(tmp_path, tail):
    path, problems = write_rules(tmp_path, f"{NEW_SITE}  code: C34.1\n  {tail}") / "mine.yaml", []
    rules = []
    for kind, entry in read_entries(path, True, problems):
        Vetter(problems).vet(kind, entry)
        rules.append(make_rule(kind, entry, None, problems))
    assert any(rules) or problems
    assert all(problem.place.line > 0 for problem in problems)
