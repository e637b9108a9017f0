"""The exceptions."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._make import Generated


class PuzzleError(ValueError):
    """Something is wrong with a puzzle."""


class InvalidPuzzleError(PuzzleError):
    """The input cannot be read as a puzzle."""


class NoSolutionError(PuzzleError):
    """The puzzle has no solution."""


class MultipleSolutionsError(PuzzleError):
    """The puzzle has more than one solution."""


class MistakeError(PuzzleError):
    """The puzzle is proper, but an entry or a pencil mark disagrees with its solution."""


class OutOfTimeError(TimeoutError):
    """A search reached its timeout.

    Attributes:
        found: From `generate_batch`, the puzzles that were found by then.
    """

    found: Generated | None = None
