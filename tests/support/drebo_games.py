"""The sample DREBO game, as a Game and as fields to edit."""

import json
from pathlib import Path

from playpress.games.drebo.saved import convert_game
from playpress.model.saved import parse_json


def decode_game(content, label):
    return convert_game(parse_json(content, label), label)


SAMPLE = Path(__file__).parent.parent / "samples" / "drebo-v1.json"
GAME = decode_game(SAMPLE.read_bytes(), "sample")


def sample_fields():
    return json.loads(SAMPLE.read_bytes())


def minimal_fields(**renamed):
    """Only the fields that a file must have, perhaps with other names for colors."""
    text = SAMPLE.read_text(encoding="utf-8")
    for old, new in renamed.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    return {key: json.loads(text)[key] for key in ("format", "version", "boards", "sheets")}
