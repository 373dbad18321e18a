"""One folder holds every fault, as all must be reported at once. A comment marks each line with what is told of it."""

import pytest
from rule_folders import write_rules

from engine.authoring.check import check_rules
from engine.cli import main

FILES = {
    "broken.yaml": """\
sites:
- id: skin
  add_terms: [derm  #> not valid YAML
""",
    "sites.yml": """\
sites:
- id: one
  code: C34.7  #> not an ICD-O-3 code
  nmae: one  #> Did you mean "name"?
- id: two
  code: C22.0
  name: two
  name: again  #> is repeated
  terms:
  - zed (alpha|beta)
  - "--"  #> holds no word
  matches:
  - A [zed alpha] mass.
  - A [zed gamma] mass.  #> What fires there: nothing
  - A [zed alpha mass.  #> never closed
  rejects:
  - The [zed alpha] is clear.  #> must reject
- id: two  #> is repeated
  code: C22.0
  name: two
- id: three
  code: C64.9
  name: three
  terms:
  - Zed-Beta  #> C64.9 here and C22.0 in sites/two
  - zed delta
- id: four
  code: C61.9
  name: four
  terms: [zed delta]
  when: [psa]
- id: spleen
  add_terms: lien, milt  #> note: sites/spleen: "lien, milt" is read as one phrase
  add_procedures: [lumpectomy]  #> note: sites/spleen: takes "lumpectomy" from sites/breast
""",
    "reading.yaml": r"""patterns:
- id: broken
  use: ignore
  regex: '(a'  #> the regex is broken
  matches: a
- id: empty
  use: ignore
  regex: '(?:draft)?'  #> matches empty text
  matches: draft
- id: untried
  use: ignore
  regex: 'draft\b\B'  #> matches anything at all
- id: spaced
  use: ignore
  regex: 'draft copy'
  matches: "[draft copy]"  #> A space in a regex is ignored
- id: runaway
  use: ignore
  regex: 'ref\s(\d|\d\d)+;'  #> runs away
  matches: "[ref 12;]"
- id: unheard
  use: ignored  #> Did you mean "ignore"?
  regex: draft
  matches: draft
links:
- id: mine
  role: spread
  frames:
  - <spred> to <this>  #> Did you mean "<spread>"?
  - <spread> to  #> must hold <this>
concepts:
- id: mine
  kind: decoi  #> Did you mean "decoy"?
  terms: zed epsilon
cues:
- id: mine
  effect: negated
  terms: zed zeta
  targets: [cancer, sight]  #> "sight"
extents:
- id: thyroid
  add_regional: [nodes:hillar]  #> Did you mean "nodes:hilar"?
sections:
- id: mine
  section: diagnoses  #> note: sections/mine: "diagnoses" is a new section
  terms: zed eta
""",
}
MARKED = [
    (name, number, line.partition("#> ")[2])
    for name, text in FILES.items()
    for number, line in enumerate(text.splitlines(), 1)
    if "#> " in line
]


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    for name, text in FILES.items():
        write_rules(folder, text, name)
    problems = check_rules(folder).problems
    return [(each.place.path.name, each.place.line, str(each)) for each in problems if each.place.path.parent == folder]


@pytest.mark.parametrize(("name", "line", "words"), MARKED)
def test_each_fault_is_told_on_its_line(told, name, line, words):
    assert any(place == [name, line] and words in said for *place, said in told), told


def test_nothing_else_is_told_and_all_is_in_order(told):
    assert [(name, line) for name, line, _ in told] == sorted((name, line) for name, line, _ in MARKED)


def test_a_change_that_breaks_a_shipped_example_fails_the_check(tmp_path, capsys):
    write_rules(tmp_path, "sites: [{id: lung:main-bronchus, terms: [carina trachea]}]")
    assert main(["rules", "check", str(tmp_path)]) == 1
    printed = capsys.readouterr().out
    assert 'To keep them, write "add_terms"' in printed
    assert "lung.yaml:" in printed
    assert '"remove_matches:" for the id lung:main-bronchus' in printed
