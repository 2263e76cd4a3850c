"""The cache spares work, and changes nothing else, whatever state it is in."""

import os
import random
import shutil
import stat
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from PIL import Image

from playpress.cli import playpress
from playpress.drawing import cache
from playpress.drawing.cache import cache_folder, remembered
from playpress.symbols.pictures import (
    PictureStyle,
    find_pictures,
    load_backdrop,
    load_pictures,
    pdf,
)
from playpress.symbols.pictures.bitmap import Bitmap
from support.pictures import (
    NAVY,
    WHITE,
    ball,
    clip_art,
    encoded,
    pdf_of,
    photo,
    photographed,
    sketch,
    write_files,
)
from support.remarks import Remarks, codes

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")


@pytest.fixture
def decodes(monkeypatch):
    """Grows by one for each bitmap that is decoded and each PDF page that is drawn."""
    seen = []

    def count(kind, name):
        usual = getattr(kind, name)
        monkeypatch.setattr(kind, name, lambda *given: seen.append(name) or usual(*given))

    count(Bitmap, "_decode")
    count(pdf.PdfPage, "render")
    return seen


@pytest.fixture
def folder(tmp_path):
    pictures = {
        "art.png": clip_art(1),
        "photo.jpg": encoded(photo(2, (1400, 1000)), "JPEG"),
        "sketch.jpg": encoded(photographed(sketch(3)), "JPEG"),
        "white.png": ball(WHITE, side=40),
    }
    write_files(tmp_path, pictures)
    return tmp_path


def outcome(folder, size=54, cut_apart=False, **style):
    """All that loading gives and says."""
    remarks = Remarks()
    files = find_pictures(folder, remarks, cut_apart=cut_apart)
    pictures = load_pictures(files, PictureStyle(size, **style), remarks)
    facts = [(p.name, p.look, p.preview, p.kind, p.spot, p.thumbnail.tobytes()) for p in pictures]
    arts = [(p.art.outline, p.art.extent, pdf_of(p.art.stamp)) for p in pictures]
    return facts, arts, list(map(str, remarks.notes)), list(map(str, remarks.warnings))


def entries():
    return sorted(cache_folder().iterdir())


def test_warm_is_as_cold_and_decodes_nothing_at_any_usual_size(folder, decodes):
    cold = outcome(folder)
    assert decodes
    assert any("hardly show" in warning for warning in cold[-1])
    decodes.clear()
    assert all(outcome(folder, size) == cold for size in (54, 12, 85))
    assert decodes == []


def test_games_are_the_same_bytes_from_a_cold_a_warm_and_a_corrupt_cache(tmp_path, decodes):
    source = tmp_path / "pictures"
    source.mkdir()
    write_files(source, {f"{n}.png": (photo if n % 2 else clip_art)(n) for n in range(8)})

    def built(name, *command):
        out = tmp_path / name
        result = CliRunner().invoke(playpress, [*command, str(source), "--out", str(out)])
        assert result.exit_code == 0, result.output
        return {path.name: path.read_bytes() for path in out.glob("*.*")}, result.stderr

    dobble = ("dobble", "--effort", "fast")
    cold = built("cold", *dobble, "--all")
    decodes.clear()
    assert built("warm", *dobble, "--all") == cold
    built("square", *dobble, "--all", "--shape", "square", "--size", "70", "--no-rulebook")
    built("bingo", "bingo", "--cards", "2", "--free-center", "--no-rulebook")
    assert decodes == []
    for entry in entries():
        entry.write_bytes(entry.read_bytes()[:-1])
    assert built("corrupt", *dobble, "--all") == cold


def test_a_very_large_print_gets_more_pixels(folder):
    usual, large, exact = (
        outcome(folder, 54),
        outcome(folder, 120),
        outcome(folder, 25.4, exact_size=True),
    )
    assert [round(one[1][1][1], -1) for one in (usual, exact)] == [640, 300]
    assert large[1][1][1] > 700


def test_pages_and_pieces_are_drawn_once(tmp_path, decodes):
    sheet = Image.new("RGB", (1280, 480))
    for seed in (0, 1):
        sheet.paste(sketch(seed), (640 * seed, 0))
    blank = Image.new("RGB", sheet.size, "white")
    sheet.save(tmp_path / "class.pdf", save_all=True, append_images=[blank])
    cold = [outcome(tmp_path, cut_apart=cut) for cut in (False, True)]
    decodes.clear()
    assert [outcome(tmp_path, cut_apart=cut) for cut in (False, True)] == cold
    assert decodes == []


def test_a_backdrop_is_decoded_once_and_warns_each_time(tmp_path, decodes):
    write_files(tmp_path, {"back.png": photo(1, (600, 200))})
    remarks = Remarks()
    backs = [load_backdrop(tmp_path / "back.png", 85, 85, 80, remarks) for _ in range(2)]
    assert pdf_of(backs[0], scale=0.3) == pdf_of(backs[1], scale=0.3)
    assert (len(decodes), codes(remarks.warnings)) == (1, ["pictures-back-cropped"] * 2)


