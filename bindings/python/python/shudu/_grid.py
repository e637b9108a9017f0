"""Grids and positions, and the forms in which puzzles come."""

from __future__ import annotations

import contextlib
import operator
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import InvalidPuzzleError
from ._options import doubts

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._engine import _Batch, _Parts, _Puzzle

_CHARACTERS = bytes.maketrans(bytes(range(10)), b".123456789")
_BLANKS = (None, "", " ", ".")
_PICTURE_PIXELS = 360
_SIZES = range(4, 26)


class _HasArray(Protocol):
    def __array__(self) -> Any: ...


class Grid(str):
    """A puzzle or a solution as one line of text, which draws itself in a notebook.

    It has a character for each cell, with `.` for a blank: 81 for a classic puzzle. A puzzle that
    digits alone do not describe has its rules in words instead.

    `Grid(puzzle)` makes one from the clues of a puzzle in any form.
    """

    # Of a solution, the puzzle, so that the two can be drawn in different colours.
    _clues: str | None = None

    def __new__(
        cls,
        puzzle: Puzzle,
        *,
        size: int | None = None,
        rules: Iterable[str] = (),
        symbols: str | None = None,
    ) -> Self:
        """Reads the clues of `puzzle`. The options are those of `read`."""
        told = doubts(size, rules, symbols)
        return super().__new__(cls, _engine.clues(one(puzzle), told if any(told) else None))

    def __reduce__(self) -> tuple[Any, ...]:
        # A solution need not be readable without its puzzle, so it is not read again.
        return str.__new__, (type(self), str(self)), self.__dict__

    def to_numpy(self) -> NDArray[np.uint8]:
        """The cells as an array of rows, such as (9, 9), with 0 for a blank."""
        return np.array(_engine.rows(self._in_play()), np.uint8)

    def _in_play(self) -> _Puzzle:
        return self if self._clues is None else (self._clues, self, None)

    def _repr_svg_(self) -> str:
        return picture(self._in_play())


@dataclass(frozen=True)
class Position:
    """A puzzle in play. It draws itself in a notebook.

    Attributes:
        clues: The puzzle, as a `Grid` has it.
        entries: The digits that a player entered, with a character for each cell.
        marks: The pencil marks: for each cell, each digit in its place or `.`; 729 for a 9x9.
    """

    clues: str
    entries: str | None = None
    marks: str | None = None

    @property
    def digits(self) -> Grid:
        """The clues and the entries in one grid."""
        return grid(_engine.digits(one(self)), self.clues)

    def _repr_svg_(self) -> str:
        return picture(one(self))


Puzzle: TypeAlias = str | bytes | Position | Sequence[Any] | _HasArray
"""A text in any format, 81 integers in a list, nested lists or an array, or a `Position`."""

Puzzles: TypeAlias = Iterable[Puzzle] | _HasArray
"""An array of shape (n, 81) or (n, 9, 9), or any iterable of puzzles."""


def to_numpy(puzzles: Puzzles) -> NDArray[np.uint8]:
    """The clues of each puzzle as a row of a new array, with 0 for a blank."""
    batch, shape = many(puzzles)
    return _engine.to_numpy(batch).reshape(shape)


def to_strings(puzzles: Puzzles) -> list[str]:
    """The clues of each puzzle as 81 characters, with `.` for a blank."""
    return _engine.to_strings(many(puzzles)[0])


def grid(line: str, clues: str | None = None) -> Grid:
    """A `Grid` from a line that the engine wrote, which needs no check."""
    made = str.__new__(Grid, line)
    if clues is not None:
        made._clues = clues
    return made


def position(parts: _Parts) -> Position:
    """A `Position` from the parts that the engine wrote."""
    clues, entries, marks = parts
    return Position(grid(clues), entries and grid(entries), marks)


def to_svg(puzzle: Puzzle, *, language: str = "en") -> str:
    """A picture of a puzzle, a position or a solution. A variant's rules are stated under it."""
    return _engine.draw(
        puzzle._in_play() if isinstance(puzzle, Grid) else one(puzzle), None, language
    )


def picture(puzzle: _Puzzle, step: tuple[str, str] | None = None, language: str = "en") -> str:
    """SVG at a size that suits a notebook."""

    def scaled(size: re.Match[str]) -> str:
        height = round(_PICTURE_PIXELS * float(size[2]) / float(size[1]))
        return f'width="{_PICTURE_PIXELS}" height="{height}"'

    svg = _engine.draw(puzzle, step, language)
    return re.sub(r'width="([\d.]+)" height="([\d.]+)"', scaled, svg, count=1)


