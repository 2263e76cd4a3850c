"""Words that people put over columns and before cards, or in place of symbols."""

import re

CARD = r"cards?|cartes?|karten?|cartas?|kaart(?:en)?|kart[ay]|kort|карт[аы]|карточк[аи]|カード|卡片"
_SYMBOL = (
    r"s[yií]mbol\w*|sym|images?|im[aá]gen\w*|img|pictures?|pics?|icons?|emojis?|items?|words?"
    r"|bild(?:er)?|points?|символ\w*"
)
_NUMBER = r"id|no|nr|num|number|nummer|num[eé]ro|n°|index|idx"
_ASIDE = r"name|title|label|notes?|comments?|remarks?|count|total|sum|status|deck"
_ABOUT = r"author|by|date|version|order|pages?|sheets?|end|eof|done|source|generated|seed|size|©"
_PLACE = r"first|second|third|left|middle|right|top|bottom|cent(?:er|re)"


def _word(choices: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d_])(?:{choices})(?![^\W\d_])", re.IGNORECASE)


_CARD, _SYMBOL_WORD = _word(CARD), _word(_SYMBOL)
_LABEL = _word(f"{CARD}|{_NUMBER}|{_ASIDE}|#|№")
_TOTAL = _word("totals?|totale|sum|summe|count|gesamt|итого")
_PLACE_WORD = _word(_PLACE)
_ABOUT_WORD = _word(_ABOUT)
# Spreadsheets translate these. All are in capitals, and all but "not available" end in ! or ?.
_ERROR = re.compile(
    r"#[¡¿]?[^\s#a-z!?]{2,24}[!?]|#\w/\w|#[A-ZÀ-Ž]+(?:_[A-ZÀ-Ž]+)+|(?:Err|Fehler|Erreur):\d{3}"
    r"|#(?:NV|NB|ND|NA|IT|YOK|BRAK|HIÁNYZIK|NEDOSTUPN.|MANGLER|ERROR|REF|NAME|VALUE)"
)
_NO_VALUE = ("undefined", "None", "null", "NULL", "NaN", "<NA>", "NaT", "[object Object]")
_FILLER = re.compile(
    r"[?.…–—_*!-]+|#{2,}|[<(\[]?(?:none|null|nil|nan|na|n/a|n\.a\.|inf|undefined|to.?do|tb[acd]|fixme"
    r"|x{3,}|wip|empty|blank|missing|error|unknown|placeholder|false|leer|fehlt|vide|vac[ií]o)"
    r"[>)\]]?[.!?]*",
    re.IGNORECASE,
)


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


def is_about_deck(text: str) -> bool:
    """Whether a line has a word that titles, headings and notes use."""
    return is_heading(re.sub("##+", "", text)) or bool(_ABOUT_WORD.search(text[:200]))


def is_error_value(cell: str) -> bool:
    """Whether a cell is like "#REF!" or "#NV", which a spreadsheet shows for a failed formula."""
    return bool(_ERROR.fullmatch(cell))


def is_no_value(cell: str) -> bool:
    """Whether a cell is what a program prints for a value that it lacks."""
    return cell in _NO_VALUE


def is_filler(cell: str) -> bool:
    """Whether a cell only holds a symbol's place."""
    return is_no_value(cell) or is_error_value(cell) or bool(_FILLER.fullmatch(cell[:200]))
