"""Makes a command's flags from a recipe's options."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import click

from playpress.cli.console import run_build
from playpress.games import load_game
from playpress.model.options import Option, flag_of

_METAVARS = {"length": "LENGTH", "cards": "N,N", "names": "A,B", "int": "N", "path": "PATH"}
_ALWAYS_USUAL = ("players", "ink", "paper", "title", "locale", "printed", "out")
_IS_SHORT = "playpress.short_help"


class Flag(click.Option):
    """An option that knows its section of the help."""

    section = "General"


class RecipeCommand(click.Command):
    """--help lists all its flags by section, and -h just the `usual` ones."""

    def __init__(self, *arguments: Any, usual: Sequence[str] = (), **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.usual = usual

    def get_help_option_names(self, ctx: click.Context) -> list[str]:
        return ["--help"]

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*super().get_params(ctx), _SHORT_HELP]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [one for one in self.get_params(ctx) if isinstance(one, click.Option)]
        is_short = bool(ctx.meta.get(_IS_SHORT) and self.usual)
        if is_short:
            by_name = {option.name: option for option in options}
            options = [by_name[name] for name in self.usual if name in by_name]
        sections = defaultdict(list)
        for option in options:
            section = option.section if isinstance(option, Flag) else Flag.section
            if record := option.get_help_record(ctx):
                sections["Usual options" if is_short else section].append(record)
        for section, records in sections.items():
            with formatter.section(section):
                formatter.write_dl(records)
        if is_short:
            formatter.write_paragraph()
            formatter.write_text("--help lists all options.")


def _show_short_help(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        ctx.meta[_IS_SHORT] = True
        click.echo(ctx.get_help(), color=ctx.color)
        ctx.exit()


_SHORT_HELP = click.Option(
    ["-h"],
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_short_help,
    help="Show just the usual options.",
)


def flags_of(options: Mapping[str, tuple[Option, Any]]) -> list[click.Parameter]:
    """A parameter for each option, with those of the rulebook last."""
    shown = (name for name, (described, _) in options.items() if not described.hidden)
    names = sorted(shown, key=lambda name: options[name][0].section == "Rulebook")
    return [
        click.Argument([name], required=False) if name == "source" else _flag(name, *options[name])
        for name in names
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

    flags = flags_of(game.recipe.options())
    usual = list(dict.fromkeys([*game.usual_options, *_ALWAYS_USUAL]))
    return RecipeCommand(name, callback=run, params=flags, help=game.__doc__, usual=usual)
