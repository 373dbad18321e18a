import subprocess
import sys
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rule_folders import write_rules

from engine import EngineError
from engine.bone_scan import BoneScanReader
from engine.rulebook.marked_examples import unmark

KEYS = ("position", "shape", "level", "state", "class")


def positions(reader, text):
    return ", ".join(lesion.position.removesuffix(" vertebra") for lesion in reader(text))


def values(lesions):
    return {tuple(lesion[key] for key in KEYS) for lesion in lesions}


@pytest.mark.parametrize(
    ("place", "expanded"),
    [
        ("the left 5th and 7th ribs, T8-T10", "left 5th rib, left 7th rib, T8, T9, T10"),
        ("T8 - T10 and L2, 3 and 5", "T8, T9, T10, L2, L3, L5"),
        ("T11 through L1", "T11, T12, L1"),
        ("L4/5 and L5-S1", "L4, L5, S1"),
        ("Th5–Th7", "T5, T6, T7"),
        ("D5-7-12", "T5, T7, T12"),
        ("T 8", "T8"),
        ("the S1 vertebra", "S1"),
        ("T12, 8th right rib", "T12, right 8th rib"),
        ("L2, 3 cm across", "L2"),
        ("the pedicle of T10", "T10"),
        ("the third and fourth lumbar vertebrae", "L3, L4"),
        ("the left 5th and right 7th ribs", "left 5th rib, right 7th rib"),
        ("right ribs 1-3", "right 1st rib, right 2nd rib, right 3rd rib"),
        ("the 11th and 12th ribs on the left", "left 11th rib, left 12th rib"),
        ("the 4th rib bilaterally", "left 4th rib, right 4th rib"),
        ("2 ribs", "rib"),
        ("the cervical and lumbar spine", "cervical spine, lumbar spine"),
        ("the left ilium, acetabulum and sacrum", "left ilium, left acetabulum, sacrum"),
        ("the skull, right 4th rib", "skull, right 4th rib"),
        ("the knees", "left knee joint, right knee joint"),
        ("the right greater than left knee", "left knee joint, right knee joint"),
        ("both the femur and tibia on the left", "left femur, left tibia"),
        ("the head of the right humerus", "right humerus"),
        ("the metacarpals of the right hand", "right metacarpal bone"),
        ("the distal phalanx of the left great toe", "left phalanx of foot"),
        ("the right ilium near the sacroiliac joint", "right ilium"),
        ("the left kidney and the right 9th rib", "right 9th rib"),
        ("the axial skeleton", "bone"),
    ],
)
def test_positions_are_written_out(reader, place, expanded):
    assert positions(reader, f"Increased uptake in {place}.") == expanded


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("", ""),
        ("No abnormal uptake in the ribs, spine or pelvis.", ""),
        ("No abnormal uptake in the ribs, except for a mild focus in L4.", "L4"),
        ("The skull and ribs show no abnormal uptake.", ""),
        ("Uptake in the lumbar spine is not increased.", ""),
        ("Increased uptake in the sternum and normal uptake in the ribs.", "sternum"),
        ("Uptake in T8, the ribs are normal.", "T8"),
        ("The uptake in the left 6th rib has resolved.", ""),
        ("Left rib - Mild uptake.", "left rib"),
        ("No change in the uptake at T8.", "T8"),
        ("Injection site activity at the left wrist.", ""),
        ("Pelvis: bladder activity obscures the sacrum.", ""),
        ("Mild scoliosis of the lumbar spine.", ""),
        ("Stage T3 N1 disease, with a T2 hyperintense lesion.", ""),
        ("Mother had metastases in the spine.", ""),
        ("History: left rib fracture.\nFindings: Uptake in L2.", "L2"),
        ("History: left rib fracture.\nThere is uptake in L2.", "L2"),
        ("Findings:\n1. Uptake in L2.\n2. Left 7th rib: uptake.", "L2, left 7th rib"),
        ("Increased uptake in:\n- T2\n- left ilium", "T2, left ilium"),
        ("Findings: Uptake in the femur.\nImpression: Left femoral metastasis.", "left femur"),
    ],
)
def test_only_what_this_scan_shows_is_a_lesion(reader, text, found):
    assert positions(reader, text) == found


