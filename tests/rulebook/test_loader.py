import pickle

import pytest
from rule_folders import write_rules

from engine import EngineError
from engine.rulebook.loader import Loading, load_rulebook

SYNONYM = "sites:\n- id: liver\n  add_terms: [hépar]\n"


@pytest.fixture(scope="module")
def shipped():
    return load_rulebook()


def rule(rulebook, reference):
    return next((rule for rule in rulebook.rules if rule.reference == reference), None)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", SYNONYM.encode()),
        ("deep/er/A.YML", SYNONYM.encode()),
        ("bom.yaml", SYNONYM.encode("utf-8-sig")),
        ("wide.yaml", SYNONYM.encode("utf-16")),
        ("crlf.yaml", SYNONYM.replace("\n", "\r\n").encode()),
        ("versioned.yaml", f"format_version: 1\n{SYNONYM}".encode()),
        ("scalar.yaml", SYNONYM.replace("[hépar]", "hépar").encode()),
        ("no-dash.yaml", SYNONYM.replace("- id", "  id").encode()),
        ("documents.yaml", f"---\ncues:\n---\n{SYNONYM}".encode()),
    ],
)
def test_a_synonym_takes_three_lines_however_they_are_saved(tmp_path, shipped, name, content):
    liver = rule(load_rulebook(write_rules(tmp_path, content, name)), "sites/liver")
    assert liver.terms == (*rule(shipped, "sites/liver").terms, "hépar")
    assert liver.code == "C22.0"


def test_empty_hidden_and_other_files_change_nothing(tmp_path, shipped):
    files = {"a.yaml": "", "b.yml": "# later", "c.yaml": "sites:", "._a.yaml": "[", ".git/a.yaml": "[", "a.md": "["}
    for name, text in files.items():
        write_rules(tmp_path, text, name)
    (tmp_path / "loop").symlink_to(tmp_path)
    assert load_rulebook(tmp_path).fingerprint == shipped.fingerprint


def test_one_file_can_stand_for_a_folder(tmp_path):
    assert "hépar" in rule(load_rulebook(write_rules(tmp_path, SYNONYM) / "mine.yaml"), "sites/liver").terms


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(EngineError, match="no folder of rules"):
        load_rulebook(tmp_path / "absent")


def test_a_file_that_notepad_named_txt_is_pointed_out(tmp_path):
    problems = Loading(write_rules(tmp_path, SYNONYM, "mine.yaml.txt")).problems
    assert [problem.cause for problem in problems if problem.is_note] == [
        "The file is not read, as its name ends in .txt.",
        "There is no .yaml or .yml file here.",
    ]


def test_one_field_is_overridden_and_the_rest_kept(tmp_path, shipped):
    rulebook = load_rulebook(write_rules(tmp_path, "sites: [{id: liver, name: hepar}]"))
    before, after = rule(shipped, "sites/liver"), rule(rulebook, "sites/liver")
    assert after.model_dump() == before.model_dump() | {"name": "hepar"}
    assert rulebook.fingerprint != shipped.fingerprint


def test_an_optional_field_can_be_unset(tmp_path, shipped):
    assert rule(shipped, "histologies/escc").site
    assert (
        rule(load_rulebook(write_rules(tmp_path, "histologies: [{id: escc, site: null}]")), "histologies/escc").site
        is None
    )


def test_one_reading_of_a_choice_can_be_removed(tmp_path):
    rulebook = load_rulebook(write_rules(tmp_path, "sites: [{id: lung:main-bronchus, remove_terms: [Main  Bronchi]}]"))
    terms = rule(rulebook, "sites/lung:main-bronchus").terms
    assert {"main bronchus", "mainstem bronchi", "carina"} <= set(terms)
    assert "main bronchi" not in terms


@pytest.mark.parametrize(("typed", "is_on"), [("false", False), ("no", False), ("Off", False), ("true", True)])
def test_a_rule_is_switched_off_by_id(tmp_path, typed, is_on):
    rulebook = load_rulebook(write_rules(tmp_path, f"sites: [{{id: lung:main-bronchus, enabled: {typed}}}]"))
    assert (rule(rulebook, "sites/lung:main-bronchus") is not None) == is_on


def test_words_that_yaml_would_turn_into_values_stay_words(tmp_path):
    write_rules(tmp_path, "cues: [{id: 010, effect: negated, terms: [no, off, null, ~, 1.10, 2020-01-01, 1:30]}]")
    terms = rule(load_rulebook(tmp_path), "cues/010").terms
    assert terms == ("no", "off", "null", "~", "1.10", "2020-01-01", "1:30")


def test_an_alias_shares_a_list(tmp_path):
    write_rules(tmp_path, "sites: [{id: liver, add_when: &hints [a, b]}, {id: lung, add_when: *hints}]")
    assert rule(load_rulebook(tmp_path), "sites/lung").when == ("a", "b")


def test_every_rule_knows_its_file_and_line(tmp_path):
    rulebook = load_rulebook(write_rules(tmp_path, SYNONYM))
    files = {}
    for each in rulebook.rules:
        path, line = each.written_at.place("id")
        lines = files.get(path) or files.setdefault(path, path.read_text(encoding="utf-8").splitlines())
        assert each.id in lines[line - 1]
    assert rule(rulebook, "sites/liver").written_at.place("terms", "hépar") == (tmp_path / "mine.yaml", 3)


def test_where_rules_lie_is_no_part_of_what_they_are(tmp_path):
    first = load_rulebook(write_rules(tmp_path / "a", SYNONYM))
    second = load_rulebook(write_rules(tmp_path / "b", f"# moved down\n{SYNONYM}"))
    assert first.fingerprint == second.fingerprint == pickle.loads(pickle.dumps(first)).fingerprint
    assert first.sites == second.sites
    assert str(tmp_path) not in first.model_dump_json()
