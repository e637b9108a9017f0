"""The functions that take many puzzles."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pytest

import shudu
from shudu import Status
from support import CLASH, EMPTY, HARDEST, PUZZLE, SOLUTION, SUKAKU, TWO_SOLUTIONS, cells

MIXED = [PUZZLE, CLASH, TWO_SOLUTIONS]
STATUSES = [Status.UNIQUE, Status.NONE, Status.MULTIPLE]
BATCH_FUNCTIONS = [
    shudu.solve_batch,
    shudu.count_batch,
    shudu.check_batch,
    shudu.rate_batch,
    shudu.explain_batch,
    shudu.canonical_batch,
    shudu.shuffle_batch,
    shudu.to_numpy,
    shudu.to_strings,
]


def unaligned(array: Any) -> Any:
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], ">i4", ">u8"])
@pytest.mark.parametrize("shape", [(3, 81), (3, 9, 9)])
@pytest.mark.parametrize(
    "layout",
    [
        np.asarray,
        np.asfortranarray,
        unaligned,
        lambda array: np.repeat(array, 2, axis=-1)[..., ::2],
        lambda array: array[::-1].copy()[::-1],
    ],
)
def test_any_integer_array(
    dtype: str, shape: tuple[int, ...], layout: Callable[[Any], Any]
) -> None:
    solutions, status = shudu.solve_batch(layout(cells(*MIXED).astype(dtype).reshape(shape)))
    assert status.tolist() == STATUSES
    assert solutions.dtype == np.uint8
    assert np.array_equal(solutions, cells(SOLUTION, EMPTY, EMPTY).reshape(shape))


@pytest.mark.parametrize(
    "puzzles",
    [
        MIXED,
        iter(MIXED),
        np.array(MIXED),
        np.array(MIXED, "S"),
        np.array(MIXED, object),
        pa.chunked_array([MIXED]),
        cells(*MIXED).tolist(),
        list(cells(*MIXED)),
        [SUKAKU, cells(CLASH)[0], shudu.Position(TWO_SOLUTIONS)],
    ],
)
def test_any_iterable(puzzles: shudu.Puzzles) -> None:
    solutions, status = shudu.solve_batch(puzzles)
    assert status.tolist() == STATUSES
    assert shudu.to_strings(solutions) == [SOLUTION, EMPTY, EMPTY]


@pytest.mark.parametrize("function", BATCH_FUNCTIONS)
@pytest.mark.parametrize("empty", [[], np.array([]), np.zeros((0, 9, 9), int)])
def test_an_empty_batch(function: Any, empty: Any) -> None:
    result = function(empty)
    assert len(result[0] if isinstance(result, tuple) else result) == 0


@pytest.mark.parametrize("function", BATCH_FUNCTIONS)
@pytest.mark.parametrize(("dtype", "value"), [("u1", 10), ("i1", -1), ("i8", 256), ("u8", 2**63)])
def test_a_bad_value_names_the_first_bad_row(function: Any, dtype: str, value: int) -> None:
    puzzles = cells(SOLUTION).astype(dtype).repeat(1100, axis=0)
    puzzles[[549, 550], 10] = value
    message = f"^row 549 of the batch: r2c2 holds {value}, which is not 0 to 9$"
    with pytest.raises(shudu.InvalidPuzzleError, match=message):
        function(puzzles)


@pytest.mark.parametrize(
    ("puzzles", "error", "message"),
    [
        ([PUZZLE, PUZZLE[1:]], shudu.InvalidPuzzleError, "row 1 of the batch: .* 80 cells"),
        ([[0] * 81, [0] * 80], shudu.InvalidPuzzleError, "row 1 of the batch: .* not 80"),
        ([PUZZLE, None], TypeError, "row 1 of the batch: .* NoneType"),
        (np.zeros((9, 9), int), shudu.InvalidPuzzleError, r"not \(9, 9\)"),
        (np.zeros((2, 81)), TypeError, "not float64"),
        (PUZZLE, TypeError, "not str"),
    ],
)
def test_other_bad_batches(puzzles: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        shudu.solve_batch(puzzles)


@pytest.mark.parametrize(("rows", "threads"), [(1025, 3), (3001, 7), (8193, 1)])
def test_rows_keep_their_places_across_parts(rows: int, threads: int) -> None:
    puzzles = shudu.shuffle_batch(cells(PUZZLE).repeat(rows, axis=0), seed=1, threads=threads)
    expected = shudu.shuffle_batch(cells(SOLUTION).repeat(rows, axis=0), seed=1, threads=1)
    assert len(np.unique(puzzles, axis=0)) == rows
    assert np.array_equal(shudu.solve_batch(puzzles, threads=threads).solutions, expected)


def test_count_batch() -> None:
    assert shudu.count_batch([*MIXED, EMPTY, SUKAKU], 2).tolist() == [1, 0, 2, 2, 1]
    assert shudu.count_batch([*MIXED, EMPTY, SUKAKU], 3000).tolist() == [1, 0, 2, 3000, 1]


def test_check_batch() -> None:
    grids: list[shudu.Puzzle] = [SOLUTION, PUZZLE, CLASH, shudu.Position(PUZZLE, entries=SOLUTION)]
    expected = [Status.SOLVED, Status.INCOMPLETE, Status.CONFLICT, Status.SOLVED]
    assert shudu.check_batch(grids).tolist() == expected
    against = shudu.check_batch([SOLUTION] * 2, [PUZZLE, TWO_SOLUTIONS])
    assert against.tolist() == [Status.SOLVED, Status.CONFLICT]
    with pytest.raises(ValueError, match="4 grids but 1 puzzles"):
        shudu.check_batch(grids, [PUZZLE])


def test_batches_agree_with_single_calls() -> None:
    puzzles = shudu.generate_batch(6, seed=3, rating=(None, 6)).puzzles
    rated = zip(*shudu.rate_batch(puzzles)[:4], strict=True)
    assert [shudu.Rating(*row, complete=True) for row in rated] == list(map(shudu.rate, puzzles))
    assert shudu.explain_batch(puzzles) == list(map(shudu.explain, puzzles))
    assert shudu.to_strings(shudu.canonical_batch(puzzles)) == list(map(shudu.canonical, puzzles))


def test_what_cannot_be_rated_has_a_status() -> None:
    ratings = shudu.rate_batch(MIXED)
    assert ratings.status.tolist() == [Status.RATED, Status.NONE, Status.MULTIPLE]
    assert ratings.level.tolist() == ["medium", "", ""]
    np.testing.assert_array_equal(ratings.er, [2.6, np.nan, np.nan])
    assert shudu.rate_batch([HARDEST], scale="se", timeout=0.001).status[0] == Status.TIMEOUT
    assert shudu.rate_batch([PUZZLE], scale="se").level[0] == ""
    assert np.isnan(shudu.rate_batch([PUZZLE], scale="level").er[0])
    assert [it.status for it in shudu.explain_batch(MIXED)] == ["solved", "none", "multiple"]


def test_a_thread_count_is_checked() -> None:
    with pytest.raises(ValueError, match="threads must be from 1"):
        shudu.solve_batch(MIXED, threads=0)
