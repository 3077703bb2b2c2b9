"""The base of every one-line field. It paints its own frame, which is cheaper than a stylesheet."""

from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit

from segira_desktop.ui.theme import Surface, Tone, colour
from segira_desktop.ui.widgets.painting import canvas, paint_box

# An inline field has a frame only under the pointer or with the focus, and a bare one never.
Frame = Literal["framed", "inline", "bare"]
_PADDING = {"framed": (8, 6), "inline": (3, 2), "bare": (0, 0)}


class LineEdit(QLineEdit):
    def __init__(self, name: str, frame: Frame = "framed") -> None:
        super().__init__()
        self._frame, self._tone = frame, Tone.TEXT
        sides, self._ends = _PADDING[frame]
        self.setAccessibleName(name)
        self.setFrame(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setTextMargins(sides, 0, sides, 0)
        self._ink()

    def set_tone(self, tone: Tone) -> None:
        if tone is not self._tone:
            self._tone = tone
            self._ink()

    def _ink(self) -> None:
        palette, roles = self.palette(), QPalette.ColorRole
        palette.setColor(roles.Base, Qt.GlobalColor.transparent)
        palette.setColor(roles.Text, colour(self._tone))
        palette.setColor(QPalette.ColorGroup.Disabled, roles.Text, colour(Tone.MUTED))
        self.setPalette(palette)

    def paint_frame(self, painter: QPainter) -> None:
        rect, ground, edge = self.rect(), colour(Surface.FIELD), colour(Surface.EDGE)
        if self._frame == "bare":
            return
        if self.hasFocus():
            paint_box(painter, rect, ground, colour(Tone.ACCENT), width=2)
        elif self._frame == "framed":
            is_on = self.isEnabled()
            paint_box(painter, rect, ground if is_on else None, edge, dashed=not is_on)
        elif self.underMouse() and self.isEnabled():
            paint_box(painter, rect, None, edge)

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas(self) as painter:
            self.paint_frame(painter)
        super().paintEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self._height())

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), self._height())

    def _height(self) -> int:
        return self.fontMetrics().height() + 2 + 2 * self._ends
