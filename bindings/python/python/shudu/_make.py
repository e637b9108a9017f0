"""New puzzles, and new forms of old ones."""

from __future__ import annotations

import math
import numbers
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import OutOfTimeError
from ._grid import Grid, Puzzle, Puzzles, grid, many, one
from ._options import ids, seconds, seed_or_any, thread_count, whole

if TYPE_CHECKING:
    from ._engine import _Wanted

_Number = TypeVar("_Number", int, float)
_Range: TypeAlias = _Number | tuple[_Number | None, _Number | None]

_MOST_CELLS = 2000


class Generated(NamedTuple):
    """What `generate_batch` returns: two arrays of shape (n, 81)."""

    puzzles: NDArray[np.uint8]
    solutions: NDArray[np.uint8]


class Mend(NamedTuple):
    """One clue changed, removed or added, so that a grid has exactly one solution.

    Attributes:
        cell: Where, such as `r7c8`.
        kind: `change`, `remove` or `add`.
        was: What the grid has there.
        digit: What it should have.
        mended: The puzzle that this makes.
    """

    cell: str
    kind: str
    was: int | None
    digit: int | None
    mended: Grid


def generate(
    *,
    seed: int | None = None,
    skip: int = 0,
    level: str | None = None,
    technique: str | None = None,
    rating: _Range[float] | None = None,
    clues: _Range[int] | None = None,
    symmetry: str = "none",
    pattern: Puzzle | None = None,
    timeout: float | None = 60,
    minutes: _Range[float] | None = None,
    near: Puzzles | None = None,
    size: int = 9,
    rules: Iterable[str] = (),
) -> Grid:
    """A new puzzle with exactly one solution. See `generate_batch` for the options.

    It can also have another `size`, and `rules` such as `killer` or `diagonal`. Of the options that
    say what it is like, only `level`, `clues` and `symmetry` then apply.
    """
    wanted = _wanted(level, technique, rating, clues, symmetry, pattern, minutes, near)
    size, kinds = whole("size", size, 4, 25), ids(rules)
    if size == 9 and not kinds:
        return Grid(_generate(wanted, seed, skip, 1, timeout, 1).puzzles[0])
    if near is not None:
        raise ValueError("only a classic 9x9 can be made near other puzzles")
    seed, skip = seed_or_any(seed), whole("skip", skip)
    return grid(_engine.generate_variant(wanted, size, kinds, seed, skip, seconds(timeout)))


