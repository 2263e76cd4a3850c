"""Messages are worded from their codes, and every use of a code fits its sentence."""

import ast
import copy
import pickle
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import playpress
from playpress.model.messages import Message, Wording, template_files, templates

PACKAGE = Path(playpress.__file__).parent
TREES = {path: ast.parse(path.read_bytes()) for path in sorted(PACKAGE.rglob("*.py"))}
WORDERS = ("Message", "printed", "said", "sentence", "cite")


class Typed(Wording):
    def __init__(self, template):
        self.typed = template

    def template(self, code):
        return self.typed if code == "text" else super().template(code)

    def option(self, flag):
        return flag.upper()


@pytest.mark.parametrize(
    ("template", "value", "expected"),
    [
        ("{text:# card|# cards}", 1, "1 card"),
        ("{text:# card|# cards}", 1057, "1,057 cards"),
        ("{text:row|rows} {text}", [3, 4, 9], "rows 3, 4 and 9"),
        ("{text!r:or}", ("a", "b"), "'a' or 'b'"),
        ("{text:and 2}", list("abcde"), "a, b and 3 more"),
        ("Add {--fill} or {text!f}.", "--all", "Add --FILL or --ALL."),
        ("No. {text} Yes.", None, "No. Yes."),
        ("No. {text} Yes.", Message("did-you-mean", word="x"), "No. Did you mean x? Yes."),
        ("{text}", "seat in row 2 {--fill} --fill #", "seat in row 2 {--fill} --fill #"),
    ],
)
def test_a_sentence_is_worded(template, value, expected):
    assert Typed(template).word(Message("text", text=value)) == expected


def test_a_message_keeps_its_data_in_a_place_and_in_a_copy():
    row = Message("row", number=3)
    message = Message("option", option="--size").about("owl", cards=[2]).at(row).at("a.csv")
    for one in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert one == "a.csv: row 3: --size"
        assert (one.code, one.symbols, one.cards) == ("option", ("owl",), (2,))


def test_no_code_is_defined_twice():
    tables = (tomllib.loads(path.read_text(encoding="utf-8")) for path in template_files())
    counts = Counter(code for table in tables for code in table)
    assert [code for code, count in counts.items() if count > 1] == []


def test_each_use_gives_the_values_of_its_sentence():
    for path, call in _calls():
        given = {keyword.arg for keyword in call.keywords}
        # These take their values in a mapping, or from a row.
        if None in given or getattr(call.func, "id", "sentence") in ("sentence", "cite"):
            continue
        for code in _choices(call.args[0]):
            if isinstance(code, ast.Constant):
                fields = {name for _, name, _, _ in Formatter().parse(templates()[code.value])}
                needed = {name for name in fields if name and not name.startswith("--")}
                assert needed <= given, f"{path}:{call.lineno}"


def test_no_code_is_computed():
    """A search for a code has to find where it is used."""
    computed = [
        f"{path.relative_to(PACKAGE)}:{call.lineno}"
        for path, call in _calls()
        if any(isinstance(code, ast.JoinedStr | ast.BinOp) for code in _choices(call.args[0]))
    ]
    assert computed == []


def test_every_code_is_written_out_in_the_source():
    nodes = (node for tree in TREES.values() for node in ast.walk(tree))
    written = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert [code for code in templates() if code not in written] == []


def _calls():
    """Each call that words a code."""
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in WORDERS:
                    yield path, node


def _choices(node):
    if isinstance(node, ast.IfExp):
        return [*_choices(node.body), *_choices(node.orelse)]
    return [node]