@pytest.mark.parametrize(
    ("text", "looks"),
    [
        (
            "Intense focal uptake in T8 and mild diffuse uptake in L2.",
            ["focal intense increased", "diffuse mild increased"],
        ),
        ("T8: point-like, faint, increased.", ["focal mild increased"]),
        ("Mild to moderate band-like activity in T8.", ["linear moderate increased"]),
        ("A photopenic area in T8.", ["None None decreased"]),
        ("Absent uptake in T8.", ["None None decreased"]),
        ("T8 has a photopenic centre with increased uptake around it.", ["None None mixed"]),
        ("Decreased uptake in T8 since the prior study.", ["None None increased"]),
        ("Uptake in T8 with moderate spondylosis.", ["None None increased"]),
        ("A focus in T8. It is intense.", ["focal intense increased"]),
        ("Metastasis in T8.", ["None None None"]),
    ],
)
def test_shape_level_and_state(reader, text, looks):
    assert [f"{each.shape} {each.level} {each.state}" for each in reader(text)] == looks


@pytest.mark.parametrize(
    ("said", "classes"),
    [
        ("", [None, None, None]),
        ("Bone metastases.", ["metastasis", "metastasis", None]),
        ("Metastases. Degenerative changes.", ["metastasis", "metastasis", "degenerative"]),
        ("No metastases. Degenerative changes.", [None, "degenerative", "degenerative"]),
        ("Rib fracture, L4 metastasis and knee osteoarthritis.", ["other", "metastasis", "arthritis"]),
        (
            "The rib is metastatic. Spine and knee uptake is degenerative.",
            ["metastasis", "degenerative", "degenerative"],
        ),
        ("Metastatic disease. The rib uptake is not due to metastasis.", [None, "metastasis", None]),
        ("Metastatic disease. The rib lesion is indeterminate.", [None, "metastasis", None]),
        ("Uptake in the rib. This is probably a fracture.", ["other", None, None]),
        ("The rib focus is more likely traumatic than metastatic.", ["other", None, None]),
        ("L4 may be degenerative or metastatic.", [None, None, None]),
        ("L4 is likely degenerative, although metastasis cannot be excluded.", [None, "degenerative", None]),
        ("Pathological fracture of L4 due to metastasis.", [None, "metastasis", None]),
        ("Uptake at L4 and uptake in the knee is degenerative.", [None, "degenerative", "degenerative"]),
        ("Uptake is seen at L4, and uptake in the knee is degenerative.", [None, None, "degenerative"]),
        ("The rib has the pattern of trauma; metastases look otherwise.", ["other", None, None]),
        ("MRI is advised to rule out metastasis.", [None, None, None]),
    ],
)
def test_the_impression_gives_each_lesion_its_class(reader, said, classes):
    text = f"Findings: Uptake in the left 4th rib, L4 and the right knee.\nImpression: {said}"
    assert [lesion.class_ for lesion in reader(text)] == classes


@pytest.mark.parametrize(("hedge", "status"), [("consistent with", "present"), ("concerning for", "possible")])
def test_hedges_weigh_as_in_the_core(reader, hedge, status):
    assert [lesion.class_status for lesion in reader(f"Uptake in T8, {hedge} metastasis.")] == [status]


def test_evidence_indexes_the_text(reader):
    text = "Étude.\r\nFaint  linear uptake in the left 5th rib is a fracture."
    (lesion,) = reader(text)
    cited = {text[each.start : each.end] for each in lesion.evidence}
    assert cited == {"left 5th rib", "Faint", "linear", "uptake", "fracture"} == {each.text for each in lesion.evidence}
    assert (lesion.bone, lesion.code, lesion.side) == ("rib", "C41.3", "left")


