"""Write bare cards in a form that `read.py` reads back."""

import csv
import io
import json
import re
from collections.abc import Sequence
from typing import Literal

from playpress.games.dobble.readers.cards import Cards
from playpress.games.dobble.readers.table import FORMULA_STARTS
from playpress.intake.tables import WORKBOOK_SUFFIXES
from playpress.model.errors import InputError
from playpress.model.messages import Message


def encode_cards(cards: Cards, suffix: str) -> bytes:
    """JSON for .json, a table for .csv and .tsv, and otherwise a card a line."""
    suffix = suffix.lower()
    if suffix in WORKBOOK_SUFFIXES:
        raise InputError(Message("fix-workbook", suffix=suffix))
    if suffix == ".json":
        text = _as_json(cards)
    elif suffix not in (".csv", ".tsv") and all(map(_is_one_word, cards.names)):
        text = "".join(" ".join(card) + "\n" for card in cards)
    else:
        text = _as_table(cards, "," if suffix == ".csv" else "\t")
    # Excel takes a CSV file for UTF-8 only if it starts with the mark.
    encoding = "utf-8-sig" if suffix == ".csv" and not text.isascii() else "utf-8"
    return text.encode(encoding, "backslashreplace")


def _as_json(cards: Cards) -> str:
    def listed(card: Sequence[str]) -> str:
        return f"[{', '.join(card)}]" if numbers else json.dumps(card, ensure_ascii=False)

    numbers = all(re.fullmatch("0|[1-9][0-9]{0,14}", name) for name in cards.names)
    return "[\n" + ",\n".join(f"  {listed(card)}" for card in cards) + "\n]\n"


def _as_table(cards: Cards, separator: str) -> str:
    text = io.StringIO()
    plain = all(re.fullmatch(r"[\w .'’!?-]+", name) for name in cards.names)
    quoting: Literal[0, 1] = csv.QUOTE_MINIMAL if plain else csv.QUOTE_ALL
    writer = csv.writer(text, delimiter=separator, lineterminator="\n", quoting=quoting)
    writer.writerows([f"'{n}" if n.startswith(FORMULA_STARTS) else n for n in c] for c in cards)
    return text.getvalue()


def _is_one_word(name: str) -> bool:
    return bool(re.fullmatch(r"""[^\s,;|:="'#%/()\[\]{}]+""", name))
