"""The options that games of pairs share, and what each asks of a list."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from playpress.cards.options import CardRecipe
from playpress.model.options import Length, option
from playpress.symbols.options import QuestionOptions

Distinct = Literal["faces", "questions", "nothing"]


class Counts(NamedTuple):
    """The pairs that a game needs, that it takes of a built-in set, and that it can take."""

    fewest: int
    usual: int
    most: int


@dataclass(frozen=True, kw_only=True)
class PairRecipe(QuestionOptions, CardRecipe):
    """For a game that asks one column of a list, and answers with another."""

    size: Length | None = option(
        None, "length", "The cards", "Unset, cards fill the sheet, and grow if the text is long."
    )
    word_colors: Literal["varied", "black"] | None = option(
        None,
        "text",
        "Words and faces",
        "A word's color never tells what it belongs to.",
        choices=("varied", "black"),
    )


@dataclass(frozen=True, kw_only=True)
class MatchingRecipe(PairRecipe):
    """For one that is still a game when each symbol plays against itself."""

    faces: Literal["split", "first"] | None = option(
        None,
        "text",
        "Words and faces",
        "Match each question with its answer, or the first column with itself.",
        choices=("split", "first"),
        after="fill",
    )


R = TypeVar("R", bound=PairRecipe)
