import pytest

from playpress.drawing.emoji import emoji_paths, is_emoji
from support.remarks import refused


@pytest.mark.parametrize("text", ["🐶", "❤", "❤️", "👍🏽", "🇫🇷", "1️⃣", "🐻‍❄", "👩‍👩‍👧"])
def test_every_spelling_of_an_emoji_has_art(text):
    assert is_emoji(text)
    assert len({path.fill for path in emoji_paths(text)}) > 1


@pytest.mark.parametrize("text", ["", "a", "1", "#", "猫", "🐶a", "🐶 dog", "\ue000", "🇫"])
def test_other_text_has_none(text):
    assert not is_emoji(text)
    with refused("emoji-without-art", text=text):
        emoji_paths(text)
