"""The functions that take one puzzle."""

import json
import pickle
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import shudu
from support import CLASH, EMPTY, HARDEST, PUZZLE, SOLUTION, SUKAKU, TWO_SOLUTIONS, cells

SQUARE = cells(PUZZLE).reshape(9, 9)
ROWS = [PUZZLE[start : start + 9] for start in range(0, 81, 9)]


@pytest.mark.parametrize(
    "puzzle",
    [
        PUZZLE,
        PUZZLE.replace(".", "0") + "\n",
        PUZZLE.encode(),
        "\n".join(f"{row[:3]} | {row[3:6]} | {row[6:]}" for row in ROWS),
        ROWS,
        [list(row) for row in ROWS],
        [[cell or None for cell in row] for row in SQUARE.tolist()],
        SQUARE.tolist(),
        SQUARE.ravel().tolist(),
        list(SQUARE),
        SQUARE.astype(">u2"),
        np.asfortranarray(SQUARE),
        np.str_(PUZZLE),
        shudu.Position(PUZZLE, entries=".9" + "." * 79),
        SUKAKU,
    ],
)
def test_every_form_of_a_puzzle_is_solved(puzzle: shudu.Puzzle) -> None:
    solution = shudu.solve(puzzle)
    assert solution == SOLUTION
    assert json.dumps(solution) == f'"{SOLUTION}"'


