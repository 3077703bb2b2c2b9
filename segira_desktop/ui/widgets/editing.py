"""Editing in place: when typed text is committed, and when a refresh may replace it."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

PAUSE_MS = 700

_unfinished: dict[QObject, Callable[[], object]] = {}


def commit_pending_edits() -> None:
    """Commit what is being typed. Call it before an action, an undo, a new selection or closing.

    It is safe to call from the handler of a commit, and then leaves that field being edited.
    """
    for editor in list(_unfinished):
        finish = _unfinished.pop(editor, None)
        if finish and isValid(editor):
            finish()


def hold_edit(editor: QObject, finish: Callable[[], object]) -> None:
    """Have `commit_pending_edits` call `finish`, until the edit is released."""
    _unfinished[editor] = finish


def release_edit(editor: QObject) -> None:
    _unfinished.pop(editor, None)


class Typing(QObject):
    """What the user is typing in one field, from the first key until they leave or confirm it."""

    committed = Signal(str)

    def __init__(
        self,
        field: QWidget,
        read: Callable[[], str],
        write: Callable[[str], None],
        pause_ms: int | None,
    ) -> None:
        super().__init__(field)
        self._read, self._write, self._pause_ms = read, write, pause_ms
        self.editing = False
        self._key: Hashable = None
        self._original = self._sent = ""
        # What a refresh wanted to show while the user was typing.
        self._held: str | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._commit)

    def show(self, text: str, key: Hashable = None) -> None:
        if self.editing and key == self._key:
            self._held = text
            return
        self._stop()
        self._key, self._original, self._sent, self._held = key, text, text, None
        if text != self._read():
            self._write(text)

    def typed(self) -> None:
        self.editing = True
        hold_edit(self, self.finish)
        if self._pause_ms is not None:
            self._timer.start(self._pause_ms)

    def finish(self) -> None:
        if self.editing:
            self._commit()
            self._stop()
            self.show(self._sent if self._held is None else self._held, self._key)

    def revert(self) -> None:
        self._write(self._original)
        self.finish()

    def _stop(self) -> None:
        self.editing = False
        self._timer.stop()
        release_edit(self)

    def _commit(self) -> None:
        text = self._read()
        if text == self._sent:
            return
        self._sent, self._held = text, None
        release_edit(self)
        self.committed.emit(text)
        if self.editing:
            hold_edit(self, self.finish)

    def intercepts(self, event: QEvent) -> bool:
        """Offer the field's event here first. If True, the field must leave it alone."""
        if isinstance(event, QFocusEvent):
            if event.lostFocus() and event.reason() != Qt.FocusReason.PopupFocusReason:
                self.finish()
        elif isinstance(event, QKeyEvent):
            keys = QKeySequence.StandardKey
            if not self.editing and (event.matches(keys.Undo) or event.matches(keys.Redo)):
                event.ignore()
                return True
            if self.editing and event.key() == Qt.Key.Key_Escape:
                event.accept()
                if event.type() == QEvent.Type.KeyPress:
                    self.revert()
                return True
        return False
