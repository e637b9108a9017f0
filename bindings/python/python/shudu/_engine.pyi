from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

_Parts: TypeAlias = tuple[str, str | None, str | None]
_Puzzle: TypeAlias = str | _Parts
_Bytes: TypeAlias = NDArray[np.uint8]
_Batch: TypeAlias = tuple[NDArray[np.integer[Any]], dict[int, _Parts]]
_Doubts: TypeAlias = tuple[int | None, list[str], str | None]
_Path: TypeAlias = tuple[list[str], list[_Parts]]
_Labelled: TypeAlias = list[tuple[_Puzzle, str | None, str | None]]
_Explained: TypeAlias = tuple[str, str | None, _Path]
_Fields: TypeAlias = tuple[
    _Parts, str | None, str | None, list[tuple[str, str, bool]], list[str], list[str]
]

class _Choices(TypedDict):
    up_to: str
    timeout: float | None
    language: str
    without: list[str]
    short: bool

class _Wanted(TypedDict):
    level: str | None
    technique: str | None
    rating: tuple[str, str] | None
    clues: tuple[int, int | None]
    minutes: tuple[float, float | None] | None
    near: _Batch | None
    symmetry: str
    pattern: _Puzzle | None

class _Design(TypedDict):
    title: str | None
    author: str | None
    language: str
    paper: str
    per_page: int | None
    fonts: list[bytes]
    solutions: bool
    sections: bool
    sort: bool
    front: bool
    large: bool
    worksheet: bool

class _Input(TypedDict):
    name: str
    fetch: Callable[[], bytes]
    format: str | None
    column: str | None
    skip_invalid: bool
    doubts: _Doubts

__all__ = [
    "LEVELS",
    "TECHNIQUES",
    "VARIANT_TECHNIQUES",
    "VERSION",
    "canonical",
    "canonical_batch",
    "check",
    "check_batch",
    "clues",
    "count",
    "count_batch",
    "digits",
    "draw",
    "explain",
    "explain_batch",
    "generate",
    "generate_variant",
    "guesses",
    "hints",
    "judge",
    "level",
    "mend",
    "minimize",
    "pack",
    "parse",
    "rate",
    "rate_batch",
    "read",
    "read_batch",
    "rows",
    "score",
    "shuffle",
    "shuffle_batch",
    "solutions",
    "solve",
    "solve_batch",
    "solving_time",
    "to_numpy",
    "to_pdf",
    "to_strings",
    "trace",
    "write",
]

VERSION: str
LEVELS: list[str]
TECHNIQUES: list[str]
VARIANT_TECHNIQUES: list[str]

def parse(puzzle: _Puzzle) -> _Parts: ...
def clues(puzzle: _Puzzle, doubts: _Doubts | None) -> str: ...
def digits(puzzle: _Puzzle) -> str: ...
def pack(items: Iterable[Any], convert: Callable[[Any], _Puzzle]) -> _Batch: ...
def to_numpy(batch: _Batch) -> _Bytes: ...
def to_strings(batch: _Batch) -> list[str]: ...
def read(source: _Input) -> list[_Fields]: ...
def read_batch(source: _Input) -> _Bytes: ...
def solve(puzzle: _Puzzle, timeout: float | None) -> tuple[str, str]: ...
def solve_batch(batch: _Batch, threads: int | None) -> tuple[_Bytes, _Bytes]: ...
def solutions(puzzle: _Puzzle, limit: int) -> list[str]: ...
def count(puzzle: _Puzzle, limit: int, timeout: float | None) -> int: ...
def count_batch(batch: _Batch, limit: int, threads: int | None) -> NDArray[np.uint64]: ...
def check(grid: _Puzzle, puzzle: _Puzzle | None) -> tuple[str, list[str]]: ...
def check_batch(batch: _Batch, puzzles: _Batch | None, threads: int | None) -> _Bytes: ...
def explain(puzzle: _Puzzle, choices: _Choices) -> _Explained: ...
def explain_batch(batch: _Batch, choices: _Choices, threads: int | None) -> list[_Explained]: ...
def hints(
    puzzle: _Puzzle, choices: _Choices, technique: str | None, every: bool, cell: str | None
) -> _Path: ...
def draw(puzzle: _Puzzle, step: tuple[str, str] | None, language: str) -> str: ...
def level(puzzle: _Puzzle, timeout: float | None) -> str: ...
def rate(puzzle: _Puzzle, timeout: float | None) -> tuple[str, float, float, float, bool]: ...
def rate_batch(
    batch: _Batch, by_level: bool, by_se: bool, timeout: float | None, threads: int | None
) -> _Bytes: ...
def generate(
    wanted: _Wanted, seed: int, skip: int, count: int, timeout: float | None, threads: int | None
) -> tuple[_Bytes, _Bytes, str]: ...
def minimize(puzzle: _Puzzle, symmetry: str) -> str: ...
def canonical(puzzle: _Puzzle) -> str: ...
def canonical_batch(batch: _Batch, threads: int | None) -> _Bytes: ...
def shuffle(puzzle: _Puzzle, seed: int) -> str: ...
def shuffle_batch(batch: _Batch, seed: int, threads: int | None) -> _Bytes: ...
def rows(puzzle: _Puzzle) -> list[list[int]]: ...
def write(puzzles: _Labelled, to: str, title: str | None) -> str: ...
def to_pdf(puzzles: _Labelled, design: _Design) -> bytes: ...
def solving_time(puzzle: _Puzzle) -> int: ...
def generate_variant(
    wanted: _Wanted, size: int, rules: list[str], seed: int, skip: int, timeout: float | None
) -> str: ...
def mend(puzzle: _Puzzle) -> list[tuple[str, str, int | None, int | None, str]]: ...
def trace(puzzle: _Puzzle, method: str, limit: int) -> list[tuple[str, int, int, int]]: ...
def guesses(puzzle: _Puzzle, method: str) -> tuple[int, int]: ...
def score(
    rows: list[tuple[_Puzzle | None, _Puzzle]], first_row: int, threads: int | None
) -> list[tuple[int, int | None, int, str | None]]: ...
def judge(
    puzzle: _Puzzle, cell: str, digit: int, up_to: str, timeout: float | None
) -> tuple[str, int | None]: ...
