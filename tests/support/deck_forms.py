"""Every form of file that `check` reads, each as a function of the cards."""

import json
import pprint
import textwrap

from support.workbooks import ods, xlsx

FANO = [list(card) for card in ("abc", "ade", "afg", "bdf", "beg", "cdg", "cef")]


def text(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


def each(pattern, cards, separator=" "):
    return "".join(pattern.format(n=n, s=separator.join(c)) + "\n" for n, c in enumerate(cards, 1))


def numbered(cards, label="{}", start=1):
    return [[label.format(number), *card] for number, card in enumerate(cards, start)]


def headed(cards, name="Symbol {}", corner="Card"):
    return [[corner, *(name.format(n) for n in range(1, size(cards) + 1))], *numbered(cards)]


def turned(rows):
    width = max(map(len, rows))
    return list(map(list, zip(*([*row, *[""] * (width - len(row))] for row in rows), strict=True)))


def matrix(cards, on="1", off="0"):
    names = sorted({name for card in cards for name in card})
    return [names, *([on if name in card else off for name in names] for card in cards)]


def labeled(rows):
    return [["", *rows[0]], *numbered(rows[1:], "Card {}")]


def wrapped(line, cards, indent):
    width = 2 * max(len(" ".join(card)) for card in cards) // 3 + len(indent) + 2
    options = {"break_long_words": False, "break_on_hyphens": False}
    return textwrap.fill(line, width, subsequent_indent=indent, **options) + "\n"


def size(cards):
    return sorted(map(len, cards))[len(cards) // 2]


FORMS = {
    "spaces": lambda d: text(d, " "),
    "commas": lambda d: text(d),
    "commas and spaces": lambda d: text(d, ", "),
    "semicolons": lambda d: text(d, ";"),
    "tabs": lambda d: text(d, "\t"),
    "dashes": lambda d: text(d, " - "),
    "aligned": lambda d: text([[name.rjust(12) for name in card] for card in d], ""),
    "quoted": lambda d: text([[f'"{name}"' for name in card] for card in d]),
    "trailing separators": lambda d: each("{s},,", d, ",") + ",,,\n,,,\n",
    "statements": lambda d: each("{s};", d),
    "sep line": lambda d: "sep=;\n" + text(d, ";"),
    "fenced": lambda d: f"```text\n{text(d, ' ')}```\n",
    "comments": lambda d: (
        f"# my deck\n# {' '.join(d[1])}\n#{text(d[1:2], ' ')}{text(d, ' ')}// end"
    ),
    "remarks": lambda d: text(d, " ").replace("\n", "  # checked, twice\n", 2),
    "title": lambda d: f"Our spring deck, version 2 (draft) by Ana and Bo\n=====\n{text(d, ' ')}",
    "title as long as a card": lambda d: (
        " ".join(["My", *["deck", "of", "the", "year", "in", "school", "now"]][: size(d)])
        + "\n\n"
        + text(d, " ")
    ),
    "footer": lambda d: text(d) + f"\nTotal: {len(d)} cards\n",
    "counts": lambda d: f"{len(d)} {size(d)}\n" + text(d, " "),
    "blank lines": lambda d: each("{s}\n", d),
    "labels": lambda d: "The deck\n" + each("Card {n}: {s}", d, ", ") + f"Total: {len(d)}\n",
    "bare labels": lambda d: each("Card {n} {s}", d),
    "unknown labels": lambda d: each("Kortti {n} {s}", d),
    "hash labels": lambda d: each("#{n} {s}", d),
    "list numbers": lambda d: each("{n}. {s}", d, ", "),
    "bullets": lambda d: "cards:\n" + each("  - [{s}]", d, ", "),
    "labels and brackets": lambda d: each("card {n} = [{s}]", d, ", "),
    "labels and notes": lambda d: each("{n:02}: {s}, (p{n})", d, ", "),
    "log": lambda d: "run 4 of 9: done\n" + each("card no. {n:2}: {s} | 0 {n} 0", d),
    "headings": lambda d: each("Card {n}\n{s}", d),
    "blocks": lambda d: each("Card {n}:\n{s}\n", d, "\n"),
    "python": lambda d: str(d),
    "python dict": lambda d: str(dict(enumerate(d))),
    "printed data frame": lambda d: text([["", *range(size(d))], *numbered(d, start=0)], "  "),
    "sizes first": lambda d: text([[len(card), *card] for card in d], " "),
    "matrix of hashes": lambda d: text(matrix(d, "#", ".")[1:], ""),
    "sentences": lambda d: "".join(" and ".join(", ".join(c).rsplit(", ", 1)) + ".\n" for c in d),
    "json columns": lambda d: json.dumps(dict(enumerate(turned(d)))),
    "python lines": lambda d: "".join(f"{tuple(card)}\n" for card in d),
    "source code": lambda d: "const deck = [\n" + each("  [{s}],", d, ", ") + "];\n",
    "calls": lambda d: each("deck.add({n}, [{s}]);", d, ", "),
    "yaml": lambda d: "cards:\n" + each("  - symbols: [{s}]", d, ", "),
    "one label for all": lambda d: each("Card: {s}", d),
    "numpy": lambda d: "[" + each(" [{s}]", d).strip() + "]",
    "number column": lambda d: text(numbered(d)),
    "number column from 0": lambda d: text(numbered(d, start=0), " "),
    "number column last": lambda d: text(row[::-1] for row in numbered(d)) if even(d) else text(d),
    "name column": lambda d: text(numbered(d, "Card {}"), "\t"),
    "number and list": lambda d: "id,symbols\n" + each('{n},"{s}"', d, ", "),
    "number, tab and list": lambda d: each("{n}\t{s}", d),
    "header": lambda d: text(row[1:] for row in headed(d, "s{}")),
    "header and numbers": lambda d: text(headed(d)),
    "header with spaces": lambda d: text(headed(d, "s{}"), " "),
    "header with more spaces": lambda d: text(headed(d), " "),
    "short header": lambda d: "card,symbols\n" + text(numbered(d)),
    "foreign header": lambda d: text(headed(d, "Kuva {}", "Kortti"), ";"),
    "numbers as header": lambda d: text(headed(d, "{}")),
    "data frame": lambda d: text([["", *range(size(d))], *numbered(d, start=0)]),
    "title and header": lambda d: "Deck,,\nExported,2024-05-01\n,,\n" + text(headed(d)),
    "notes column": lambda d: text(
        [["notes", *row] for row in headed(d)[:1]] + [["ok", *row] for row in numbered(d)]
    ),
    "markdown": lambda d: each("| {s} |", headed(d), " | ").replace("\n", "\n|---|:-:|\n", 1),
    "columns": lambda d: text(turned(d)),
    "columns with labels": lambda d: (
        "Deck\n" + text(turned([headed(d)[0], *numbered(d, "Card {}")]))
    ),
    "columns with remarks": lambda d: text(turned([*headed(d), ["Remarks", "ok", "ok"]])),
    "columns with numbers": lambda d: text(turned(numbered(d)), "\t"),
    "a symbol a row": lambda d: "card,symbol\n" + text((n, s) for n, c in enumerate(d) for s in c),
    "matrix": lambda d: text(matrix(d)[1:], " "),
    "matrix of digits": lambda d: text(matrix(d)[1:], ""),
    "matrix with numbers": lambda d: text(numbered(matrix(d, "x", "")[1:])),
    "matrix with labels": lambda d: "Deck\n" + text(labeled(matrix(d, "TRUE", "FALSE"))),
    "matrix by column": lambda d: text(turned(labeled(matrix(d, "1", ""))), ";"),
    "matrix in json": lambda d: json.dumps(matrix(d, 1, 0)[1:]),
    "json": lambda d: json.dumps(d, indent=1),
    "json with slips": lambda d: "// deck\n" + json.dumps(d, indent=1)[:-2] + ",\n]",
    "json lines": lambda d: "".join(json.dumps({"symbols": card}) + "\n" for card in d),
    "json by name": lambda d: json.dumps({f"card {n}": card for n, card in enumerate(d)}),
    "json wrapped": lambda d: json.dumps({"symbols": matrix(d)[0], "game": {"cards": d}, "n": 1}),
    "json objects": lambda d: json.dumps([{"at": [n, 0], "on": c} for n, c in enumerate(d)]),
    "json keys": lambda d: json.dumps([{"id": 1, "art": dict.fromkeys(c, "")} for c in d]),
    "json flat": lambda d: json.dumps(
        [dict(zip(["id", *"abcdefghij"], c, strict=False)) for c in numbered(d)]
    ),
    "json symbol objects": lambda d: json.dumps([[{"x": 1, "id": s} for s in c] for c in d]),
    "json strings": lambda d: json.dumps([" ".join(card) for card in d]),
    "xlsx": lambda d: xlsx(
        About=[["Made by Ana"]], Spring=[["Deck"], [], *(["", *row] for row in headed(d))]
    ),
    "bare xlsx": lambda d: xlsx(Deck=d),
    "second sheet": lambda d: xlsx(Full=FANO, Junior=d),
    "second list": lambda d: json.dumps({"cards": FANO, "junior": d, "at": [[0.5, 1, 2]] * 3}),
    "plain bullets": lambda d: "My deck\n\n" + each("- {s}", d, ", "),
    "wrapped": lambda d: "".join(wrapped(" ".join(c), d, "    ") for c in d),
    "wrapped after commas": lambda d: "".join(wrapped(", ".join(c), d, "") for c in d),
    "wrapped under labels": lambda d: "".join(
        f"Card {n}: " + wrapped(" ".join(c), d, "") for n, c in enumerate(d, 1)
    ),
    "pretty-printed": lambda d: pprint.pformat(d, width=4 + 6 * size(d), compact=True),
    "yaml document": lambda d: "---\ncards:\n" + each("  - [{s}]", d, ", ") + "...\n",
    "sections": lambda d: "".join(
        f"\nPage {at // 4 + 1}\n" + text(d[at : at + 4]) for at in range(0, len(d), 4)
    ),
    "title and note": lambda d: f"Forest friends\n{text(d)}Made by Ana for class 3b\n",
    "ods": lambda d: ods(d),
}


def even(cards):
    return len(set(map(len, cards))) == 1
