"""Prints the public Rust API, Python API and command-line options, one item a line.

Usage: list-api.py RUSTDOC_FOLDER PYTHON_PACKAGE_FOLDER SHUDU_COMMAND

The Rust part is read from rustdoc's pages, because rustdoc's JSON needs a nightly compiler.
"""

import ast
import html
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

# These come and go with the compiler's version, and no program relies on them.
COMPILER_TRAITS = re.compile(
    r"\b(Freeze|\w*Unpin|\w*UnwindSafe|StructuralPartialEq|TrivialClone) for "
)


def plain(markup: str) -> str:
    """A declaration on one line, without markup or remarks."""
    markup = re.sub(r"<summary.*?</summary>|<a href=\"#\" class=\"tooltip\".*?</a>", "", markup)
    text = html.unescape(re.sub(r"<[^>]+>", "", re.sub(r"</?div[^>]*>", " ", markup)))
    text = " ".join(re.sub(r"/\*.*?\*/", "..", text).split())
    return re.sub(r",? ([)>])", r"\1", text.replace("( ", "(")).rstrip(",")


def rust_items(folder: Path) -> Iterator[str]:
    """Each item, with its methods and the traits that it implements."""
    for page in folder.rglob("*.*.html"):
        name = "::".join([*page.relative_to(folder).parent.parts, page.name.split(".")[1]])
        text = page.read_text(encoding="utf-8").split('id="blanket-implementations"')[0]
        declarations = re.findall(r'<pre class="rust item-decl">(.*?)</pre>', text, re.DOTALL)
        declarations += re.findall(r'<h3 class="code-header">(impl.*?)</h3>', text, re.DOTALL)
        declarations += re.findall(
            r'<h4 class="code-header">((?:pub|type) .*?)</h4>', text, re.DOTALL
        )
        lines = (f"rust {name}: {plain(declaration)}" for declaration in declarations)
        yield from (line for line in lines if not COMPILER_TRAITS.search(line))


def python_members(owner: str, body: list[ast.stmt]) -> Iterator[str]:
    """The public functions, classes and attributes in the body of a module or class."""
    for node in body:
        if isinstance(node, ast.FunctionDef) and not re.match(r"_[^_]", node.name):
            returns = ast.unparse(node.returns) if node.returns else "None"
            yield f"{owner}.{node.name}({ast.unparse(node.args)}) -> {returns}"
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield f"{owner}.{node.name}({', '.join(map(ast.unparse, node.bases))})"
            yield from python_members(f"{owner}.{node.name}", node.body)
        elif isinstance(node, ast.AnnAssign | ast.Assign) and not ast.unparse(node).startswith("_"):
            yield f"{owner}.{ast.unparse(node)}"


def python_items(package: Path) -> Iterator[str]:
    """What the package has in `__all__`."""
    body = [node for file in package.glob("*.py") for node in ast.parse(file.read_bytes()).body]
    assignments = (node for node in body if isinstance(node, ast.Assign))
    exports = next(node for node in assignments if ast.unparse(node.targets[0]) == "__all__")
    public = re.compile(rf"python shudu\.({'|'.join(ast.literal_eval(exports.value))})\b")
    yield from filter(public.match, python_members("python shudu", body))


def command_items(shudu: str) -> Iterator[str]:
    """Each option of each command, and its values."""

    def help_of(*words: str) -> str:
        return subprocess.run(
            [shudu, *words, "-h"], check=True, capture_output=True, text=True
        ).stdout

    commands = help_of().split("Commands:")[1].split("\n\n")[0]
    for command in set(re.findall(r"^  (\w+)", commands, re.MULTILINE)) - {"help"}:
        for option in re.findall(
            r"^ +((?:-\w|--[\w-]+)(?:, --[\w-]+)?(?: <[^>]+>)?)(?:  |$)",
            help_of(command),
            re.MULTILINE,
        ):
            yield f"shudu {command} {option}"
        yield from (f"shudu {command} {value}" for value in option_values(help_of(command)))


def option_values(help_text: str) -> Iterator[str]:
    """Each option that takes one of a list of values, once with each of them."""
    for entry in re.split(r"\n(?= +(?:-\w, )?--[\w-]+(?: <|  |\n))", help_text)[1:]:
        option = entry[entry.index("--") :].split()[0]
        for values in re.findall(r"\[possible values: (.*?)\]", " ".join(entry.split())):
            yield from (f"{option} {value}" for value in values.split(", "))


def main() -> None:
    """Prints the list."""
    docs, package, shudu = sys.argv[1:]
    items = {*rust_items(Path(docs)), *python_items(Path(package)), *command_items(shudu)}
    print("\n".join(sorted(items)))


if __name__ == "__main__":
    main()
