"""The undo history: for each step, its records before and after.

What every action runs is plain SQL, which costs a fraction of a query built by peewee.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import peewee

from segira_desktop.rules.records import Id, Record
from segira_desktop.rules.state import Change
from segira_desktop.store.models import ChangeRow, StepRow
from segira_desktop.store.tables import KIND_BY_TABLE, put_rows, to_json


class Step(NamedTuple):
    id: int
    name: str


class Deletion(NamedTuple):
    """A record that was deleted on purpose, and all else that the same step changed."""

    at: float
    record: Record
    changes: list[Change]

    @property
    def id(self) -> Id:
        return self.record.id

    @property
    def parts(self) -> list[Record]:
        """What went with it."""
        return [c.record for c in self.changes if c.after is None and c.record.id != self.id]


def next_steps(db: peewee.Database) -> tuple[Step | None, Step | None]:
    """The steps that Undo and Redo would take."""
    return _first_step(db, "undone = 0 ORDER BY id DESC"), _first_step(db, "undone = 1 ORDER BY id")


def _first_step(db: peewee.Database, which: str) -> Step | None:
    rows = db.execute_sql(f"SELECT id, name FROM steps WHERE {which} LIMIT 1").fetchall()
    return Step(*rows[0]) if rows else None


def add_step(
    db: peewee.Database, name: str, changes: Sequence[Change], *, at: float, deleted: Id | None
) -> Step:
    id = put_rows(db, StepRow, [(None, name, at, False, deleted)])
    rows = ((id, c.record.id, c.record.table, to_json(c.before), to_json(c.after)) for c in changes)
    put_rows(db, ChangeRow, rows)
    return Step(id, name)


def changes_of(db: peewee.Database, step: int) -> list[Change]:
    query = ChangeRow.select(ChangeRow.record_table, ChangeRow.before, ChangeRow.after).where(
        ChangeRow.step_id == step
    )
    return [
        Change(_record(table, before), _record(table, after))
        for table, before, after in db.execute(query).fetchall()
    ]


def last_deletions(db: peewee.Database) -> list[tuple[int, float, Id]]:
    """The step, time and id of each record's latest deletion that stands, newest first."""
    latest = peewee.fn.MAX(StepRow.id)
    query = (
        StepRow.select(latest, StepRow.at, StepRow.deleted_id)
        .where(StepRow.deleted_id.is_null(False), ~StepRow.undone)
        .group_by(StepRow.deleted_id)
        .order_by(latest.desc())
    )
    return list(db.execute(query))


def deletion(db: peewee.Database, step: int, at: float, id: Id) -> Deletion:
    changes = changes_of(db, step)
    for change in changes:
        if change.record.id == id:
            return Deletion(at, change.record, changes)
    raise msgspec.ValidationError(f"its history has lost record {id}")


def _record(table: str, text: str | None) -> Record | None:
    if table not in KIND_BY_TABLE:
        raise msgspec.ValidationError(f"its history names an unknown table, {table}")
    return None if text is None else msgspec.json.decode(text, type=KIND_BY_TABLE[table])


def mark(db: peewee.Database, step: int, *, undone: bool) -> None:
    db.execute_sql("UPDATE steps SET undone = ? WHERE id = ?", (undone, step))
    db.execute_sql("UPDATE entries SET undone = ? WHERE step_id = ?", (undone, step))


def forget_from(db: peewee.Database, step: int) -> None:
    """Drop this step and all later ones. Their journal entries stay."""
    db.execute_sql("UPDATE entries SET step_id = NULL WHERE step_id >= ?", (step,))
    db.execute_sql("DELETE FROM changes WHERE step_id >= ?", (step,))
    db.execute_sql("DELETE FROM steps WHERE id >= ?", (step,))


def read_through(db: peewee.Database) -> int:
    """Decode every change, which raises if one is damaged. Returns the number of steps."""
    query = ChangeRow.select(ChangeRow.record_table, ChangeRow.before, ChangeRow.after)
    for table, before, after in db.execute(query):
        Change(_record(table, before), _record(table, after))
    return int(StepRow.select().count(db))
