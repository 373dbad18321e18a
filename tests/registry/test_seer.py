import csv
from pathlib import Path

import pytest
from made_records import report

from engine.record import Procedure
from engine.registry.patients import merge_patients

SIDES = {"1": " right", "2": " left", "4": " bilateral"}
# A sample of each rule's pairs, with the answers of SEER's library. benchmarks/multiple_primaries.py writes it.
PAIRS = list(csv.DictReader(Path(__file__).with_name("primary_pairs.csv").read_text().splitlines()))


def count(*records):
    return len(list(merge_patients(records)))


def specimen(pair, n):
    at = f"{pair[f'site_{n}'][:3]}.{pair[f'site_{n}'][3]}{SIDES.get(pair[f'laterality_{n}'], '')}"
    return report(n, at, date=pair[f"date_{n}"], type=f"{pair[f'histology_{n}']}/{pair[f'behaviour_{n}']}")


def test_merging_agrees_with_seers_library():
    wrong = [pair for pair in PAIRS if count(specimen(pair, "1"), specimen(pair, "2")) != int(pair["primaries"])]
    assert len(PAIRS) > 300
    assert len(wrong) <= len(PAIRS) // 100, wrong


@pytest.mark.parametrize(
    ("first", "second", "date"),
    [
        (("C34.1 left", "8070/3"), ("C34.1 left", "8140/3"), "2021-02-01"),
        (("C50.4 left", "8500/2"), ("C50.4 left", "8500/3"), "2021-03-20"),
        (("C19.9", "8140/3"), ("C20.9", "8140/3"), "2021-09-01"),
        (("C44.6 left", "8720/3"), ("C44.6 left", "8743/3"), "2021-04-01"),
    ],
)
def test_a_biopsy_and_its_operation_are_one_tumour_where_two_biopsies_would_be_two(first, second, date):
    biopsy = report("a", first[0], date="2021-01-01", type=first[1], procedure=Procedure("biopsy"))
    later = [report("b", second[0], date=date, type=second[1], procedure=Procedure(p)) for p in ("resection", "biopsy")]
    assert [count(biopsy, each) for each in later] == [1, 2]


def test_the_clock_runs_only_while_no_disease_is_known():
    first, last = (report(day, "C34.1 left", date=day, type="8140/3") for day in ("2019-01-01", "2023-01-01"))
    assert count(first, last) == 2
    assert count(first, report("scan", "C34.1 left", "imaging", "2021-01-01", mm=20), last) == 1
