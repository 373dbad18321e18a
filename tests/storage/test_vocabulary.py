import pytest

from engine.storage.vocabulary import permitted_words, shipped_words

NAMES = "smith johnson garcia nguyen patel brown white green young mary james rose grace mark hunter gleason zabriskie"


@pytest.mark.parametrize("name", NAMES.split())
def test_a_name_is_not_listed_even_if_it_is_also_a_word(name):
    assert name not in shipped_words()


def test_no_listed_word_could_be_a_record_number():
    assert [word for word in shipped_words() if not word.isalpha() and len(word) > 4] == []


def test_a_users_terms_are_added_word_by_word():
    assert permitted_words(["Blorp-zorp 12345"], str.lower) - shipped_words() == {"blorp", "zorp"}
