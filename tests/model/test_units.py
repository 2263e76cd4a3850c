import pytest

from playpress.model.units import parse_color, parse_length, parse_lengths, parse_paper
from support.remarks import flags_in, refused


def test_the_last_unit_serves_for_both_lengths():
    assert parse_lengths("2,5 × 3.5in", "--size") == pytest.approx((63.5, 88.9))


@pytest.mark.parametrize(
    ("parse", "value", "code"),
    [
        (parse_length, "85 cubits", "length-unreadable"),
        (parse_paper, "leter", "paper-unknown"),
        (parse_paper, "10x280mm", "paper-out-of-range"),
        (parse_color, "nevy", "color-unknown"),
    ],
)
def test_a_refusal_names_the_option_and_its_value(parse, value, code):
    with refused(code, value=value) as raised:
        parse(value, "--flag")
    assert flags_in(raised.value.message) == ("--flag",)
