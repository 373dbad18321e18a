"""The anatomy comes from the rules, and no lesion depends on how a rule's id is spelt."""

from dataclasses import replace

import pytest
from renamed_rules import with_every_id_renamed
from rule_folders import write_rules

from engine import EngineError
from engine.authoring.names import name_problems
from engine.bone_scan import BoneScanReader
from engine.rulebook.loader import Loading

NUMBERED = "Uptake in the left 5th rib, C7-T2 vertebrae, L5-S1 and the 3rd lumbar vertebra."


def lesions(reader, text):
    return [replace(each, evidence=tuple(stretch.text for stretch in each.evidence)) for each in reader(text)]


def positions(folder, rules, text):
    return [lesion.position for lesion in BoneScanReader(write_rules(folder, rules))(text)]


def test_renaming_every_rule_changes_no_lesion(reader, scans):
    renamed = BoneScanReader.__new__(BoneScanReader)
    renamed.__setstate__(with_every_id_renamed(reader.rulebook))
    for text in (NUMBERED, "Uptake in a vertebra.", *(scan["text"] for scan in scans)):
        assert lesions(renamed, text) == lesions(reader, text)


@pytest.mark.parametrize(
    ("site", "text", "expected"),
    [
        ("code: C41.3, name: rib", "the left 5th and 7th ossum", ["left 5th rib", "left 7th rib"]),
        ("code: C41.2, name: lumbar spine", "the 3rd ossum", ["L3 vertebra"]),
        ("code: C41.2, name: vertebra", "an ossum", ["spine"]),
        ("code: C41.2, name: vertebra", "the T8 ossum", ["T8 vertebra"]),
    ],
)
def test_a_new_rule_for_a_bone_acts_as_the_shipped_one(tmp_path, site, text, expected):
    assert positions(tmp_path, f"sites: [{{id: own, {site}, terms: [ossum]}}]", f"Uptake in {text}.") == expected


def test_new_tables_with_the_same_keys_act_as_the_shipped_ones(reader, tmp_path):
    rules = """
    numbered_bones:
    - {id: cervical-vertebrae, enabled: false}
    - {id: ribs, enabled: false}
    - {id: neck, site: "spine:cervical", count: 7, letter: C, order: 1}
    - {id: costae, site: rib, count: 12}
    bone_scans:
    - {id: bones, enabled: false}
    - {id: vertebrae, enabled: false}
    - {id: own, bones: [C40, C41], whole_skeleton: C41.9, vertebra: vertebra, spine: spine}
    """
    found = positions(tmp_path, rules, NUMBERED)
    assert found == [lesion.position for lesion in reader(NUMBERED)]
    assert " ".join(found).replace(" vertebra", "") == "left 5th rib C7 T1 T2 L5 S1 L3"


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        ("numbered_bones: [{id: lumbar-vertebrae, count: 6}]", "Uptake in L6.", ["L6 vertebra"]),
        (
            "numbered_bones: [{id: own, site: metatarsal, count: 5}]",
            "Hot focus in the 2nd metatarsal.",
            ["2nd metatarsal bone"],
        ),
        ("numbered_bones: [{id: sacral-vertebrae, needs_letter: false}]", "Uptake in sacrum 2.", ["S2 vertebra"]),
        ("bone_scans: [{id: sections, remove_background: plan}]", "Plan: Biopsy the focus in T8.", ["T8 vertebra"]),
    ],
)
def test_the_tables_can_be_changed(reader, tmp_path, rules, text, expected):
    assert [lesion.position for lesion in reader(text)] != expected
    assert positions(tmp_path, rules, text) == expected


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("numbered_bones: [{id: ribs, count: 0}]", "not a value of count"),
        ("numbered_bones: [{id: ribs, letter: R}]", "not a value of letter"),
        ("numbered_bones: [{id: ribs, site: rbi}]", 'without the site "rbi"'),
        ("sites: [{id: 'spine:lumbar', enabled: false}]", 'without the site "spine:lumbar"'),
        ("bone_scans: [{id: bones, add_bones: femur}]", "not a value of bones"),
        ("bone_scans: [{id: bones, enabled: false}]", "gives the codes of bones"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, rules, told):
    with pytest.raises(EngineError, match=told):
        BoneScanReader(write_rules(tmp_path, rules))


def test_the_check_finds_a_misspelt_site_or_section(tmp_path):
    rules = "numbered_bones: [{id: ribs, site: ribb}]\nbone_scans: [{id: own, spine: spin, background: histroy}]"
    loading = Loading(write_rules(tmp_path, rules))
    fixes = [problem.fix for problem in name_problems(loading.rulebook, loading.shipped)]
    assert fixes == [f'Did you mean "{name}"?' for name in ("spine", "history", "rib")]
