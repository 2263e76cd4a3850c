"""Words that people put over columns and before cards, in the languages that we have met."""

import re

CARD = r"cards?|cartes?|karten?|cartas?|kaart(?:en)?|kart[ay]|kort|карт[аы]|карточк[аи]|カード|卡片"
_SYMBOL = (
    r"s[yií]mbol\w*|sym|images?|im[aá]gen\w*|img|pictures?|pics?|icons?|emojis?|items?|words?"
    r"|bild(?:er)?|points?|символ\w*"
)
_NUMBER = r"id|no|nr|num|number|nummer|num[eé]ro|n°|index|idx"
_ASIDE = r"name|title|label|notes?|comments?|remarks?|count|total|sum|status|deck"
_PLACE = r"first|second|third|left|middle|right|top|bottom|cent(?:er|re)"


def _word(choices: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d_])(?:{choices})(?![^\W\d_])", re.IGNORECASE)


_CARD, _SYMBOL_WORD = _word(CARD), _word(_SYMBOL)
_LABEL = _word(f"{CARD}|{_NUMBER}|{_ASIDE}|#|№")
_TOTAL = _word("totals?|totale|sum|summe|count|gesamt|итого")
_PLACE_WORD = _word(_PLACE)


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200])


def means_card(name: str) -> bool:
    """Whether a name is like "Card 3" or "cardId"."""
    return bool(_CARD.search(_spaced(name))) and not means_symbol(name)


def means_symbol(name: str) -> bool:
    """Whether a name is like "Symbol 3" or "cardPics"."""
    return bool(_SYMBOL_WORD.search(_spaced(name)))


def means_label(name: str) -> bool:
    """Whether a column of this name describes a card, rather than being on it."""
    return bool(_LABEL.search(_spaced(name))) and not means_symbol(name)


def means_total(name: str) -> bool:
    """Whether a name is like "Total"."""
    return bool(_TOTAL.search(name))


def is_heading(name: str) -> bool:
    """Whether a cell could well be the name of a column."""
    return means_label(name) or means_symbol(name) or bool(_PLACE_WORD.search(name))
