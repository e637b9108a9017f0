"""Makes a Parquet data set of rated puzzles, no two of them equivalent, on a Dask cluster.

    python dask_dataset.py hard --count 1000000 --seed 1 --level hard
    python dask_dataset.py /shared/hard --count 50000000 --seed 1 --scheduler tcp://scheduler:8786

It needs `pip install distributed pyarrow`, and a folder that every worker sees at the same path.
After a failure, run the same command again: it does only what is missing.

There are two stages. Each *part* is a stretch of the seed's puzzles, generated and rated. Each
*bucket* gathers from all parts the puzzles whose canonical forms hash to it, and keeps the first of
each form. So no task holds more than a part or a bucket, and only file names cross the network.
"""

from __future__ import annotations

import argparse
import json
import os
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client, as_completed

import shudu

PUZZLES_IN_A_BUCKET = 1_000_000


@dataclass(frozen=True)
class Job:
    """Everything that the result depends on."""

    count: int
    seed: int
    level: str | None = None
    min_rating: float | None = None
    part_size: int = 10_000
    buckets: int = 1

    @property
    def parts(self) -> int:
        """The number of parts."""
        return -(-self.count // self.part_size)

    def generate(self, skip: int, n: int) -> shudu.Generated:
        """The job's puzzles from index `skip` on. Change this for other kinds of puzzle."""
        rating = None if self.min_rating is None else (self.min_rating, None)
        # Dask runs a task on each core, so a task takes one thread.
        return shudu.generate_batch(
            n, seed=self.seed, skip=skip, level=self.level, rating=rating, timeout=None, threads=1
        )


def part_path(folder: Path, part: int) -> Path:
    """Where a part is kept. The parts can be deleted once the job is done."""
    return folder / "parts" / f"{part:06}.parquet"


def bucket_path(folder: Path, bucket: int) -> Path:
    """Where a bucket is kept. Together the buckets are the result."""
    return folder / "puzzles" / f"{bucket:06}.parquet"


@contextmanager
def whole_or_nothing(path: Path) -> Iterator[BinaryIO]:
    """Writes a file that has its name only once it is whole. Parquet readers skip the draft."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    with draft.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def make_part(job: Job, folder: Path, part: int) -> None:
    """Generates and rates a part, and writes it with a row group for each bucket."""
    skip = part * job.part_size
    puzzles, solutions = job.generate(skip, min(job.part_size, job.count - skip))
    ratings = shudu.rate_batch(puzzles, threads=1)
    forms = shudu.canonical_batch(puzzles, threads=1)
    table = pa.table(
        {
            "index": skip + np.arange(len(puzzles), dtype=np.int64),
            "puzzle": shudu.to_strings(puzzles),
            "solution": shudu.to_strings(solutions),
            "canonical": shudu.to_strings(forms),
            "clues": np.count_nonzero(puzzles, axis=1).astype(np.uint8),
            "level": ratings.level,
            "er": ratings.er,
            "ep": ratings.ep,
            "ed": ratings.ed,
        }
    )
    buckets = np.array([zlib.crc32(form.tobytes()) % job.buckets for form in forms])
    with (
        whole_or_nothing(part_path(folder, part)) as file,
        pq.ParquetWriter(file, table.schema) as writer,
    ):
        for bucket in range(job.buckets):
            writer.write_table(table.filter(buckets == bucket), row_group_size=job.part_size)


def make_bucket(job: Job, folder: Path, bucket: int) -> None:
    """Writes the first puzzle of each class in a bucket."""
    pieces = []
    for part in range(job.parts):
        with pq.ParquetFile(part_path(folder, part)) as source:
            pieces.append(source.read_row_group(bucket))
    table = pa.concat_tables(pieces)
    firsts = table.group_by("canonical").aggregate([("index", "min")])["index_min"]
    is_first = np.isin(table["index"].to_numpy(), firsts.to_numpy())
    with whole_or_nothing(bucket_path(folder, bucket)) as file:
        pq.write_table(table.filter(is_first), file, compression="zstd")


def claim(job: Job, folder: Path) -> None:
    """Refuses a folder that holds the parts of another job, which must not be mixed in."""
    path, wanted = folder / "job.json", {**asdict(job), "shudu": shudu.__version__}
    if not path.exists():
        with whole_or_nothing(path) as file:
            file.write(json.dumps(wanted).encode())
    elif (found := json.loads(path.read_bytes())) != wanted:
        raise ValueError(f"{folder} holds another job: {found}")


def run_stage(
    task: Callable[[Job, Path, int], None],
    job: Job,
    folder: Path,
    numbers: list[int],
    client: Client | None,
) -> None:
    """Does the tasks on the cluster, which gives those of a lost worker to another; or here."""
    if client is None:
        for number in numbers:
            task(job, folder, number)
        return
    futures = [client.submit(task, job, folder, number, pure=False) for number in numbers]
    pending = as_completed(futures)
    # Dask would redo a finished task whose worker is lost, for as long as its future is held.
    del futures
    for done, future in enumerate(pending, 1):
        future.result()
        future.release()
        print(f"{task.__name__}: {done} of {len(numbers)}", flush=True)


def run(job: Job, folder: Path, client: Client | None = None) -> None:
    """Does what is left of the job. Without a client, it does so in this process."""
    folder = folder.resolve()
    claim(job, folder)
    buckets = [n for n in range(job.buckets) if not bucket_path(folder, n).exists()]
    parts = [n for n in range(job.parts) if buckets and not part_path(folder, n).exists()]
    run_stage(make_part, job, folder, parts, client)
    run_stage(make_bucket, job, folder, buckets, client)
    for draft in folder.rglob(".*.draft"):
        draft.unlink(missing_ok=True)


def main() -> None:
    """Runs the job that the command line gives."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="the result goes in FOLDER/puzzles")
    parser.add_argument("--count", type=int, required=True, help="puzzles to generate")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--level", choices=shudu.LEVELS)
    parser.add_argument("--min-rating", type=float, help="the lowest Sudoku Explainer rating")
    parser.add_argument("--part-size", type=int, default=Job.part_size, help="puzzles in a task")
    parser.add_argument("--scheduler", help="a Dask scheduler's address; else this machine")
    args = parser.parse_args()
    if min(args.count, args.part_size) < 1:
        parser.error("--count and --part-size must be 1 or more")
    buckets = -(-args.count // PUZZLES_IN_A_BUCKET)
    job = Job(args.count, args.seed, args.level, args.min_rating, args.part_size, buckets)
    try:
        job.generate(0, 0)
        claim(job, args.folder)
    except ValueError as error:
        parser.error(str(error))
    with Client(args.scheduler) if args.scheduler else Client(dashboard_address=None) as client:
        run(job, args.folder, client)


if __name__ == "__main__":
    main()
