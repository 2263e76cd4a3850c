"""Settles how many rows of a list become pairs, and which texts become decoys."""

import dataclasses
from collections.abc import Sequence

from playpress.games.jigsaw.recipe import (
    FEWEST_PAIRS,
    MOST_PAIRS,
    NO_DECOYS,
    SPARE_ROWS,
    JigsawRecipe,
)
from playpress.games.jigsaw.shapes import shape_for
from playpress.model.messages import Message
from playpress.model.reporter import QUIET, Reporter
from playpress.pipeline.pairs.saved import ANSWER, QUESTION, Side
from playpress.pipeline.pairs.values import Values
from playpress.symbols.choice import how_to_narrow
from playpress.symbols.row_symbols import numbered_apart
from playpress.symbols.specs import SymbolSet, SymbolSpec

# The numbers of pairs that make a regular shape, by the number of a piece's sides.
_REGULAR = {3: (6, 9, 18, 30), 4: (7, 12, 24)}
# Of a long list, no more rows are looked at for decoys.
_MOST_SPARE_ROWS = 200


def pair_count(recipe: JigsawRecipe, source: SymbolSet) -> int:
    """All of a list that a jigsaw can hold, and else a standard puzzle."""
    if recipe.pairs:
        return recipe.pairs
    rows = sum(len(spec.faces) == 2 for spec in source.specs)
    is_picked = recipe.where or recipe.rows or recipe.sample
    is_built_in = source.kind in ("set", "lesson") and not is_picked
    most = max(_REGULAR[3]) if is_built_in else MOST_PAIRS
    return recipe.usual_pairs if rows > most else max(rows, FEWEST_PAIRS)


def left_out(used: int, names: Sequence[str], source: SymbolSet) -> Message:
    """Tells which rows have no place, and how to choose others."""
    counts = {"used": used, "count": used + len(names), "most": min(used + len(names), MOST_PAIRS)}
    return Message("jigsaw-left-out", names=names, advice=how_to_narrow(source), **counts)


def with_decoys(source: SymbolSet, recipe: JigsawRecipe, reporter: Reporter) -> SymbolSet:
    """The pairs. If there are decoys, just those pairs that play, and the decoys behind them."""
    rows = [spec for spec in source.specs if len(spec.faces) == 2]
    lone = [spec for spec in source.specs if len(spec.faces) == 1]
    count = pair_count(recipe, source)
    if recipe.decoys == SPARE_ROWS and count == len(rows) and not recipe.pairs:
        count = max((n for n in _REGULAR[recipe.sides] if n < count), default=count)
    if recipe.decoys == NO_DECOYS or not (lone or recipe.decoys) or count > len(rows):
        if lone:
            reporter.note(Message("jigsaw-unpaired", names=[spec.name for spec in lone]))
        return dataclasses.replace(source, specs=tuple(rows))

    pairs, spare = rows[:count], rows[count:]
    if spare:
        reporter.note(left_out(count, [spec.name for spec in spare], source))
    border = _Border(pairs, spare[:_MOST_SPARE_ROWS], len(shape_for(count, recipe.sides).border))
    playing = {spec.id for spec in pairs}
    wrong = [_as_decoy(spec, 0) for spec in source.decoys if spec.id in playing]
    border.add([*lone, *wrong], reporter)
    if recipe.decoys == SPARE_ROWS:
        border.add([_as_decoy(spec, ANSWER) for spec in spare[:_MOST_SPARE_ROWS]], QUIET)
    if not border.decoys:
        reporter.warning(Message("jigsaw-no-decoy"))
    return dataclasses.replace(source, specs=tuple(numbered_apart([*pairs, *border.decoys])))


def _as_decoy(spec: SymbolSpec, face: int) -> SymbolSpec:
    shown = spec.faces[face]
    name = shown.value if shown.kind == "text" else spec.name
    return SymbolSpec(name, (shown,), spec.origin, f"{spec.id} decoy")


class _Border:
    """Takes decoys while it has `room`. The `spare` rows too say what is a right answer."""

    def __init__(self, pairs: Sequence[SymbolSpec], spare: Sequence[SymbolSpec], room: int) -> None:
        self._pairs, self._spare, self._room = pairs, spare, room
        self.decoys: list[SymbolSpec] = []

    def add(self, candidates: Sequence[SymbolSpec], reporter: Reporter) -> None:
        """All but those that fit a face of the puzzle."""
        specs = numbered_apart([*self._pairs, *self.decoys, *self._spare, *candidates])
        values = Values.of_specs(specs)
        printed = [Side(spec.name, face) for spec in self._pairs for face in (QUESTION, ANSWER)]
        printed += [Side(spec.name) for spec in specs[len(self._pairs) :][: len(self.decoys)]]
        fitting, surplus = [], []
        for decoy, renamed in zip(candidates, specs[len(specs) - len(candidates) :], strict=True):
            side = Side(renamed.name)
            if rival := next((other for other in printed if values.fit(side, other)), None):
                texts = {"text": values.quoted(side), "other": values.quoted(rival)}
                fitting.append(Message("jigsaw-fitting-decoy", place=decoy.origin, **texts))
            elif len(self.decoys) < self._room:
                self.decoys.append(decoy)
                printed.append(side)
            else:
                surplus.append(values.quoted(side))
        if fitting:
            reporter.warning(Message("jigsaw-fitting-decoys", decoys=fitting))
        if surplus:
            reporter.note(Message("jigsaw-surplus-decoys", room=self._room, texts=surplus))
