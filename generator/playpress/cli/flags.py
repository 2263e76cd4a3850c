"""Makes a command's flags from a recipe's options."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import click

from playpress.cli.console import run_build
from playpress.games import load_game
from playpress.model.options import Option, flag_of

_METAVARS = {"length": "LENGTH", "cards": "N,N", "names": "A,B", "int": "N", "path": "PATH"}


class Flag(click.Option):
    """An option that knows its section of the help."""

    section = "General"


class RecipeCommand(click.Command):
    """A command whose help lists its flags by section."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections = defaultdict(list)
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                sections[getattr(parameter, "section", Flag.section)].append(record)
        for section, records in sections.items():
            with formatter.section(section):
                formatter.write_dl(records)


def flags_of(options: Mapping[str, tuple[Option, Any]]) -> list[click.Parameter]:
    """A parameter for each option, with those of the rulebook last."""
    names = sorted(options, key=lambda name: options[name][0].section == "Rulebook")
    return [
        click.Argument([name], required=False) if name == "source" else _flag(name, *options[name])
        for name in names
        if not options[name][0].hidden
    ]


def given(values: dict[str, Any]) -> dict[str, Any]:
    """The values that were typed."""
    source_of = click.get_current_context().get_parameter_source
    typed = click.core.ParameterSource.COMMANDLINE
    return {name: value for name, value in values.items() if source_of(name) == typed}


def _flag(name: str, described: Option, default: object) -> Flag:
    spelling, about = flag_of(name), described.about
    if described.kind == "flag":
        negated = "" if default is False else f"/--no-{spelling[2:]}"
        flag = Flag([spelling + negated], is_flag=True, default=None, help=about)
    else:
        choices = f"[{'|'.join(described.choices)}]" if described.choices else None
        flag = Flag(
            [spelling],
            type=click.INT if described.kind == "int" else click.STRING,
            multiple=described.kind in ("pairs", "cards"),
            metavar=described.metavar or choices or _METAVARS.get(described.kind),
            help=about if default in (None, ()) else f"{about}  [default: {default}]",
        )
    flag.section = described.section
    return flag


def game_command(name: str) -> click.Command:
    """`playpress NAME`."""
    game = load_game(name)

    def run(**values: Any) -> None:
        run_build(game.recipe(**given(values)))

    return RecipeCommand(
        name, callback=run, params=flags_of(game.recipe.options()), help=game.__doc__
    )
