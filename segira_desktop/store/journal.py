"""The journal's entries, and finding them again."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
import peewee

from segira_desktop.rules.events import Entry, Event
from segira_desktop.rules.records import Id
from segira_desktop.rules.words import folded
from segira_desktop.store.models import EntryRow, MentionRow, WordsRow
from segira_desktop.store.tables import put_rows, to_json

_EVENTS = msgspec.json.Decoder(tuple[Event, ...])


def add_entries(db: peewee.Database, step: int, entries: Iterable[Entry], *, at: float) -> None:
    for entry in entries:
        # An entry that arrives already undone, from another journal, must stay so on Redo.
        owner, when = None if entry.undone else step, (entry.at or at, entry.day, entry.shift)
        row = (None, owner, *when, entry.undone, entry.title, to_json(entry.events))
        id = put_rows(db, EntryRow, [row])
        put_rows(db, WordsRow, [(id, _words(entry))])
        mentioned = {record for event in entry.events for record in event.mentions}
        put_rows(db, MentionRow, ((record, id) for record in mentioned))


def _words(entry: Entry) -> str:
    parts = [entry.title]
    for event in entry.events:
        parts.append(event.text)
        parts += [modifier.label for modifier in event.roll.modifiers] if event.roll else []
    return folded("\n".join(parts))


def drop_entries(db: peewee.Database, step: int) -> None:
    """For a step that a quick repeat replaces."""
    ids = "SELECT id FROM entries WHERE step_id = ?"
    db.execute_sql(f"DELETE FROM mentions WHERE entry_id IN ({ids})", (step,))
    db.execute_sql(f"DELETE FROM entry_words WHERE entry_id IN ({ids})", (step,))
    db.execute_sql("DELETE FROM entries WHERE step_id = ?", (step,))


def find_entries(
    db: peewee.Database,
    *,
    about: Id | None,
    words: Sequence[str],
    or_about: Sequence[Id],
    undone: bool,
    before: int | None,
    limit: int,
) -> list[Entry]:
    """Newest first. An entry matches if it holds every word, or concerns one of `or_about`."""
    e = EntryRow
    query = e.select(e.id, e.at, e.day, e.shift, e.undone, e.title, e.events)
    if about is not None:
        query = query.where(e.id.in_(_mentioning([about])))
    if words:
        holds = [peewee.fn.instr(WordsRow.words, word) > 0 for word in words]
        found = WordsRow.select(WordsRow.entry_id).where(*holds)
        query = query.where(e.id.in_(found | _mentioning(or_about)))
    if not undone:
        query = query.where(~e.undone)
    if before is not None:
        query = query.where(e.id < before)
    rows = db.execute(query.order_by(e.id.desc()).limit(limit)).fetchall()
    return [
        Entry(
            id=id,
            at=at,
            day=day,
            shift=shift,
            undone=bool(is_undone),
            title=title,
            events=_EVENTS.decode(events),
        )
        for id, at, day, shift, is_undone, title, events in rows
    ]


def _mentioning(records: Sequence[Id]) -> Any:
    return MentionRow.select(MentionRow.entry_id).where(MentionRow.record_id.in_(records))


def read_through(db: peewee.Database) -> int:
    """Decode every entry, which raises if one is damaged. Returns how many there are."""
    for (events,) in db.execute(EntryRow.select(EntryRow.events)):
        _EVENTS.decode(events)
    return int(EntryRow.select().count(db))
