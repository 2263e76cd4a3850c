"""Pictures for the words of a list."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playpress.drawing.emoji import emoji_in
from playpress.symbols.catalog import LANGUAGES, Match, choose_pictures, search
from playpress.symbols.catalog.files import declared
from playpress.symbols.catalog.names import curated_words
from playpress.symbols.catalog.readings import readings
from playpress.symbols.catalog.senses import senses
from playpress.symbols.catalog.word_figures import word_figure
from playpress.symbols.specs import FaceSpec, SymbolSpec
from support.remarks import refused


def pictures(rows, lang="en", **options):
    """The picture of each row, or "-". Rows stand between bars, and cells between equals signs."""
    cells = [row.split("=") for row in rows.split("|")]
    specs = [
        SymbolSpec(row[0], tuple(FaceSpec("text", c, column=n) for n, c in enumerate(row)))
        for row in cells
    ]
    return "|".join(c.face.value if c else "-" for c in choose_pictures(specs, lang, **options))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Hund=dog|Katze=cat|Maus=mouse|Ente=duck", "🐶|🐈|🐁|🦆"),
        ("hond=dog|paard=horse|boot=boat|bad=bath|kikker=frog", "🐶|🐎|⛵|🛁|🐸"),
        ("le chat|le pain|la main|un coin|les chevaux", "🐈|🍞|✋|-|🐎"),
        ("das Gift|der Hut|die Stühle|der Rock|die Äpfel", "-|👒|🪑|-|🍎"),
        ("el pan|el pie|once|la red|los peces", "🍞|🦶|number 11|-|🐟"),
        ("собака|мама|красная|три", "🐶|👩‍🍼|color red|number 3"),
        ("八=bā=eight (radical 12)|爸爸=bàba=(informal) father; Dad", "number 8|👨‍🍼"),
        ("one=food|two=food|three=food|which=food", "number 1|number 2|number 3|-"),
    ],
)
def test_each_column_is_read_in_its_own_language(rows, expected):
    assert pictures(rows) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("to swim|running|sleeps|fly (verb)|wrote|danced", "🏊|🏃|😴|🛫|✍️|💃"),
        ("mother|the dog|apples|pink|circle|fork", "👩‍🍼|🐶|🍎|color pink|outline circle|fork"),
        ("I am happy|to be sad|play tennis|my table", "😀|😢|🎾|openmoji:E200"),
        ("je mange|j'ai froid|verte|vingt et un|il pleut", "😋|🥶|color green|number 21|🌧️"),
        ("der Hund, -e|ich singe|Baeren|Bäume|dreißig", "🐶|🧑‍🎤|🐻|🌳|number 30"),
        ("el/la profesor(a)|lavarse|cansada|corriendo", "🧑‍🏫|openmoji:E0B2|🥱|🏃"),
        ("to book|carpet|cat food|seed|to train|cancer|eraser", "-|-|-|-|-|-|-"),
    ],
)
def test_words_are_found_in_their_forms(rows, expected):
    assert pictures(rows) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Turkey|France|Spain|Italy|Chile", "🇹🇷"),
        ("Turkey|Goose|Duck|Hen|Cow", "🦃"),
        ("orange|red|blue|green", "color orange"),
        ("orange|apple|pear|lemon", "🍊"),
        ("fly|run|swim|jump|climb", "🛫"),
        ("fly|bee|ant|spider", "🪰"),
        ("star|circle|square|triangle", "outline star"),
        ("chicken|rice|bread|cheese|milk", "🍗"),
        ("glasses|cup|plate|spoon|knife", "👓"),
        ("avocat|médecin|pompier|boulanger|pilote", "🧑‍⚖️"),
        ("bat=Fledermaus|sun=Sonne|bed=Bett", "🦇"),
        ("bank=Ufer|sun=Sonne|bed=Bett", "-"),
        ("bat (for hitting)|sun|bed", "-"),
        ("fliegen|Hund|Katze|Biene", "🛫"),
    ],
)
def test_the_rest_of_the_list_settles_a_doubt(rows, expected):
    assert pictures(rows).split("|")[0] == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("soup|noodles", "-|🍜"),
        ("puppy|dog", "-|🐶"),
        ("man|boy", "🧔‍♂️|👦"),
        ("fruit|apple", "-|🍎"),
        ("Poland|Indonesia|France", "🇵🇱|-|🇫🇷"),
    ],
)
def test_two_words_never_get_pictures_that_look_the_same(rows, expected):
    assert pictures(rows) == expected


def test_a_picture_that_the_list_has_is_not_given_again():
    own = SymbolSpec("Rex", (FaceSpec("emoji", "🐕"),))
    assert choose_pictures([own, SymbolSpec("dog", (FaceSpec("text", "dog"),))]) == [None, None]


def test_without_color_there_are_no_colors_or_flags():
    assert pictures("red|France|dog", color=False) == "-|-|🐶"


def test_an_unknown_language_needs_a_known_one_beside_it():
    assert pictures("hond=dog|paard=horse", "nl") == "🐶|🐎"
    with refused("catalog-no-language", lang="nl"):
        pictures("hond|paard", "nl")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ab /,;()[]é猫ß.1", max_size=12), st.sampled_from(LANGUAGES))
def test_no_cell_spoils_its_neighbor(cell, lang):
    assert pictures(f"{cell}|elephant|butterfly|strawberry", lang).endswith("🐘|🦋|🍓")


def test_every_picture_in_the_tables_can_be_drawn():
    values = {face.value for sense in senses() for face in sense.pictures}
    values.update(
        v.replace("_", " ") for line in declared("distinct_art")["same"] for v in line.split()
    )
    assert [value for value in values if not (emoji_in(value) or word_figure(value))] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_name_of_a_built_in_picture_may_mean_it(lang):
    for emoji, (name, *_) in curated_words(lang).items():
        assert emoji in [reading.sense.curated for reading in readings(name, lang)], name


def test_search_puts_the_best_first():
    names = [match.name for match in search("cat")]
    assert names[0] == "cat"
    assert names.index("black cat") < names.index("caterpillar")
    assert search("🐑", "fr") == [Match("🐑", "mouton", "emoji")]
    assert search("zzzz") == search("") == []


def test_search_offers_every_meaning_in_every_language():
    assert [(m.emoji, m.kind) for m in search("orange")[:2]] == [
        ("🍊", "emoji"),
        ("color orange", "figure"),
    ]
    assert search("Schmetterlinge")[0] == Match("🦋", "butterfly")
    assert search("ねこ", "fr")[0] == Match("🐈", "chat")
    assert [search("pie", lang)[0].emoji for lang in ("en", "es")] == ["🥧", "🦶"]
