import json

import pytest

from engine import EngineError
from engine.learning.labels import Label, check_groups, read_examples

TEXT = "Métastase: lung carcinoma."


def read(tmp_path, label, encoding="utf-8"):
    row = json.dumps({"id": "007", "text": TEXT, "label": label}, ensure_ascii=False)
    (tmp_path / "labels.jsonl").write_bytes(f"\r\n{row}\r\n\r\n".encode(encoding))
    return read_examples([tmp_path / "labels.jsonl"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_labels_are_read_as_windows_saves_them(tmp_path, encoding):
    [example] = read(tmp_path, {"primary_site": "C34.1"}, encoding)
    assert (example.id, example.text, example.label.primary_site) == ("007", TEXT, "C34.1")


@pytest.mark.parametrize(("typed", "code"), [("c34.1", "C34.1"), ("C341", "C34.1"), (" c34 ", "C34")])
def test_a_code_is_read_as_registries_type_it(typed, code):
    assert Label(primary_site=typed).primary_site == code


def test_names_are_read_in_any_case_and_a_team_may_add_keys():
    label = Label(primary_site="C34", laterality="Left", metastases=[{"site": "Lymph node"}], reviewer="AB")
    assert (label.laterality, label.groups) == ("left", {"lymph_node"})


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ({"primary_site": "C99"}, "line 2: label.primary_site: give an ICD-O-3 site code"),
        ({"primary_site": "C34", "size_cm": 3}, 'The nearest is "size_mm"'),
        ({"primary_site": "C34", "metastasis": []}, 'The nearest is "metastases"'),
        ({"primary_site": "C34", "metastases": ["liver"]}, "label.metastases.0: give an object"),
        ({"primary_site": "C34", "size_mm": float("inf")}, "label.size_mm"),
        ({"primary_site": "C34", "metastases": [{"site": "hepatic"}]}, "'007' .* not one of these: .*liver"),
        ({"primary_site": "C34", "optional_metastases": ["nodes"]}, "not one of these"),
    ],
)
def test_a_label_that_would_mislead_is_refused(nlp, tmp_path, label, message):
    with pytest.raises(EngineError, match=message):
        check_groups(read(tmp_path, label), nlp.lexicon)


def test_a_split_is_found_in_any_case(tmp_path):
    rows = [{"id": split, "split": split, "text": "", "label": {"primary_site": None}} for split in ("Train", "TEST")]
    (tmp_path / "labels.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert [example.id for example in read_examples([tmp_path / "labels.jsonl"], "train")] == ["Train"]


@pytest.mark.parametrize(("key", "split"), [("Split", "test"), ("split", "Test."), ("split", "ｔｅｓｔ")])
def test_a_test_report_stays_in_its_split_however_that_is_typed(tmp_path, key, split):
    rows = [{"id": "1", key: split}, {"id": "2", "split": "train"}]
    path = tmp_path / "labels.jsonl"
    path.write_text(json.dumps([row | {"text": TEXT, "label": {"primary_site": "C34"}} for row in rows]))
    assert [[each.id for each in read_examples([path], name)] for name in ("test", "train")] == [["1"], ["2"]]
