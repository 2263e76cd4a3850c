"""Judges a game of dominoes. It shares no method with the deal."""

from playpress.games.dominoes.saved import Dominoes
from playpress.model.findings import Report
from playpress.model.messages import Message
from playpress.pipeline.pairs.chain_check import chain_faults
from playpress.pipeline.pairs.check import report


def check_dominoes(game: Dominoes, label: str = "dominoes") -> Report:
    """They must make one chain or one ring, and in just one way."""
    summary = Message("dominoes-checked", cards=len(game.cards), pairs=len(game.symbols))
    return report(game, label, chain_faults(game, may_have_ends=True), summary)
