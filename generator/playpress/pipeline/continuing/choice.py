"""Chooses the earlier game that a build continues, if any fits."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple

from playpress.model.messages import Message
from playpress.pipeline.continuing.history import Earlier, History
from playpress.pipeline.continuing.matching import Matcher
from playpress.pipeline.saved import S
from playpress.pipeline.steps import Plan
from playpress.symbols.specs import SymbolSet

# A list under the same name is the same list while it has this share of its symbols.
_SAME_LIST = 0.5


class Choice(NamedTuple, Generic[S]):
    """The plan to follow, and the game that it continues or else the `obstacle` to that."""

    plan: Plan[S]
    last: Earlier[S] | None = None
    obstacle: Message | None = None


def game_to_continue(
    plan: Plan[S],
    source: SymbolSet,
    options: Mapping[str, Any],
    history: History[S],
    matcher: Matcher,
) -> Choice[S]:
    """The game that --keep names, or the folder's, or the best fit among those set aside."""

    def share_found(earlier: Earlier[S]) -> float:
        most = min(len(source.specs), len(earlier.game.symbols))
        return len(matcher.found(earlier.game, source.specs)) / most

    def continuing(earlier: Earlier[S]) -> Plan[S] | Message:
        last = earlier.game
        if last.seed not in (None, options["seed"]):
            return Message("differs-seed")
        if earlier is not history.named:
            same_name = last.options.get("source", options["source"]) == options["source"]
            if share_found(earlier) < (_SAME_LIST if same_name else 1):
                return Message("differs-source")
        return plan.continuing(last, options)

    if not (first := history.named or history.current):
        return Choice(plan)
    outcome = continuing(first)
    if not isinstance(outcome, Message):
        return Choice(outcome, first)
    fitting = [
        (share_found(earlier), Choice(carried, earlier))
        for earlier in ([] if history.named else history.set_aside())
        if not isinstance(carried := continuing(earlier), Message)
    ]
    if fitting:
        return max(fitting, key=lambda one: one[0])[1]
    return Choice(plan, obstacle=outcome)
