import csv
import io
import json

import pytest
from made_records import report, unread

from engine import EngineError
from engine.cli import main
from engine.export import write_omop
from engine.registry.patients import merge_patients

TEXT = "CT CHEST\nIMPRESSION: Carcinoma of the right upper lobe of lung, 3.2 cm.\nPossible liver metastases."


def rows(records):
    write_omop(records, output := io.StringIO(newline=""))
    found = list(csv.DictReader(io.StringIO(output.getvalue(), newline="")))
    return {row["term_modifiers"].split(";")[0].removeprefix("field="): row for row in found}


def test_each_value_is_a_row_that_points_into_its_note(nlp):
    found = rows([{"id": "41", **nlp(TEXT)._.tumour.to_dict()}])
    assert all(TEXT[int(row["offset"]) :].startswith(row["lexical_variant"]) for row in found.values())
    assert {row["note_id"] for row in found.values()} == {"41"}
    assert len({row["note_nlp_id"] for row in found.values()}) == len(found)
    assert {"code=C34.1", "laterality=right"} <= set(found["primary_site"]["term_modifiers"].split(";"))
    assert [found[field]["term_exists"] for field in ("primary_site", "primary_size", "metastases")] == ["Y", "Y", "N"]


def test_a_past_cancer_and_a_meningioma(nlp):
    found = rows([{"id": "1", **nlp("History of colon cancer in 2009. She has a meningioma.")._.tumour.to_dict()}])
    assert found["primary_site"]["term_temporal"] == "past"
    assert "code=9530/0" in found["non_malignant_tumour.histology"]["term_modifiers"]
    assert found["non_malignant_tumour.histology"]["term_temporal"] == "present"


def test_merged_records_are_refused():
    with pytest.raises(EngineError, match="without --by-patient"):
        rows(merge_patients([report("1")]))


def test_the_command_says_what_omop_would_refuse(nlp, tmp_path, capsys):
    records = [{"id": "a.txt", **nlp(TEXT)._.tumour.to_dict()}, unread("2")]
    (tmp_path / "records.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert main(["export", str(tmp_path / "records.jsonl"), "-o", str(tmp_path / "note_nlp.csv")]) == 0
    said = capsys.readouterr().err
    assert "could not be read 1" in said and "no whole number: 1" in said
