"""Solving, counting and checking."""

import enum
import sys
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._grid import Grid, Puzzle, Puzzles, grid, many, one
from ._options import seconds, thread_count, whole

_NO_LIMIT = 2**63 - 1


class Status(enum.IntEnum):
    """The values in a status array. In lower case, the names are the command line's."""

    NONE = 0
    UNIQUE = 1
    MULTIPLE = 2
    SOLVED = 3
    INCOMPLETE = 4
    CONFLICT = 5
    RATED = 6
    TIMEOUT = 7
    INVALID = 8


class Solved(NamedTuple):
    """What `solve_batch` returns.

    Attributes:
        solutions: A grid for each puzzle; all 0 unless its status is `UNIQUE`.
        status: `Status.UNIQUE`, `NONE` or `MULTIPLE` for each puzzle.
    """

    solutions: NDArray[np.uint8]
    status: NDArray[np.uint8]


@dataclass(frozen=True)
class Check:
    """What `check` finds. It is true only if the grid is solved.

    Attributes:
        status: `solved`, `incomplete` or `conflict`.
        conflicts: Each broken rule, in words.
    """

    status: str
    conflicts: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.status == "solved"


def solve(puzzle: Puzzle, *, timeout: float | None = None) -> Grid:
    """The solution, proved to be the only one, with a character for each cell.

    Raises:
        InvalidPuzzleError: If the puzzle cannot be read.
        NoSolutionError: If it has no solution.
        MultipleSolutionsError: If it has several.
        OutOfTimeError: After `timeout` seconds.
    """
    return grid(*_engine.solve(one(puzzle), seconds(timeout)))


def solve_batch(puzzles: Puzzles, *, threads: int | None = None) -> Solved:
    """Solves each puzzle. The solutions have the shape of the input, or (n, 81) for strings."""
    batch, shape = many(puzzles)
    cells, status = _engine.solve_batch(batch, thread_count(threads))
    return Solved(cells.reshape(shape), status)


def solutions(puzzle: Puzzle, limit: int = 1000) -> list[Grid]:
    """Up to `limit` solutions, in no particular order."""
    given = one(puzzle)
    clues = _engine.parse(given)[0]
    lines = _engine.solutions(given, whole("limit", limit, 1, sys.maxsize))
    return [grid(line, clues) for line in lines]


def count(puzzle: Puzzle, limit: int | None = 1_000_000, *, timeout: float | None = None) -> int:
    """The number of solutions, or `limit` if there are that many or more. None or 0 is no limit.

    Raises:
        OutOfTimeError: After `timeout` seconds.
    """
    return _engine.count(one(puzzle), _limit(limit), seconds(timeout))


def count_batch(
    puzzles: Puzzles, limit: int | None = 1_000_000, *, threads: int | None = None
) -> NDArray[np.int64]:
    """`count` for each puzzle."""
    counts = _engine.count_batch(many(puzzles)[0], _limit(limit), thread_count(threads))
    return counts.view(np.int64)


def _limit(limit: int | None) -> int:
    return _NO_LIMIT if limit is None else whole("limit", min(limit, _NO_LIMIT)) or _NO_LIMIT


def check(grid: Puzzle, puzzle: Puzzle | None = None) -> Check:
    """Checks `grid` against its own rules, or against the clues and rules of `puzzle`."""
    status, conflicts = _engine.check(one(grid), None if puzzle is None else one(puzzle))
    return Check(status, tuple(conflicts))


def check_batch(
    grids: Puzzles, puzzles: Puzzles | None = None, *, threads: int | None = None
) -> NDArray[np.uint8]:
    """`Status.SOLVED`, `INCOMPLETE` or `CONFLICT` for each grid, as `check` finds."""
    clues = None if puzzles is None else many(puzzles)[0]
    return _engine.check_batch(many(grids)[0], clues, thread_count(threads))
