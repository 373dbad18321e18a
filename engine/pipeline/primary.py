"""Turn the ranker's verdict into the record's primary site, size, other primaries and finding."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.primary_size import size_of
from engine.pipeline.questions.candidate import Candidate
from engine.pipeline.ranker import Primary, Verdict, follow
from engine.pipeline.reading import Reading
from engine.record import Finding, Site


def site_of(primary: Primary, reading: Reading, lexicon: Lexicon) -> Site:
    subsite, side = primary.subsites[0], primary.sides[0]
    mentions = dict.fromkeys([*subsite.evidence, *primary.organ.evidence, *side.evidence])
    evidence = tuple(map(reading.evidence_of, mentions))
    return Site(
        subsite.value, lexicon.general_sites[subsite.value].name, side.value, round(primary.organ.pooled, 3), evidence
    )


def finding_of(verdict: Verdict, reading: Reading) -> Finding:
    named = reading.of_kind("cancer", "malignant", "spread")
    if verdict.primary is None:
        # A pathologist's or radiologist's conclusion answers the suspicion that the request raised.
        answered = {"history"} if reading.kind != "note" else set()
        open_question = any(
            mention.status == "uncertain" and mention.sentence.section not in answered for mention in named
        )
        return "suspected" if open_question else "none"
    affirmed = [mention for mention in named if mention.status == "present"]
    past = (
        affirmed
        and affirmed[0].historical
        and all(m.historical or m.sentence is affirmed[0].sentence for m in affirmed)
    )
    current_spread = any(
        ranked[0].value and not (ranked[0].link and ranked[0].link.historical) for ranked in verdict.spread.values()
    )
    return "history" if past and not current_spread else "malignant"


class PrimaryTumour(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        verdict, lexicon = reading.verdict, self.nlp.lexicon
        if verdict is None:
            return
        reading.fields["finding"] = finding_of(verdict, reading)
        if primary := verdict.primary:
            reading.fields["primary_site"] = site_of(primary, reading, lexicon)
            reading.fields["primary_size"] = size_of(primary.sizes[0], reading)
            others = [follow(organ, reading, lexicon, self.nlp.model) for organ in self.other_organs(verdict, reading)]
            reading.fields["other_primaries"] = tuple(site_of(other, reading, lexicon) for other in others)

    def other_organs(self, verdict: Verdict, reading: Reading) -> list[Candidate]:
        """Organs that the report names as the site of a cancer of their own, and never as one reached by spread."""
        lexicon, main = self.nlp.lexicon, verdict.sites[0].value
        own = {mention.code[:3] for mention in reading.of_kind("cancer") if mention.status == "present"}
        reached = {main, *(lexicon.fact("same_tumour", main) or ())}
        for link in reading.links:
            if link.status == "present" and link.role in ("spread", "extension", "involved"):
                reached.add(link.site.code[:3])
            elif (
                link.status == "present"
                and link.role == "tumour"
                and link.site.frame
                and any(a.kind == "cancer" for a in link.anchors)
            ):
                own.add(link.site.code[:3])
        spread = {group for group, ranked in verdict.spread.items() if ranked[0].value} - {"other"}
        return [
            site for site in verdict.sites if site.value in own - reached and lexicon.group(site.value) not in spread
        ]