@pytest.mark.parametrize(
    "style",
    [
        {"crop": "none"},
        {"photo_crop": "rounded"},
        {"overrides": {"photo": "circle 0.3,0.3 2"}},
        {"outline": True},
        {"background": "#101010"},
        {"icon_colors": ("#aa0000",)},
    ],
)
def test_each_part_of_the_style_counts(tmp_path, style):
    write_files(tmp_path, {"photo.png": photo(2, (160, 120)), "icon.png": ball(NAVY, side=90)})
    usual = outcome(tmp_path)
    after_the_usual = outcome(tmp_path, **style)
    shutil.rmtree(cache_folder())
    assert outcome(tmp_path, **style) == after_the_usual != usual


def test_it_goes_by_content_and_not_by_name(tmp_path, decodes):
    write_files(tmp_path, {"a.png": clip_art(0)})
    first = outcome(tmp_path)[1]
    (tmp_path / "a.png").rename(tmp_path / "b.png")
    assert (outcome(tmp_path)[1], len(decodes)) == (first, 1)
    write_files(tmp_path, {"b.png": clip_art(1)})
    assert outcome(tmp_path)[1] != first


def test_damaged_entries_change_nothing_and_are_mended(folder, decodes):
    cold, chance = outcome(folder), random.Random(1)
    empty, short, flipped, swapped = entries()
    swapped.write_bytes(empty.read_bytes())
    empty.write_bytes(b"")
    short.write_bytes(short.read_bytes()[:5000])
    content = bytearray(flipped.read_bytes())
    content[chance.randrange(len(content))] ^= 1
    flipped.write_bytes(content)
    assert outcome(folder) == cold
    decodes.clear()
    assert (outcome(folder), decodes) == (cold, [])


def test_an_entry_of_another_type_or_a_folder_in_its_place_is_passed_over():
    remembered(("a",), str, lambda: "text")
    assert remembered(("a",), int, lambda: 7) == 7
    (entry,) = entries()
    entry.unlink()
    entry.mkdir()
    assert remembered(("a",), int, lambda: 8) == 8
    assert entries() == [entry]


def test_a_folder_that_cannot_be_made_does_no_harm():
    cache_folder().parent.mkdir(parents=True)
    cache_folder().write_text("a file")
    assert [remembered(("a",), int, lambda n=n: n) for n in (1, 2)] == [1, 2]
    assert cache_folder().read_text() == "a file"


def test_a_full_disk_leaves_nothing_behind(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(cache, "_checksum", full)
    assert (remembered(("a",), int, lambda: 1), entries()) == (1, [])


def test_it_may_be_deleted_and_shared_while_it_is_in_use():
    def use(number):
        if number % 7 == 0:
            shutil.rmtree(cache_folder(), ignore_errors=True)
        return remembered((number % 3,), bytes, lambda: bytes([number % 3]) * 200_000)

    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(use, range(100)))
    assert all(one == bytes([number % 3]) * 200_000 for number, one in enumerate(found))


def test_it_is_bounded_and_keeps_what_was_used_last(monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 100_000)
    for number in range(40):
        remembered((number,), bytes, lambda: bytes(9000))
        for entry in entries():
            os.utime(entry, (0, entry.stat().st_mtime - 1))
        assert remembered((0,), bytes, bytes) == bytes(9000)
        assert sum(entry.stat().st_size for entry in entries()) <= 100_000


def test_what_is_long_unused_goes(monkeypatch):
    remembered(("old",), int, lambda: 1)
    (old,) = entries()
    os.utime(old, (0, time.time() - (cache.MAX_DAYS_UNUSED + 1) * 86_400))
    monkeypatch.setattr(cache, "_added", {})
    remembered(("new",), int, lambda: 2)
    assert not old.exists()


@posix
def test_only_the_user_can_read_it():
    cache_folder().mkdir(0o755, parents=True)
    remembered(("a",), int, lambda: 1)
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (cache_folder(), *entries())]
    assert modes == [0o700, 0o600]


def test_other_code_or_libraries_draw_anew(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_installation", cache._installation.__wrapped__)
    source = tmp_path / "playpress" / "drawing" / "cache.py"
    source.parent.mkdir(parents=True)
    source.write_text("first")
    monkeypatch.setattr(cache, "__file__", str(source))
    monkeypatch.syspath_prepend(tmp_path)
    assert [remembered(("a",), int, lambda n=n: n) for n in (1, 2)] == [1, 1]
    source.write_text("other")
    assert remembered(("a",), int, lambda: 3) == 3
    (tmp_path / "pillow-99.0.dist-info").mkdir()
    assert remembered(("a",), int, lambda: 4) == 4
