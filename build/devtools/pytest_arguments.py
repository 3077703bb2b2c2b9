"""Pytest runs in the checkout, wherever dev.py was called from. Paths must survive the move."""

from collections.abc import Iterable, Iterator
from pathlib import Path

PATH_OPTIONS = {"--examples", "--junitxml", "--junit-xml", "--basetemp", "--log-file"}
EXPRESSION_OPTIONS = {"-k", "-m"}


def anchored(arguments: Iterable[str], *, caller: Path) -> Iterator[str]:
    """The arguments, with every path that is relative to the caller's folder made absolute.

    A test path that is not in that folder is left as it is, and so means the checkout's.
    """
    rest = iter(arguments)
    for argument in rest:
        option, _, value = argument.partition("=")
        if option in PATH_OPTIONS:
            # Joined with "=", or pytest takes the file for a test path and misses conftest.py.
            yield f"{option}={caller / Path(value or next(rest, '')).expanduser()}"
        elif argument in EXPRESSION_OPTIONS:
            yield from (argument, next(rest, ""))
        else:
            path, separator, test = argument.partition("::")
            found = path and not path.startswith("-") and (caller / path).exists()
            yield f"{caller / path}{separator}{test}" if found else argument
