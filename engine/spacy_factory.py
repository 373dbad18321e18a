"""The component `tumour_engine`, which puts the whole engine in another pipeline.

spaCy imports this module whenever it makes any pipeline, so the engine itself is imported only when it is added.
"""

from spacy.language import Language


@Language.factory(
    "tumour_engine",
    default_config={"rules": None, "model": None, "accuracy": None},
    assigns=["doc._.tumour", "doc._.tumour_relations", "doc.spans"],
)
def make_engine(
    nlp: Language, name: str, rules: str | None, model: str | None, accuracy: float | list[float] | None
) -> object:
    from engine.pipeline.embedded import EmbeddedEngine

    return EmbeddedEngine(rules, model, accuracy)
