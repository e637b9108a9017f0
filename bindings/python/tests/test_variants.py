"""Other sizes and rules."""

import pickle

import numpy as np
import pytest

import shudu
from support import PUZZLE

SMALL = "..343412214343.."
EMPTY = shudu.Grid("." * 16, size=4)
SOLVED = "1234341221434321"
# The cage allows only one of the two ways to fill r1c1, r1c3, r2c1 and r2c3.
KILLER = "sudoku 4x4 { cage 3 r1c1 r1c2; givens .2.4 .4.2 2143 4321 }"


def test_solving_counting_and_checking() -> None:
    assert shudu.solve(SMALL) == shudu.solve(KILLER) == SOLVED
    assert shudu.solve(shudu.Grid(SMALL).to_numpy()).to_numpy()[3].tolist() == [4, 3, 2, 1]
    assert shudu.count(EMPTY) == len(set(shudu.solutions(EMPTY))) == 288
    assert shudu.count(shudu.Grid("." * 16, size=4, rules="diagonal")) == 48
    assert shudu.check(SOLVED, KILLER)
    assert "cage" in shudu.check("3214143221434321", KILLER).conflicts[0]
    with pytest.raises(shudu.MultipleSolutionsError):
        shudu.solve(EMPTY)
    with pytest.raises(shudu.OutOfTimeError):
        shudu.count("." * 256, None, timeout=0.05)


def test_a_solution_pickles_and_draws_with_its_puzzle() -> None:
    solution = shudu.solve(KILLER)
    copy = pickle.loads(pickle.dumps(solution))
    assert (type(copy), copy) == (shudu.Grid, SOLVED)
    assert shudu.to_svg(copy) == shudu.to_svg(solution) != shudu.to_svg(SOLVED)


@pytest.mark.parametrize("to", ["line", "rules", "fpuzzles", "sudokupad", "iss"])
def test_what_is_written_reads_back(to: str) -> None:
    records = shudu.read(shudu.write([KILLER, SMALL], to).encode())
    assert [shudu.solve(record) for record in records] == [SOLVED, SOLVED]
    assert "cage" in records[0].clues


def test_no_rule_is_dropped() -> None:
    with pytest.raises(shudu.InvalidPuzzleError, match="row 1"):
        shudu.write([PUZZLE, KILLER], "sdm")
    for classic_only in (shudu.canonical, shudu.rate, lambda it: shudu.solve_batch([it])):
        with pytest.raises(shudu.InvalidPuzzleError, match="classic 9x9"):
            classic_only(KILLER)


def test_steps_go_from_position_to_position() -> None:
    explanation = shudu.explain(KILLER)
    assert (explanation.status, explanation.level) == ("solved", shudu.level(KILLER))
    assert explanation.position.digits == SOLVED
    last = explanation.steps[-1]
    assert last.technique in shudu.VARIANT_TECHNIQUES
    assert str(shudu.hint(last.position)) == last.text
    assert last._repr_svg_().startswith("<svg")
    assert shudu.hints(KILLER, cell="r2c3")[-1].placements == [(2, 3, 1)]


def test_generating_and_minimizing() -> None:
    made = shudu.generate(size=6, rules=["diagonal"], clues=20, seed=1)
    assert np.count_nonzero(made.to_numpy()) == 20
    minimal = shudu.minimize(made)
    assert np.count_nonzero(minimal.to_numpy()) < 20
    assert shudu.solve(minimal) == shudu.solve(made)
    with pytest.raises(ValueError, match="only a classic"):
        shudu.generate(size=6, rating=3)


def test_a_book_mixes_kinds() -> None:
    bare, solved = (shudu.to_pdf([PUZZLE, KILLER], solutions=it) for it in (False, True))
    assert bare.startswith(b"%PDF")
    assert len(solved) > len(bare)
