"""Turn the ranker's verdict into the record's primary site, size, other primaries and finding."""

from spacy.tokens import Doc

from engine.pipeline.component import Component
from engine.pipeline.finding import finding_of
from engine.pipeline.lexicon import Lexicon
from engine.pipeline.other_primaries import other_organs
from engine.pipeline.primary_size import Treatments, size_of
from engine.pipeline.ranker import Primary, follow
from engine.pipeline.reading import Reading
from engine.record import Site


def site_of(primary: Primary, reading: Reading, lexicon: Lexicon) -> Site:
    subsite, side = primary.subsites[0], primary.sides[0]
    mentions = dict.fromkeys([*subsite.evidence, *primary.organ.evidence, *side.evidence])
    evidence = tuple(map(reading.evidence_of, mentions))
    return Site(
        subsite.value, lexicon.general_sites[subsite.value].name, side.value, round(primary.organ.pooled, 3), evidence
    )


class PrimaryTumour(Component):
    def read(self, doc: Doc, reading: Reading) -> None:
        verdict, lexicon = reading.verdict, self.nlp.lexicon
        if verdict is None:
            return
        reading.fields["finding"] = finding_of(verdict, reading)
        if primary := verdict.primary:
            reading.fields["primary_site"] = site_of(primary, reading, lexicon)
            reading.fields["primary_size"] = size_of(primary.sizes[0], reading, Treatments(reading))
            others = [
                follow(organ, reading, lexicon, self.nlp.model, is_main=False)
                for organ in other_organs(verdict, reading, lexicon)
            ]
            reading.fields["other_primaries"] = tuple(site_of(other, reading, lexicon) for other in others)
