"""Watching a search, and marking a model's answers and moves."""

from __future__ import annotations

import itertools
import sys
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._grid import Position, Puzzle, Puzzles, one
from ._options import seconds, thread_count, whole
from ._solve import Status

if TYPE_CHECKING:
    from ._engine import _Puzzle

_ROWS_AT_ONCE = 4096


class Move(NamedTuple):
    """One move of a textbook method. Rows and columns count from 1.

    Attributes:
        kind: `try` for a guess, `fill` for a digit written without one, or `undo`.
    """

    kind: str
    row: int
    column: int
    digit: int


class Guesses(NamedTuple):
    """The guesses of a search: up to the first solution, and with the proof that it is unique."""

    to_first: int
    total: int


class Score(NamedTuple):
    """How good an answer is.

    Attributes:
        status: `solved`, `incomplete`, `conflict`, or `invalid` if it cannot be read.
        right: The blanks that it fills rightly. None if it is no solution and the puzzle does not
            have exactly one to compare it with.
        blanks: The puzzle's blank cells.
        first_wrong: The first cell in reading order that holds a wrong digit, such as `r4c7`.
    """

    status: str
    right: int | None
    blanks: int
    first_wrong: str | None


class Scores(NamedTuple):
    """What `score_batch` returns: arrays of the fields of `Score`, with -1 or `""` for None."""

    status: NDArray[np.uint8]
    right: NDArray[np.int64]
    blanks: NDArray[np.int64]
    first_wrong: NDArray[np.str_]


class Verdict(NamedTuple):
    """What `judge` finds.

    Attributes:
        status: `wrong`; `follows` if the allowed steps lead to the digit; or else `right`.
        steps: If it follows, the steps on a short way there: 1 if it is there to be seen.
    """

    status: str
    steps: int | None


def trace(puzzle: Puzzle, method: str = "backtrack", *, limit: int = 1_000_000) -> list[Move]:
    """The moves of `backtrack`, `candidates` or `breadth-first`, up to the first solution.

    It gives at most `limit` of them.

    Raises:
        MemoryError: If the breadth-first queue is full.
    """
    moves = _engine.trace(one(puzzle), method, whole("limit", limit, 0, sys.maxsize))
    return [Move(*move) for move in moves]


def guesses(puzzle: Puzzle, method: str = "fast") -> Guesses:
    """The guesses that a method makes on a classic puzzle. It raises what `trace` does."""
    return Guesses(*_engine.guesses(one(puzzle), method))


def score(answer: Any, puzzle: Puzzle) -> Score:
    """Marks an answer to a puzzle of any size and rules. A malformed answer is no error.

    Raises:
        InvalidPuzzleError: If the puzzle cannot be read.
    """
    [(status, right, blanks, first_wrong)] = _engine.score([(_answer(answer), one(puzzle))], 0, 1)
    return Score(Status(status).name.lower(), right, blanks, first_wrong)


def score_batch(answers: Puzzles, puzzles: Puzzles, *, threads: int | None = None) -> Scores:
    """`score` for each answer and the puzzle in its row."""
    rows = zip(map(_answer, _rows(answers)), map(one, _rows(puzzles)), strict=True)
    cards: list[tuple[int, int | None, int, str | None]] = []
    while part := list(itertools.islice(rows, _ROWS_AT_ONCE)):
        cards += _engine.score(part, len(cards), thread_count(threads))
    return Scores(
        np.array([card[0] for card in cards], np.uint8),
        np.array([-1 if card[1] is None else card[1] for card in cards], np.int64),
        np.array([card[2] for card in cards], np.int64),
        np.array([card[3] or "" for card in cards], np.str_),
    )


def _rows(batch: Puzzles) -> Any:
    if isinstance(batch, str | bytes | Position):
        raise TypeError(
            f"a batch is an array or an iterable of puzzles, not {type(batch).__name__}"
        )
    return np.asanyarray(batch) if hasattr(batch, "__array__") else batch


def _answer(answer: Any) -> _Puzzle | None:
    try:
        return one(answer)
    except (TypeError, ValueError):
        return None


def judge(
    puzzle: Puzzle, cell: str, digit: int, *, up_to: str = "extreme", timeout: float | None = None
) -> Verdict:
    """Judges the move that writes `digit` in a `cell` such as `r4c7`, with steps up to `up_to`.

    Raises:
        PuzzleError: If it cannot be read, does not have exactly one solution, or has a mistake.
        OutOfTimeError: After `timeout` seconds.
    """
    digit = whole("digit", digit, 1, 25)
    return Verdict(*_engine.judge(one(puzzle), cell, digit, up_to, seconds(timeout)))
