"""How long work says where it has got to."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
# Given a few words now and then. It cancels the work by raising `Cancelled`.
Progress = Callable[[str], None]


class Cancelled(BaseException):
    """Not an `Exception`, so that nothing takes it for a damaged file."""


def unwatched(words: str) -> None:
    pass


def paced(things: Iterable[T], progress: Progress, doing: str) -> Iterator[T]:
    """The same things, with a report such as 'Reading row 1,500' every so often."""
    for number, thing in enumerate(things, 1):
        if number % 250 == 0:
            progress(f"{doing} {number:,}")
        yield thing
