"""What the tests share."""

import numpy as np
from numpy.typing import NDArray

# Needs pairs and nothing harder.
PUZZLE = "3....51.9....1.67.1.64.....521..8..784759132.6..7..851.....621..18.5....26.1....8"
SOLUTION = "382675149459812673176439582521368497847591326693724851734986215918253764265147938"
CLASH = "11" + "." * 79
TWO_SOLUTIONS = ".275.6483.654.8721.842.7965643152879518679342792384156276941538851763294439825617"
EMPTY = "." * 81
# Rated 9.6, which takes a while.
HARDEST = "9...7..8...74.5..2.4.6...3..5286..7.....4....89........79.........5..3.........21"
# Pencil marks without clues: each cell may hold its digit or a 1.
SUKAKU = "".join(
    "".join(str(mark) if mark in (int(digit), 1) else "." for mark in range(1, 10))
    for digit in SOLUTION
)


def cells(*lines: str) -> NDArray[np.int64]:
    """Lines as rows of an array, without the help of the package."""
    return np.array([[int(cell) for cell in line.replace(".", "0")] for line in lines], np.int64)
