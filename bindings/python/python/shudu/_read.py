"""Files in any format."""

from __future__ import annotations

import io
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._grid import Position, grid
from ._options import doubts

if TYPE_CHECKING:
    from ._engine import _Doubts, _Fields, _Input

_BLOCK = 1 << 18


class _File(Protocol):
    def read(self, size: int, /) -> str | bytes: ...


_Source: TypeAlias = str | os.PathLike[str] | bytes | _File


@dataclass(frozen=True)
class Record(Position):
    """A puzzle from a file, with what the file says about it. It serves wherever a puzzle does.

    Attributes:
        name: The puzzle's title or id.
        comment: Other text that came with it, such as a rating.
        columns: The other columns of a table as strings, or the other fields of a JSON object.
        warnings: Why this may not be the puzzle that was meant, such as a rule given only in words.
        unsure: Of a puzzle from a picture, the cells to look at twice, such as `r4c7`.
    """

    name: str | None = None
    comment: str | None = None
    columns: dict[str, Any] = field(default_factory=dict, hash=False)
    warnings: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()


def read(
    source: _Source,
    *,
    format: str | None = None,
    column: str | int | None = None,
    skip_invalid: bool = False,
    size: int | None = None,
    rules: Iterable[str] = (),
    symbols: str | None = None,
) -> list[Record]:
    """The puzzles of a file, in any format that the command line reads, or of a photo.

    Args:
        source: A path, an open file, or a file's content as bytes.
        format: `line`, `bare`, `grid`, `csv`, `json` or `opensudoku`. None detects it.
        column: The column or JSON field that holds the puzzle: a name, or a number from 1.
        skip_invalid: Leaves out damaged records instead of raising an error at the first.
        size: The rows of a plain grid whose size is in doubt.
        rules: Rules to add to each grid, such as `diagonal` or `anti-knight`.
        symbols: The alphabet above 9x9: `1-G`, `0-F` or `A-P`. None detects it.

    Raises:
        InvalidPuzzleError: If a record is damaged, or the file holds no puzzle.
        OSError: If the file cannot be read.
    """
    with _open(source, format, column, skip_invalid, doubts(size, rules, symbols)) as opened:
        return [_record(fields) for fields in _engine.read(opened)]


def read_batch(
    source: _Source,
    *,
    format: str | None = None,
    column: str | int | None = None,
    skip_invalid: bool = False,
) -> NDArray[np.uint8]:
    """As `read`, but only the clues, in an array of shape (n, 81). This is for large files."""
    with _open(source, format, column, skip_invalid, doubts(None, (), None)) as opened:
        return _engine.read_batch(opened).reshape(-1, 81)


def _record(fields: _Fields) -> Record:
    (clues, entries, marks), name, comment, columns, warnings, unsure = fields
    values = {key: _from_json(value) if is_json else value for key, value, is_json in columns}
    said = (name, comment, values, tuple(warnings), tuple(unsure))
    return Record(grid(clues), entries and grid(entries), marks, *said)


def _from_json(text: str) -> Any:
    # The reader also takes the literals of source code, which need not be strict JSON.
    try:
        return json.loads(text)
    except ValueError:
        return text


@contextmanager
def _open(
    source: _Source, format: str | None, column: str | int | None, skip_invalid: bool, told: _Doubts
) -> Iterator[_Input]:
    with ExitStack() as stack:
        file: _File
        if isinstance(source, str | os.PathLike):
            file = stack.enter_context(Path(source).open("rb"))
        elif isinstance(source, bytes):
            file = io.BytesIO(source)
        elif hasattr(source, "read"):
            file = source
        else:
            raise TypeError(f"give a path, an open file or bytes, not {type(source).__name__}")

        def fetch() -> bytes:
            block = file.read(_BLOCK)
            return block.encode(errors="replace") if isinstance(block, str) else block

        yield {
            "name": str(getattr(file, "name", "the input")).encode(errors="replace").decode(),
            "fetch": fetch,
            "format": format,
            "column": None if column is None else str(column),
            "skip_invalid": bool(skip_invalid),
            "doubts": told,
        }
