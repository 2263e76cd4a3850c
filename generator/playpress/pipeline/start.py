"""The first stages, up to the deal: read the list, choose from it, draw its faces, and deal."""

import dataclasses
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, Generic

from playpress.cards.files import CardFiles, Stack
from playpress.cards.options import FOLDED_BACK, MOST_SETS, BackOptions, CardRecipe, PrintOptions
from playpress.intake.files import is_file
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import QUIET, Reporter
from playpress.pipeline import faces
from playpress.pipeline.continuing.built_in import built_in_art, has_plain_maths
from playpress.pipeline.continuing.choice import Choice, game_to_continue, is_same_source
from playpress.pipeline.continuing.columns import printed_columns
from playpress.pipeline.continuing.history import Earlier, History
from playpress.pipeline.continuing.matching import Matcher
from playpress.pipeline.continuing.photos import photos_as_printed
from playpress.pipeline.growing import blank_card, legible_card
from playpress.pipeline.painter import Painter
from playpress.pipeline.pitfalls import pitfalls
from playpress.pipeline.rules import CardRules, R
from playpress.pipeline.run import Run
from playpress.pipeline.saved import S, SavedGame
from playpress.pipeline.steps import Materials, Plan, require_known_cards
from playpress.symbols.camera_names import is_camera_name, named_first, without_camera_name
from playpress.symbols.choice import choose, take_symbols, with_faces
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.options import FaceOptions
from playpress.symbols.pictures import PictureStyle
from playpress.symbols.sources import open_table, title_of
from playpress.symbols.specs import SymbolSpec
from playpress.symbols.table import Reading, Table

# A picture's preview is the same at any size.
_ANY_SIZE = 40.0
_OF_COLUMNS = ("columns", "name_column", "ask", "answer")
_CHOICE_OPTIONS = ("seed", "sample", *_OF_COLUMNS)


def read_table(recipe: CardRecipe, reporter: Reporter, piped: bytes | None = None) -> Table:
    """The recipe's source. A picture that is the cards' back is no part of it."""
    backs = [recipe.locate(recipe.back)] if isinstance(recipe, BackOptions) and recipe.back else []
    table = open_table(recipe, reporter, piped, backs)
    folder = recipe.locate(recipe.source).resolve()
    for back in backs:
        if table.kind == "pictures" and is_file(back) and folder in back.resolve().parents:
            reporter.note(Message("pictures-back-left-out", name=back.name))
    return table


