"""Fuzzes one reader with atheris (`pip install atheris`).

    python tests/fuzz/fuzz_readers.py READER [SECONDS]

A reader may refuse its input. Any other exception is printed once for each place, with the input.
"""

import json
import sys
import tempfile
import traceback
import zipfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))

with atheris.instrument_imports(include=["playpress"]):
    from playpress.games.dobble.check import printed, verdict  # noqa: F401
    from playpress.games.drebo import check  # noqa: F401
    from playpress.intake.number_formats import format_number
    from playpress.jobs.check import examine
    from playpress.jobs.output import OutputFolder
    from playpress.jobs.recipes import load_recipe
    from playpress.model.errors import PlaypressError
    from playpress.model.saved import MANIFEST, encode_saved
    from playpress.publish.rulebook.parse import parse_markdown
    from support.lists import Reading

from fuzz.documents import DOCUMENT_READERS
from support.checked_decks import laid_out, plane, worded
from support.deck_forms import FORMS
from support.drebo_games import minimal_fields
from support.workbooks import ods, xlsx
from support.zips import unzipped, zipped

FOLDER = Path(tempfile.mkdtemp(prefix="fuzz-"))
ROWS = [["owl", "Eule"], ["key", (0.25, "0%")], ["7 × 8", "56"]]
TEXTS = [form(worded(plane(2))) for form in FORMS.values()]
BINGO = {"format": "playpress.bingo", "version": 1, "symbols": [{"name": n} for n in "abcd"]}
BINGO |= {"cards": [{"rows": [["a", "b"], ["c", "d"]], "faces": [[0, 0], [0, 0]]}], "calls": [0]}


def deck(content):
    found = examine(content, "a")
    if found.mend:
        found.mend.encode(".csv")


def recipe(content):
    (FOLDER / "recipe.toml").write_bytes(content)
    load_recipe(FOLDER / "recipe.toml")


def manifest(content):
    (out := FOLDER / "out" / "deck").mkdir(parents=True, exist_ok=True)
    (out / ".playpress-staging").mkdir(exist_ok=True)
    (out / MANIFEST).write_bytes(content)
    with OutputFolder(out).held():
        OutputFolder(out).game_of("a")
        OutputFolder(out).own_files()


def in_zip(read, sample, part):
    """Changes one part of a zip, as changing its bytes would only ever break the zip."""
    parts = unzipped(sample)
    return lambda data: read(zipped(parts | {part: data}, zipfile.ZIP_STORED)), [parts[part]]


def as_text(read):
    return lambda content: read(content.decode(errors="replace"))


READERS = {
    "deck": (deck, [t for t in TEXTS if isinstance(t, str) and t[0] not in "[{"]),
    "deck-json": (deck, [t for t in TEXTS if isinstance(t, str) and t[0] in "[{"]),
    "deck-xlsx": in_zip(deck, xlsx(A=plane(2), B=[["#REF!"]]), "xl/worksheets/sheet1.xml"),
    "saved": (deck, [encode_saved(laid_out()), json.dumps(minimal_fields()), json.dumps(BINGO)]),
    "recipe": (recipe, ['game = "dobble"\nsize = "85mm"\norder = 3\nonly = [1]\nsource = "a"\n']),
    "manifest": (manifest, ['{"files": {"a/b": ["dobble", "0"]}, "swap": {"a/b": ["", ""]}}']),
    "list": (Reading, ["owl,Eule\nkey,a\n", "#separator:tab\na\tb\n", "1. 7 × 8 = 56\n2. x^2\n"]),
    "list-xlsx": in_zip(Reading, xlsx(A=ROWS), "xl/worksheets/sheet1.xml"),
    "list-ods": in_zip(Reading, ods([["owl", (1, "1")], ["a", "b"]]), "content.xml"),
    "notes": (
        Reading,
        ["".join(f"{n}. {c}at\nIt is {c}at, a word.\n" for n, c in enumerate("bcfhmprs"))],
    ),
    **DOCUMENT_READERS,
    "number-format": (
        as_text(lambda code: [format_number(value, code) for value in (-3.5, 0, 45000.25, 1e20)]),
        ["+0;-0;0", "# ?/?", "[h]:mm", "yyyy-mm-dd", '#,##0.00 "€"', "0.0E+00"],
    ),
    "markdown": (
        as_text(lambda text: parse_markdown(text, "a", {})),
        ["# A\n\n- b **c**\n\n> d\n\n| e | f |\n|---|---|\n| 1 | 2 |\n\n1. g\n"],
    ),
}


def main(name, seconds="60"):
    read, samples = READERS[name]
    (corpus := FOLDER / "corpus").mkdir()
    for at, sample in enumerate(samples):
        (corpus / str(at)).write_bytes(sample.encode() if isinstance(sample, str) else sample)
    seen = set()

    def one(content):
        try:
            read(content)
        except PlaypressError:
            pass
        # A panic in a Rust library is no Exception.
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt | SystemExit):
                raise
            frames = [
                f for f in traceback.extract_tb(error.__traceback__) if "playpress" in f.filename
            ]
            if (place := (frames[-1].filename, frames[-1].lineno)) not in seen:
                seen.add(place)
                print("FOUND", *place, repr(error), content, flush=True)

    options = [
        f"-max_total_time={seconds}",
        "-timeout=20",
        "-print_final_stats=1",
        f"-artifact_prefix={FOLDER}/",
    ]
    atheris.Setup([sys.argv[0], str(corpus), *options], one)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
