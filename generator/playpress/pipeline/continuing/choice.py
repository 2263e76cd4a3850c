"""Chooses the earlier game that a build continues, if any fits."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.pipeline.continuing.history import Earlier, History
from playpress.pipeline.continuing.matching import Matcher
from playpress.pipeline.saved import S
from playpress.pipeline.steps import Plan
from playpress.symbols.specs import SymbolSet
from playpress.symbols.table_file import TABLE_FILE

# A list under the same name is the same list while it has this share of its symbols.
_SAME_LIST = 0.5


class Choice(NamedTuple, Generic[S]):
    """The plan to follow, and the game that it continues or else the `obstacle` to that."""

    plan: Plan[S]
    last: Earlier[S] | None = None
    obstacle: Message | None = None


def is_same_source(one: object, other: object) -> bool:
    """The studio saves any list as symbols.json, so that name may stand for any other."""
    return one == other or TABLE_FILE in (one, other)


def game_to_continue(
    plan: Plan[S],
    source: SymbolSet,
    options: Mapping[str, Any],
    design: Sequence[str],
    history: History[S],
    matcher: Matcher,
) -> Choice[S]:
    """The game that --keep names, or the folder's, or the best fit among those set aside.

    `design` names the options that choose a game.
    """

    named = options["source"]

    def share_found(earlier: Earlier[S]) -> float:
        most = min(len(source.specs), len(earlier.game.symbols))
        return len(matcher.found(earlier.game, source.specs)) / most

    def continuing(earlier: Earlier[S]) -> Plan[S] | Message:
        last = earlier.game
        if last.seed not in (None, options["seed"]):
            return Message("differs-seed")
        if earlier is not history.named:
            same_name = is_same_source(last.options.get("source", named), named)
            if share_found(earlier) < (_SAME_LIST if same_name else 1):
                return Message("differs-source")
        outcome = plan.continuing(last, options)
        before = sum(bool(symbol.id) for symbol in last.symbols) + len(last.left_out)
        is_of_size = isinstance(outcome, Message) and outcome.code == "differs-size"
        if is_of_size and before not in (0, len(source.specs)) and source.kind != "set":
            return other_count(last, before)
        return outcome

    def other_count(last: S, before: int) -> Message:
        found = matcher.found(last, source.specs)
        gone = [one.name for at, one in enumerate(last.symbols) if one.id and at not in found]
        if len(gone) == before - len(source.specs):
            return Message("differs-removed", names=gone)
        return Message("differs-count", now=len(source.specs), before=before)

    def has_same_design(earlier: Earlier[S]) -> bool:
        return all(earlier.game.options.get(name) == options.get(name) for name in design)

    if not (first := history.named or history.current):
        return Choice(plan)
    if first is history.named and history.is_aside(first) and share_found(first) < _SAME_LIST:
        # Continuing it would fill it with other words, and use it up.
        raise InputError(_other_list(first))
    outcome = continuing(first)
    is_obstacle = isinstance(outcome, Message)
    if not history.named and (is_obstacle or not has_same_design(first)):
        # One that was made just so beats stretching the folder's, say by further cards.
        candidates = [one for one in history.set_aside() if is_obstacle or has_same_design(one)]
        for earlier in sorted(candidates, key=share_found, reverse=True):
            if not isinstance(carried := continuing(earlier), Message):
                return Choice(carried, earlier)
    return (
        Choice(plan, obstacle=outcome) if isinstance(outcome, Message) else Choice(outcome, first)
    )


def _other_list(earlier: Earlier[S]) -> Message:
    game = earlier.game
    names = [symbol.name for symbol in game.symbols]
    source = game.options.get("source", "SOURCE")
    return Message("keep-other-list", file=str(earlier.path), source=source, names=names)