def generate_batch(
    n: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    level: str | None = None,
    technique: str | None = None,
    rating: _Range[float] | None = None,
    clues: _Range[int] | None = None,
    symmetry: str = "none",
    pattern: Puzzle | None = None,
    timeout: float | None = 60,
    threads: int | None = None,
    minutes: _Range[float] | None = None,
    near: Puzzles | None = None,
) -> Generated:
    """New puzzles and their solutions: the same as `shudu generate` makes with these options.

    Args:
        n: How many.
        seed: The same seed and options give the same puzzles. None takes a random one.
        skip: Leaves out the seed's first puzzles, to go on with a job or to split it.
        level: One of `LEVELS`.
        technique: One of `TECHNIQUES`, which the solve uses with nothing of a higher level.
        rating: The Sudoku Explainer rating, or a pair that includes both ends; None is an open end.
        clues: The number of clues, or such a pair. Without a lower end, no clue is spare.
        symmetry: `none`, `rotate180`, `rotate90`, `mirror`, `diagonal` or `dihedral`.
        pattern: A grid whose filled cells are the places of the clues. `x` also marks one.
        timeout: Gives up after this many seconds without a new puzzle. None never does.
        threads: None is all cores. The puzzles do not depend on it.
        minutes: The time that a regular player takes, as a pair like `rating`.
        near: Searches among puzzles a few clues away from these. No result is equivalent to
            another, or to one of these.

    Raises:
        ValueError: If it is plain that no puzzle fits the options.
        OutOfTimeError: At the timeout, with the puzzles so far as its `found`.
    """
    wanted = _wanted(level, technique, rating, clues, symmetry, pattern, minutes, near)
    return _generate(wanted, seed, skip, whole("n", n, 0, sys.maxsize // 81), timeout, threads)


def _wanted(
    level: str | None,
    technique: str | None,
    rating: _Range[float] | None,
    clues: _Range[int] | None,
    symmetry: str,
    pattern: Puzzle | None,
    minutes: _Range[float] | None,
    near: Puzzles | None,
) -> _Wanted:
    fewest, most = _ends("clues", clues, 0, _MOST_CELLS)
    shortest, longest = _ends("minutes", minutes, 0.0, math.inf)
    if not (shortest >= 0 and longest >= 0):
        raise ValueError(f"minutes must be 0 or more, not {minutes}")
    times = (shortest, longest if isinstance(minutes, tuple | list) else None)
    low, high = (f"{end:g}" for end in _ends("rating", rating, 0.0, 20.0))
    if isinstance(pattern, str):
        pattern = pattern.replace("x", "1").replace("X", "1")
    elif isinstance(pattern, np.ndarray) and pattern.dtype == bool:
        pattern = pattern.astype(np.uint8)
    return {
        "level": level,
        "technique": technique,
        "rating": None if rating is None else (low, high),
        "clues": (
            whole("clues", fewest, 0, _MOST_CELLS),
            None if most == _MOST_CELLS else whole("clues", most, 0, _MOST_CELLS),
        ),
        "minutes": None if minutes is None else times,
        "near": None if near is None else many(near)[0],
        "symmetry": symmetry,
        "pattern": None if pattern is None else one(pattern),
    }


def _ends(
    name: str, value: _Range[_Number] | None, lowest: _Number, highest: _Number
) -> tuple[_Number, _Number]:
    ends = value if isinstance(value, tuple | list) else (value, value)
    if len(ends) != 2 or not all(isinstance(end, numbers.Real | None) for end in ends):
        raise TypeError(f"{name} must be a number or a pair (low, high), not {value!r}")
    low, high = ends
    return lowest if low is None else low, highest if high is None else high


def _generate(
    wanted: _Wanted, seed: int | None, skip: int, n: int, timeout: float | None, threads: int | None
) -> Generated:
    made = _engine.generate(
        wanted, seed_or_any(seed), whole("skip", skip), n, seconds(timeout), thread_count(threads)
    )
    puzzles, solutions = (array.reshape(n, 81) for array in made[:2])
    found = solutions[:, 0] != 0
    if found.all():
        return Generated(puzzles, solutions)
    error = OutOfTimeError(made[2])
    error.found = Generated(puzzles[found], solutions[found])
    raise error


def minimize(puzzle: Puzzle, *, symmetry: str = "none") -> Grid:
    """Removes clues until each one left is needed, keeping `symmetry`.

    Raises:
        PuzzleError: If it cannot be read, or does not have exactly one solution.
    """
    return grid(_engine.minimize(one(puzzle), symmetry))


def mend(puzzle: Puzzle) -> list[Mend]:
    """The single clues that would give a mistyped grid exactly one solution, likeliest first.

    There are none if it has just one already, or if one clue is not enough.
    """
    return [Mend(*fields[:4], grid(fields[4])) for fields in _engine.mend(one(puzzle))]


def canonical(puzzle: Puzzle) -> Grid:
    """The least equivalent puzzle. Two puzzles are equivalent exactly if this is the same."""
    return grid(_engine.canonical(one(puzzle)))


def canonical_batch(puzzles: Puzzles, *, threads: int | None = None) -> NDArray[np.uint8]:
    """`canonical` for each puzzle."""
    batch, shape = many(puzzles)
    return _engine.canonical_batch(batch, thread_count(threads)).reshape(shape)


def shuffle(puzzle: Puzzle, *, seed: int | None = None) -> Grid:
    """A random equivalent puzzle, with the digits renamed and the rows and columns moved."""
    return grid(_engine.shuffle(one(puzzle), seed_or_any(seed)))


def shuffle_batch(
    puzzles: Puzzles, *, seed: int | None = None, threads: int | None = None
) -> NDArray[np.uint8]:
    """`shuffle` for each puzzle, each in its own way.

    The way depends only on the seed and the row, so with one seed, shuffled solutions solve
    their shuffled puzzles.
    """
    batch, shape = many(puzzles)
    return _engine.shuffle_batch(batch, seed_or_any(seed), thread_count(threads)).reshape(shape)
