"""Jinja's sandbox with a budget, so that a runaway template is stopped within seconds.

Work is counted in steps, not by the clock, so a template that runs here runs on any machine.
"""

import functools
import re
from collections.abc import Callable, Iterable, Sized
from itertools import islice
from typing import Any

from jinja2 import Template, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from playpress.model.errors import InputError
from playpress.model.messages import Message

MAX_CHARACTERS = 1_000_000
MAX_STEPS = 1_000_000
_CALL_STEPS = 5
_INCLUDE_STEPS = 20
_CHARACTERS_PER_STEP = 100
_MAX_BITS = 10_000
# Filters and methods whose result can be as large as their subject times an argument.
_GROWING = {"batch", "center", "expandtabs", "indent", "join", "ljust", "replace", "rjust"}
_GROWING |= {"generate_lorem_ipsum", "slice", "wordwrap", "zfill"}
_HUGE_WIDTH = re.compile(r"(?:%[-+ #.]*|\{[^{}]*:[^{}]*?)\d{7}")


class Sandbox(ImmutableSandboxedEnvironment):
    """Each turn of a loop is a step, and so is each filter and operator."""

    intercepted_binops = frozenset(("+", "*", "**", "%"))
    steps = 0

    def __init__(self, *, trusted: bool, **options: Any) -> None:
        """Where all templates are `trusted`, their loops and filters go uncounted."""
        super().__init__(**options)
        self.trusted = trusted
        self.concat = self.joined  # type: ignore[method-assign]
        for name in {"format", *_GROWING} & self.filters.keys():
            self.filters[name] = _guarded(name, self.filters[name])
        # Asking for the context keeps Jinja from running these while it compiles.
        self.filters["<turns>"] = pass_context(lambda _, items: self._turns(items))
        self.filters["<metered>"] = pass_context(lambda _, value: self.metered(value))

    def compile(self, source: Any, name: Any = None, filename: Any = None, *rest: Any) -> Any:
        tree = self.parse(source, name, filename) if isinstance(source, str) else source
        if not self.trusted:
            tree = _Meter().visit(tree).set_environment(self)
        return super().compile(tree, name, filename, *rest)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._spend(_CALL_STEPS)
        subject = getattr(getattr(function, "__wrapped__", function), "__self__", "")
        _require_small(getattr(function, "__name__", ""), subject, *args, *kwargs.values())
        return self.metered(super().call(context, function, *args, **kwargs))

    def get_template(self, *args: Any, **kwargs: Any) -> Template:
        self._spend(_INCLUDE_STEPS)
        return super().get_template(*args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length() * (right if operator == "**" else 1)
            _require(abs(left) < 2 or bits <= _MAX_BITS)
        else:
            _require_small({"*": "repeat", "%": "format"}.get(operator, ""), left, right)
        return self.metered(super().call_binop(context, operator, left, right))

    def metered(self, value: Any) -> Any:
        """The value, paid for by its length."""
        length = len(value) if isinstance(value, str | list | tuple | range) else 0
        _require(length <= MAX_CHARACTERS)
        self._spend(1 + length // _CHARACTERS_PER_STEP)
        return value

    def joined(self, parts: Iterable[str]) -> str:
        """What a template, a macro or a block prints."""
        kept, length = [], 0
        for part in parts:
            kept.append(part)
            length += len(part)
            _require(length <= MAX_CHARACTERS)
        return "".join(kept)

    def _turns(self, items: Iterable[object]) -> list[object]:
        turns = list(islice(items, MAX_STEPS + 1))
        self._spend(len(turns))
        return turns

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise InputError(Message("template-endless", limit=MAX_STEPS))


class _Meter(NodeTransformer):
    """Has each loop, filter and printed value report to the sandbox."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("<turns>", node.iter)
        elif isinstance(node, nodes.Output):
            fixed = nodes.TemplateData
            node.nodes = [
                n if isinstance(n, fixed) else _through("<metered>", n) for n in node.nodes
            ]
        elif isinstance(node, nodes.Filter) and node.node:
            node.node = _through("<metered>", node.node)
        return (
            _through("<metered>", node) if isinstance(node, nodes.Concat | nodes.Filter) else node
        )


def _through(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        _require_small(name, *args, *kwargs.values())
        return function(*args, **kwargs)

    return guarded


def _require_small(operation: str, *values: object) -> None:
    """Refuses beforehand what would fill the memory in a single step."""
    if operation == "format":
        _require(not (isinstance(values[0], str) and _HUGE_WIDTH.search(values[0])))
    elif operation == "repeat" or operation in _GROWING:
        sizes = (len(v) if isinstance(v, Sized) else v if isinstance(v, int) else 1 for v in values)
        *_, second, first = sorted([1, 1, *sizes])
        _require(first <= MAX_CHARACTERS and first * second <= 100 * MAX_CHARACTERS)


def _require(small_enough: bool) -> None:
    if not small_enough:
        raise InputError(Message("template-too-long", limit=MAX_CHARACTERS))
