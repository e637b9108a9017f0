"""Levels, and ratings on the Sudoku Explainer scale."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._grid import Puzzle, Puzzles, many, one
from ._options import seconds, thread_count

# By the engine's codes, in which level 0 and score 255 are unknown.
_LEVELS = np.array(["", *_engine.LEVELS])
_SCORES = np.append(np.arange(255) / 10, np.nan)


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is. As a string it reads like `expert 7.2/1.2/1.2`.

    Attributes:
        level: One of `LEVELS`.
        er: The Sudoku Explainer rating that is usually quoted: the hardest step.
        ep: The hardest step up to the first placement.
        ed: The first step.
        complete: False after a timeout, when the numbers are lower bounds.
    """

    level: str
    er: float
    ep: float
    ed: float
    complete: bool

    def __str__(self) -> str:
        sign = "" if self.complete else "+"
        return f"{self.level} {self.er}{sign}/{self.ep}{sign}/{self.ed}{sign}"


class Ratings(NamedTuple):
    """What `rate_batch` returns. A level that is not known is `""`, and such a number is NaN.

    Attributes:
        level: Strings from `LEVELS`.
        er: As in `Rating`; a lower bound if the status is `TIMEOUT`.
        ep: As in `Rating`.
        ed: As in `Rating`.
        status: `Status.RATED`, `TIMEOUT`, `NONE` or `MULTIPLE`.
    """

    level: NDArray[np.str_]
    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]
    status: NDArray[np.uint8]


def level(puzzle: Puzzle, *, timeout: float | None = None) -> str:
    """The puzzle's level alone, which takes far less time than `rate` if it is very hard.

    A puzzle of any size and rules has a level.

    Raises:
        PuzzleError: If it cannot be read, or does not have exactly one solution.
        OutOfTimeError: After `timeout` seconds.
    """
    return _engine.level(one(puzzle), seconds(timeout))


def solving_time(puzzle: Puzzle) -> int:
    """The seconds that a regular player would take for a classic puzzle.

    Raises:
        PuzzleError: If it cannot be read, or does not have exactly one solution.
    """
    return _engine.solving_time(one(puzzle))


def rate(puzzle: Puzzle, *, timeout: float | None = None) -> Rating:
    """The level and the Sudoku Explainer rating, or as much as `timeout` seconds show.

    Raises:
        PuzzleError: If it cannot be read, or does not have exactly one solution.
    """
    return Rating(*_engine.rate(one(puzzle), seconds(timeout)))


def rate_batch(
    puzzles: Puzzles,
    *,
    scale: Literal["both", "level", "se"] = "both",
    timeout: float | None = None,
    threads: int | None = None,
) -> Ratings:
    """Rates each puzzle, for at most `timeout` seconds each, and on `scale` only."""
    if scale not in ("both", "level", "se"):
        raise ValueError(f"{scale!r} is not a scale; the choices are both, level, se")
    codes = _engine.rate_batch(
        many(puzzles)[0], scale != "se", scale != "level", seconds(timeout), thread_count(threads)
    )
    status, levels, er, ep, ed = codes.reshape(-1, 5).T
    return Ratings(_LEVELS[levels], _SCORES[er], _SCORES[ep], _SCORES[ed], status.copy())
