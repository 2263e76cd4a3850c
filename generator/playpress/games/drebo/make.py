"""Makes a DREBO game."""

from pathlib import Path

from msgspec.structs import replace

from playpress.games.drebo.check.fields import UNKNOWN_FIELD
from playpress.games.drebo.check.game import check_game, check_saved_game
from playpress.games.drebo.design import DEFAULT_SHEETS, design_game
from playpress.games.drebo.design.class_kit import design_kit
from playpress.games.drebo.design.level import are_level, fewer_sheets
from playpress.games.drebo.leaves import seats
from playpress.games.drebo.numbers import with_numbers
from playpress.games.drebo.palette import alike_colors, colors_of, parse_palette, recolored
from playpress.games.drebo.paper import Paper
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.saved import Game, HouseRules, Table, convert_game
from playpress.intake.files import read_file, require_unzipped
from playpress.model.errors import InputError
from playpress.model.findings import Report, require_valid
from playpress.model.messages import Message
from playpress.model.reporter import QUIET, Reporter
from playpress.model.saved import parse_json

_MAX_MEGABYTES = 5
PRINT_OPTIONS = ("ink", "numbers", "lang", "locale", "credit", "side")


def make_game(recipe: DreboRecipe, reporter: Reporter = QUIET) -> Game:
    """The game that the recipe describes. One that breaks a rule is a RuleError."""
    Paper(recipe)  # Refuses unusable sizes before the work is done.
    palette = parse_palette(recipe.palette) if recipe.palette else None
    reporter.progress(Message("drebo-designing"), 0, 1)
    if recipe.players:
        game = design_kit(recipe.players, recipe.seed)
    elif recipe.source is None:
        game = design_game(recipe.seed, recipe.sheets or DEFAULT_SHEETS)
    else:
        game = _reprinted(recipe, reporter)
    game = recolored(game, palette or colors_of(game))
    chosen = {k: v for k, v in recipe.chosen().items() if k in HouseRules.__struct_fields__}
    title = " ".join((recipe.title or "").split()) or game.title
    game = replace(game, title=title, rules=replace(game.rules, **chosen))
    game = _with_options(game, recipe, reporter)
    report = check_game(game, str(recipe.source or ""))
    _require_playable(report)
    for warning in (*(found.message for found in report.warnings), *alike_colors(game.colors)):
        reporter.warning(warning)
    _advise_on_sheets(game, recipe, reporter)
    reporter.progress(Message("drebo-designing"), 1, 1)
    return game


def load_game(path: Path, reporter: Reporter) -> Game:
    """A saved game that the validator passes, with a warning for each key that is ignored."""
    require_unzipped(path, "drebo.json")
    content = read_file(path, _MAX_MEGABYTES, Message("drebo-name-a-game"))
    fields = parse_json(content, str(path))
    report = check_saved_game(fields, str(path))
    _require_playable(report)
    for found in report.warnings:
        if found.code == UNKNOWN_FIELD:
            reporter.warning(found.message.at(path))
    return convert_game(fields, str(path))


def _reprinted(recipe: DreboRecipe, reporter: Reporter) -> Game:
    game = load_game(recipe.locate(recipe.source or ""), reporter)
    path, count = str(recipe.source), len(game.sheets)
    if "seed" in recipe.chosen():
        raise InputError(Message("drebo-seed-with-file", path=path))
    if (recipe.sheets or 0) > count:
        raise InputError(Message("drebo-too-few-sheets", path=path, count=count))
    if not recipe.sheets:
        return game
    return replace(game, sheets=fewer_sheets(game.sheets, recipe.sheets), tables=())


def _with_options(game: Game, recipe: DreboRecipe, reporter: Reporter) -> Game:
    """What the recipe leaves unset stays as the saved game has it."""
    chosen = recipe.chosen()
    options = game.options | {name: chosen[name] for name in PRINT_OPTIONS if name in chosen}
    if options.get("numbers") == "words":
        options["lang"] = options.get("lang", options.get("locale", "en"))[:2].lower()
    elif options.pop("lang", None) and recipe.lang:
        reporter.warning(Message("drebo-lang-idle"))
    if (recipe.numbers or recipe.lang) and "numbers" in options:
        game = with_numbers(game, options["numbers"], options.get("lang", "en"))
    sets_rules = not chosen.keys().isdisjoint(HouseRules.__struct_fields__)
    if game.tables and sets_rules and game.rules != HouseRules():
        reporter.warning(Message("drebo-kit-untuned"))
        game = replace(game, tables=tuple(Table(table.sheets) for table in game.tables))
    return replace(game, options=options)


def _advise_on_sheets(game: Game, recipe: DreboRecipe, reporter: Reporter) -> None:
    count = len(game.sheets)
    if recipe.sheets and count < DEFAULT_SHEETS and not are_level(game, game.sheets):
        advice = None if recipe.source else Message("drebo-level-counts")
        reporter.warning(Message("drebo-not-level", count=count, advice=advice))
    seated = seats(count, recipe)
    if not game.tables and seated < count:
        reporter.note(Message("drebo-fewer-seats", count=count, seats=seated))


def _require_playable(report: Report) -> None:
    code = "drebo-unplayable" if report.path else "drebo-unplayable-design"
    require_valid(report, Message(code, path=report.path))