@pytest.mark.parametrize(
    ("puzzle", "error", "message"),
    [
        (CLASH, shudu.NoSolutionError, "no solution"),
        (TWO_SOLUTIONS, shudu.MultipleSolutionsError, "more than one"),
        (PUZZLE[1:], shudu.InvalidPuzzleError, "80 cells"),
        ("", shudu.InvalidPuzzleError, "81 cells, not 0"),
        ("\ud800", shudu.InvalidPuzzleError, "81 cells"),
        (f"{PUZZLE}\n{PUZZLE}", shudu.InvalidPuzzleError, "several puzzles"),
        ([0] * 80 + [-1], shudu.InvalidPuzzleError, "r9c9 holds -1"),
        ([10] + [0] * 80, shudu.InvalidPuzzleError, "r1c1 holds 10"),
        (SQUARE + 0.5, shudu.InvalidPuzzleError, r"r1c1 holds 3\.5"),
        ([*ROWS[:8], "123"], shudu.InvalidPuzzleError, "row 9 is not 9 cells"),
        (np.zeros((3, 27), int), shudu.InvalidPuzzleError, r"not \(3, 27\)"),
        (None, TypeError, "not NoneType"),
        (Path("puzzle.txt"), TypeError, "shudu.read"),
    ],
)
def test_errors_are_specific(puzzle: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        shudu.solve(puzzle)


@pytest.mark.parametrize(
    "function", [shudu.explain, shudu.hint, shudu.hints, shudu.rate, shudu.level, shudu.minimize]
)
def test_improper_puzzles_are_refused_alike(function: Any) -> None:
    with pytest.raises(shudu.NoSolutionError):
        function(CLASH)
    with pytest.raises(shudu.MultipleSolutionsError):
        function(TWO_SOLUTIONS)


def test_counts_stop_at_the_limit() -> None:
    assert [shudu.count(it) for it in (CLASH, PUZZLE, TWO_SOLUTIONS)] == [0, 1, 2]
    assert shudu.count(TWO_SOLUTIONS, limit=0) == shudu.count(TWO_SOLUTIONS, limit=None) == 2
    assert [shudu.count(EMPTY, limit) for limit in (1, 256, 257, 5000)] == [1, 256, 257, 5000]
    with pytest.raises(ValueError, match="limit must be from 0"):
        shudu.count(PUZZLE, -1)


def test_solutions_are_as_many_as_the_count() -> None:
    puzzle = "." * 16 + PUZZLE[16:]
    found = shudu.solutions(puzzle, limit=10**6)
    assert len(set(found)) == shudu.count(puzzle) == shudu.count_batch([puzzle])[0] > 256
    assert all(shudu.check(grid, puzzle) for grid in found[:50])


def test_check_names_conflicts_and_is_true_only_when_solved() -> None:
    assert shudu.check(SOLUTION, PUZZLE)
    assert not shudu.check(PUZZLE)
    assert shudu.check(PUZZLE).status == "incomplete"
    assert shudu.check(CLASH).conflicts[0] == "1 is repeated in row 1: r1c1, r1c2"
    assert shudu.check(SOLUTION, "1" + "." * 80) == shudu.Check(
        "conflict", ("r1c1 holds 3, but the clue there is 1",)
    )


def test_the_steps_lead_to_the_solution() -> None:
    explanation = shudu.explain(PUZZLE)
    assert (explanation.status, explanation.level) == ("solved", "medium")
    grid = shudu.Grid(PUZZLE).to_numpy()
    for step in explanation.steps:
        assert step.position.digits == shudu.Grid(grid)
        assert step.technique in shudu.TECHNIQUES
        assert step.level in shudu.LEVELS
        assert step.text.startswith(step.name)
        assert shudu.hint(step.position) == step
        for row, column, digit in step.placements:
            grid[row - 1, column - 1] = digit
    assert shudu.Grid(grid) == explanation.position.digits == SOLUTION


def test_a_stuck_position_goes_on_with_a_hint() -> None:
    singles = shudu.explain(PUZZLE, up_to="easy")
    assert (singles.status, singles.level) == ("stuck", "medium")
    assert shudu.hint(singles.position, up_to="easy") is None
    pairs = shudu.hints(singles.position, technique="naked-pair")
    assert {step.technique for step in pairs} == {"naked-pair"}
    assert pairs[0].eliminations[0]._asdict() == pairs[0].to_dict()["eliminations"][0]
    assert shudu.hint(SOLUTION) is None


def test_a_wrong_entry_is_named() -> None:
    with pytest.raises(shudu.MistakeError, match="r1c2"):
        shudu.hint(shudu.Position(PUZZLE, entries=".7" + "." * 79))


def test_unknown_names_list_the_choices() -> None:
    with pytest.raises(ValueError, match="the choices are beginner, easy"):
        shudu.explain(PUZZLE, up_to="Hard")
    with pytest.raises(ValueError, match="x-wing"):
        shudu.hint(PUZZLE, technique="xwing")


def test_ratings() -> None:
    assert shudu.rate(PUZZLE) == shudu.Rating("medium", 2.6, 1.0, 1.0, complete=True)
    assert str(shudu.rate(PUZZLE)) == "medium 2.6/1.0/1.0"
    assert shudu.level(PUZZLE) == "medium"


def test_timeouts() -> None:
    assert not shudu.rate(HARDEST, timeout=0.001).complete
    assert shudu.explain(HARDEST, timeout=0.001).status == "timeout"
    with pytest.raises(shudu.OutOfTimeError):
        shudu.hints(HARDEST, timeout=1e-9)
    with pytest.raises(ValueError, match="timeout must be"):
        shudu.rate(PUZZLE, timeout=float("nan"))


def test_equivalent_forms() -> None:
    shuffled = shudu.shuffle(PUZZLE, seed=1)
    assert shuffled != PUZZLE
    assert shudu.canonical(shuffled) == shudu.canonical(PUZZLE)
    minimal = shudu.minimize(PUZZLE)
    assert minimal.count(".") > PUZZLE.count(".")
    assert shudu.solve(minimal) == SOLUTION
    with pytest.raises(shudu.InvalidPuzzleError, match="pencil marks"):
        shudu.canonical(SUKAKU)


def svg_texts(drawn: Any) -> list[str | None]:
    return [element.text for element in ElementTree.fromstring(drawn._repr_svg_()).iter()]


def test_grids_and_steps_draw_themselves() -> None:
    digits = [text for text in svg_texts(shudu.solve(PUZZLE)) if text and text.isdigit()]
    assert sorted(digits) == sorted(SOLUTION)
    assert shudu.solve(PUZZLE)._repr_svg_() != shudu.Grid(SOLUTION)._repr_svg_()
    for step in [*shudu.explain(PUZZLE).steps, *shudu.hints(PUZZLE, up_to="medium")]:
        assert step.text in svg_texts(step)


def test_results_and_errors_pickle() -> None:
    drawn = [shudu.solve(PUZZLE), shudu.hint(PUZZLE), *shudu.read(PUZZLE.encode())]
    for result in [*drawn, shudu.explain(PUZZLE), shudu.rate(PUZZLE), shudu.check(CLASH)]:
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, type(copy)) == (result, type(result))
        assert b"shudu._" not in pickle.dumps(result)
    assert [svg_texts(it) for it in pickle.loads(pickle.dumps(drawn))] == list(
        map(svg_texts, drawn)
    )
    with pytest.raises(shudu.NoSolutionError) as raised:
        shudu.solve(CLASH)
    assert repr(pickle.loads(pickle.dumps(raised.value))) == repr(raised.value)


def test_a_puzzle_made_of_pencil_marks_keeps_them_after_an_entry() -> None:
    position = shudu.Position("." * 81, entries=SOLUTION[0] + "." * 80, marks=SUKAKU)
    assert shudu.solve(position) == shudu.solve(SUKAKU)
