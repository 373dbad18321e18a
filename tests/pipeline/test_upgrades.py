"""What 0.1.0 saved opens, and keeps what its user changed on top of today's rules and weights."""

import json
from copy import deepcopy

import pytest
import spacy
import srsly
from rule_folders import write_rules

import engine
from engine.pipeline.model import Model
from engine.pipeline.order import COMPONENTS
from engine.rulebook.loader import load_rulebook
from engine.rulebook.releases import shipped_with

THEN = shipped_with(1)
OLD_NAMES = (
    "words sentences sections mentions sizes stages specimens counts report_kind context claims size_roles links "
    "ranker primary metastases subjects histology grade tnm nodes extent cross_checks review record"
)


def save(folder, kind, content):
    (folder / f"{kind}.json").write_text(json.dumps({"format_version": 1, **content}))
    return folder


def rule_in(rules, kind, key):
    return next(rule for rule in rules[kind] if rule["id"] == key)


@pytest.fixture(scope="module")
def own_rules():
    rules = deepcopy(THEN["rules"])
    rule_in(rules, "sites", "pancreas:head")["terms"].append("PCH")
    rule_in(rules, "concepts", "recurrence")["terms"].remove("progressed")
    rule_in(rules, "cues", "versus")["reach"] = 2
    rules["cues"].remove(rule_in(rules, "cues", "either"))
    rules["histologies"].append({"id": "xq", "code": "8480/3", "name": "mucinous", "terms": ["XQ neoplasm"]})
    return rules


def test_a_model_that_was_not_changed_is_todays(nlp, tmp_path):
    assert Model.load(save(tmp_path, "ranker", {"weights": THEN["ranker"]})) == nlp.model


def test_what_was_taught_is_added_to_todays_weights(nlp, tmp_path):
    weights = deepcopy(THEN["ranker"])
    taught = {"link metastasis-in spread": "link preposition spread", "topic last": "antecedent last"}
    for feature in taught:
        weights["spread"][feature] += 2
    weights["subsite"]["word zzyzxname"] = 1
    model = Model.load(save(tmp_path, "ranker", {"weights": weights}))
    for feature in taught.values():
        assert model.of("spread")[feature] == pytest.approx(nlp.model.of("spread").get(feature, 0) + 2)
    assert model.of("subsite") == nlp.model.of("subsite")


def test_a_model_trained_from_scratch_takes_none_of_the_shipped_weights(tmp_path):
    assert Model.load(save(tmp_path, "ranker", {"weights": THEN["priors"]})) == Model.priors()


def check_own_rules(nlp):
    tumour = nlp("PCH mass, biopsy: XQ neoplasm, 2 cm.")._.tumour
    assert (tumour.primary_site.code, tumour.histology.code) == ("C25.0", "8480/3")
    rules = {rule.reference: rule for rule in nlp.rulebook.rules}
    assert "progressed" not in rules["concepts/recurrence"].terms
    assert rules["concepts/recurrence"].sense == "recurrence"
    assert (rules["cues/versus"].reach, "cues/either" in rules) == (2, False)
    assert nlp.rulebook.section_roles == load_rulebook().section_roles


def test_a_saved_pipeline_keeps_its_rules_and_components(nlp, own_rules, tmp_path):
    nlp.to_disk(tmp_path)
    config = nlp.config.copy()
    config["components"] = {
        name: {"factory": name, "stage": name} for name in map("tumour_{}".format, OLD_NAMES.split())
    }
    config["components"]["own"] = {"factory": "merge_entities"}
    config["nlp"]["pipeline"], config["nlp"]["disabled"] = list(config["components"]), ["tumour_grade"]
    config.to_disk(tmp_path / "config.cfg")
    loaded = spacy.load(save(save(tmp_path, "rulebook", own_rules), "ranker", {"weights": THEN["ranker"]}))
    assert (loaded.component_names, loaded.disabled) == ([*COMPONENTS, "own"], ["tumour_grade"])
    check_own_rules(loaded)


def test_a_pipeline_saved_as_bytes_keeps_its_rules(nlp, own_rules):
    pipeline = srsly.msgpack_loads(nlp.to_bytes())[0]
    saved = srsly.msgpack_dumps((pipeline, json.dumps(own_rules), json.dumps({"weights": THEN["ranker"]})))
    check_own_rules(nlp.renewed().from_bytes(saved))


def test_every_id_that_was_shipped_still_is(nlp):
    then = {f"{kind}/{rule['id']}" for kind, rules in THEN["rules"].items() for rule in rules}
    assert then - {rule.reference for rule in nlp.rulebook.rules} == set()


def test_a_folder_may_remove_any_frame_that_was_shipped(tmp_path):
    removals = {
        kind: [{"id": rule["id"], "remove_frames": rule["frames"]} for rule in THEN["rules"][kind]]
        for kind in ("links", "size_roles")
    }
    rules = load_rulebook(write_rules(tmp_path, json.dumps(removals)))
    kept = {frame for rule in rules.links for frame in rule.frames}
    assert kept.isdisjoint(frame for rule in THEN["rules"]["links"] for frame in rule["frames"])


def test_a_newer_format_is_refused(tmp_path):
    (tmp_path / "ranker.json").write_text('{"format_version": 99, "weights": {}}')
    with pytest.raises(engine.EngineError, match="newer tumour-engine"):
        engine.load(model=tmp_path)
