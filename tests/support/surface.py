"""Lists what programs may rely on. Run it as a script to record a release."""

import dataclasses
import inspect
import tempfile
from pathlib import Path

import click

import playpress
from playpress.cli import playpress as command_line
from playpress.studio.app import create_app
from playpress.studio.workspace import Workspace


def surface(folder):
    return sorted({*_commands(), *_api(), *_routes(folder)})


def _commands():
    context = click.Context(command_line)
    for name in command_line.list_commands(context):
        for parameter in command_line.get_command(context, name).params:
            if isinstance(parameter, click.Option):
                yield from (f"{name} {flag}" for flag in parameter.opts + parameter.secondary_opts)
            for choice in getattr(parameter.type, "choices", ()):
                yield f"{name} {parameter.opts[0]} {choice}"


def _api():
    for name in playpress.__all__:
        member = getattr(playpress, name)
        yield name
        if inspect.isfunction(member):
            yield from _parameters(name, member)
            continue
        yield from (f"{name} is {base.__name__}" for base in member.__mro__ if _is_public(base))
        if dataclasses.is_dataclass(member):
            yield from _parameters(name, member)
            for field in dataclasses.fields(member):
                choices = getattr(field.metadata.get("option"), "choices", ())
                yield from (f"{name}({field.name}) takes {choice}" for choice in choices)
        yield from (f"{name}.{attribute}" for attribute in dir(member) if attribute[0] != "_")


def _is_public(kind):
    return kind.__name__ in playpress.__all__


def _parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        position = f"{place}: " if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else ""
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield f"{name}({position}{parameter.name}{default})"


def _routes(folder):
    for rule in create_app(Workspace(folder)).url_map.iter_rules():
        path = "/".join("x" if "<" in part else part for part in rule.rule.split("/"))
        yield from (f"{method} {path}" for method in rule.methods & {"GET", "POST"})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print("\n".join(surface(Path(temporary))))
