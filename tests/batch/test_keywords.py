from engine.batch.keywords import spellings


def test_names_that_differ_only_in_their_typing_take_the_commonest_spelling():
    typed = ["lung  cancer.", "Lung cancer", "ＬＵＮＧ\xa0cancer", "Lung cancer", "ER+", "ER-"]
    assert set(spellings(typed).values()) == {"Lung cancer", "ER+", "ER-"}
