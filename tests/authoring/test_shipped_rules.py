from engine.authoring.examples import run_examples


def test_every_shipped_example_holds(nlp):
    failures = run_examples(nlp, nlp.rulebook.rules)
    assert [f"{failure.rule.reference} {failure.cause}" for failure in failures] == []
