from dataclasses import replace

from engine.pipeline.document.records import changed
from engine.record import Site, Tumour


def test_a_record_is_changed_as_replace_would_and_the_old_one_is_kept():
    old, values = Tumour(finding="none"), {"finding": "malignant", "primary_site": Site("C34.9", "lung")}
    assert changed(old, **values) == replace(old, **values)
    assert changed(old, **values).to_dict() == replace(old, **values).to_dict()
    assert old == Tumour(finding="none")
