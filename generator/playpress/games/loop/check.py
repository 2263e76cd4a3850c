"""Judges a loop. It shares no method with the deal."""

from playpress.games.loop.saved import Loop
from playpress.model.findings import Report
from playpress.model.messages import Message
from playpress.pipeline.pairs.chain_check import chain_faults
from playpress.pipeline.pairs.check import report


def check_loop(game: Loop, label: str = "loop") -> Report:
    """Each question must have one answer, and lead on through all cards."""
    summary = Message("loop-checked", cards=len(game.cards))
    return report(game, label, chain_faults(game, may_have_ends=False), summary)
