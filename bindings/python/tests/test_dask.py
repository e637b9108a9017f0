"""The Dask recipe, on a real cluster."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

import psutil
import pyarrow.parquet as pq
import pytest
from distributed import Client, LocalCluster

import shudu
from dask_dataset import Job, run

CLASSES = 25


@dataclass(frozen=True)
class Troubled(Job):
    """A job whose puzzles recur in other forms, and that can fail once, in its fourth part."""

    diary: str = ""

    def generate(self, skip: int, n: int) -> shudu.Generated:
        with Path(self.diary, f"{skip}-{os.getpid()}.started").open("a") as note:
            note.write("x")
        for trouble in Path(self.diary).glob("*.trouble") if skip == 3 * self.part_size else []:
            trouble.unlink()
            if trouble.stem == "kill":
                psutil.Process().kill()
            raise OSError("the disk is full")
        puzzles, solutions = super().generate(skip % CLASSES, n)
        return shudu.Generated(*(shudu.shuffle_batch(it, seed=skip) for it in (puzzles, solutions)))

    def starts(self, part: int) -> list[str]:
        """A string for each process that began `part`, with a character for each time."""
        notes = Path(self.diary).glob(f"{part * self.part_size}-*.started")
        return [note.read_text() for note in notes]


def job_with(trouble: str, diary: Path) -> Troubled:
    diary.mkdir()
    (diary / f"{trouble}.trouble").touch()
    return Troubled(count=38, seed=1, level="easy", part_size=5, buckets=30, diary=str(diary))


def test_a_cluster_that_loses_a_worker_equals_one_process(tmp_path: Path) -> None:
    job = job_with("kill", tmp_path / "diary")
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        run(job, tmp_path / "cluster", client)
    assert job.starts(3) == ["x", "x"], "one process died in this part, and another did it"

    run(job, tmp_path / "alone")
    table = pq.read_table(tmp_path / "cluster/puzzles")
    assert table.equals(pq.read_table(tmp_path / "alone/puzzles"))

    rows = table.sort_by("index").to_pylist()
    assert [row["index"] for row in rows] == list(range(CLASSES))
    for row in rows:
        assert row["solution"] == shudu.solve(row["puzzle"])
        assert row["canonical"] == shudu.canonical(row["puzzle"])
        assert (row["level"], row["er"]) == ("easy", shudu.rate(row["puzzle"]).er)


def test_a_rerun_does_only_what_is_missing(tmp_path: Path) -> None:
    job, folder = job_with("raise", tmp_path / "diary"), tmp_path / "data"
    with pytest.raises(OSError, match="disk is full"):
        run(job, folder)
    (folder / "parts/.half-written.draft").write_bytes(b"PAR1")
    run(job, folder)
    run(job, folder)
    assert [job.starts(part) for part in range(8)] == [["x"]] * 3 + [["xx"]] + [["x"]] * 4
    assert pq.read_table(folder / "puzzles").num_rows == CLASSES
    assert not list(folder.rglob(".*"))
    with pytest.raises(ValueError, match="holds another job"):
        run(replace(job, seed=2), folder)
