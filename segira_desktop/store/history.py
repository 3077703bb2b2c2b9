"""The undo history: for each step, its records before and after."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import peewee

from segira_desktop.rules.records import Id, Record
from segira_desktop.rules.state import Change
from segira_desktop.store.models import ChangeRow, EntryRow, StepRow
from segira_desktop.store.tables import KIND_BY_TABLE, to_json


class Step(NamedTuple):
    id: int
    name: str


def next_steps(db: peewee.Database) -> tuple[Step | None, Step | None]:
    """The steps that Undo and Redo would take."""
    return _first_step(db, "undone = 0 ORDER BY id DESC"), _first_step(db, "undone = 1 ORDER BY id")


def _first_step(db: peewee.Database, which: str) -> Step | None:
    # Every action asks this, and peewee takes longer to build the query than SQLite to run it.
    rows = db.execute_sql(f"SELECT id, name FROM steps WHERE {which} LIMIT 1").fetchall()
    return Step(*rows[0]) if rows else None


def add_step(
    db: peewee.Database, name: str, changes: Sequence[Change], *, at: float, deleted: Id | None
) -> Step:
    id = StepRow.insert(name=name, at=at, undone=False, deleted_id=deleted).execute(db)
    rows = ((id, c.record.id, c.record.table, to_json(c.before), to_json(c.after)) for c in changes)
    for batch in peewee.chunked(rows, 500):
        ChangeRow.insert_many(batch, ChangeRow._meta.sorted_fields).execute(db)
    return Step(id, name)


def changes_of(db: peewee.Database, step: int) -> list[Change]:
    query = ChangeRow.select(ChangeRow.record_table, ChangeRow.before, ChangeRow.after).where(
        ChangeRow.step_id == step
    )
    return [
        Change(_record(table, before), _record(table, after))
        for table, before, after in db.execute(query).fetchall()
    ]


def _record(table: str, text: str | None) -> Record | None:
    return None if text is None else msgspec.json.decode(text, type=KIND_BY_TABLE[table])


def mark(db: peewee.Database, step: int, *, undone: bool) -> None:
    StepRow.update(undone=undone).where(StepRow.id == step).execute(db)
    EntryRow.update(undone=undone).where(EntryRow.step_id == step).execute(db)


def forget_from(db: peewee.Database, step: int) -> None:
    """Drop this step and all later ones. Their journal entries stay."""
    EntryRow.update(step_id=None).where(EntryRow.step_id >= step).execute(db)
    ChangeRow.delete().where(ChangeRow.step_id >= step).execute(db)
    StepRow.delete().where(StepRow.id >= step).execute(db)


def read_through(db: peewee.Database) -> int:
    """Decode every change, which raises if one is damaged. Returns the number of steps."""
    query = ChangeRow.select(ChangeRow.record_table, ChangeRow.before, ChangeRow.after)
    for table, before, after in db.execute(query):
        Change(_record(table, before), _record(table, after))
    return int(StepRow.select().count(db))