class Start(Generic[R, S]):
    """A game's `source`: what it has chosen from a table. `history` is what may be on paper."""

    def __init__(
        self,
        rules: CardRules[R, S],
        recipe: R,
        table: Table,
        history: History[S] | None,
        reporter: Reporter,
    ) -> None:
        self._rules, self._recipe, self._history, self._reporter = rules, recipe, history, reporter
        self._options, self._files = PrintOptions.of(recipe), dict(table.files)
        self._matcher = Matcher(self._files, self._preview)
        options = self._with_printed_columns(table)
        chosen = choose(table, options, rules.needs(recipe), reporter, prefer=self._sampled)
        self._files.update(chosen.files)  # with those from the user's library
        self.source = rules.usable(recipe, chosen, reporter, self._of_same_source())

    def run(self) -> Run[R, S]:
        """The game, dealt. Options that cannot be used are refused before slow work."""
        plan, last, obstacle = self._choice(self._rules.plan(self._recipe, self.source))
        self._options = PrintOptions.of(self._recipe, copies=self._sets(plan))
        for note in plan.notes():
            self._reporter.note(note)
        dimensions, _, frame = blank_card(self._options, plan.card)
        specs, left_out = self._symbols(plan, last.game if last else None)
        for message in pitfalls(self._recipe, self.source, specs, frame):
            self._reporter.warning(message)

        word_colors = faces.word_colors_of(self._options, specs) or plan.word_colors
        # At another resolution, the outlines of printed pictures would be others.
        exact = last is not None and not last.game.standard_pictures
        pictures = faces.picture_style(
            self._options, plan.largest_face(dimensions, frame), exact=exact
        )
        pictures = self._as_printed(pictures, last, specs)
        bare_captions = last is not None and last.game.has_bare_captions()
        drawn = self._drawn(specs, plan, pictures, word_colors, bare_captions)
        options = self._in_force(plan) | ({"word_colors": word_colors} if word_colors else {})
        title = self._title(plan, last.game if last else None)
        materials = Materials(title, drawn, not exact, dimensions, options, frame, self._reporter)

        deal = plan.carry_on(materials, last.game) if last else None
        if last and not deal:
            last, obstacle = None, Message("differs-rules")
        deal = deal or plan.deal(materials)
        require_known_cards("--only", self._recipe.only, len(deal.cards))
        dimensions, setup, frame = legible_card(
            self._options, plan.card, deal, drawn, last.game if last else None
        )
        if dimensions != materials.dimensions:
            materials = dataclasses.replace(materials, dimensions=dimensions, frame=frame)
            deal.put_on(materials)

        has_back = isinstance(self._recipe, BackOptions) and self._options.needs_back()
        back = FOLDED_BACK if has_back else None
        label = partial(deal.label, Painter(drawn, frame))
        stack = Stack(title, deal.piles, label, faces.art_credit(specs), back, deal.rule_card_count)
        files = CardFiles(stack, frame, setup, self._options, self._reporter)
        digests = list(map(self._matcher.digest, specs))
        return Run(
            self._rules,
            self._recipe,
            plan,
            materials,
            deal,
            files,
            digests,
            left_out,
            last,
            obstacle,
        )

    def _choice(self, plan: Plan[S]) -> Choice[S]:
        if not self._history or self._recipe.fresh:
            return Choice(plan)
        options = self._in_force(plan)
        return game_to_continue(
            plan, self.source, options, self._rules.design_options, self._history, self._matcher
        )

    def _sets(self, plan: Plan[S]) -> int:
        recipe, group = self._recipe, plan.group
        if recipe.players and self._options.has_page_for_each():
            raise InputError(Message("class-needs-sheets"))
        if (sets := recipe.sets_for(group)) > MOST_SETS and group:
            counts = {"sets": sets, "most": MOST_SETS, "fewer": MOST_SETS * group}
            raise InputError(Message("class-too-large", group=group, **counts))
        return sets

    def _in_force(self, plan: Plan[S]) -> dict[str, Any]:
        return self._recipe.in_force() | {"faces": plan.faces, "copies": self._options.copies}

    def _title(self, plan: Plan[S], last: S | None) -> str:
        recipe = self._recipe
        if recipe.title is not None:
            return recipe.title
        # A title may be on the cards. Neither another name for the file should change them, nor a
        # line in it that an earlier reading did not take for the title.
        file_name = title_of(recipe.locate(recipe.source))
        is_own = self.source.kind in ("list", "pictures")
        if last and last.title and "title" not in last.options and is_own:
            if last.title == file_name != self.source.title:
                self._reporter.note(Message("title-as-printed", title=last.title))
            if file_name in (self.source.title, last.title):
                return last.title
        return (plan.title() if self.source.untitled else None) or self.source.title

    def _symbols(self, plan: Plan[S], last: S | None) -> tuple[list[SymbolSpec], list[str]]:
        """The game's symbols with the faces that print, and the names of those left out."""
        source, count, printed = self.source, plan.symbols, None
        if last:
            source = self._matcher.staying_first(last, source, count)
            found = self._matcher.found(last, source.specs)
            printed = built_in_art(last, source.specs, found, self._in_force(plan))
        elif source.kind == "pictures" and not self._recipe.first_pictures:
            source = named_first(source, count)
        left_out = [spec.name for spec in source.specs[count:] if source.kind != "set"]
        if left_out:
            self._reporter.note(plan.left_out(left_out))
        color = self._recipe.ink == "color"
        specs = take_symbols(
            source, count, self._recipe, self._reporter, color=color, printed=printed
        )
        options: FaceOptions = self._recipe
        if last and has_plain_maths(last):
            options = dataclasses.replace(options, plain_maths=True)
        specs = with_faces(specs, plan.faces, options)
        if source.kind == "pictures" and not (last and _prints_camera_names(last)):
            specs = self._without_camera_names(specs)
        return (self._matcher.in_places(last, specs) if last else specs), left_out

    def _as_printed(
        self, style: PictureStyle, last: Earlier[S] | None, specs: Sequence[SymbolSpec]
    ) -> PictureStyle:
        """A photo keeps its frame even if the game around it has to be dealt anew."""
        if last is None and style.frames and self._history and not self._recipe.fresh:
            last = self._history.current
        if last is None or not self._files:
            return style
        return photos_as_printed(style, self._options.loaded_theme, last.game, specs, self._matcher)

    def _without_camera_names(self, specs: Sequence[SymbolSpec]) -> list[SymbolSpec]:
        has_questions = self.source.question is not None
        unnamed = [without_camera_name(spec, keeps_faces=has_questions) for spec in specs]
        if names := [old.name for old, new in zip(specs, unnamed, strict=True) if old != new]:
            self._reporter.warning(Message("camera-names-unprinted", names=names).about(*names))
        return unnamed

    def _drawn(
        self,
        specs: Sequence[SymbolSpec],
        plan: Plan[S],
        pictures: PictureStyle,
        colors: str | None,
        bare_captions: bool,
    ) -> FaceRenderer:
        options, upright = self._options, self._rules.upright
        font = faces.font_of(options)
        style = faces.face_style(
            options, font, colors, upright=upright, rotate=plan.rotate, bare_captions=bare_captions
        )
        loaded = faces.load_pictures(self._files, specs, pictures, options, self._reporter)
        return FaceRenderer(specs, loaded, style)

    def _preview(self, spec: SymbolSpec) -> str:
        style = faces.picture_style(self._options, _ANY_SIZE, exact=False)
        # Files that know their pictures by previews alone have them in close discs.
        style = dataclasses.replace(style, frames=None, close_crops=self._files.keys())
        loaded = faces.load_pictures(self._files, [spec], style, self._options, QUIET)
        return next(iter(loaded.values())).preview

    def _of_same_source(self) -> S | None:
        """The game at hand, if it was chosen from this source in the same way."""
        if not self._history or self._recipe.fresh:
            return None
        if not (earlier := self._history.named or self._history.current):
            return None
        before, now = earlier.game.options, self._recipe.in_force()
        is_same = all(before.get(name) == now.get(name) for name in _CHOICE_OPTIONS)
        has_same_source = is_same_source(before.get("source"), now["source"])
        return earlier.game if is_same and has_same_source else None

    def _with_printed_columns(self, table: Table) -> R:
        """Only the columns of a file are guessed. Those of the studio's editor are the user's."""
        last, recipe = self._of_same_source(), self._recipe
        is_guessed = table.reading != Reading() and recipe.chosen().keys().isdisjoint(_OF_COLUMNS)
        if not last or last.options.get("worksheet") != recipe.in_force().get("worksheet"):
            return recipe
        if not (is_guessed and (columns := printed_columns(last, table))):
            return recipe
        labels = list(map(table.column_label, columns))
        self._reporter.note(Message("columns-as-printed", columns=labels))
        return dataclasses.replace(recipe, columns=[column + 1 for column in columns])

    def _sampled(self, specs: Sequence[SymbolSpec]) -> Collection[int]:
        """The rows that the same --sample gave before, wherever they stand now."""
        last = self._of_same_source()
        return self._matcher.found(last, specs).values() if last else ()


def _prints_camera_names(game: SavedGame[Any]) -> bool:
    """Cards that have them are on paper, and stay as they are."""
    words = (face.value for symbol in game.symbols for face in symbol.faces if face.kind == "text")
    return any(is_camera_name(word) for word in words)


def new_game(rules: CardRules[R, S], recipe: R, reporter: Reporter) -> Run[R, S]:
    """The game that a build into an empty folder would deal."""
    return Start(rules, recipe, read_table(recipe, reporter), None, reporter).run()
