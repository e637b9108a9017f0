"""Solves, explains, rates and generates Sudoku puzzles, one or millions at a time.

>>> import shudu
>>> puzzle = shudu.generate(level="hard", seed=1)
>>> shudu.check(shudu.solve(puzzle), puzzle).status
'solved'

A puzzle is a string in any format, nested lists, an array of 81 integers or a `Position`. Each
function whose name ends in `_batch` takes an array of shape (n, 81) or (n, 9, 9), or any iterable
of puzzles. It releases the GIL, uses all cores unless `threads` says otherwise, and stops at
Ctrl-C.
"""

from . import _engine
from ._errors import (
    InvalidPuzzleError,
    MistakeError,
    MultipleSolutionsError,
    NoSolutionError,
    OutOfTimeError,
    PuzzleError,
)
from ._explain import Candidate, Explanation, Step, explain, explain_batch, hint, hints
from ._grid import Grid, Position, Puzzle, Puzzles, to_numpy, to_strings, to_svg
from ._make import (
    Generated,
    Mend,
    canonical,
    canonical_batch,
    generate,
    generate_batch,
    mend,
    minimize,
    shuffle,
    shuffle_batch,
)
from ._rate import Rating, Ratings, level, rate, rate_batch, solving_time
from ._read import Record, read, read_batch
from ._solve import (
    Check,
    Solved,
    Status,
    check,
    check_batch,
    count,
    count_batch,
    solutions,
    solve,
    solve_batch,
)
from ._study import Guesses, Move, Score, Scores, Verdict, guesses, judge, score, score_batch, trace
from ._write import to_pdf, write

__version__: str = _engine.VERSION

LEVELS: tuple[str, ...] = tuple(_engine.LEVELS)
"""The ids of the levels, easiest first."""

TECHNIQUES: tuple[str, ...] = tuple(_engine.TECHNIQUES)
"""The ids of the techniques, in the order in which they are tried."""

VARIANT_TECHNIQUES: tuple[str, ...] = tuple(_engine.VARIANT_TECHNIQUES)
"""The same for puzzles of other sizes and rules."""

__all__ = [
    "LEVELS",
    "TECHNIQUES",
    "VARIANT_TECHNIQUES",
    "Candidate",
    "Check",
    "Explanation",
    "Generated",
    "Grid",
    "Guesses",
    "InvalidPuzzleError",
    "Mend",
    "MistakeError",
    "Move",
    "MultipleSolutionsError",
    "NoSolutionError",
    "OutOfTimeError",
    "Position",
    "Puzzle",
    "PuzzleError",
    "Puzzles",
    "Rating",
    "Ratings",
    "Record",
    "Score",
    "Scores",
    "Solved",
    "Status",
    "Step",
    "Verdict",
    "canonical",
    "canonical_batch",
    "check",
    "check_batch",
    "count",
    "count_batch",
    "explain",
    "explain_batch",
    "generate",
    "generate_batch",
    "guesses",
    "hint",
    "hints",
    "judge",
    "level",
    "mend",
    "minimize",
    "rate",
    "rate_batch",
    "read",
    "read_batch",
    "score",
    "score_batch",
    "shuffle",
    "shuffle_batch",
    "solutions",
    "solve",
    "solve_batch",
    "solving_time",
    "to_numpy",
    "to_pdf",
    "to_strings",
    "to_svg",
    "trace",
    "write",
]

# Tracebacks and pickles then name `shudu.Grid`, which stays, and not the private module.
for _name in __all__:
    if isinstance(_value := globals()[_name], type):
        _value.__module__ = __name__
