import pytest

from engine.pipeline.document.state import state_of
from engine.pipeline.ranking.second_reader.passage import Passages

FILLER = "The patient walked in with her daughter and sat down by the window for a while. " * 3


def passage_of(nlp, text):
    state = state_of(nlp(text))
    return Passages(nlp.lexicon)(state), state


def test_a_report_with_no_word_for_a_tumour_is_not_read(nlp):
    assert passage_of(nlp, "Gallbladder, 8 cm: chronic cholecystitis.")[0] is None


def test_only_the_stretches_around_what_matters_are_read(nlp):
    passage, state = passage_of(nlp, f"Knee pain. {FILLER} She has rectal cancer. {FILLER} Goodbye.")
    read = {state.words[position] for position in passage.positions}
    assert {"rectal", "cancer"} <= read
    assert read.isdisjoint({"knee", "goodbye"})


def test_an_unknown_word_that_ends_like_a_tumour_is_read(nlp):
    passage, state = passage_of(nlp, "Biopsy: blorpocytoma.")
    assert "blorpocytoma" in {state.words[position] for position in passage.positions}


@pytest.mark.parametrize(("one", "other"), [("Zzyzxname", "Quorvath"), ("8812345", "9954321")])
def test_a_name_or_an_id_leaves_no_trace(nlp, one, other):
    first, second = (passage_of(nlp, f"Patient {each} has rectal cancer.")[0] for each in (one, other))
    assert first.rows.tolist() == second.rows.tolist()


def test_a_word_is_read_with_its_heading(nlp):
    first, second = (passage_of(nlp, f"{each}: {FILLER} Rectal cancer.")[0] for each in ("HISTORY", "IMPRESSION"))
    assert first.rows[:3].tolist() == second.rows[:3].tolist()
    assert first.rows[3].tolist() != second.rows[3].tolist()