def one(puzzle: Puzzle) -> _Puzzle:
    """A puzzle in the form that the engine takes."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, bytes):
        return puzzle.decode(errors="replace")
    if isinstance(puzzle, Position):
        return puzzle.clues, puzzle.entries, puzzle.marks
    if hasattr(puzzle, "__array__"):
        array = _unmasked(puzzle)
        is_square = array.ndim == 2 and len(array) == array.shape[1] and len(array) in _SIZES
        if array.dtype.kind not in "OSU" and array.shape != (81,) and not is_square:
            raise InvalidPuzzleError(f"a puzzle has the shape (81,) or (9, 9), not {array.shape}")
        return one(array.tolist())
    if isinstance(puzzle, Sequence):
        return _other_size(puzzle) or _line(_cells(puzzle))
    advice = "; shudu.read reads a file" if isinstance(puzzle, os.PathLike) else ""
    raise TypeError(f"a puzzle is a string, lists or an array, not {type(puzzle).__name__}{advice}")


def _unmasked(array: Any) -> NDArray[Any]:
    """A masked cell is a blank, whatever lies under the mask."""
    # Importing `numpy.ma` is slow, so it is left to those who have such an array.
    if isinstance(array, np.ndarray) and hasattr(array, "mask"):
        array = np.ma.filled(array, "." if array.dtype.kind in "SU" else 0)
    return np.asarray(array)


def _other_size(rows: Sequence[Any]) -> str | None:
    """A square of integers that is not 9x9, as JSON."""
    size = len(rows)
    if size != 9 and size in _SIZES:
        with contextlib.suppress(TypeError):
            cells = [
                [operator.index(0 if cell in _BLANKS else cell) for cell in row] for row in rows
            ]
            if all(len(row) == size for row in cells):
                return str(cells)
    return None


def _cells(puzzle: Sequence[Any]) -> list[Any]:
    if len(puzzle) == 81:
        return list(puzzle)
    if len(puzzle) != 9:
        raise InvalidPuzzleError(f"a puzzle has 81 cells or 9 rows, not {len(puzzle)}")
    for number, row in enumerate(puzzle, 1):
        if not hasattr(row, "__len__") or len(row) != 9:
            raise InvalidPuzzleError(f"row {number} is not 9 cells: {row!r}")
    return [cell for row in puzzle for cell in row]


def _line(cells: list[Any]) -> str:
    # This takes plain integers at once. The rest go one by one, which also finds the bad cell.
    with contextlib.suppress(TypeError, ValueError):
        if max(values := bytes(cells)) <= 9:
            return values.translate(_CHARACTERS).decode()
    return "".join(_character(index, cell) for index, cell in enumerate(cells))


def _character(index: int, cell: Any) -> str:
    if isinstance(cell, str | None):
        if cell in _BLANKS:
            return "."
        if len(cell or "") == 1 and "0" <= str(cell) <= "9":
            return str(cell)
    else:
        with contextlib.suppress(TypeError):
            if 0 <= (cell := operator.index(cell)) <= 9:
                return str(cell)
    name = f"r{index // 9 + 1}c{index % 9 + 1}"
    raise InvalidPuzzleError(f"{name} holds {cell!r}, which is not an integer from 0 to 9")


def many(puzzles: Puzzles) -> tuple[_Batch, tuple[int, ...]]:
    """A batch in the form that the engine takes, and the shape for grids that answer it."""
    array = _as_array(puzzles)
    if array is not None and array.dtype.kind not in "OSUT" and array.shape != (0,):
        if array.shape[1:] not in ((81,), (9, 9)):
            raise InvalidPuzzleError(
                f"a batch has the shape (n, 81) or (n, 9, 9), not {array.shape}"
            )
        if array.dtype.kind not in "iu":
            raise TypeError(f"a batch holds integers, not {array.dtype}; see ndarray.astype")
        cells = np.require(array, array.dtype.newbyteorder("="), ["C", "A"])
        return (cells.reshape(-1), {}), array.shape
    items = puzzles if array is None else array.tolist()
    if isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        kind = type(puzzles).__name__
        raise TypeError(f"a batch is an array or an iterable of puzzles, not {kind}")
    return _engine.pack(items, one), (-1, 81)


def _as_array(puzzles: Puzzles) -> NDArray[Any] | None:
    if hasattr(puzzles, "__array__"):
        return _unmasked(puzzles)
    if (
        isinstance(puzzles, list | tuple)
        and puzzles
        and not isinstance(puzzles[0], str | bytes | Position)
    ):
        # Irregular lists are read one by one, so that an error names its row.
        with contextlib.suppress(ValueError):
            is_masked = any(hasattr(puzzle, "mask") for puzzle in puzzles)
            array = np.asarray([_unmasked(it) for it in puzzles] if is_masked else puzzles)
            if array.dtype.kind in "iu":
                return array
    return None
