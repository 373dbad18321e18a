"""Features for how closely a word of place, such as a subsite or a side, is tied to the tumour."""

from engine.pipeline.reading import Mention, Reading, Sentence

NEAR = 6
TUMOURS = frozenset({"cancer", "tumour", "lesion", "origin"})


class Places:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.roles: dict[Mention, set[str]] = {}
        self.cancer_headings: dict[Sentence, int] = {}
        """The heading of each specimen that holds a cancer, and its turn among them."""
        for link in reading.links:
            if link.status == "present":
                self.roles.setdefault(link.site, set()).add(link.role)
                if link.role == "tumour" and link.sentence.heading:
                    self.cancer_headings.setdefault(link.sentence.heading[0].sentence, len(self.cancer_headings))

    def describe(self, place: Mention) -> set[str]:
        sentence = place.sentence
        features = {f"in {sentence.section}", *(f"role {role}" for role in self.roles.get(place, ()))}
        for other in sentence.mentions:
            distance = place.start - other.end if other.start < place.start else other.start - place.end
            if other.status != "present":
                features.add("beside something not affirmed")
            elif other.kind in TUMOURS or (other.kind == "size" and other.role == "tumour"):
                order = "after" if other.start < place.start else "before"
                features.add(f"{'near' if distance < NEAR else 'far'} {order} {other.kind}")
            elif other is not place and distance < NEAR and not other.code:
                features.add(f"beside {other.kind}")
        sized = [other for other in sentence.mentions if other.kind == "size" and other.role == "tumour"]
        if sized and 0 <= place.start - sized[0].end < NEAR and not self.is_distance(place):
            features.add("where the measured tumour lies")
        if self.is_distance(place):
            features.add("a distance is measured from it")
        if sentence in self.cancer_headings:
            features.add(f"heads a cancer, the first {self.cancer_headings[sentence] == 0}")
        elif sentence.heading and sentence.heading[0].sentence is sentence:
            features.add("heads something else")
        return features

    def is_distance(self, place: Mention) -> bool:
        return any(
            other.kind == "size" and other.role != "tumour" and 0 < place.start - other.end <= NEAR
            for other in place.sentence.mentions
        )
