"""Which interventions a corpus has, whatever their case, number or qualifiers."""

from collections import defaultdict
from collections.abc import Sequence

from engine.tagger.corpus import Span, Text
from engine.tagger.gazetteer import Gazetteer

Name = tuple[str, ...]


class Names:
    def __init__(self, texts: Sequence[Text], label: str, gazetteer: Gazetteer) -> None:
        self.label = label
        self.gazetteer = gazetteer
        self.wordings = [f" {' '.join(gazetteer.name(text.text))} " for text in texts]
        self.holders: dict[str, set[int]] = defaultdict(set)
        self.mentions: dict[Name, list[tuple[int, Span]]] = defaultdict(list)
        """Each labelled name's spans, with the numbers of their texts."""
        for number, text in enumerate(texts):
            for word in self.wordings[number].split():
                self.holders[word].add(number)
            for span, name in self.of(text):
                self.mentions[name].append((number, span))

    def of(self, text: Text) -> list[tuple[Span, Name]]:
        """The spans with the label that name something: "treatment" alone does not."""
        named = ((span, self.gazetteer.name(text.quote(span))) for span in text.spans if span.label == self.label)
        return [(span, name) for span, name in named if name]

    def texts_with(self, name: Name) -> set[int]:
        """The texts that hold the name's words, labelled or not, alone or in a longer name."""
        candidates = min((self.holders.get(word, set()) for word in name), key=len)
        holding = {number for number in candidates if f" {' '.join(name)} " in self.wordings[number]}
        return holding | {number for number, _ in self.mentions.get(name, ())}
