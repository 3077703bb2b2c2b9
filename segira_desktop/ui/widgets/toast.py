"""A passing notice at the foot of a window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from segira_desktop.ui.theme import Surface, Tone, colour, px
from segira_desktop.ui.widgets.buttons import IconButton, LinkButton
from segira_desktop.ui.widgets.labels import Icon, Label
from segira_desktop.ui.widgets.layout import row
from segira_desktop.ui.widgets.painting import canvas, paint_box

_ICONS = {Tone.GOOD: "check", Tone.WARN: "warning", Tone.BAD: "warning-circle"}
_SHOWN_MS, _MS_A_LETTER = 6000, 40


class Toast(QWidget):
    """Make one for a window. Each notice replaces the last, and stays while it is hovered."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._tone = Tone.ACCENT
        self._run: Callable[[], object] | None = None
        self._icon = Icon(None)
        self.label = Label(wrap=True)
        self.button = LinkButton("", self._act)
        dismiss = IconButton("x", "Dismiss", self.hide)
        self.setLayout(row(self._icon, (self.label, 1), self.button, dismiss, margins=(12, 8)))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._expire)
        self.hide()

    def show_notice(
        self,
        text: str,
        tone: Tone = Tone.ACCENT,
        action: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        """`action` is a button's text and what it does, such as ("Undo", undo)."""
        self._tone = tone
        caption, self._run = action or ("", None)
        self._icon.set_icon(_ICONS.get(tone, "info"), tone)
        self.label.set_text(text)
        self.button.set_text(caption)
        self.button.setVisible(action is not None)
        self.setAccessibleName(text)
        if window := self.parentWidget():
            window.installEventFilter(self)
            self._place(window.size())
        self.show()
        self.raise_()
        self.update()
        self._timer.start(_SHOWN_MS + _MS_A_LETTER * len(text))

    def _act(self) -> None:
        self.hide()
        if self._run:
            self._run()

    def _expire(self) -> None:
        if not self.underMouse():
            self._timer.stop()
            self.hide()

    def _place(self, room: QSize) -> None:
        width = min(self.sizeHint().width(), px(640), room.width() - 32)
        height = max(self.heightForWidth(width), px(40))
        self.setGeometry((room.width() - width) // 2, room.height() - height - 20, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._place(event.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas(self) as painter:
            paint_box(painter, self.rect(), colour(Surface.RAISED), colour(self._tone), radius=8)
