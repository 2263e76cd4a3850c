"""Word's equations as LaTeX. ECMA-376, 22.1, says what each element shows."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from playpress.symbols.lists.docx_signs import is_on, shown_text
from playpress.symbols.maths import commands
from playpress.symbols.maths.commands import UNREAD, UnreadableMathsError

# These only hold other elements.
_PARTS = ("oMath", "e", "num", "den", "sub", "sup", "deg", "lim", "box")
_GROUPS = (*_PARTS, "ins", "moveTo", "sdt", "sdtContent", "hyperlink", "smartTag")
_UNSHOWN = re.compile(r"\w*Pr|del|moveFrom|proofErr|\w+(Start|End)")
# LaTeX drops all spaces. Those beside a sign are not missed, as the sign brings its own.
_SPACE_THAT_SHOWS = re.compile(r"(?<=\w)\s+(?=\w)|^\s+(?=[^\W\d]{2})|(?<=[^\W\d]{2})\s+$")
_ALPHABETS = {"double-struck": r"\mathbb", "script": r"\mathcal", "fraktur": r"\mathfrak"}
_STRIKES = {"strikeBLTR": r"\cancel", "strikeTLBR": r"\bcancel", "strikeH": r"\sout"}
_SIDES = ("hideTop", "hideBot", "hideLeft", "hideRight")


def equation_latex(element: Element) -> str:
    """An element of Office's maths, whose tags have no namespace. Raises UnreadableMathsError."""
    if element.tag in _GROUPS:
        return "".join(map(equation_latex, element))
    if element.tag in _FORMS:
        return _FORMS[element.tag](element)
    if _UNSHOWN.fullmatch(element.tag):
        return ""
    raise UnreadableMathsError


def _part(element: Element, tag: str) -> str:
    if _is_set(element, f"{tag}Hide"):
        return ""
    return "".join(map(equation_latex, element.findall(tag)))


def _setting(element: Element, name: str, usual: str = "") -> str:
    given = element.find(f"{element.tag}Pr/{name}")
    return usual if given is None else given.get("val", "")


def _is_set(element: Element, name: str) -> bool:
    return is_on(element.find(f"{element.tag}Pr/{name}"))


def _run(run: Element) -> str:
    if _is_set(run, "vanish") or run.find("del") is not None:
        return ""
    text = "".join(shown_text(run, child) for child in run.iter() if child.tag in ("t", "sym"))
    # Word has □ for a gap, too.
    if text.count(UNREAD) > "".join(run.itertext()).count(UNREAD):
        raise UnreadableMathsError
    if _is_set(run, "nor"):
        return commands.as_text(text)
    if alphabet := _ALPHABETS.get(_setting(run, "scr")):
        return re.sub(r"[a-zA-Z]", lambda letter: f"{alphabet}{{{letter[0]}}}", text)
    is_upright = _setting(run, "sty") in ("p", "b")
    if is_upright and (name := re.fullmatch(r"\s*([a-zA-Z]{2,})\s*", text)):
        return commands.as_function(name[1])
    latex, *words = map(commands.as_signs, _SPACE_THAT_SHOWS.split(text))
    for word in words:
        # A function brings its own space.
        latex += (" " if latex.endswith(" ") else "\\ ") + word
    return latex


def _function_name(name: Element) -> str:
    latex = "".join(map(equation_latex, name))
    return commands.as_function(latex) if re.fullmatch("[a-zA-Z]{2,}", latex) else latex


def _fraction(element: Element) -> str:
    top, bottom = _part(element, "num"), _part(element, "den")
    match _setting(element, "type"):
        case "noBar":
            return rf"{{{{{top}}}\atop{{{bottom}}}}}"
        case "lin":
            return f"{top}/{bottom}"
    return rf"\frac{{{top}}}{{{bottom}}}"


def _scripts(element: Element) -> str:
    return commands.scripts(_part(element, "sub"), _part(element, "sup"))


def _scripted(element: Element) -> str:
    return f"{{{_part(element, 'e')}}}{_scripts(element)}"


def _large_operator(element: Element) -> str:
    sign = commands.large_sign(_setting(element, "chr", "∫"))
    return sign + (_scripts(element) or " ") + _part(element, "e")


def _delimited(element: Element) -> str:
    separator = commands.as_signs(_setting(element, "sepChr", "|"))
    inside = separator.join(map(equation_latex, element.findall("e")))
    left, right = _setting(element, "begChr", "("), _setting(element, "endChr", ")")
    return commands.fenced(left, inside, right)


def _marked(element: Element) -> str:
    usual = {"acc": "\u0302", "bar": "‾", "groupChr": "⏟"}[element.tag]
    below = element.tag != "acc" and _setting(element, "pos") != "top"
    base, mark = _part(element, "e"), _setting(element, "chr") or usual
    # An arrow that stands on the line, with a label above or below it.
    if _setting(element, "vertJc") == ("bot" if below else "top") and mark not in "⏞⏟":
        return commands.stacked(commands.as_signs(mark), base, below=not below)
    return commands.marked(base, mark, below=below)


def _limit(element: Element) -> str:
    below = element.tag == "limLow"
    return commands.stacked(_part(element, "e"), _part(element, "lim"), below=below)


def _matrix(element: Element) -> str:
    rows = ("&".join(map(equation_latex, row.findall("e"))) for row in element.findall("mr"))
    return r"\begin{matrix}" + r"\\".join(rows) + r"\end{matrix}"


def _equations(element: Element) -> str:
    """Here an ampersand does not show, and only lines the rows up."""
    rows = (equation_latex(row).replace(r"\&", "") for row in element.findall("e"))
    return r"\begin{matrix}" + r"\\".join(rows) + r"\end{matrix}"


def _phantom(element: Element) -> str:
    is_hidden = _setting(element, "show") in ("0", "false", "off")
    return rf"\phantom{{{_part(element, 'e')}}}" if is_hidden else _part(element, "e")


def _border_box(element: Element) -> str:
    latex = _part(element, "e")
    hidden = [side for side in _SIDES if _is_set(element, side)]
    if _is_set(element, "strikeV") or 0 < len(hidden) < len(_SIDES):
        raise UnreadableMathsError
    for strike, command in _STRIKES.items():
        if _is_set(element, strike):
            latex = f"{command}{{{latex}}}"
    return latex if hidden else rf"\boxed{{{latex}}}"


_FORMS: dict[str, Callable[[Element], str]] = {
    "r": _run,
    "f": _fraction,
    "sSub": _scripted,
    "sSup": _scripted,
    "sSubSup": _scripted,
    "sPre": lambda element: "{}" + _scripts(element) + _part(element, "e"),
    "rad": lambda element: commands.root(_part(element, "e"), _part(element, "deg")),
    "func": lambda element: _part(element, "fName") + _part(element, "e"),
    "fName": _function_name,
    "nary": _large_operator,
    "d": _delimited,
    "acc": _marked,
    "bar": _marked,
    "groupChr": _marked,
    "limLow": _limit,
    "limUpp": _limit,
    "m": _matrix,
    "eqArr": _equations,
    "phant": _phantom,
    "borderBox": _border_box,
}
