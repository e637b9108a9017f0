from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

_Parts: TypeAlias = tuple[str, str | None, str | None]
_Puzzle: TypeAlias = str | _Parts
_Bytes: TypeAlias = NDArray[np.uint8]
_Batch: TypeAlias = tuple[NDArray[np.integer[Any]], dict[int, _Parts]]
_Choices: TypeAlias = tuple[str, float | None, str]
_Explained: TypeAlias = tuple[str, str | None, list[str], list[_Parts]]
_Fields: TypeAlias = tuple[_Parts, str | None, str | None, list[tuple[str, str, bool]]]

class _Wanted(TypedDict):
    level: str | None
    technique: str | None
    rating: tuple[str, str] | None
    clues: tuple[int, int]
    symmetry: str
    pattern: _Puzzle | None

class _Input(TypedDict):
    name: str
    fetch: Callable[[], bytes]
    format: str | None
    column: str | None
    skip_invalid: bool

__all__ = [
    "LEVELS",
    "TECHNIQUES",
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
    "hints",
    "level",
    "minimize",
    "pack",
    "parse",
    "rate",
    "rate_batch",
    "read",
    "read_batch",
    "shuffle",
    "shuffle_batch",
    "solutions",
    "solve",
    "solve_batch",
    "to_numpy",
    "to_strings",
]

VERSION: str
LEVELS: list[str]
TECHNIQUES: list[str]

def parse(puzzle: _Puzzle) -> _Parts: ...
def clues(puzzle: _Puzzle) -> str: ...
def digits(puzzle: _Puzzle) -> str: ...
def pack(items: Iterable[Any], convert: Callable[[Any], _Puzzle]) -> _Batch: ...
def to_numpy(batch: _Batch) -> _Bytes: ...
def to_strings(batch: _Batch) -> list[str]: ...
def read(source: _Input) -> list[_Fields]: ...
def read_batch(source: _Input) -> _Bytes: ...
def solve(puzzle: _Puzzle) -> tuple[str, str]: ...
def solve_batch(batch: _Batch, threads: int | None) -> tuple[_Bytes, _Bytes]: ...
def solutions(puzzle: _Puzzle, limit: int) -> list[str]: ...
def count(puzzle: _Puzzle, limit: int) -> int: ...
def count_batch(batch: _Batch, limit: int, threads: int | None) -> NDArray[np.uint64]: ...
def check(grid: _Puzzle, puzzle: _Puzzle | None) -> tuple[int, list[str]]: ...
def check_batch(batch: _Batch, puzzles: _Batch | None, threads: int | None) -> _Bytes: ...
def explain(puzzle: _Puzzle, choices: _Choices) -> _Explained: ...
def explain_batch(batch: _Batch, choices: _Choices, threads: int | None) -> list[_Explained]: ...
def hints(puzzle: _Puzzle, choices: _Choices, technique: str | None, every: bool) -> list[str]: ...
def draw(puzzle: _Puzzle, step: tuple[str, str, str] | None) -> str: ...
def level(puzzle: _Puzzle) -> str: ...
def rate(puzzle: _Puzzle, timeout: float | None) -> tuple[str, float, float, float, bool]: ...
def rate_batch(
    batch: _Batch, by_level: bool, by_se: bool, timeout: float | None, threads: int | None
) -> _Bytes: ...
def generate(
    wanted: _Wanted, seed: int, skip: int, count: int, timeout: float | None, threads: int | None
) -> tuple[_Bytes, _Bytes]: ...
def minimize(puzzle: _Puzzle, symmetry: str) -> str: ...
def canonical(puzzle: _Puzzle) -> str: ...
def canonical_batch(batch: _Batch, threads: int | None) -> _Bytes: ...
def shuffle(puzzle: _Puzzle, seed: int) -> str: ...
def shuffle_batch(batch: _Batch, seed: int, threads: int | None) -> _Bytes: ...
