"""Top-ups and pictures, as a game takes them."""

import pytest

from playpress.symbols.choice import take_symbols
from playpress.symbols.options import SymbolOptions
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec
from support.lists import Reading
from support.remarks import Remarks, codes


def listed(rows, **options):
    lines = rows.replace("|", "\n")
    return Reading(lines, separator="=", header=False, **options).chosen


def added(chosen, count, **options):
    chosen = listed(chosen, **options) if isinstance(chosen, str) else chosen
    have = len(chosen.specs)
    return take_symbols(chosen, have + count, SymbolOptions(**options), Remarks())[have:]


def written(specs):
    return "|".join("=".join(face.value for face in spec.faces) for spec in specs)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("chien|chat|vache|lapin", "cheval|cochon|mouton"),
        ("la pomme|le pain|la banane|le lait", "l'orange|le fromage|l'œuf"),
        (
            "der Hund=dog|die Katze=cat|das Pferd=horse",
            "die Kuh=cow|das Schwein=pig|das Schaf=sheep",
        ),
        ("to run|to swim|to read", "to sleep|to eat|to drink"),
        ("ROJO|AZUL|VERDE", "AMARILLO|NEGRO|BLANCO"),
        ("One|Two|Three", "Four|Five|Six"),
        ("because|their|which|enough", "apple|sun|frog"),
        ("hond|paard|kikker|vlinder", "1|2|3"),
        ("🐶|🐈|🐄", "🐎|🐷|🐑"),
        ("🐶=chien|🐈=chat|🐄=vache", "🐎=cheval|🐷=cochon|🐑=mouton"),
        ("hond=dog|paard=horse|kikker=frog", "1|2|3"),
        ("🐶=hond|🐎=paard|🐸=kikker", "🐈|🐄|🐷"),
        ("狗=gǒu=dog|猫=māo=cat|马=mǎ=horse", "牛=cow|猪=pig|羊=sheep"),
        (r"∛27|$\frac{4}{2}$|x ≤ 4|2^2", "1|5|6"),
        ("А|Б|В", "Г|Д|Е"),
        ("2|4|6", "1|3|5"),
        ("A=a|B=b|C=c", "D=d|E=e|F=f"),
    ],
)
def test_top_ups_keep_topic_language_and_form(rows, expected):
    assert written(added(rows, 3)) == expected


def test_sums_are_topped_up_with_other_sums():
    for spec in added("7 × 8=56|3 × 4=12|2 × 2=4", 10):
        first, second = map(int, spec.faces[0].value.split("×"))
        assert first * second == int(spec.faces[1].value) not in (56, 12, 4)


def test_the_language_that_is_asked_for_stands_where_the_words_do_not_tell():
    assert written(added("Zoé|Luc|Inès", 2, lang="fr")) == "Pomme|Soleil"


def test_top_ups_take_the_forms_of_their_language():
    assert [spec.faces[0].lang for spec in added("狗|猫|马", 2)] == ["zh-Hans"] * 2


def test_words_with_pictures_get_words_with_pictures():
    assert written(added("Hund|Katze|Kuh", 2, pictures=True)) == "Pferd=🐎|Schwein=🐷"


def test_neither_words_nor_pictures_run_out_or_change_their_form():
    faces = (
        (FaceSpec("picture", f"{n}.jpg"), FaceSpec("text", n, column=1)) for n in ("Ann", "apple")
    )
    photos = SymbolSet(
        "p", "pictures", "", tuple(SymbolSpec(f[1].value, f) for f in faces), "first"
    )
    for offered, kinds in ((photos, {"emoji", "figure"}), ("chien|chat|vache", {"text"})):
        more = added(offered, 1100)
        assert len({spec.name for spec in more}) == len({spec.faces[0] for spec in more}) == 1100
        assert {spec.faces[0].kind for spec in more} == kinds
    assert "🍎" not in written(added(photos, 300))


def test_each_choice_is_told():
    remarks = Remarks()
    take_symbols(
        listed("dog|table|pink|because", pictures=True), 4, SymbolOptions(pictures=True), remarks
    )
    assert remarks.notes == [
        "Pictures found for 3 words: dog 🐶, table [table], pink [color pink]."
    ]
    assert (codes(remarks.warnings), remarks.concerned) == (["no-picture-found"], [("because",)])


def test_an_old_recipe_keeps_its_pictures_and_top_ups():
    options = SymbolOptions(whole_names=True, plain_top_up=True)
    specs = take_symbols(
        listed("Turkey|France|mother|Hund=dog", pictures=True, columns="1,2"), 6, options, Remarks()
    )
    assert written(specs) == "Turkey=🦃|France=🇫🇷|mother|Hund=dog|🍎=apple|☀️=sun"
    assert written(added("chien|chat|vache", 2, plain_top_up=True)) == "🍎|☀️"
