"""Small decks for rulebooks, and each format of a book read back as plain text."""

from html.parser import HTMLParser

import pypdfium2
from markdown_it import MarkdownIt

from playpress.games import load_game
from playpress.games.dobble.plane import plane_lines
from playpress.games.dobble.saved import Card, Deck
from playpress.jobs.rulebook import BookWriter, write_rulebook
from playpress.model.reporter import QUIET
from playpress.model.saved import encode_saved
from playpress.symbols.saved import Symbol
from support.printed import MM_PER_POINT, page_texts

FORMATS = ("pdf", "html", "md")
AWKWARD = "<b>R&D</b> {{ 7*7 }} *x* | Łódź"


def bare_deck(order=2, count=None, names=(), title="", piles=None):
    """Names only, as another program might save a deck."""
    lines = plane_lines(order).tolist()[:count]
    words = [*names, *(f"word{number}" for number in range(len(names), order * (order + 1) + 1))]
    cards = tuple(
        Card(tuple(words[point] for point in line), pile=piles[number] if piles else 0)
        for number, line in enumerate(lines)
    )
    used = dict.fromkeys(name for card in cards for name in card.symbols)
    return Deck(title=title, symbols=tuple(map(Symbol, used)), cards=cards)


def saved(deck, folder):
    path = folder / "deck.json"
    path.write_bytes(encode_saved(deck))
    return path


def book_pdf(book, recipe):
    return dict(BookWriter(load_game(recipe.game), recipe).files(book, "pdf", QUIET))[
        "rulebook.pdf"
    ]


def book_text(game, folder, kind="md", **options):
    return text_of(write_rulebook(game, kind, out=folder / "book", **options)[0])


def text_of(path):
    """What a reader sees, with single spaces for all white space."""
    if path.suffix == ".pdf":
        return " ".join(page_texts(path))
    source = path.read_text(encoding="utf-8")
    return html_text(source if path.suffix == ".html" else rendered(source))


def rendered(markdown):
    """As GitHub would, with raw HTML let through."""
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)


def html_text(html):
    reader = _Visible()
    reader.feed(html)
    return " ".join("".join(reader.parts).split())


def letter_boxes(pdf):
    """For each page, its width and height and the box of each letter, in millimeters."""
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        letters = (n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip())
        boxes = [[side * MM_PER_POINT for side in text.get_charbox(n)] for n in letters]
        yield (*(side * MM_PER_POINT for side in page.get_size()), boxes)


def bookmarks(pdf):
    """The level, title and page number of each."""
    marks = pypdfium2.PdfDocument(pdf).get_toc()
    return [(mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in marks]


class _Visible(HTMLParser):
    def __init__(self):
        super().__init__()
        self.parts, self.hidden = [], 0

    def handle_starttag(self, tag, attrs):
        self.hidden += tag in ("head", "svg")
        self.parts += [" "] * (tag in ("td", "th", "br"))

    def handle_endtag(self, tag):
        self.hidden -= tag in ("head", "svg")

    def handle_data(self, data):
        self.parts += [] if self.hidden else [data]
