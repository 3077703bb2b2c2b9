"""Making a campaign file, and opening one safely."""

import glob
import uuid
from pathlib import Path

import peewee

from segira_desktop import APP_NAME, paths
from segira_desktop.rules.state import Change, State
from segira_desktop.store.errors import FileError, explained
from segira_desktop.store.models import IdentityRow
from segira_desktop.store.tables import write_changes

APPLICATION_ID = int.from_bytes(b"SEGI")


def connect(path: Path) -> peewee.SqliteDatabase:
    # The rollback journal keeps a campaign in one file, which can be copied between commits.
    pragmas = {"synchronous": "full", "foreign_keys": 1}
    return peewee.SqliteDatabase(str(path), pragmas=pragmas, autoconnect=False)


def create_file(path: Path, state: State) -> None:
    """Never overwrites, and leaves nothing behind if it fails."""
    with explained(path, "created"):
        if path.exists():
            raise FileError(f"{path.name} already exists. Pick another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
        db = connect(path)
        try:
            with db.connection_context():
                db.pragma("application_id", APPLICATION_ID)
                _migrate(db)
                with db.atomic():
                    IdentityRow.insert(id=1, uid=uuid.uuid4().hex, next_id=state.next_id).execute(
                        db
                    )
                    write_changes(db, (Change(None, record) for record in state.records()))
        except BaseException:
            path.unlink()
            raise


def open_file(path: Path) -> peewee.SqliteDatabase:
    """Connected, and in today's format. A file that is refused is left untouched."""
    if not path.is_file():
        raise FileError(f"There is no campaign at {path}.")
    db = connect(path)
    try:
        with explained(path, "opened"):
            db.connect()
            if db.pragma("application_id") != APPLICATION_ID:
                raise FileError(f"{path.name} is not a {APP_NAME} campaign.")
            applied = {name for (name,) in db.execute_sql("SELECT name FROM schema_migration")}
            if applied - _known_migrations():
                raise FileError(f"{path.name} comes from a newer {APP_NAME}. Upgrade to open it.")
            if applied != _known_migrations():
                _migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _known_migrations() -> set[str]:
    names = {file.stem for file in paths.MIGRATIONS.glob("[0-9]*.py")}
    if not names:
        # peewee's runner would apply nothing, and say nothing.
        raise FileError(f"{APP_NAME} is missing its own db folder. Install it again.")
    return names


def _migrate(db: peewee.SqliteDatabase) -> None:
    from playhouse.migrations import Runner

    _known_migrations()
    Runner(db, glob.escape(str(paths.MIGRATIONS))).up()
