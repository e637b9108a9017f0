"""Puzzles as text and as books."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from . import _engine
from ._grid import Position, Puzzle, one
from ._options import whole
from ._read import Record

if TYPE_CHECKING:
    from ._engine import _Design, _Puzzle


def write(puzzles: Iterable[Puzzle], to: str = "line", *, title: str | None = None) -> str:
    """The text of a file that holds `puzzles`.

    Args:
        puzzles: Puzzles of any size and rules.
        to: A format of `shudu convert --to`, such as `grid`, `sdk`, `rules`, `fpuzzles`,
            `sudokupad` or `iss`. For tables and links, use Python's own tools.
        title: The collection's name, where the format has one.

    Raises:
        InvalidPuzzleError: If the format has no way to say one of a puzzle's rules.
    """
    return _engine.write(_labelled(puzzles), to, title)


def _labelled(puzzles: Iterable[Puzzle]) -> list[tuple[_Puzzle, str | None, str | None]]:
    """Each puzzle with its name and its comment."""
    if isinstance(puzzles, str | bytes | Position):
        raise TypeError("give a list of puzzles, even for one")
    return [
        (one(it), it.name, it.comment) if isinstance(it, Record) else (one(it), None, None)
        for it in puzzles
    ]


def to_pdf(
    puzzles: Iterable[Puzzle],
    *,
    title: str | None = None,
    author: str | None = None,
    language: str = "en",
    paper: str = "a4",
    per_page: int | None = None,
    fonts: Iterable[str | os.PathLike[str]] = (),
    solutions: bool = False,
    sections: bool = False,
    sort: bool = False,
    front: bool = False,
    large: bool = False,
    worksheet: bool = False,
) -> bytes:
    """A book of puzzles of any size and rules, with the options of `shudu print`.

    `fonts` are font files for the characters that the built-in font lacks, such as Chinese ones.

    Raises:
        ValueError: If the puzzles do not fit the paper, or no font has a character of the title.
    """
    design: _Design = {
        "title": title,
        "author": author,
        "language": language,
        "paper": paper,
        "per_page": None if per_page is None else whole("per_page", per_page, 1, 255),
        "fonts": [Path(font).read_bytes() for font in fonts],
        "solutions": solutions,
        "sections": sections,
        "sort": sort,
        "front": front,
        "large": large,
        "worksheet": worksheet,
    }
    return _engine.to_pdf(_labelled(puzzles), design)
