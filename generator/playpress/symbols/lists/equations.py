"""Word's equations as LaTeX."""

import re
from xml.etree.ElementTree import Element

from playpress.symbols.maths.notation import FUNCTIONS

# Each name in angle brackets is the child element that goes there.
_FORMS = {
    "f": r"\frac{<num>}{<den>}",
    "sSup": "{<e>}^{<sup>}",
    "sSub": "{<e>}_{<sub>}",
    "sSubSup": "{<e>}_{<sub>}^{<sup>}",
    "sPre": "{}_{<sub>}^{<sup>}<e>",
    "rad": r"\sqrt[<deg>]{<e>}",
    "limLow": r"\underset{<lim>}{<e>}",
    "limUpp": r"\overset{<lim>}{<e>}",
    "bar": r"\overline{<e>}",
    "nary": "_{<sub>}^{<sup>}<e>",
}
_ACCENTS = {"\u20d7": r"\vec", "\u0305": r"\overline", "\u0307": r"\dot", "\u0303": r"\tilde"}
_LARGE_SIGNS = {"∑": r"\sum", "∏": r"\prod", "∫": r"\int"}
_NAMES = re.compile("|".join((*FUNCTIONS, "lim")))


def equation_latex(element: Element) -> str:
    """An element of Office's maths markup, whose tags have no namespace."""

    def child(tag: str) -> str:
        return "".join(map(equation_latex, element.findall(tag)))

    def sign(name: str, usual: str) -> str:
        given = element.find(f"{element.tag}Pr/{name}")
        return usual if given is None else given.get("val", "")

    match element.tag:
        case "t":
            return _NAMES.sub(r"\\\g<0> ", _escaped(element.text or ""))
        case "d":
            inside = sign("sepChr", "|").join(map(equation_latex, element.findall("e")))
            left, right = (
                _escaped(sign(*end)) or "." for end in (("begChr", "("), ("endChr", ")"))
            )
            return rf"\left{left}{inside}\right{right}"
        case "acc":
            return _ACCENTS.get(sign("chr", ""), r"\hat") + f"{{{child('e')}}}"
        case "m" | "eqArr":
            rows = [row.findall("e") for row in element.findall("mr")] or [
                [row] for row in element.findall("e")
            ]
            lines = r"\\".join("&".join(map(equation_latex, row)) for row in rows)
            return rf"\begin{{matrix}}{lines}\end{{matrix}}"
        case tag if tag in _FORMS:
            large = _LARGE_SIGNS.get(mark := sign("chr", "∫"), mark) if tag == "nary" else ""
            filled = re.sub(r"<(\w+)>", lambda name: child(name[1]), _FORMS[tag])
            return large + re.sub(r"(?<=\\sqrt)\[\]|[_^]\{\}", "", filled)
        case "del":
            return ""
    return "".join(map(equation_latex, element))


def _escaped(text: str) -> str:
    return re.sub(r"[{}%&#_$]", r"\\\g<0>", text.replace("\\", "∖"))
