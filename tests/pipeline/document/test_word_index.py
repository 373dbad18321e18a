import pytest

from engine.pipeline.document.state import state_of


@pytest.mark.parametrize(
    ("words", "start", "end", "positions"),
    [({"left", "right"}, 0, None, [0, 3]), ({"left", "right"}, 1, 4, [3]), ({"unheard"}, 0, None, []), ((), 0, 2, [])],
)
def test_the_words_of_a_list_are_found(nlp, words, start, end, positions):
    assert state_of(nlp("LEFT ovary -\nand right tube")).where(frozenset(words), start, end) == positions


def test_the_words_of_a_list_are_found_in_a_long_range(nlp):
    assert state_of(nlp("left " + "word " * 99 + "left left")).where(frozenset({"left"}), 1, 101) == [100]


def test_a_word_first_met_after_a_list_is_not_in_it(nlp):
    listed = frozenset({"zzlisted"})
    assert state_of(nlp("zzlisted")).where(listed) == [0]
    assert state_of(nlp("zzlater zzlisted zzlatest")).where(listed) == [1]


def test_tokens_whose_hashes_end_alike_keep_their_own_words(nlp):
    by_ending = {}
    for number in map(str, range(10_000)):
        first = by_ending.setdefault(nlp.vocab.strings[number] % 2**16, number)
        if first != number:
            break
    assert first != number
    for words in ([first, number, first], [number], [first]):
        assert state_of(nlp(" ".join(words))).words == words
