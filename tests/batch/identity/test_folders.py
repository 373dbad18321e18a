import zipfile

import pytest

import engine
from engine.batch.readers import find_items
from engine.batch.reports import Columns
from engine.registry.grouping import MANY_ORGANS, MIXED_FOLDER

TEXT = "Left breast: invasive ductal carcinoma, 14 mm."


def make(root, names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(TEXT)


def patients(inputs, **options):
    return [item.patient_id for item in find_items(inputs, Columns(**options), by_folder=True)]


@pytest.mark.parametrize("given", ["folder", "files", "children", "zip"])
@pytest.mark.parametrize(
    "expected",
    [
        {"1001/path/a.txt": "1001", "1001/rad/2023/b.txt": "1001", "1002/path/a.txt": "1002"},
        {"2023/P0042/a.txt": "P0042", "2024/pathology/P0042/a.txt": "P0042"},
        {"north/1001/a.txt": "north/1001", "south/1001/a.txt": "south/1001"},
        {"1001/a.txt": "1001", "2003/a.txt": "2003", "7/a.txt": "7"},
        {"Patient A/a.txt": "Patient A", "Roe_Jane_445566/a.txt": "Roe_Jane_445566", "p2/a.txt": "p2"},
        {"4711/jane/a.txt": None, "4711/john/a.txt": None, "a.txt": None},
        {"a.txt": None, "b.txt": None},
    ],
)
def test_a_folder_named_like_an_id_is_a_patient(tmp_path, expected, given):
    root = tmp_path / "reports"
    make(root, expected)
    inputs = {"folder": [root], "files": [root / name for name in expected], "children": sorted(root.iterdir())}
    if given == "zip":
        with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
            for name in expected:
                archive.writestr(name, TEXT)
        found = [each and each.removeprefix("export/") for each in patients([tmp_path / "export.zip"])]
    else:
        found = patients(inputs[given])
    assert sorted(found, key=str) == sorted(expected.values(), key=str)


@pytest.mark.parametrize(
    "name",
    [
        *("2023", "2023-01", "202301", "20230115", "15012023", "2023_Q1", "Jan 2023", "01", "2019-2023", "FY2023"),
        *("pathology", "CT", "breast", "C341", "unknown", "000000", "batch_000123", "box 204", "export_20230115_0930"),
        *("site101", "1001-2000", "20230115_093000", "Dr Smith"),
    ],
)
def test_any_other_folder_is_no_patient(tmp_path, name):
    make(tmp_path, [f"{name}/a.txt", f"{name}/b.txt"])
    assert patients([tmp_path]) == patients([tmp_path / name]) == [None, None]


def test_one_patients_folder_may_be_the_input(tmp_path):
    make(tmp_path, ["1001/a.txt", "1001/imaging/b.txt"])
    assert patients([tmp_path / "1001"]) == ["1001", "1001"]


def test_the_user_may_say_that_every_folder_is_a_patient(tmp_path, nlp, caplog):
    make(tmp_path, ["jane/a.txt", "jane/pathology/b.txt", "john/pathology/a.txt"])
    assert len(list(engine.extract(tmp_path, nlp=nlp, by_patient=True))) == 3
    assert "--patient-folders" in caplog.text
    found = engine.extract(tmp_path, nlp=nlp, by_patient=True, patient_folders=True)
    assert [(each["id"], len(each["reports"])) for each in found] == [("jane#1", 2), ("john#1", 1)]


@pytest.mark.parametrize(("second", "count"), [("0555", 1), ("556", 2)])
def test_the_reports_in_a_folder_must_show_one_record_number(tmp_path, nlp, second, count):
    (tmp_path / "1001").mkdir()
    for number in ("555", second):
        (tmp_path / "1001" / f"{number[-1]}{len(number)}.txt").write_text(f"MRN: {number}\n{TEXT}")
    found = list(engine.extract(tmp_path, nlp=nlp, by_patient=True))
    assert [MIXED_FOLDER in each["review_reasons"] for each in found] == [count > 1] * count
    assert not any("person" in each for each in found)


@pytest.mark.parametrize(
    ("files", "count"),
    [
        ({"a": "Patient: Jane Roe", "b": "", "c": "Patient: Mary Major"}, 3),
        ({"a": "DOB: 12/03/1950", "b": "Date of birth: 1961-07-04"}, 2),
        ({"a": "MRN: 555", "b": "Patient ID: 556"}, 2),
        ({"mrn_555_ct": "", "mrn_556_ct": ""}, 2),
        ({"Patient 1": "", "Patient 2": ""}, 2),
        ({"a": "Patient: ROE, Jane M\nDOB: 12/03/1950", "b": "Patient name: Jane Roe\nDOB: 1950-03-12"}, 1),
        ({"a": "Patient: Jane Roe\nMRN: 555", "b": "Patient: Jane Major\nMRN: 555"}, 1),
        ({"mrn_555_p1": "", "mrn_555_p2": "", "patient_2023-01-05": ""}, 1),
    ],
)
def test_reports_that_name_different_people_are_not_merged_by_their_folder(tmp_path, nlp, files, count):
    (tmp_path / "1001").mkdir()
    for name, header in files.items():
        (tmp_path / "1001" / f"{name}.txt").write_text(f"{header}\n\n{TEXT}")
    found = list(engine.extract(tmp_path, nlp=nlp, by_patient=True))
    assert [MIXED_FOLDER in each["review_reasons"] for each in found] == [count > 1] * count
    assert "roe" not in str(found).lower()


@pytest.mark.parametrize(("header", "is_flagged"), [("", True), ("MRN: 555", False)])
def test_a_folder_of_nameless_reports_on_many_organs_is_flagged(tmp_path, nlp, header, is_flagged):
    (tmp_path / "1001").mkdir()
    for organ in ("Prostate", "Rectum", "Stomach"):
        (tmp_path / "1001" / f"{organ}.txt").write_text(f"{header}\n{organ}, resection: adenocarcinoma.")
    found = engine.extract(tmp_path, nlp=nlp, by_patient=True)
    assert {MANY_ORGANS in each["review_reasons"] for each in found} == {is_flagged}
