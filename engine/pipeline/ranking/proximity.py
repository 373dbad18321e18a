"""Features for how closely a word of place, such as a subsite or a side, is tied to the tumour."""

from engine.pipeline.document.annotations import Mention, Sentence, SizeMention
from engine.pipeline.document.state import DocState

NEAR = 6
TUMOURS = frozenset({"cancer", "tumour", "lesion", "origin"})


class Proximity:
    def __init__(self, state: DocState) -> None:
        self.state = state
        self.roles: dict[Mention, set[str]] = {}
        self.cancer_headings: dict[Sentence, int] = {}
        """The heading of each specimen that holds a cancer, and its turn among them."""
        for relation in state.site_relations:
            if relation.assertion == "present":
                self.roles.setdefault(relation.site, set()).add(relation.role)
                if relation.role == "tumour" and relation.sentence.heading:
                    self.cancer_headings.setdefault(relation.sentence.heading[0].sentence, len(self.cancer_headings))

    def describe(self, place: Mention) -> set[str]:
        sentence = place.sentence
        features = {f"in {sentence.section}"}
        for role in self.roles.get(place, ()):
            features.add(f"role {role}")
        for other in sentence.mentions:
            distance = place.start - other.end if other.start < place.start else other.start - place.end
            if other.assertion != "present":
                features.add("beside something not affirmed")
            elif other.kind in TUMOURS or (isinstance(other, SizeMention) and other.role == "tumour"):
                order = "after" if other.start < place.start else "before"
                features.add(f"{'near' if distance < NEAR else 'far'} {order} {other.kind}")
            elif other is not place and distance < NEAR and not other.code:
                features.add(f"beside {other.kind}")
        if "size" in sentence.kinds:
            features.update(measurements(place))
        if sentence in self.cancer_headings:
            features.add(f"heads a cancer, the first {self.cancer_headings[sentence] == 0}")
        elif sentence.heading and sentence.heading[0].sentence is sentence:
            features.add("heads something else")
        return features


def measurements(place: Mention) -> list[str]:
    sizes = place.sentence.sizes
    if any(size.role != "tumour" and 0 < place.start - size.end <= NEAR for size in sizes):
        return ["a distance is measured from it"]
    tumour = next((size for size in sizes if size.role == "tumour"), None)
    return ["where the measured tumour lies"] if tumour and 0 <= place.start - tumour.end < NEAR else []
