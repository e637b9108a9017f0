"""Making puzzles."""

import pickle
from typing import Any

import numpy as np
import pytest

import shudu
from support import PUZZLE


def test_a_seed_gives_one_list_however_it_is_cut() -> None:
    puzzles, solutions = shudu.generate_batch(12, seed=5)
    assert np.array_equal(shudu.solve_batch(puzzles).solutions, solutions)
    assert np.array_equal(shudu.generate_batch(4, seed=5, skip=8, threads=1).puzzles, puzzles[8:])
    assert shudu.generate(seed=5, skip=3) == shudu.Grid(puzzles[3])
    assert shudu.generate() != shudu.generate()


def test_options_are_met() -> None:
    assert shudu.level(shudu.generate(seed=1, level="medium")) == "medium"
    assert 2.5 <= shudu.rate(shudu.generate(seed=1, rating=(2.5, 3))).er <= 3
    steps = shudu.explain(shudu.generate(seed=1, technique="pointing")).steps
    assert "pointing" in {step.technique for step in steps}
    filled = shudu.generate(seed=1, clues=30, symmetry="rotate180").to_numpy() > 0
    assert filled.sum() == 30
    assert np.array_equal(filled, np.rot90(filled, 2))


def test_a_pattern_is_a_grid_or_a_mask() -> None:
    mask = shudu.Grid(PUZZLE).to_numpy() > 0
    crosses = "".join("x" if filled else "." for filled in mask.flat)
    for pattern in (PUZZLE, mask, crosses):
        assert np.array_equal(shudu.generate(seed=1, pattern=pattern).to_numpy() > 0, mask)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"clues": 16}, ValueError, "at least 17 clues"),
        ({"clues": range(20, 30)}, TypeError, "clues must be a number or a pair"),
        ({"rating": 7.25}, ValueError, "at most one decimal"),
        ({"level": "evil"}, ValueError, "not a level"),
        ({"seed": -1}, ValueError, "seed must be from 0"),
        ({"skip": 2**64 - 1}, ValueError, "passes"),
    ],
)
def test_refusals(options: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        shudu.generate(**options)


def test_a_timeout_keeps_what_was_found() -> None:
    with pytest.raises(shudu.OutOfTimeError, match="0 of 3 found") as raised:
        shudu.generate_batch(3, seed=1, clues=17, timeout=0.05)
    assert pickle.loads(pickle.dumps(raised.value)).found.puzzles.shape == (0, 81)
