"""Has the tumour spread to this group of sites? It is asked once for each group that the report raises."""

from collections import defaultdict

from engine.pipeline.document.icdo import NODE_GROUP
from engine.pipeline.document.labels import Assertion
from engine.pipeline.document.prediction import Candidate, YesOrNo
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.metastasis.retractions import FINAL_WORD
from engine.pipeline.ranking.metastasis.statements import Statements

ROLES = frozenset({"spread", "involved", "tumour", "lesion", "extension", "nearby"})


def metastasis_candidates(
    state: DocState, lexicon: Lexicon, organ: str, assertion: Assertion = "present"
) -> dict[str, YesOrNo]:
    """For each group, "no" and then each statement with this assertion that could mean yes."""
    report = Statements(state, lexicon, organ)
    groups: defaultdict[str, dict[object, Candidate[bool | None]]] = defaultdict(dict)
    for relation in (*state.site_relations, *report.antecedents()):
        if relation.assertion == assertion and relation.role in ROLES and (found := report.statement(relation)):
            group, features = found
            # Saying a thing twice in the same way makes it no surer.
            key = (frozenset(features), (relation.site.station or relation.site).rule)
            groups[group].setdefault(key, Candidate(True, features, [relation.site, *relation.triggers], relation))
    if assertion == "present" and not report.nodes_are_primary:
        for mention in state.of_kind("count", "stage"):
            if features := report.node_features(mention):
                features += [FINAL_WORD] if report.retractions.is_overruled(mention.sentence, NODE_GROUP) else []
                groups[NODE_GROUP].setdefault(frozenset(features), Candidate(True, features, [mention]))
    return {group: [Candidate(None, report.none(group)), *found.values()] for group, found in groups.items()}


def is_hint(candidate: Candidate[bool | None]) -> bool:
    """Whether a statement ties a site to the cancer without placing a word for spread there."""
    relation = candidate.relation
    return relation is not None and (relation.role in ("involved", "tumour") or relation.form == "antecedent")
