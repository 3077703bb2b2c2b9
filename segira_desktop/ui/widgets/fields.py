"""Text that is edited where it stands.

`committed` fires after a pause in typing and on leaving the field. Pass the record's id as the
`key` of `set_text`: a new key shows its text at once, even while the field has the focus.
"""

from collections.abc import Hashable

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from segira_desktop.ui.theme import Tone, Weight, dress, font, metrics, px
from segira_desktop.ui.widgets.editing import PAUSE_MS, Typing
from segira_desktop.ui.widgets.keys import ENTER_KEYS
from segira_desktop.ui.widgets.line_edit import Frame, LineEdit
from segira_desktop.ui.widgets.painting import canvas
from segira_desktop.ui.widgets.text import Run, paint_text, text_width
from segira_desktop.ui.widgets.tips import set_cut_text


class InlineEdit(LineEdit):
    """What one-line fields of text and of numbers share."""

    # Qt sends events before `__init__` has made `typing`.
    _typing: Typing | None = None

    def __init__(
        self, name: str, size: int, weight: Weight, pause_ms: int | None, frame: Frame
    ) -> None:
        super().__init__(name, frame)
        self._size, self._weight = size, weight
        self.typing = self._typing = Typing(self, self.text, self._write, pause_ms)
        self.textEdited.connect(self.typing.typed)
        self.setFont(font(size, weight))

    def _write(self, text: str) -> None:
        self.setText(text)
        if not self.hasFocus():
            self.setCursorPosition(0)
        self.updateGeometry()

    def event(self, event: QEvent) -> bool:
        return bool(self._typing and self._typing.intercepts(event)) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.typing.finish()
        super().keyPressEvent(event)


class LineField(InlineEdit):
    """One line, frameless until hovered. It asks for the width of its text."""

    committed = Signal(str)

    def __init__(
        self,
        name: str,
        *,
        placeholder: str = "",
        size: int = 13,
        weight: Weight = Weight.REGULAR,
        tone: Tone = Tone.TEXT,
        framed: bool = False,
    ) -> None:
        super().__init__(name, size, weight, PAUSE_MS, "framed" if framed else "inline")
        self.setPlaceholderText(placeholder)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_tone(tone)
        self.typing.committed.connect(self.committed)
        self.textEdited.connect(self.updateGeometry)

    def set_text(self, text: str, key: Hashable = None) -> None:
        self.typing.show(text, key)

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = self.textMargins().left() + 2
        place = self.rect().adjusted(inset, 0, -inset, 0)
        cut = text_width(self.text(), self._size, self._weight) > place.width()
        set_cut_text(self, self.text() if cut else "")
        if self.hasFocus() or not cut:
            super().paintEvent(event)
            return
        with canvas(self) as painter:
            self.paint_frame(painter)
            paint_text(painter, place, Run(self.text(), self._tone, self._weight, self._size))

    def sizeHint(self) -> QSize:
        width = text_width(self.text() or self.placeholderText(), self._size, self._weight)
        return QSize(min(max(width + 12, px(48)), px(480)), self._height())

    def minimumSizeHint(self) -> QSize:
        return QSize(px(48), self._height())


class TextField(QPlainTextEdit):
    """Paragraphs, at least `lines` high. Tab leaves it."""

    committed = Signal(str)
    # Qt sends events before `__init__` has made `typing`.
    _typing: Typing | None = None

    def __init__(
        self, name: str, *, placeholder: str = "", lines: int = 3, framed: bool = False
    ) -> None:
        super().__init__()
        self._height = round(metrics().lineSpacing() * lines) + 16
        self._writing = False
        self.typing = self._typing = Typing(self, self.text, self._write, PAUSE_MS)
        self.typing.committed.connect(self.committed)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        dress(self, "framed" if framed else "inline", "bars")
        self.setTabChangesFocus(True)
        # A line that just fits would have the two scroll bars call each other up for ever.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(2)
        # Last, since setting the margin counts as a change of text.
        self.textChanged.connect(self._typed)

    def text(self) -> str:
        return self.toPlainText()

    def set_text(self, text: str, key: Hashable = None) -> None:
        self.typing.show(text, key)

    def _write(self, text: str) -> None:
        self._writing = True
        self.setPlainText(text)
        self._writing = False

    def _typed(self) -> None:
        if not self._writing:
            self.typing.typed()

    def event(self, event: QEvent) -> bool:
        return bool(self._typing and self._typing.intercepts(event)) or super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(px(240), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), self._height)