def rewrapped(text):
    return "\n".join(textwrap.fill(line, 60, break_on_hyphens=False) for line in text.splitlines())


@pytest.mark.parametrize("change", [str, str.upper, rewrapped, lambda text: text.replace("\n", "\r\n")])
def test_whole_reports_are_read_as_labelled(reader, scans, change):
    for scan in scans:
        found = (lesion.to_dict() for lesion in reader(change(scan["text"])))
        assert values(found) == values(scan["lesions"]), scan["text"]


def test_the_main_pipeline_agrees_on_where_a_metastasis_is(reader, nlp):
    bones = [site for site in nlp.rulebook.sites if site.code.startswith(("C40", "C41")) and site.matches]
    texts = [unmark(example)[0] for site in bones for example in site.matches if "metastasis" in example]
    texts += ["Metastases in the left 5th rib and right femur.", "No metastasis in the ribs.", "Sternal metastasis."]
    assert len(texts) > 50
    for text in texts:
        report = f"Prostate cancer.\nFindings: {text}"
        main = {spread.code for spread in nlp(report)._.tumour.metastases if spread.group == "bone"}
        assert {lesion.code for lesion in reader(report) if lesion.class_ == "metastasis"} == main, text


def test_own_rules_add_words_and_bones(reader, tmp_path):
    rules = "words: [{id: bone-scan-intense, add_terms: [blazing]}]\nsites: [{id: sternum, add_terms: [gladiolus]}]"
    text = "Blazing uptake in the gladiolus."
    assert reader(text) == []
    assert [(each.position, each.level) for each in BoneScanReader(write_rules(tmp_path, rules))(text)] == [
        ("sternum", "intense")
    ]


def test_a_report_past_the_limit_is_refused(reader):
    with pytest.raises(EngineError, match="limit"):
        reader("rib " * 600_000)


WORDS = "left right both the and , - ( ) : . ; \n 5 7th T8 L rib lumbar spine knee of to uptake no metastasis Opinion:"


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=20).map(" ".join))
def test_any_order_of_words_gives_distinct_lesions_with_true_evidence(reader, text):
    lesions = reader(text)
    assert len({lesion.position for lesion in lesions}) == len(lesions)
    assert all(text[each.start : each.end] == each.text for lesion in lesions for each in lesion.evidence)


def test_the_core_does_not_import_it():
    code = "import sys, engine.pipeline.language, engine.cli.bone_scan; sys.exit('engine.bone_scan' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("MRI showed a metastasis in T7, but there is no abnormal uptake here.", []),
        ("The previous CT reported a fracture of the sternum.", []),
        ("Uptake in T7 matches the metastasis on the prior CT.", [("T7 vertebra", None, "increased", "metastasis")]),
        (
            "No uptake in the right humeral head, in keeping with osteonecrosis.",
            [("right humerus", None, "decreased", "other")],
        ),
        ("No uptake in the right humeral head to suggest osteonecrosis.", []),
        ("No abnormal uptake in the hips, likely excluding metastasis.", []),
        (
            "FINDINGS: Mild uptake in the right tibial plateau.\nIMPRESSION: Arthritis of the right knee.",
            [("right tibia", "mild", "increased", "arthritis")],
        ),
        (
            "Faint uptake in the distal right tibia. Intense uptake in the proximal right tibia, due to a metastasis.",
            [("right tibia", "mild", "increased", None), ("right tibia", "intense", "increased", "metastasis")],
        ),
        (
            "FINDINGS: Faint uptake in the right femoral neck. Intense uptake in the right femoral shaft.\n"
            "IMPRESSION: Fracture of the right femoral shaft.",
            [("right femur", "mild", "increased", None), ("right femur", "intense", "increased", "other")],
        ),
    ],
)
def test_each_lesion_of_this_scan_is_given_once(reader, text, wanted):
    assert [(each.position, each.level, each.state, each.class_) for each in reader(text)] == wanted
