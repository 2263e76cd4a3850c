"""The other likely ways to read a list. They are suggested, and never taken unasked."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from playpress.model.errors import clipped
from playpress.model.messages import Message
from playpress.symbols.catalog.languages import language_of_words
from playpress.symbols.lists.anki_fields import CLOZE
from playpress.symbols.lists.bookkeeping import share
from playpress.symbols.lists.by_hand import alternates, blocks_of_two, halves, in_records
from playpress.symbols.lists.encodings import Rival
from playpress.symbols.lists.grid import QUOTED_LENGTH, Grid, filled, with_pair
from playpress.symbols.lists.headings import OF_FACES, Heading, heading_of, hint_of
from playpress.symbols.lists.layout import numbers_its_columns
from playpress.symbols.lists.odd_rows import follows_gap
from playpress.symbols.lists.other_splits import other_splits
from playpress.symbols.lists.separators import own_separators
from playpress.symbols.lists.splits import PHONETIC, SPLITS, scripts_in
from playpress.symbols.lists.workbooks import ALL_SHEETS
from playpress.symbols.options import ReadingOptions
from playpress.symbols.table import OtherReading, Table

_SAMPLE_ROWS = 200
_MOST = 0.6
_NEARLY_ALL = 0.85
_MIN_ROWS = 4
_PHRASE_WORDS, _SENTENCE_WORDS = 4, 8
_FEW, _SOME = 0.1, 0.2
_CLEAR_LEAD = 1.1
_SMALLEST_DECK = 7
_STRAY_LINES = 2
# So many rows in alphabetical order are no chance.
_SORTED_ROWS = 10
# It cannot fill a bingo card.
_SHORT_SHEET = 24


class OddRow(NamedTuple):
    """An entry that is unlike the rest. `code` is that of the message that says how."""

    place: int
    code: str
    quoted: Message


def of_lines(
    table: Table, grid: Grid, options: ReadingOptions, odd: Sequence[OddRow]
) -> Iterator[OtherReading]:
    """Other ways to find the entries. Odd rows may well be the signs of a wrong cut."""
    cuts = list(_other_cuts(table, grid, options))
    if not odd and may_be_header(table, options):
        text = ", ".join(filter(None, (cell.value for cell in table.rows[0].cells)))
        label = Message("reading-header", text=clipped(text, QUOTED_LENGTH))
        yield OtherReading(label, {"header": True}, is_likelier=True)
    yield from cuts
    if grid.other_tables:
        label = Message("reading-all-tables", headers=grid.other_tables)
        yield OtherReading(label, {"separator": "bar"}, is_likelier=True)
    # Without a table, the bullets were read, and further rows are scraps of the text around them.
    is_table = grid.separator == "bar"
    has_scraps = not is_table and len(table.rows) > len(grid.bulleted) + _STRAY_LINES
    are_more = len(grid.bulleted) > len(table.rows)
    if grid.bulleted and (is_table or has_scraps):
        label = with_pair("reading-bullets", grid.bulleted[0][:2])
        yield OtherReading(label, {"separator": "bullets"}, has_scraps or are_more)
    if odd and not options.skip_odd_rows and not any(cut.is_likelier for cut in cuts):
        codes = dict.fromkeys(row.code for row in odd)
        reasons = [Message(c, rows=[row.quoted for row in odd if row.code == c]) for c in codes]
        # The game warns of empty cells, which are mostly just that.
        is_likelier = list(codes) != ["odd-one-cell"]
        yield OtherReading(
            Message("reading-odd-rows", reasons=reasons), {"skip_odd_rows": True}, is_likelier
        )


def _other_cuts(table: Table, grid: Grid, options: ReadingOptions) -> Iterator[OtherReading]:
    """Other ways to cut the list into entries and cells."""
    if grid.gapped and not options.separator:
        label = with_pair("reading-cloze", grid.gapped)
        yield OtherReading(label, {"separator": CLOZE}, is_likelier=True)
        return
    faces = [at for at, column in enumerate(table.columns) if column.role == "face"]
    rows = [[row.cells[at].value for at in faces] for row in table.rows[:_SAMPLE_ROWS]]
    if not options.separator and _has_unused_sign(grid, rows):
        yield from other_splits(grid.lines, is_likelier=False)
        return
    is_single = len(faces) == 1 and len(rows) >= _MIN_ROWS and grid.may_have_header
    may_pair = is_single and options.pair_lines is None
    if grid.outlined:
        label = with_pair("reading-outline", grid.outlined)
        yield OtherReading(label, {"pair_lines": True}, is_likelier=True)
    elif may_pair and (alternates([cells[0] for cells in rows]) or blocks_of_two(grid.rows)):
        label = with_pair("reading-pair-lines", (rows[0][0], rows[1][0]))
        yield OtherReading(label, {"pair_lines": True}, is_likelier=True)
    elif may_pair and not options.separator and (pair := _translated_below(grid)):
        label = with_pair("reading-halves", pair)
        yield OtherReading(label, {"separator": "halves"}, is_likelier=True)
    elif options.pair_lines is None and (records := in_records(grid.rows, any_labels=True)):
        label = with_pair("reading-pair-lines", records[1].cells[:2])
        yield OtherReading(label, {"pair_lines": True}, is_likelier=True)
    elif may_pair and _are_two_languages([cells[0] for cells in rows]):
        label = with_pair("reading-pair-lines", (rows[0][0], rows[1][0]))
        yield OtherReading(label, {"pair_lines": True}, is_likelier=True)
    # Many pairs below each heading make it no term.
    pairs = sum(len(filled(row)) > 1 for row in grid.rows)
    has_groups = pairs > max(_NEARLY_ALL * len(grid.rows), _MIN_ROWS * len(grid.headings))
    if grid.section and not options.separator and not has_groups:
        label = with_pair("reading-pair-lines", grid.section)
        yield OtherReading(label, {"separator": "definitions"}, is_likelier=True)
    elif grid.separator == " - " and not options.separator and (cut := _tight_pairs(grid)):
        label = with_pair("reading-split", cut[0])
        yield OtherReading(label, {"separator": "first-hyphen"}, is_likelier=True)
    elif is_single and grid.separator == "none" and not options.separator:
        yield from other_splits([cells[0] for cells in rows], is_likelier=False)
    elif grid.separator == "comma" and not options.separator and _has_prose_commas(grid):
        yield from other_splits(grid.lines, is_likelier=True)
        yield OtherReading(Message("reading-whole-lines"), {"separator": "none"}, is_likelier=True)
    if not options.each_cell and grid.may_have_header:
        yield from _each_cell(table)


def _each_cell(table: Table) -> Iterator[OtherReading]:
    """Where the columns are alike or numbered, or the words run on from one to the next."""
    rows = table.rows[:_SAMPLE_ROWS]
    cells = [cell.value.casefold() for row in rows for cell in row.cells if cell.value]
    in_order = share(one < other and " " not in other for one, other in itertools.pairwise(cells))
    runs_on = len(cells) >= max(2 * len(rows), _SHORT_SHEET) and in_order > _NEARLY_ALL
    are_parts = runs_on or numbers_its_columns([one.name for one in table.columns if one.name])
    count = _like_columns(table)
    if are_parts or count > 2:
        label = Message("reading-each-cell")
        yield OtherReading(label, {"each_cell": True}, are_parts or count > 3)


def may_be_header(table: Table, options: ReadingOptions) -> bool:
    """Whether the first row, of short cells, is the odd one out in some column."""
    if table.reading.header is not False or options.header is not None:
        return False
    first, *below = ([cell.value for cell in row.cells] for row in table.rows[:_SAMPLE_ROWS])
    names = list(filter(None, first))
    if len(below) < _SMALLEST_DECK or any(name.count(" ") > 2 for name in names):
        return False
    if len(names) < 2:
        return any(map(_is_numbered_title, names)) and not _is_numbered_title(below[0][0])
    columns = ([cell for cell in cells if cell] for cells in zip(*below, strict=True))
    words = [cells[0].casefold() for cells in below[:_SORTED_ROWS]]
    is_sorted = len(words) == _SORTED_ROWS and words == sorted(set(filter(None, words)))
    if is_sorted and first[0][:1].casefold() > words[0][0]:
        return True
    # Word gives a capital to the first line's first word.
    has_capitals = all(name[0].isupper() for name in names)
    return any(
        name and cells and _is_odd(name, cells, has_capitals)
        for name, cells in zip(first, columns, strict=True)
    )


def _is_numbered_title(text: str) -> bool:
    """Such as "Unit 3 words"."""
    unnumbered = re.sub(r"\d+", "", text)
    return unnumbered != text and heading_of(unnumbered) in (Heading.FACE, Heading.UNIT)


def _is_odd(name: str, cells: Sequence[str], has_capitals: bool) -> bool:
    return (
        (
            len(name) > 3
            and name[0].isupper()
            and bool(hint_of(name))
            and not any(map(hint_of, cells))
        )
        or (has_capitals and share(cell[0].islower() for cell in cells) > _NEARLY_ALL)
        or (name not in cells and _MIN_ROWS * len(set(cells)) < len(cells))
        or all(len(cell) > 2 * len(name) and cell.count(" ") > 2 for cell in cells)
        or (" " not in name and share(cell.count(" ") > 1 for cell in cells) > _NEARLY_ALL)
    )


def _translated_below(grid: Grid) -> list[str]:
    """The first pair, if the lower half of the lines is in another language than the upper."""
    pairs = [row.cells for row in halves(grid.rows) if len(row.cells) == 2]
    if len(pairs) < _MIN_ROWS or len(grid.rows) > _SAMPLE_ROWS:
        return []
    upper, lower = zip(*pairs, strict=True)
    scripts = [{"".join(scripts_in(line)[:1]) for line in half} for half in (upper, lower)]
    if scripts[0].isdisjoint(scripts[1]):
        return pairs[0]
    # Looking words up takes time, so it needs a cause.
    has_two_blocks = sum(follows_gap(grid.rows, at) for at in range(2, len(grid.rows))) == 1
    are_akin = share(one[:1] == other[:1] for one, other in pairs) > _MOST
    if not (has_two_blocks or are_akin or alternates([cell for pair in pairs for cell in pair])):
        return []
    languages = {language_of_words(upper), language_of_words(lower)}
    return pairs[0] if len(languages - {""}) == 2 else []


def _are_two_languages(lines: Sequence[str]) -> bool:
    """Whether odd and even lines are. Looking words up takes time, so it needs a cause."""
    if len(lines) < 2 * _SMALLEST_DECK or not _are_spelled_in_turns(lines):
        return False
    odd = language_of_words(lines[::2])
    return bool(odd) and language_of_words(lines[1::2]) not in ("", odd)


def _are_spelled_in_turns(lines: Sequence[str]) -> bool:
    """Whether lines share more pairs of letters with the next but one than with the next."""
    quarters = (f" {' '.join(lines[start::4])} ".lower() for start in range(4))
    first, second, third, fourth = (Counter(itertools.pairwise(text)) for text in quarters)
    on_one_side = (first & third).total() + (second & fourth).total()
    # A word is often like its own translation, so those are not compared.
    across = (first & fourth).total() + (second & third).total()
    return on_one_side > _CLEAR_LEAD * across


def is_like_notes(table: Table, grid: Grid) -> bool:
    """Whether a single column mixes scripts, words and sounds, or sentences and short lines."""
    faces = [at for at, column in enumerate(table.columns) if column.role == "face"]
    if len(faces) != 1:
        return False
    lines = table.values(faces[0])
    if _are_of_several_kinds(lines[:_SAMPLE_ROWS]):
        return True
    sentences = share(len(line.split()) >= _SENTENCE_WORDS and line[-1] in ".:" for line in lines)
    short = share(len(line.split()) <= _PHRASE_WORDS for line in lines)
    return sentences >= _SOME and (short >= _SOME or len(grid.headings) >= _SOME * len(lines))


def has_broken_lines(table: Table) -> bool:
    """Whether the sentences of a single column run on from line to line, as copied from a page."""
    faces = [at for at, column in enumerate(table.columns) if column.role == "face"]
    lines = table.values(faces[0])[:_SAMPLE_ROWS] if len(faces) == 1 else []
    run_on = share(
        len(line.split()) >= _PHRASE_WORDS and line[-1] not in ".!?" and below[0].islower()
        for line, below in itertools.pairwise(lines)
    )
    return (
        run_on >= _SOME and share(line[0].islower() and line[-1] == "." for line in lines) >= _FEW
    )


def _are_of_several_kinds(lines: Sequence[str]) -> bool:
    """Whether many are in one script, and many in another or in phonetic script."""
    scripts = (["sound"] if PHONETIC.match(line) else scripts_in(line[:10]) for line in lines)
    counts = Counter(own[0] for own in scripts if own).values()
    return sum(count >= max(_SOME * len(lines), _MIN_ROWS) for count in counts) > 1


def _has_unused_sign(grid: Grid, rows: Sequence[Sequence[str]]) -> bool:
    """Whether nearly all first cells of a typed list still have a sign that may part them."""
    is_typed = grid.lines and (len(rows[0]) == 1 or grid.separator in SPLITS)
    return bool(is_typed and own_separators([cells[0] for cells in rows]))


def _tight_pairs(grid: Grid) -> list[list[str]]:
    """The lines whose hyphen lacks its spaces, unless some other word has a hyphen of its own."""
    if any("-" in row.cells[0][1:] for row in grid.rows if len(row.cells) > 1):
        return []
    whole = (row.cells[0] for row in grid.rows if len(row.cells) == 1)
    return [cells for cells in map(SPLITS["first-hyphen"], whole) if len(cells) > 1 and all(cells)]


def _has_prose_commas(grid: Grid) -> bool:
    """Sentences have any number of commas, and a space after each."""
    widths = Counter(len(filled(row)) for row in grid.rows[:_SAMPLE_ROWS])
    is_ragged = max(widths.values()) < _NEARLY_ALL * widths.total()
    text = "".join(grid.lines)
    return is_ragged and text.count(", ") > _NEARLY_ALL * text.count(",")


def _like_columns(table: Table) -> int:
    """How many columns there are, if all hold words of one sort, as those of a bingo card do."""
    words = [at for at, one in enumerate(table.columns) if one.reason in ("", "further", "gaps")]
    if any(hint_of(table.columns[at].name) in OF_FACES for at in words):
        return 0
    texts = [table.values(at)[:_SAMPLE_ROWS] for at in words]
    lengths = [fmean(map(len, cells)) for cells in texts]
    scripts = {"".join(scripts_in(cells[0])[:1]) for cells in texts}
    return len(words) if len(scripts) == 1 and max(lengths) < 2 * min(lengths) else 0


def of_sheets(table: Table, grid: Grid) -> Iterator[OtherReading]:
    """The other sheets. A short one among many like it is likely just a part of the list."""
    if len(table.rows) < _SHORT_SHEET and grid.rows_in_like_sheets > 2 * len(grid.rows):
        label = Message("reading-all-sheets", count=len(table.rows))
        yield OtherReading(label, {"worksheet": ALL_SHEETS}, is_likelier=True)
    for sheet in table.reading.sheets:
        if sheet not in (table.reading.sheet, ALL_SHEETS):
            yield OtherReading(Message("reading-sheet", sheet=sheet), {"worksheet": sheet})


def in_encoding(rival: Rival) -> OtherReading:
    """With a word as each of the two reads it."""
    words = {"text": rival.word, "chosen": rival.chosen_word}
    label = Message("reading-encoding", encoding=rival.encoding, **words)
    return OtherReading(label, {"encoding": rival.encoding})
