"""Reading files."""

import gzip
import io
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import shudu
from support import CLASH, PUZZLE, SOLUTION, SUKAKU, cells

TABLE = f"id,puzzle,solution\n7,{PUZZLE},{SOLUTION}\n"


def test_every_kind_of_source(tmp_path: Path) -> None:
    path = tmp_path / "数独.csv.gz"
    path.write_bytes(gzip.compress(TABLE.encode()))
    sources: list[Any] = [path, str(path), TABLE.encode("utf-16"), io.StringIO(TABLE)]
    for source in sources:
        [record] = shudu.read(source)
        assert (record.clues, record.columns) == (PUZZLE, {"id": "7", "solution": SOLUTION})
        assert shudu.solve(record) == SOLUTION


def test_a_column_and_a_format_can_be_chosen() -> None:
    for column in ("solution", 3):
        array = shudu.read_batch(TABLE.encode(), format="csv", column=column)
        assert np.array_equal(array, cells(SOLUTION))
    with pytest.raises(ValueError, match="not a format; the choices are line"):
        shudu.read(TABLE.encode(), format="xls")


def test_json_fields_keep_their_types() -> None:
    [record] = shudu.read(f'{{"puzzle": "{PUZZLE}", "tags": [1, null]}}'.encode())
    assert record.columns == {"tags": [1, None]}


def test_a_large_file_keeps_its_order() -> None:
    array = shudu.read_batch(f"{PUZZLE}\n{CLASH}\n".encode() * 5000)
    assert np.array_equal(array, np.tile(cells(PUZZLE, CLASH), (5000, 1)))


def test_pencil_marks_are_kept_or_refused() -> None:
    assert shudu.solve(shudu.read(SUKAKU.encode())[0]) == SOLUTION
    with pytest.raises(shudu.InvalidPuzzleError, match=r"puzzle 1: .* pencil marks"):
        shudu.read_batch(SUKAKU.encode())


@pytest.mark.parametrize("read", [shudu.read, shudu.read_batch])
def test_errors_name_the_file_and_the_line(read: Any, tmp_path: Path) -> None:
    path = tmp_path / "puzzles.txt"
    with pytest.raises(FileNotFoundError):
        read(path)
    path.write_text(f"{PUZZLE}\n{PUZZLE[1:]}\n{PUZZLE}\n")
    with pytest.raises(shudu.InvalidPuzzleError, match=r"puzzles\.txt: line 2: .* 80 cells"):
        read(path)
    assert len(read(path, skip_invalid=True)) == 2
    with pytest.raises(shudu.InvalidPuzzleError, match="holds no puzzle"):
        read(b"hello", skip_invalid=True)


def test_an_error_of_the_file_passes_through() -> None:
    class Broken:
        def read(self, size: int) -> bytes:
            raise ConnectionError("gone")

    with pytest.raises(ConnectionError, match="gone"):
        shudu.read(Broken())
