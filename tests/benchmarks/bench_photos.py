"""Measures loading 57 twelve-megapixel photos against decoding them with Pillow alone.

    python tests/benchmarks/bench_photos.py [FOLDER]

The photos are synthetic, and are kept in FOLDER for the next run. Needs Linux or macOS.
"""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.cost import cost_of

COUNT = 57

MAKE = f"""
from support.pictures import photo
for seed in range({COUNT}):
    if not (path := folder / f"{{seed:02}}.jpg").exists():
        photo(seed, (4000, 3000)).save(path, quality=92)
"""
DECODE = """
from PIL import Image
for path in folder.iterdir():
    Image.open(path).load()
"""
LOAD = f"""
from playpress.drawing.scene import Page, place
from playpress.symbols.pictures import PictureStyle, find_pictures, load_pictures
from playpress.model.reporter import Listener
from playpress.publish.pdf import write_pdf
files = find_pictures(folder, Listener())[:{COUNT}]
pictures = load_pictures(files, PictureStyle(45), Listener())
page = Page(210, 297, tuple(place(picture.art.stamp, scale=45) for picture in pictures))
print(f"  PDF: {{len(write_pdf([page])) / 1e6:.1f}} MB")
"""


def run(code, folder):
    """The CPU seconds and the peak megabytes of a process of its own."""
    start = "import pathlib, sys; folder = pathlib.Path(sys.argv[1])"
    command = [sys.executable, "-c", start + code, folder.resolve()]
    cost = cost_of(command, cwd=Path(__file__).parents[1])
    print(cost.output, end="")
    return cost.seconds, cost.megabytes


def main(scratch):
    photos = Path(sys.argv[1]) if len(sys.argv) > 1 else scratch / "photos"
    crowd = scratch / "crowd"
    photos.mkdir(exist_ok=True)
    crowd.mkdir()
    run(MAKE, photos)
    for number, path in enumerate(sorted(photos.iterdir()) * 10):
        (crowd / f"{number}.jpg").symlink_to(path.resolve())
    floor, _ = run(DECODE, photos)
    print(f"Pillow decodes {COUNT} photos: {floor:.1f} s CPU")
    for folder, count in ((photos, COUNT), (crowd, 10 * COUNT)):
        print(f"playpress loads {COUNT} of {count} photos:", flush=True)
        seconds, megabytes = run(LOAD, folder)
        print(f"  {seconds:.1f} s CPU ({seconds / floor:.2f} x), {megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
