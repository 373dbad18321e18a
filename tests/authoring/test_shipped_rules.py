from engine.authoring.check import check_rules


def test_the_shipped_rules_have_no_problem_and_every_example_holds():
    checked = check_rules()
    assert list(map(str, checked.problems)) == []
    assert checked.examples > 1000
