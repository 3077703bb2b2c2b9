"""An open campaign file. Every change to it is one durable transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from segira_desktop.rules.engine import Outcome
from segira_desktop.rules.state import Change, State
from segira_desktop.store import history, journal
from segira_desktop.store.errors import explained
from segira_desktop.store.history import Step
from segira_desktop.store.models import IdentityRow
from segira_desktop.store.opening import open_file
from segira_desktop.store.tables import read_records, write_changes


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.db = open_file(path)
        self.to_undo: Step | None = None
        self.to_redo: Step | None = None

    def close(self) -> None:
        self.db.close()

    def load(self) -> State:
        with explained(self.path, "read"), self.db.atomic():
            next_id = IdentityRow.select(IdentityRow.next_id).scalar(self.db)
            state = State.of(read_records(self.db), next_id)
            self._find_next_steps()
        return state

    def commit(
        self, outcome: Outcome[Any], *, at: float, replacing: Sequence[Change] | None = None
    ) -> None:
        """Write the records, the undo step and the journal together.

        With `replacing`, the last step's changes, that step and its entries make way for this one.
        """
        with self._transaction():
            if replacing is not None and self.to_undo:
                write_changes(self.db, (change.reversed() for change in replacing))
                journal.drop_entries(self.db, self.to_undo.id)
                history.forget_from(self.db, self.to_undo.id)
            elif self.to_redo:
                history.forget_from(self.db, self.to_redo.id)
            if outcome.changes or outcome.entries:
                self._add(outcome, at)

    def _add(self, outcome: Outcome[Any], at: float) -> None:
        deleted = outcome.deleted.id if outcome.deleted else None
        write_changes(self.db, outcome.changes)
        step = history.add_step(self.db, outcome.name, outcome.changes, at=at, deleted=deleted)
        journal.add_entries(self.db, step.id, outcome.entries, at=at)
        IdentityRow.update(next_id=outcome.state.next_id).execute(self.db)

    def travel(self, step: Step, *, backwards: bool) -> list[Change]:
        """Undo or redo the step, and return the changes that this made."""
        with self._transaction():
            changes = history.changes_of(self.db, step.id)
            if backwards:
                changes = [change.reversed() for change in changes]
            write_changes(self.db, changes)
            history.mark(self.db, step.id, undone=backwards)
        return changes

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with explained(self.path, "saved"):
            with self.db.atomic("IMMEDIATE"):
                yield
            self._find_next_steps()

    def _find_next_steps(self) -> None:
        self.to_undo = history.next_step(self.db, undone=False)
        self.to_redo = history.next_step(self.db, undone=True)
