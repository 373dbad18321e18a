import gc

from engine.collector import collector_paused
from engine.pipeline.component import LONG_REPORT


def test_pipes_that_overlap_leave_the_collector_as_it_was(nlp):
    usual = gc.get_threshold()
    first, second = nlp.pipe(["Breast cancer."] * 2), nlp.pipe(["Lung cancer."] * 2)
    next(first), next(second)
    assert gc.isenabled()
    list(first)
    second.close()
    assert gc.get_threshold() == usual


def test_reports_leave_nothing_for_the_collector(nlp):
    text = "FINAL DIAGNOSIS:\nA. Left lung: adenocarcinoma, 3 cm, pT2 N1.\nB. Hilar nodes: metastasis in 1/3."
    nlp(text)
    gc.collect()
    assert all(doc._.tumour.primary_size.mm == 30 for doc in nlp.pipe([text] * 3))
    assert gc.collect() == 0


def test_the_collector_is_on_again_after_a_long_report(nlp):
    assert nlp("Left breast carcinoma, 14 mm." + " " * LONG_REPORT)._.tumour.primary_size.mm == 14
    assert gc.isenabled()


def test_a_pause_leaves_frozen_objects_frozen():
    gc.freeze()
    try:
        with collector_paused():
            assert not gc.isenabled()
        assert gc.isenabled()
        assert gc.get_freeze_count() > 1000
    finally:
        gc.unfreeze()
