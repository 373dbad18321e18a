"""A rule's examples pass if any of its frames fits, so only this test shows that each frame still has a job."""

from engine.pipeline.document.state import state_of
from engine.pipeline.language import assemble
from engine.rulebook.marked_examples import unmark


def winners(nlp, example):
    """The rules whose frames win on the marked parts."""
    text, marks = unmark(example)
    doc = nlp(text)
    state = state_of(doc)
    for mention in state.mentions:
        stretch = state.evidence_of(mention)
        if any(stretch.start < end and start < stretch.end for start, end in marks):
            yield getattr(mention, "frame", None)


def test_every_shipped_frame_wins_on_an_example_of_its_rule(nlp):
    singles = {
        kind: tuple(
            rule.model_copy(update={"frames": (frame,)})
            for rule in getattr(nlp.rulebook, kind)
            for frame in rule.frames
        )
        for kind in ("links", "size_roles")
    }
    apart = assemble(nlp.rulebook.model_copy(update=singles), nlp.model)
    idle = [
        f"{rule.reference}: {rule.frames[0]}"
        for rules in singles.values()
        for rule in rules
        if not any(rule in winners(apart, example) for example in rule.matches)
    ]
    assert idle == []
