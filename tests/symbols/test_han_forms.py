import pytest

from playpress.symbols.faces import FaceRenderer, FaceStyle
from playpress.symbols.options import SymbolOptions
from support.lists import chosen_from
from support.remarks import Remarks, codes


@pytest.mark.parametrize(
    ("text", "lang", "forms", "guessed"),
    [
        ("骨,bone\n鱼,fish", "en", ["zh-Hans", ""], True),
        ("骨,bone\n貓,cat", "en", ["zh-Hant", ""], True),
        ("骨,bone\n駅,station", "en", ["ja", ""], True),
        ("骨,ほね\n狐,きつね", "en", ["ja", ""], True),
        ("骨,bone\n食べる,eat", "en", ["ja", ""], False),
        ("骨,bone\n花,flower", "ja", ["ja", ""], False),
        ("Japanese,English\n骨,bone\n花,flower", "en", ["ja", ""], False),
        ("中文,日本語\n骨,骨\n花,はな", "ja", ["zh-Hans", "ja"], False),
    ],
)
def test_a_column_has_one_language(tmp_path, text, lang, forms, guessed):
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    specs = chosen_from(
        SymbolOptions(source=tmp_path / "a.csv", lang=lang), heard := Remarks()
    ).specs
    assert [face.lang for face in specs[0].faces] == forms
    assert ("han-forms-guessed" in codes(heard.notes)) == guessed


def test_the_forms_print_and_are_saved(tmp_path):
    (tmp_path / "a.csv").write_text("Chinese,Japanese\n骨,骨", encoding="utf-8")
    specs = chosen_from(SymbolOptions(source=tmp_path / "a.csv"), Remarks()).specs
    chinese, japanese = FaceRenderer(specs, {}, FaceStyle()).symbols(Remarks())[0].faces
    assert chinese.look != japanese.look
    assert (chinese.lang, japanese.lang) == ("zh-Hans", "ja")
