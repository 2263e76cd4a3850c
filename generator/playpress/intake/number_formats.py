"""Excel's number formats, as far as lists use them: percents, fractions, money, times, dates."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

# The formats that a file gives by number only. How 14 and 22 look depends on the computer.
BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "12": "# ?/?",
    "13": "# ??/??",
    "14": "yyyy-mm-dd",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "18": "h:mm AM/PM",
    "19": "h:mm:ss AM/PM",
    "20": "h:mm",
    "21": "h:mm:ss",
    "22": "yyyy-mm-dd h:mm",
    "45": "mm:ss",
}
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|AM/PM|(?:[#0]+\\? +)?[#?0]+/[?\d]+|[#0?][#0?,]*(?:\.[#0?]*)?'
    r"|y+|m+|d+|h+|s+|.",
    re.IGNORECASE,
)
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_LAST_DAY = 2_900_000
_LARGEST = 1e15
_UNSUPPORTED = re.compile(r"general|e[+-]|\[[hms<>=]|s\.0|@", re.IGNORECASE)


def format_number(value: float, code: str, days_later: int = 0) -> str:
    """The value as Excel shows it in English, or nothing where the format is beyond this."""
    section, sign = _section_for(value, code)
    is_conditional = re.search(r"\[[<>=]", code)
    unquoted = re.sub(r'"[^"]*"', "", section)
    if is_conditional or _UNSUPPORTED.search(unquoted) or not abs(value) < _LARGEST:
        return ""
    tokens = _TOKEN.findall(section)
    if any(token[0].lower() in "ymdhs" for token in tokens):
        return _moment(value + days_later, tokens) if 0 <= value < _LAST_DAY else ""
    if sum(token[0] in "#0?" for token in tokens) != 1:
        return ""
    size = Decimal(f"{abs(value):.15g}") * (100 if "%" in tokens else 1)
    parts = (_number(size, token) if token[0] in "#0?" else _literal(token) for token in tokens)
    return sign + "".join(parts).strip()


def _section_for(value: float, code: str) -> tuple[str, str]:
    """The part of a format for positive numbers, negative ones or zero, and the sign it lacks."""
    sections = [""]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append("")
        else:
            sections[-1] += token
    if value < 0 and len(sections) > 1:
        # A sheet may show a negative number in red alone, and a card has no such color.
        is_signed = re.search(r"[-−–(]", re.sub(r"\[[^\]]*\]", "", sections[1]))
        return sections[1], "" if is_signed else "-"
    if value == 0 and len(sections) > 2:
        return sections[2], ""
    return sections[0], "-" if value < 0 else ""


def _literal(token: str) -> str:
    if currency := re.fullmatch(r"\[\$([^-\]]*).*", token):
        return currency[1]
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")


def _number(value: Decimal, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(Fraction(value), pattern)
    whole, _, places = pattern.partition(".")
    units, _, decimals = f"{_rounded(value, len(places)):f}".partition(".")
    units = f"{int(units):,}" if "," in whole else units.zfill(whole.count("0"))
    decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
    return f"{units}.{decimals}" if decimals else units


def _rounded(value: Decimal, places: int) -> Decimal:
    return value.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)


def _fraction(value: Fraction, pattern: str) -> str:
    below = pattern.partition("/")[2]
    if below.isdecimal() and int(below):
        bottom = int(below)
    else:
        bottom = value.limit_denominator(10 ** len(below) - 1).denominator
    top = round(value * bottom)
    if " " not in pattern:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)


def _moment(days: float, tokens: list[str]) -> str:
    moment = _DAY_ZERO + datetime.timedelta(seconds=round(days * 86_400))
    codes = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    words = {"am/pm": "%p", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "yyyy": "%Y"}
    numbers = {"y": moment.year % 100, "d": moment.day, "h": hour, "s": moment.second}
    # An m is the minute after an hour or before seconds, and otherwise the month.
    units = [code[0] if code[0] in "ymdhs" else "" for code in codes]
    parts = []
    for at, code in enumerate(codes):
        if code in words:
            parts.append(moment.strftime(words[code]))
        elif units[at]:
            minutes = "".join(units[:at]).endswith("h") or "".join(units[at:]).startswith("ms")
            number = numbers.get(units[at], moment.minute if minutes else moment.month)
            parts.append(str(number).zfill(min(len(code), 2)))
        else:
            parts.append(_literal(tokens[at]))
    return "".join(parts).strip()
