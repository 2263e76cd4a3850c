"""Which texts read as something else when a card is turned, and so need an underline."""

import re
from collections.abc import Collection

_SELF_TURNING = "018osxzlHINOSXZ+-−–×÷=/:%· "
_NEARLY_TURNING = "0125689+-−–×x÷=/: "
_PAIRS = ("69", "bq", "dp", "nu", "mw", "MW", "<>", "()", "٧٨", "۷۸")
_UPSIDE_DOWN = {letter: letter for letter in _SELF_TURNING} | {
    pair[side]: pair[1 - side] for pair in _PAIRS for side in (0, 1)
}
# Single characters that a quarter turn makes alike, or a half turn nearly so.
_SIDEWAYS = ("NZ", "zN", "EMW3", "mw3E", "CU", "cnu", "8∞", "+×x", "7L", "V<>Λ", "v<>", "-−1lI")


def needs_underline(text: str, others: Collection[str]) -> bool:
    """Whether the text could be misread. `others` are all the texts in the deck."""
    groups = (group for group in _SIDEWAYS if len(text) == 1 and text in group)
    if any(letter != text and letter in others for group in groups for letter in group):
        return True
    if not all(letter in _UPSIDE_DOWN for letter in text):
        # At a glance, a 2 or a 5 does not show which way up the 6 or 9 beside it is.
        return set(text) <= set(_NEARLY_TURNING) and ("6" in text or "9" in text)
    turned = "".join(_UPSIDE_DOWN[letter] for letter in reversed(text))
    if turned == text:
        return False
    if turned in others or len(text) == 1:
        return True
    # A reader cannot know that 81 is not in the deck, but will not take 10 for 01.
    numeric = not re.search(r"[^\W\d]|\b0\d", turned)
    return numeric and (text.isdigit() or "6" in text or "9" in text)


def may_turn(latex: str) -> bool:
    """Whether a formula still looks like one upside down, as 6/9 does when it is stacked."""
    signs = re.sub(r"\\([dt]?frac|left|right|times|cdot|div)|[{}^_]", "", latex)
    if "6" in signs or "9" in signs:
        return set(signs) <= set(_NEARLY_TURNING + "<>()")
    return set(signs) <= set(_SELF_TURNING + "<>()")
