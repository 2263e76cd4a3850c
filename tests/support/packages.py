"""Anki packages and Word files, made as those programs make them."""

import json
import sqlite3
from contextlib import closing
from xml.sax.saxutils import escape

import zstandard

from support.zips import zipped


def collection(notes, fields=("Front", "Back"), *, new=False):
    """Each note is its fields, with its tags behind them if it has more."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        db.executescript(
            "CREATE TABLE notes (id, mid, flds, tags); CREATE TABLE cards (id, nid, did, odid)"
        )
        for key, note in enumerate(notes):
            text, tags = "\x1f".join(note[: len(fields)]), " ".join(note[len(fields) :])
            db.execute("INSERT INTO notes VALUES (?, 7, ?, ?)", (key, text, f" {tags} "))
            # Every second card is on loan to a filtered deck.
            decks = (5, 9) if key % 2 else (9, 0)
            db.execute("INSERT INTO cards VALUES (?, ?, ?, ?)", (key, key, *decks))
        if new:
            db.executescript("""
                CREATE TABLE notetypes (id, name COLLATE unicase UNIQUE);
                CREATE TABLE decks (id, name COLLATE unicase UNIQUE);
                CREATE TABLE fields (ntid, ord, name);
                INSERT INTO notetypes VALUES (7, 'Basic');
                INSERT INTO decks VALUES (9, 'German\x1fPets');""")
            db.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(fields))
        else:
            models = {"7": {"name": "Basic", "flds": [{"name": name} for name in fields]}}
            decks = {"9": {"name": "German::Pets"}}
            db.execute("CREATE TABLE col (models, decks)")
            db.execute("INSERT INTO col VALUES (?, ?)", (json.dumps(models), json.dumps(decks)))
        db.commit()
        return db.serialize()


def apkg(notes, media=(), *, new=False, **options):
    media, content = dict(media), collection(notes, new=new, **options)
    files = {str(at): data for at, data in enumerate(media.values())}
    if not new:
        index = json.dumps(dict(enumerate(media)))
        return zipped(files | {"collection.anki2": content, "media": index})
    index = b"".join(_field(_field(name.encode()) + b"\x10\x01") for name in media)
    files |= {"collection.anki21b": content, "media": index}
    stub = {"collection.anki2": collection([("Please update Anki", "")])}
    return zipped(stub | {name: zstandard.compress(data) for name, data in files.items()})


def _field(value):
    size = len(value)
    return b"\n" + bytes([size] if size < 128 else [size & 127 | 128, size >> 7]) + value


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{escape(text)}</w:t></w:r>"


def paragraph(content, style=""):
    """`content` is text, or markup."""
    return f"<w:p><w:pPr>{style}</w:pPr>{content if content[:1] == '<' else run(content)}</w:p>"


def image(name, crop="", placing=""):
    fill = f'<a:blipFill><a:blip r:embed="{name}"/><a:srcRect {crop}/></a:blipFill>'
    picture = f"<a:pic>{fill}<a:spPr><a:xfrm {placing}/></a:spPr></a:pic>"
    return f"<w:r><w:drawing>{picture}</w:drawing></w:r>"


def table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def docx(*blocks, media=(), styles=""):
    media, spaces = dict(media), " ".join(f'xmlns:{name}="urn:{name}"' for name in "warm")
    links = "".join(f'<Relationship Id="{name}" Target="media/{name}"/>' for name in media)
    body = f"<w:body>{''.join(blocks)}</w:body>"
    parts = {
        "[Content_Types].xml": '<Types><Default Extension="tmp" ContentType="image/png"/></Types>',
        "word/styles.xml": f"<w:styles {spaces}>{styles}</w:styles>",
        "word/document.xml": f"<w:document {spaces}>{body}</w:document>",
        "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    return zipped(parts | {f"word/media/{name}": data for name, data in media.items()})


def fjsw(*pairs):
    """Each pair is the MathML of its blocks."""
    blocks = ("".join(f"<math display = 'block'>{one}</math>" for one in pair) for pair in pairs)
    body = "".join(f"<eqnpair>{pair}</eqnpair>\n" for pair in blocks)
    return f"<!--\nFormulator Tarsia\n-->\n<eqnpairs><template id='dominos 12'/>{body}</eqnpairs>"
