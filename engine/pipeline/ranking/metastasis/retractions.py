"""Find the later text that takes a statement of spread back: a denial, or a benign diagnosis."""

from engine.pipeline.document.annotations import Mention, Sentence, SiteRelation
from engine.pipeline.document.icdo import NODES
from engine.pipeline.document.state import DocState
from engine.pipeline.matching.lexicon import Lexicon
from engine.pipeline.ranking.metastasis.coreference import on_tissue
from engine.pipeline.ranking.metastasis.site_mapping import deposits_of

FINAL_WORD = "denied by the final word"
ANSWER_REACH = 2
"""How many sentences later "it proved to be a cyst" can still point back."""


class Retractions:
    def __init__(self, state: DocState, lexicon: Lexicon) -> None:
        self.kind = state.report_kind
        self.words, self.revisions = state.words, deposits_of(lexicon).revisions
        self.nodes = lexicon.group(NODES)
        self.last: dict[str, Sentence] = {}
        """For each group, the last sentence that denies spread there or calls its lesion benign."""
        self.answers: set[int] = set()
        """The sentences that call something benign without naming a site."""
        self.cleared: dict[Mention, int] = {}
        """For a heading's site, the first sentence that finds no tumour in it."""
        for relation in state.site_relations:
            if relation.assertion != "negated":
                continue
            if relation.form == "specimen":
                self.cleared.setdefault(relation.site, relation.sentence.index)
            only_more = any(trigger.cue_rule and trigger.cue_rule.only_more for trigger in relation.triggers)
            if relation.role in ("spread", "tumour", "involved") and not only_more:
                self.last[lexicon.group(relation.site.code)] = relation.sentence
        benign = [mention for mention in state.of_kind("benign", "harmless") if is_the_last_word(mention)]
        for sentence in {mention.sentence for mention in benign}:
            sites = sentence.sites or sentence.heading
            for group in {lexicon.group(site.code) for site in sites}:
                if group not in self.last or self.last[group].index < sentence.index:
                    self.last[group] = sentence
            if not sites:
                self.answers.add(sentence.index)
        affirmed = (mention.start for mention in state.of_kind("spread") if mention.assertion == "present")
        last_spread = max(affirmed, default=0)
        self.ends_benign = any(mention.start > last_spread and on_tissue(mention.sentence) for mention in benign)

    def is_overruled(self, sentence: Sentence, group: str) -> bool:
        """The final diagnosis overrules a frozen section, and an addendum what came before it."""
        denial = self.last.get(group)
        if denial is None or denial.section == sentence.section:
            return False
        if sentence.section == "frozen":
            return True
        same_tissue = group != self.nodes or not self.revisions.isdisjoint(self.words[denial.start : denial.end])
        return denial.section == "addendum" and denial.index > sentence.index and same_tissue

    def of(self, relation: SiteRelation, group: str) -> list[str]:
        """The ways in which the report takes a statement back, as features."""
        index, kind, denial = relation.sentence.index, self.kind, self.last.get(group)
        found = []
        if self.is_overruled(relation.sentence, group):
            found.append(FINAL_WORD)
        elif denial and denial.index > index:
            found.append(f"denied later in {kind}, nodes {group == self.nodes}")
        if kind == "note" and not self.answers.isdisjoint(range(index + 1, index + 1 + ANSWER_REACH)):
            found.append("answered as benign")
        if kind == "note" and self.ends_benign and relation.role == "spread":
            found.append("answered by benign tissue")
        if found and any(trigger.probable for trigger in relation.triggers):
            found.append(f"denied, and only probable in {kind}")
        if denial and denial.index == index and kind != "imaging":
            found.append("denied in the same sentence")
        if relation.role != "spread" and self.cleared.get(relation.site, index) < index:
            found.append("denied under this heading")
        return found


def is_the_last_word(benign: Mention) -> bool:
    """Whether a benign finding is affirmed, with no cancer after it in its sentence."""
    return benign.assertion == "present" and not any(
        other.start > benign.start and other.kind in ("spread", "cancer") and other.assertion == "present"
        for other in benign.sentence.mentions
    )
