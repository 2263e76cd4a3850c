"""What a language's catalog lacks is printed in English throughout."""

import pytest

from playpress.model.locales import Locale, locales


@pytest.mark.parametrize("locale", locales())
def test_an_english_sentence_has_english_plurals_lists_and_numbers(locale):
    wording = Locale(locale)
    english = wording.translate("{one:# table|# tables}, {many:# table|# tables}: {names}")
    text = wording.fill(english, {"one": 1, "many": 1021, "names": ["1A", "2A", "3A"]})
    assert text == "1 table, 1,021 tables: 1A, 2A and 3A"


def test_the_language_goes_on_after_an_english_sentence():
    wording = Locale("de")
    wording.fill(wording.translate("Not in any catalog"), {})
    assert wording.listed(["a", "b"]) == "a und b"


def test_a_template_without_words_keeps_the_language():
    wording = Locale("de")
    assert wording.sentence("text", {"text": ["a", "b"]}) == "a und b"
    assert not wording.missing
