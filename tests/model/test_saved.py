"""A broken JSON or TOML file is explained in our own sentences, which can be translated."""

import msgspec
import pytest

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import convert_saved, parse_json, parse_toml


class Card(msgspec.Struct, forbid_unknown_fields=True):
    size: int
    spot: tuple[int, int] = (0, 0)


class Saved(msgspec.Struct):
    cards: list[Card]


@pytest.mark.parametrize(
    ("text", "line", "column", "fault"),
    [
        ('{"a": [1,\n2', 2, 2, "json-cut-short"),
        ('{"a": 1\n "b": 2}', 2, 2, "json-needs-comma"),
        ('{"a" 1}', 1, 6, "json-needs-colon"),
        ("{a: 1}", 1, 2, "json-needs-name"),
        ('{"a": “b”}', 1, 7, "json-needs-value"),
        ('{"a": "b\n}', 1, 9, "json-open-quote"),
        ('["C:\\pictures"]', 1, 5, "json-bad-backslash"),
        ("[1]\n[2]", 2, 1, "json-goes-on"),
    ],
)
def test_broken_json_names_the_place_and_the_fault(text, line, column, fault):
    with pytest.raises(InputError) as raised:
        parse_json(text, "a.json")
    values = raised.value.message.values
    assert (values["line"], values["column"], values["fault"].code) == (line, column, fault)


@pytest.mark.parametrize(
    ("text", "place"), [("a = 1\nb = 85mm", "line 2, column 7"), ("a = [\n", "line 1, column 6")]
)
def test_broken_toml_names_the_place(text, place):
    with pytest.raises(InputError) as raised:
        parse_toml(text, "a.toml", Message("text", text="Mend it."))
    assert str(raised.value) == f"a.toml: {place} is not TOML. Mend it."


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({}, "`cards` is missing."),
        ({"cards": [{}]}, "`cards[0].size` is missing."),
        ({"cards": [{"size": 1, "sise": 1}]}, "There is no field `cards[0].sise`."),
        ({"cards": [{"size": "1"}]}, "`cards[0].size` must be `int`, not `str`."),
        ({"cards": [{"size": 1, "spot": [1]}]}, "`cards[0].spot` holds a value that is not"),
    ],
)
def test_a_field_that_does_not_fit_is_named(fields, fault):
    with pytest.raises(InputError) as raised:
        convert_saved({"format": "x", "version": 1, **fields}, Saved, "x", 1, "a.json")
    assert raised.value.message.values["fault"].startswith(fault)
