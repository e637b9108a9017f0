"""Traces, scores, mends, short paths and times."""

import numpy as np
import pytest

import shudu
from support import PUZZLE, SOLUTION, cells

INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def test_a_trace_has_a_try_for_each_guess() -> None:
    tries = [move for move in shudu.trace(INKALA, "candidates") if move.kind == "try"]
    assert len(tries) == shudu.guesses(INKALA, "candidates").to_first == 1850
    assert shudu.trace(INKALA, limit=2) == [("try", 1, 2, 1), ("try", 1, 3, 2)]
    with pytest.raises(ValueError, match="breadth-first"):
        shudu.guesses(INKALA, "luck")


def test_a_malformed_answer_spoils_only_its_row() -> None:
    answers = [SOLUTION, "3827" + PUZZLE[4:], "I cannot", None, [1, 2], "1234341221434321"]
    scores = shudu.score_batch(answers, [PUZZLE] * 6)  # type: ignore[arg-type]
    assert scores.status[:2].tolist() == [shudu.Status.SOLVED, shudu.Status.CONFLICT]
    assert (scores.status[2:] == shudu.Status.INVALID).all()
    assert scores.right.tolist() == [PUZZLE.count("."), 2, 0, 0, 0, 0]
    assert scores.first_wrong.tolist() == ["", "r1c4", "", "", "", ""]
    assert shudu.score("1234341221434312", "..343412214343..") == ("conflict", 2, 4, "r4c3")


def test_a_move_is_wrong_right_or_follows() -> None:
    assert shudu.judge(PUZZLE, "r5c9", 6) == ("follows", 1)
    assert shudu.judge(PUZZLE, "r5c9", 5) == ("wrong", None)
    assert shudu.judge(INKALA, "r1c2", 1, up_to="medium") == ("right", None)


def test_a_typo_is_mended() -> None:
    typed = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....24....419..5....8..79"
    assert ("r7c8", "change", 4, 8, typed.replace("24", "28")) in shudu.mend(typed)[:3]
    assert shudu.mend(PUZZLE) == []


def test_short_paths_and_techniques_left_out() -> None:
    position = shudu.explain(PUZZLE, up_to="easy").position
    assert shudu.hints(position, short=True)[-1].placements
    assert shudu.explain(PUZZLE, short=True).position.digits == SOLUTION
    steps = shudu.explain(PUZZLE, without=["pointing"]).steps
    assert "pointing" not in {step.technique for step in steps}


def test_times_and_neighbours_can_be_asked_for() -> None:
    assert 240 <= shudu.solving_time(shudu.generate(minutes=(4, 5), seed=1)) <= 300
    near = shudu.generate_batch(3, near=[INKALA], seed=1).puzzles
    assert len({*shudu.to_strings(shudu.canonical_batch(near)), shudu.canonical(INKALA)}) == 4


def test_entries_count_alike_in_solve_and_count() -> None:
    position = shudu.Position(SOLUTION[:5] + "." * 76, PUZZLE)
    assert (shudu.solve(position), shudu.count(position)) == (SOLUTION, 1)
    assert shudu.solve_batch([position]).status.tolist() == [shudu.Status.UNIQUE]


def test_a_masked_cell_is_blank() -> None:
    masked = np.ma.masked_array(cells(SOLUTION), cells(PUZZLE) == 0)
    assert shudu.Grid(masked[0]) == PUZZLE
    assert shudu.to_strings(masked) == shudu.to_strings(list(masked)) == [PUZZLE]
