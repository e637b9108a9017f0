"""New puzzles, and new forms of old ones."""

from __future__ import annotations

import numbers
import sys
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import OutOfTimeError
from ._grid import Grid, Puzzle, Puzzles, grid, many, one
from ._options import seconds, seed_or_any, thread_count, whole

if TYPE_CHECKING:
    from ._engine import _Wanted

_Number = TypeVar("_Number", int, float)
_Range: TypeAlias = _Number | tuple[_Number | None, _Number | None]


class Generated(NamedTuple):
    """What `generate_batch` returns: two arrays of shape (n, 81)."""

    puzzles: NDArray[np.uint8]
    solutions: NDArray[np.uint8]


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
) -> Grid:
    """A new puzzle with exactly one solution. See `generate_batch` for the options."""
    wanted = _wanted(level, technique, rating, clues, symmetry, pattern)
    return Grid(_generate(wanted, seed, skip, 1, timeout, 1).puzzles[0])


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

    Raises:
        ValueError: If it is plain that no puzzle fits the options.
        OutOfTimeError: At the timeout, with the puzzles so far as its `found`.
    """
    wanted = _wanted(level, technique, rating, clues, symmetry, pattern)
    return _generate(wanted, seed, skip, whole("n", n, 0, sys.maxsize // 81), timeout, threads)


def _wanted(
    level: str | None,
    technique: str | None,
    rating: _Range[float] | None,
    clues: _Range[int] | None,
    symmetry: str,
    pattern: Puzzle | None,
) -> _Wanted:
    fewest, most = _ends("clues", clues, 0, 81)
    low, high = (f"{end:g}" for end in _ends("rating", rating, 0.0, 20.0))
    if isinstance(pattern, str):
        pattern = pattern.replace("x", "1").replace("X", "1")
    elif isinstance(pattern, np.ndarray) and pattern.dtype == bool:
        pattern = pattern.astype(np.uint8)
    return {
        "level": level,
        "technique": technique,
        "rating": None if rating is None else (low, high),
        "clues": (whole("clues", fewest, 0, 81), whole("clues", most, 0, 81)),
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
    arrays = _engine.generate(
        wanted, seed_or_any(seed), whole("skip", skip), n, seconds(timeout), thread_count(threads)
    )
    puzzles, solutions = (array.reshape(n, 81) for array in arrays)
    found = solutions[:, 0] != 0
    if found.all():
        return Generated(puzzles, solutions)
    error = OutOfTimeError(
        f"stopped after {timeout} s without a new puzzle, with {found.sum()} of {n} found; "
        "such puzzles are rare, so loosen the options or raise the timeout"
    )
    error.found = Generated(puzzles[found], solutions[found])
    raise error


def minimize(puzzle: Puzzle, *, symmetry: str = "none") -> Grid:
    """Removes clues until each one left is needed, keeping `symmetry`.

    Raises:
        PuzzleError: If it cannot be read, or does not have exactly one solution.
    """
    return grid(_engine.minimize(one(puzzle), symmetry))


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
