"""Keeps a campaign from being played in two places at once."""

import hashlib
import os
import sqlite3
from contextlib import ExitStack
from pathlib import Path

from segira_desktop import paths
from segira_desktop.store.errors import InUse, sqlite_code


def lock(path: Path) -> ExitStack:
    """Held until the result is closed or the process ends, however it ends.

    It is SQLite's lock on an empty file in the data folder, so it leaves nothing beside the
    campaign. Where that folder can't be written, play goes on without it: every commit still
    checks that nobody else has changed the file.
    """
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:32]
    folder, held = paths.data_folder() / "locks", ExitStack()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(folder / name, timeout=0)
        held.callback(db.close)
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN EXCLUSIVE")
    except (OSError, sqlite3.DatabaseError) as error:
        held.close()
        if sqlite_code(error) == sqlite3.SQLITE_BUSY:
            raise InUse(
                f"{path.name} is already open in another window. Use that one, or close it first."
            ) from error
    return held
