import pytest

from playpress.symbols.catalog import LANGUAGES, find_picture
from playpress.symbols.catalog.names import curated_words


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_name_finds_its_own_picture(lang):
    for emoji, words in curated_words(lang).items():
        assert [find_picture(word, lang) for word in words] == [emoji] * len(words)


@pytest.mark.parametrize(
    ("word", "lang", "emoji"),
    [
        (" The CATS ", "en", "🐈"),
        ("butterflies", "en", "🦋"),
        ("tomatoes", "en", "🍅"),
        ("an ice-cream", "en", "🍦"),
        ("police car", "en", "🚓"),
        ("die Katze, -n", "de", "🐈"),
        ("Kartoffeln", "de", "🥔"),
        ("hund", "de", "🐶"),
        ("l’éléphant", "fr", "🐘"),
        ("ELEPHANT", "fr", "🐘"),
        ("les oiseaux", "fr", "🐦"),
        ("oeuf (m.)", "fr", "🥚"),
        ("los leones", "es", "🦁"),
        ("le mucche", "it", "🐄"),
        ("os aviões", "pt", "🛩️"),
        ("еж", "ru", "🦔"),
        ("собаки", "ru", "🐶"),
        ("İNEK", "tr", "🐄"),
        ("kediler", "tr", "🐈"),
        ("ねこ", "ja", "🐈"),
        ("الكَلْب", "ar", "🐶"),
        ("لاک پشت", "fa", "🐢"),
        ("kucing-kucing", "id", "🐈"),
        ("一只猫", "zh", "🐈"),
    ],
)
def test_a_word_is_found_as_teachers_write_it(word, lang, emoji):
    assert find_picture(word, lang) == emoji


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", ["", "the", "carpet", "cares", "glass", "short", "to fly", "cat food", "chat"]),
        ("de", ["Reise", "fliegen", "Fischer", "Eisen"]),
        ("fr", ["mais", "chatter"]),
    ],
)
def test_a_near_word_finds_nothing(lang, words):
    assert [word for word in words if find_picture(word, lang)] == []
