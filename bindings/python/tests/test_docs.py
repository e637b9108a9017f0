"""The examples in the documentation."""

import doctest
import re
from pathlib import Path

import pytest

import shudu

PACKAGE = Path(__file__).parents[1]


def test_the_manual(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    manual = (PACKAGE / "../../docs/python.md").read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert results.attempted > 0
    assert results.failed == 0
    assert [name for name in shudu.__all__ if not re.search(rf"\b{name}\b", manual)] == []


def test_the_docstring() -> None:
    results = doctest.testmod(shudu)
    assert (results.failed, results.attempted) == (0, 3)
