"""What the built-in pictures are called in each language.

symbols/names/en.toml names the curated pictures. The other languages take Unicode's names from
the emoji package, except where their own file has a plainer word.
"""

from functools import cache

from playpress.drawing.emoji import bare_emoji
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.catalog.files import declared
from playpress.symbols.specs import FaceSpec, SymbolSpec

LANGUAGES = ("en", "ar", "de", "es", "fa", "fr", "id", "it", "ja", "ko", "pt", "ru", "tr", "zh")
_SKIN_TONES = frozenset(map(chr, range(0x1F3FB, 0x1F400)))


def require_language(lang: str) -> None:
    """Refuse a language that has no names."""
    if lang not in LANGUAGES:
        raise InputError(Message("catalog-no-language", lang=lang, known=LANGUAGES))


@cache
def curated_pictures() -> dict[str, str]:
    """The emoji for each English name by which files under symbols/ refer to it."""
    return {words[0]: emoji for emoji, words in declared("names/en").items()}


@cache
def curated_words(lang: str) -> dict[str, list[str]]:
    """For each curated picture, its name and then the other words that find it."""
    require_language(lang)
    if lang == "en":
        return declared("names/en")
    plainer, official = declared(f"names/{lang}"), unicode_names(lang)
    return {
        emoji: plainer[english].split(", ") if english in plainer else [official[bare_emoji(emoji)]]
        for english, emoji in curated_pictures().items()
    }


@cache
def unicode_names(lang: str) -> dict[str, str]:
    """Unicode's name for each emoji, by its bare spelling and without the skin tones."""
    import emoji

    emoji.config.load_language(lang)
    names = {
        bare_emoji(picture): codes[lang].strip(":_").replace("_", " ")
        for picture, codes in emoji.EMOJI_DATA.items()
        if lang in codes and _SKIN_TONES.isdisjoint(picture)
    }
    if declared("grammar")[lang].get("capital_nouns"):
        return {picture: name[:1].upper() + name[1:] for picture, name in names.items()}
    return names


def picture_symbol(english: str, lang: str) -> SymbolSpec:
    """A curated picture as a symbol with two faces: the picture and its name."""
    emoji = curated_pictures()[english]
    name = curated_words(lang)[emoji][0]
    return SymbolSpec(name, (FaceSpec("emoji", emoji), FaceSpec("text", name, column=1)))
