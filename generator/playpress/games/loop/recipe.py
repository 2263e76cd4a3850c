"""Every option of a loop."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from playpress.cards.options import BackOptions, BoxOptions
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import flag_of, option
from playpress.pipeline.pairs.recipe import MatchingRecipe

_LONGEST_WORDS = 40

_words = partial(option, section="Words and faces", metavar="WORDS")


@dataclass(frozen=True, kw_only=True)
class LoopRecipe(MatchingRecipe, BoxOptions, BackOptions):
    """A loop to print. Each field is the `playpress loop` flag of the same name."""

    game: ClassVar[str] = "loop"

    i_have: str | None = _words(None, "text", about="Unset, in the list's language: I have …")
    who_has: str | None = _words(None, "text", about="Unset, in the list's language: Who has …?")

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, words in (("i_have", self.i_have), ("who_has", self.who_has)):
            if len(words or "") > _LONGEST_WORDS:
                raise InputError(
                    Message("loop-long-words", flag=flag_of(name), most=_LONGEST_WORDS)
                )
