"""Faults of the file or its surroundings, as opposed to faults of the program."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import peewee

from segira_desktop.errors import UserError


class FileError(UserError):
    """A campaign file can't be used. The message is for the GM."""


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turn the environment's faults into a `FileError` that names the file and the cause."""
    try:
        yield
    except (peewee.IntegrityError, peewee.ProgrammingError):
        raise
    except (peewee.DatabaseError, sqlite3.DatabaseError, msgspec.DecodeError) as error:
        raise FileError(f"{path.name} could not be {doing}: {error}.") from error
    except OSError as error:
        raise FileError(f"{path.name} could not be {doing}: {error.strerror}.") from error
