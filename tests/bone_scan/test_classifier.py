import json
import random
from itertools import combinations, product

import numpy
import pytest
from sklearn.svm import SVC

from engine import EngineError
from engine.batch.reports import Report
from engine.bone_scan import Attributes, Classifier, labels_from_reports, read_labels, save_training, train
from engine.bone_scan.classifier import encode
from engine.bone_scan.labels import Example, Labels
from engine.bone_scan.lesion import CLASSES

BONES = ("rib", "femur", "knee joint", "lumbar spine")
GRID = [
    Attributes(*values)
    for values in product((*BONES, "skull"), ("focal", "patchy", None), ("mild", "intense"), ("increased", None))
]
HEADER = "id,position,shape,level,state,class\n"


def made_up(classes, count=150):
    """The class follows from the bone four times in five. The skull is never seen."""
    draw = random.Random(0)
    lesions = draw.choices([each for each in GRID if each.position in BONES], k=count)
    usual = (classes[BONES.index(each.position) % len(classes)] for each in lesions)
    given = [class_ if draw.random() < 0.8 else draw.choice(classes) for class_ in usual]
    return Labels([Example(str(number // 2), *pair) for number, pair in enumerate(zip(lesions, given, strict=True))])


@pytest.fixture(scope="module", params=[2, 3, 4])
def trained(request, small_grid, tmp_path_factory):
    folder, labels = tmp_path_factory.mktemp("model"), made_up(CLASSES[: request.param])
    training = train(labels)
    save_training(training, folder)
    return labels, training, folder


def test_the_stored_models_predict_as_scikit_learn_does(trained):
    _, training, folder = trained
    stored = Classifier.load(folder)
    matrix = encode(GRID, stored.features)
    for method, fitted in (("forest", training.forest), ("svm", training.svm)):
        expected = [stored.classes[index] for index in fitted.predict(matrix)]
        assert [each.class_ for each in stored.predict(GRID, method)] == expected
    shares = [list(each.probabilities.values()) for each in stored.predict(GRID, "forest")]
    numpy.testing.assert_allclose(shares, training.forest.predict_proba(matrix))


def test_weighting_equal_lesions_leaves_the_svm_as_it_would_be(trained):
    labels, training, _ = trained
    matrix = encode([each.attributes for each in labels.examples], training.classifier.features)
    plain = SVC(C=training.svm.C, gamma=training.svm.gamma).fit(matrix, [each.class_ for each in labels.examples])
    numpy.testing.assert_allclose(training.svm.decision_function(matrix), plain.decision_function(matrix), atol=0.01)


def test_both_models_learn_and_the_better_is_the_default(trained):
    _, training, _ = trained
    scores = training.scores
    assert min(scores["forest"].accuracy, scores["svm"].accuracy) > scores["commonest"].accuracy + 0.1
    assert scores[training.classifier.best].macro_f1 == max(score.macro_f1 for score in scores.values())
    assert {point[:2] for point in training.out_of_bag} == set(product((10, 50), (2, 16)))


@pytest.mark.parametrize(
    "damage",
    [
        lambda model: model["forest"][0]["having"].__setitem__(0, 0),
        lambda model: model["forest"][0]["shares"].pop(),
        lambda model: model["svm"]["supports"].pop(),
        lambda model: model["features"].append("extra"),
        lambda model: model.pop("classes"),
    ],
)
def test_a_damaged_model_is_refused(trained, tmp_path, damage):
    model = json.loads((trained[2] / "bone_scan.json").read_text())
    damage(model)
    (tmp_path / "bone_scan.json").write_text(json.dumps(model))
    with pytest.raises(EngineError, match="damaged"):
        Classifier.load(tmp_path)


def test_a_model_in_the_first_releases_form_predicts_as_it_did(trained, tmp_path):
    _, training, folder = trained
    svm, model = training.svm, json.loads((folder / "bone_scan.json").read_text())
    owners, sign = numpy.repeat(svm.classes_, svm.n_support_), -1 if len(svm.classes_) == 2 else 1
    model["svm"] = {
        "gamma": svm.gamma,
        "vectors": [numpy.flatnonzero(vector).tolist() for vector in svm.support_vectors_],
        "weights": [
            (sign * (svm.dual_coef_[b - 1] * (owners == a) + svm.dual_coef_[a] * (owners == b))).tolist()
            for a, b in combinations(svm.classes_, 2)
        ],
        "intercepts": (sign * svm.intercept_).tolist(),
    }
    (tmp_path / "bone_scan.json").write_text(json.dumps(model | {"format_version": 1}))
    assert Classifier.load(tmp_path).predict(GRID, "svm") == training.classifier.predict(GRID, "svm")


def test_names_and_ids_leave_no_trace_in_any_file_of_a_model(reader, scans, small_grid, tmp_path):
    for name in ("Quillfeather", "Brown"):
        reports = [Report(f"{name}{n:03}", f"Patient: Mrs {name}.\n{scan['text']}") for n, scan in enumerate(scans)]
        save_training(train(labels_from_reports(reader, reports)), tmp_path / name)
    first, second = ({path.name: path.read_bytes() for path in folder.iterdir()} for folder in tmp_path.iterdir())
    assert first == second


def test_training_repeats_and_leaves_out_a_rare_class(small_grid):
    labels = made_up(CLASSES[:2], 40)
    labels.examples.append(Example("rare", GRID[0], "other"))
    first = train(labels)
    assert first.classifier == train(labels).classifier
    assert first.classifier.classes == ["arthritis", "metastasis"]
    assert sum(first.left_out.values()) == 1


@pytest.mark.parametrize("labels", [Labels(), made_up(CLASSES, 20), made_up(CLASSES[:1])])
def test_too_few_labels_are_told(labels):
    with pytest.raises(EngineError, match="Too few labels"):
        train(labels)


def test_the_impression_gives_the_label_and_no_feature(reader):
    text = "Findings: Uptake in T8 and L2.\nImpression: Intense focal uptake in T8 and the skull is metastatic."
    labels = labels_from_reports(reader, [text, "Uptake in T8, possibly metastatic."])
    assert labels.examples == [Example("0", Attributes("thoracic spine", None, None, "increased"), "metastasis")]
    assert labels.left_out == {"lesions with no class": 1, "lesions whose class is only possible": 1}


def test_labels_are_read_as_people_type_them(reader, tmp_path):
    rows = "a;Left 5th rib;Focal;;increased;Metastasis\nb;L4;;mild;;degenerative change\nc;skull;;;;\n"
    (tmp_path / "labels.csv").write_text(HEADER.replace(",", ";").title() + rows, encoding="utf-8-sig")
    assert read_labels(reader, tmp_path / "labels.csv").examples == [
        Example("a", Attributes("rib", "focal", None, "increased"), "metastasis"),
        Example("b", Attributes("lumbar spine", None, "mild", None), "degenerative"),
    ]


def test_extracted_lesions_read_back_as_labels(reader, scans, tmp_path):
    lesions = [lesion for scan in scans for lesion in reader(scan["text"]) if lesion.class_]
    (tmp_path / "labels.jsonl").write_text(json.dumps({"id": "a", "lesions": [each.to_dict() for each in lesions]}))
    read = read_labels(reader, tmp_path / "labels.jsonl").examples
    assert [each.attributes for each in read] == list(map(Attributes.of, lesions))


def test_every_position_that_extract_can_write_is_a_valid_label(reader, tmp_path):
    names = [site.name for site in reader.vocabulary.skeleton.sites.values() if site.code.startswith(("C40", "C41"))]
    positions = [*names, *(f"left {name}" for name in names), "right 12th rib", *(f"{x}1 vertebra" for x in "CTLS")]
    (tmp_path / "a.csv").write_text(HEADER + "".join(f"a,{position},,,,other\n" for position in positions))
    read = [each.attributes.position for each in read_labels(reader, tmp_path / "a.csv").examples]
    assert read == [*names, *names, "rib", "cervical spine", "thoracic spine", "lumbar spine", "sacrum"]


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.csv", HEADER + "a,rib,,,,Smith\n", "row 2: the class must be"),
        ("a.csv", HEADER + "a,rib,,Smith,,other\n", "row 2: the level must be"),
        ("a.csv", HEADER + "a,Smith,,,,other\n", "row 2: the position must"),
        ("a.csv", "id,position,class\na,rib,other\n", "need the columns"),
        ("a.csv", "id,text\na,Smith\n", "need the columns"),
        ("a.jsonl", '{"lesions": "Smith"}', "need the columns"),
        ("a.xlsx", "Smith", "a.xlsx"),
        ("a.txt", "Smith", "not a table"),
    ],
)
def test_bad_labels_are_told_without_their_text(reader, tmp_path, name, content, told):
    (tmp_path / name).write_text(content)
    with pytest.raises(EngineError, match=told) as raised:
        read_labels(reader, tmp_path / name)
    assert "smith" not in str(raised.value).replace(str(tmp_path), "").lower()
