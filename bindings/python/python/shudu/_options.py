"""Checks of the numbers that functions take as options."""

import operator
import secrets
from collections.abc import Iterable

MOST_THREADS = 1024


def whole(name: str, value: int, low: int = 0, high: int = 2**64 - 1) -> int:
    """`value`, if it is an integer from `low` to `high`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {value!r}") from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def thread_count(threads: int | None) -> int | None:
    """`threads`, where None is all cores."""
    return None if threads is None else whole("threads", threads, 1, MOST_THREADS)


def seed_or_any(seed: int | None) -> int:
    """`seed`, or one from the system, so that forked workers do not repeat each other."""
    return secrets.randbits(64) if seed is None else whole("seed", seed)


def seconds(timeout: float | None) -> float | None:
    """`timeout`, where None is no limit."""
    if timeout is not None and not timeout > 0:
        raise ValueError(f"timeout must be a number of seconds above 0, or None, not {timeout}")
    return timeout


def ids(names: Iterable[str]) -> list[str]:
    """Several ids, or one string of them with commas between."""
    return [name for name in names.split(",") if name] if isinstance(names, str) else list(names)


def doubts(
    size: int | None, rules: Iterable[str], symbols: str | None
) -> tuple[int | None, list[str], str | None]:
    """What a plain grid cannot say for itself."""
    return None if size is None else whole("size", size, 4, 25), ids(rules), symbols
