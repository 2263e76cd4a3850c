"""Messages are worded from their codes, and every use of a code fits its sentence."""

import ast
import copy
import pickle
import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import playpress
from playpress.model.messages import Message, Wording, template_files, templates

SOURCES = sorted(Path(playpress.__file__).parent.rglob("*.py"))
WORDERS = ("Message", "printed", "said")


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
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in WORDERS:
                given = {keyword.arg for keyword in node.keywords}
                for code in _codes(node.args[0]):
                    fields = {name for _, name, _, _ in Formatter().parse(templates()[code])}
                    needed = {name for name in fields if name and not name.startswith("--")}
                    assert None in given or needed <= given, f"{path}:{node.lineno}"


def test_every_code_is_used():
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCES).replace("'", '"')
    # A family of codes is used as f"shape-{name}".
    families = tuple(re.findall(r'f"([a-z-]+-){', source))
    unused = [c for c in templates() if f'"{c}"' not in source and not c.startswith(families)]
    unused = [code for code in unused if f'"{code.removesuffix("-shapes")}"' not in source]
    assert unused == []


def _codes(node):
    if isinstance(node, ast.IfExp):
        return [*_codes(node.body), *_codes(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) else []
