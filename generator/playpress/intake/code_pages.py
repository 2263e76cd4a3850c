"""Guesses the code page of file names. Windows Explorer zips them in its own and does not say."""

import itertools
import math
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from playpress.drawing.scripts import is_everyday

# The letters beyond ASCII of each code page's languages, commonest first. Model-labelled.
_ALPHABETS = {
    "cp850": (
        "äüöß",
        "éèàêçôâîûëïù",
        "óáíéñúü¿¡",
        "ãçéáíóêõúâôà",
        "àèòùìé",
        "åäöé",
        "øåæé",
        "áðíþóæöúéý",
    ),
    "cp852": ("łężóąśćńź", "íáéěřýžčšůúňťď", "áíčýžéšúľťôňďäó", "éáöóőüíúű", "ăîţşâ", "čšžćđ"),
    "cp857": ("ıüşçğöİâ",),
    "cp775": ("šėųžąįūčę", "āīēšūņļžķģč", "äõüöšž"),
    "cp866": ("оаеинтрслкмвпдубяыгьзчйжшхюцщэфёъєїў",),
    "cp737": ("αοιτενρσκπλμάςίόυέηγδήύωχθφώβξζψϊϋ",),
    "cp862": ("יוהלרמאתבשנעםדקחפסכגטצןזךףץ",),
    "cp720": ("اليمرونةبتدعسفكقحهجأشطصخزضىغثذءإئظآؤ",),
    "cp874": ("านร่อกงเมยล้วัีดทสติะปบคหแพขจุูชไใ็โืำึถ์ผซศณธษญภฟฉฝฮ๊๋ๆฐฬฤ",),
}
# The language of each of these, and the first letters of the names of its own script.
_WIDE = {
    "cp936": ("zh-Hans", ()),
    "cp932": ("ja", ("HIRAGANA", "KATAKANA")),
    "cp949": ("ko", ("HANGUL SYLLABLE",)),
    "cp950": ("zh-Hant", ()),
}
# How surprising a character is: minus the logarithm of about its share in such names.
_ASCII, _ACCENT, _SIGN, _STRANGE = 3.0, 2.0, 9.0, 16.0
_KANA, _HANGUL, _HAN = 4.5, 6.0, 7.0
_ODD_NEIGHBOR, _OTHER_COUNTRY, _RARER_PAGE = 4.0, 3.0, 1.0
_SAMPLE_BYTES = 4000


def code_page_of(names: Iterable[bytes]) -> str:
    """The one in which the names are likeliest to be words. This computer's has a head start."""
    foreign = [name for name in names if not name.isascii()]
    # macOS writes UTF-8 without saying so.
    with suppress(UnicodeError):
        b"/".join(foreign).decode()
        return "utf-8"
    sample = b""
    for name in foreign:
        sample += name + b"/" if len(sample) < _SAMPLE_BYTES else b""
    own = None
    with suppress(LookupError, UnicodeError):
        own = sample.decode("oem")  # on Windows alone
    costs = {"cp437": math.inf}
    for page in (*_ALPHABETS, *_WIDE):
        with suppress(UnicodeError):
            text = sample.decode(page)
            alphabets = _ALPHABETS.get(page, ("",))
            cost = min(_cost(text, page, alphabet) for alphabet in alphabets)
            cost += 0 if text == own else _OTHER_COUNTRY
            costs[page] = cost if page == "cp850" else cost + _RARER_PAGE
    return min(costs, key=costs.__getitem__)


def _cost(text: str, page: str, alphabet: str) -> float:
    is_latin = page in ("cp850", "cp852", "cp857", "cp775")
    cost = 0.0
    for before, character in itertools.pairwise("/" + text):
        rank = alphabet.find(character if character in alphabet else character.lower())
        if character.isascii():
            cost += _ASCII
        elif page in _WIDE:
            cost += _wide_cost(character, *_WIDE[page])
        elif rank >= 0:
            cost += (_ACCENT if is_latin else 0) + 1 + math.log(rank + 3)
        else:
            cost += _SIGN if character in "°«»´×§½№" else _STRANGE
        pair = before + character
        if not pair.isascii() and all(unicodedata.category(c)[0] in "LM" for c in pair):
            # Accents are seldom side by side, and other scripts seldom touch a Latin letter.
            if is_latin != (before.isascii() or character.isascii()):
                cost += _ODD_NEIGHBOR
            if character.isupper():
                cost += _ODD_NEIGHBOR * (2 if before.islower() else 0.5)
    return cost


def _wide_cost(character: str, lang: str, own: tuple[str, ...]) -> float:
    name = unicodedata.name(character, "")
    if lang == "ko" and name.startswith(own):
        return _HANGUL if len(character.encode("euc_kr")) == 2 else _STRANGE
    if name.startswith(own):
        return _KANA
    if name.startswith("CJK"):
        return _HAN if lang != "ko" and is_everyday(character, lang) else _STRANGE - 3
    return _SIGN if name.startswith(("FULLWIDTH", "IDEOGRAPHIC")) else _STRANGE
