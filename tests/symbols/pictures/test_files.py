import os
import zipfile

import pytest

from playpress.model.errors import InputError
from playpress.symbols.pictures import containers, find_pictures, is_picture_source, picture_file
from support.pictures import encoded, quarters, write_files
from support.remarks import Remarks, codes, refused

PNG = encoded(quarters())


def zipped(path, contents, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path


@pytest.fixture(params=["folder", "zip"])
def source_of(request, tmp_path):
    def source(contents):
        if request.param == "zip":
            return zipped(tmp_path / "pictures.zip", contents)
        write_files(tmp_path, contents)
        return tmp_path

    return source


def names(source):
    return [file.name for file in find_pictures(source, Remarks())]


def test_pictures_come_in_natural_order_with_subfolders_last(source_of):
    labels = ["a/1.png", "pic10.png", "Pic2.PNG", "pic.png", "Zebra.png", "apple.png"]
    heard = Remarks()
    files = find_pictures(source_of(dict.fromkeys(labels, PNG)), heard)
    assert [file.name for file in files] == ["apple", "pic", "Pic2", "pic10", "Zebra", "1"]
    assert (files[-1].label, files[-1].read()) == ("a/1.png", PNG)
    assert [(note.code, note.values) for note in heard.notes] == [
        ("pictures-in-subfolders", {"count": 1, "folders": ["a/"]})
    ]


def test_strays_and_our_own_output_are_skipped_quietly(source_of):
    pictures = ["cat.png", "._cat.png", "cat.png~", "__MACOSX/cat.png", ".git/a.png", "out/b/c.png"]
    others = [".DS_Store", "Thumbs.db", "desktop.ini", "notes.txt", "out/.playpress.json"]
    source = source_of(dict.fromkeys(pictures, PNG) | dict.fromkeys(others, b"BMW <svg> text"))
    heard = Remarks()
    assert [file.label for file in find_pictures(source, heard)] == ["cat.png"]
    assert heard.notes == heard.warnings == []


def test_pictures_are_told_by_content_and_broken_ones_are_kept_to_be_reported(source_of):
    contents = {"Dr. No": PNG, "cat.dat": PNG, "dog.png.jpg": PNG, "empty.png": b"", "v1.2": PNG}
    assert names(source_of(contents)) == ["cat", "dog", "Dr. No", "empty", "v1.2"]


def test_names_are_composed_and_unique(source_of):
    labels = ["cafe\u0301.png", "owl.jpg", "owl.png", "a/cat.png", "b/Cat.png"]
    found = names(source_of(dict.fromkeys(labels, PNG)))
    assert found == ["caf\xe9", "owl.jpg", "owl.png", "a/cat", "b/Cat"]


def test_other_picture_formats_are_named_unless_an_export_lies_beside_them(source_of):
    raw = encoded(quarters(), "TIFF")
    heard = Remarks()
    source = source_of({"a.png": PNG, "a.psd": b"8BPS", "b.psd": b"8BPS", "c.NEF": raw})
    assert len(find_pictures(source, heard)) == 1
    assert codes(heard.warnings) == ["pictures-skipped"]
    assert heard.warnings[0].values["labels"] == ["b.psd", "c.NEF"]


def test_a_source_without_pictures_says_what_would_work(source_of):
    with pytest.raises(InputError, match=r"no pictures.*PNG, JPEG"):
        names(source_of({"notes.txt": b"hello"}))


def test_too_many_entries_are_refused(source_of, monkeypatch):
    monkeypatch.setattr(containers, "MAX_ENTRIES", 2)
    with refused("pictures-too-many-entries", limit=2):
        names(source_of({f"{number}.png": PNG for number in range(3)}))


def test_a_zip_writes_nothing_whatever_its_paths(tmp_path):
    (tmp_path / "in").mkdir()
    source = zipped(tmp_path / "in/a.zip", {"../up.png": PNG, "win\\down.png": PNG})
    files = find_pictures(source, Remarks())
    assert [(file.label, file.read()) for file in files] == [("up.png", PNG), ("win/down.png", PNG)]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [source]


def test_a_zip_from_macos_keeps_its_accents(tmp_path):
    source = zipped(tmp_path / "a.zip", {"cafXX.png": PNG})
    source.write_bytes(source.read_bytes().replace(b"cafXX", "café".encode()))
    assert names(source) == ["café"]


@pytest.mark.parametrize(
    ("offset", "value", "code"),
    [
        (8, 1, "pictures-zip-locked"),
        (10, 12, "pictures-zip-method"),
        (27, 127, "picture-too-large"),
    ],
)
def test_a_zip_is_refused_by_its_directory(tmp_path, offset, value, code):
    source = zipped(tmp_path / "a.zip", {"cat.png": PNG})
    content = bytearray(source.read_bytes())
    content[content.rindex(b"PK\x01\x02") + offset] = value
    source.write_bytes(content)
    with refused(code):
        find_pictures(source, Remarks())[0].read()


def test_a_zip_that_is_cut_short_is_called_damaged(tmp_path):
    source = zipped(tmp_path / "a.zip", {"cat.png": PNG})
    source.write_bytes(source.read_bytes()[:60])
    assert is_picture_source(source)
    with refused("pictures-zip-damaged"):
        names(source)


def test_folders_and_zips_are_sources_and_workbooks_are_not(tmp_path):
    write_files(tmp_path, {"words.txt": "cat"})
    assert is_picture_source(tmp_path)
    assert is_picture_source(zipped(tmp_path / "download", {"cat.png": PNG}))
    assert not is_picture_source(zipped(tmp_path / "a.xlsx", {"xl/workbook.xml": ""}))
    assert not is_picture_source(zipped(tmp_path / "a.ods", {"mimetype": ""}))
    assert not is_picture_source(tmp_path / "words.txt")
    assert not is_picture_source(tmp_path / "missing.zip")


@pytest.mark.skipif(os.name == "nt", reason="needs pipes and links")
def test_pipes_and_loops_of_links_do_not_hang(tmp_path):
    os.mkfifo(tmp_path / "pipe.png")
    (tmp_path / "loop").symlink_to(tmp_path)
    (file,) = find_pictures(tmp_path, Remarks())
    with refused("picture-not-a-file"):
        file.read()


def test_a_missing_file_is_named_by_its_label(tmp_path):
    with refused("picture-missing") as raised:
        picture_file(tmp_path / "cat.png", "art/cat.png").read()
    assert raised.value.message.places == ("art/cat.png",)
