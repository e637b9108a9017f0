"""Makes the cells to train on: from drawn pages and from real photos, cut by shudu's own code."""

import argparse
import csv
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from glyphs import Glyphs
from pages import CELL, MARGIN, SIZE, page

Crops = NDArray[np.float16]
Example = tuple[NDArray[np.uint8], NDArray[np.int64]]

# How many times each real photo is used, each time with other damage.
VERSIONS = 3


def is_held_out(clues: str) -> bool:
    """Photos of these puzzles are kept for measuring. `tests/photo/corpus.rs` has the same rule."""
    return sum(int(clue) for clue in clues if clue != ".") % 4 == 0


def photos(random: Generator, folder: Path) -> Iterator[Example]:
    with (folder / "photos.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        if is_held_out(row["clues"]):
            continue
        labels = np.zeros((81, 3), np.int64)
        labels[:, 0] = [int(clue) for clue in row["clues"].replace(".", "0")]
        # Their pixels are upright, and it is the EXIF tag that lays some on their side.
        flags = cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION
        photo = np.asarray(cv2.imread(str(folder / row["file"]), flags), np.uint8)
        yield photo, labels
        for _ in range(VERSIONS - 1):
            scale = random.uniform(320, 480) / min(photo.shape)
            small = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            yield cv2.GaussianBlur(small, (0, 0), random.uniform(0.3, 1.1)).astype(np.uint8), labels


def cut(cutter: subprocess.Popen[bytes], grey: NDArray[np.uint8], is_drawn: bool) -> Crops:
    """The 81 cells, or none if the grid is not found where it is."""
    assert cutter.stdin and cutter.stdout
    cutter.stdin.write(struct.pack("<II", grey.shape[1], grey.shape[0]))
    cutter.stdin.write(cv2.cvtColor(grey, cv2.COLOR_GRAY2RGBA).tobytes())
    cutter.stdin.flush()
    (count,) = struct.unpack("<I", cutter.stdout.read(4))
    crops, corners = np.split(np.frombuffer(cutter.stdout.read(4 * count), "<f4"), [81 * 32 * 32])
    if is_drawn and count:
        true = MARGIN + CELL * np.indices((10, 10)).T.ravel()
        if np.abs(corners * SIZE / len(grey) - true).max() > CELL / 3:
            crops = crops[:0]
    return crops.reshape(-1, 32, 32).astype(np.float16)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cutter", type=Path, required=True, help="the built crops.rs")
    parser.add_argument("--fonts", type=Path, required=True, help="a folder that has the fonts")
    parser.add_argument("--photos", type=Path, required=True, help="the folder of photos.tsv")
    parser.add_argument("--pages", type=int, default=4000, help="how many grids to draw")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("out", type=Path, help="the .npz file to write")
    options = parser.parse_args()

    cv2.setNumThreads(1)
    random, glyphs = np.random.default_rng(options.seed), Glyphs(options.fonts)
    sources = {
        "photos": photos(random, options.photos),
        "drawn pages": (page(random, glyphs) for _ in range(options.pages)),
    }
    kept, command = [], [options.cutter.resolve()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as tool:
        for name, examples in sources.items():
            cuts = [(cut(tool, grey, name != "photos"), labels) for grey, labels in examples]
            found = [(crops, labels) for crops, labels in cuts if len(crops)]
            print(f"{name}: a grid was found in {len(found)} of {len(cuts)}")
            kept += found
    crops, labels = (np.concatenate(part) for part in zip(*kept, strict=True))
    np.savez(options.out, crops=crops, labels=labels)


if __name__ == "__main__":
    main()
