"""Steps, hints and whole explanations."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from . import _engine
from ._grid import Position, Puzzle, Puzzles, many, one, picture, position
from ._options import ids, seconds, thread_count

if TYPE_CHECKING:
    from ._engine import _Choices, _Explained, _Parts


class Candidate(NamedTuple):
    """A digit in a cell. Rows and columns count from 1."""

    row: int
    column: int
    digit: int


@dataclass(frozen=True, repr=False)
class Step:
    """One deduction. As a string it is its text, and in a notebook it draws its pattern."""

    # Parsed on first use, so that a batch is not held up by the one thread that has the GIL.
    _json: str
    _before: _Parts
    _language: str

    def to_dict(self) -> dict[str, Any]:
        """The step as the command line's JSON has it, with the `pattern` that justifies it."""
        return cast("dict[str, Any]", json.loads(self._json))

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    @property
    def technique(self) -> str:
        """One of `TECHNIQUES`, or of `VARIANT_TECHNIQUES`."""
        return str(self._fields["technique"])

    @property
    def level(self) -> str:
        """The first of `LEVELS` that allows this step."""
        return str(self._fields["level"])

    @property
    def name(self) -> str:
        """The technique or its variety, in words."""
        return str(self._fields["name"])

    @property
    def text(self) -> str:
        """The name, the reason and the conclusion, on one line."""
        return str(self._fields["text"])

    @property
    def details(self) -> list[str]:
        """The branches of a forcing chain or net, as indented lines."""
        return list(self._fields["details"])

    @property
    def placements(self) -> list[Candidate]:
        """The digits to fill in."""
        return [Candidate(**fields) for fields in self._fields["placements"]]

    @property
    def eliminations(self) -> list[Candidate]:
        """The candidates to remove, without those that a placement removes."""
        return [Candidate(**fields) for fields in self._fields["eliminations"]]

    @property
    def position(self) -> Position:
        """The position in which the step is made."""
        return position(self._before)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Step {self.text}>"

    def _repr_svg_(self) -> str:
        return picture(self._before, (self._json, self.text), self._language)

    def _repr_html_(self) -> str:
        return f"{self._repr_svg_()}<p>{html.escape(self.text)}</p>"


@dataclass(frozen=True)
class Explanation:
    """The steps of a solve. As a string it has a step on each line.

    Attributes:
        status: `solved`, `stuck` or `timeout`; in a batch also `none`, `multiple` or `mistake`.
        level: The puzzle's level; None with those last three, or if the timeout left it unknown.
        steps: The steps, in order.
        position: The position after the last step.
    """

    status: str
    level: str | None
    steps: tuple[Step, ...]
    position: Position

    def __str__(self) -> str:
        return "\n".join(step.text for step in self.steps) or self.status


def explain(
    puzzle: Puzzle,
    *,
    up_to: str = "extreme",
    timeout: float | None = None,
    language: str = "en",
    without: Iterable[str] = (),
    short: bool = False,
) -> Explanation:
    """Solves step by step, with the techniques of the level `up_to` and easier ones.

    It leaves out the techniques in `without`. With `short`, it looks for a path of few steps
    instead of taking the easiest one each time.

    Raises:
        PuzzleError: If it cannot be read, does not have exactly one solution, or has a mistake.
    """
    choices = _choices(up_to, timeout, language, without, short)
    return _explanation(_engine.explain(one(puzzle), choices), language)


def explain_batch(
    puzzles: Puzzles,
    *,
    up_to: str = "extreme",
    timeout: float | None = None,
    language: str = "en",
    threads: int | None = None,
    without: Iterable[str] = (),
    short: bool = False,
) -> list[Explanation]:
    """`explain` for each puzzle. An improper one has a status that says so, and no steps."""
    choices = _choices(up_to, timeout, language, without, short)
    explained = _engine.explain_batch(many(puzzles)[0], choices, thread_count(threads))
    return [_explanation(each, language) for each in explained]


def _choices(
    up_to: str, timeout: float | None, language: str, without: Iterable[str], short: bool
) -> _Choices:
    return {
        "up_to": up_to,
        "timeout": seconds(timeout),
        "language": language,
        "without": ids(without),
        "short": bool(short),
    }


def _explanation(explained: _Explained, language: str) -> Explanation:
    status, level, (steps, (*before, last)) = explained
    made = (Step(step, parts, language) for step, parts in zip(steps, before, strict=True))
    return Explanation(status, level, tuple(made), position(last))


def hint(
    puzzle: Puzzle,
    *,
    technique: str | None = None,
    up_to: str = "extreme",
    timeout: float | None = None,
    language: str = "en",
    without: Iterable[str] = (),
) -> Step | None:
    """The easiest next step, or the first of `technique`. None if there is none.

    Raises:
        PuzzleError: If it cannot be read, does not have exactly one solution, or has a mistake.
        OutOfTimeError: After `timeout` seconds.
    """
    choices = _choices(up_to, timeout, language, without, False)
    steps, positions = _engine.hints(one(puzzle), choices, technique, False, None)
    return Step(steps[0], positions[0], language) if steps else None


def hints(
    puzzle: Puzzle,
    *,
    technique: str | None = None,
    up_to: str = "extreme",
    timeout: float | None = None,
    language: str = "en",
    without: Iterable[str] = (),
    short: bool = False,
    cell: str | None = None,
) -> list[Step]:
    """The available steps, easiest first. It raises what `hint` does.

    With `short`, they are instead the steps that lead to the next digit, in order. With a `cell`
    such as `r4c7`, they lead to the digit there.
    """
    choices = _choices(up_to, timeout, language, without, short)
    steps, positions = _engine.hints(one(puzzle), choices, technique, True, cell)
    is_path = short or cell is not None
    return [Step(step, positions[i if is_path else 0], language) for i, step in enumerate(steps)]
