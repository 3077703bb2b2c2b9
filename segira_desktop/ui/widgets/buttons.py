"""Buttons. They paint themselves, so their text elides and is never read as markup."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from segira_desktop.ui.theme import Surface, Tone, Weight, colour, px, tint
from segira_desktop.ui.widgets.keys import ENTER_KEYS
from segira_desktop.ui.widgets.painting import canvas, paint_box, paint_focus, paint_icon
from segira_desktop.ui.widgets.text import Run, paint_text, plain, text_width
from segira_desktop.ui.widgets.tips import literal, set_cut_text, set_tip


class Button(QPushButton):
    """`hint` is small print after the text, such as a key or a price."""

    HEIGHT, PADDING, TEXT_SIZE = 30, 12, 13
    INK, RING = Tone.TEXT, Tone.ACCENT

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        *,
        icon: str | None = None,
        hint: str = "",
    ) -> None:
        super().__init__()
        self._icon = icon
        self._runs: list[Run] = []
        self._width = 0
        self._once = False
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._label(text, hint)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_text(self, text: str, hint: str | None = None) -> None:
        hint = self._hint if hint is None else hint
        if (text, hint) != (self._text, self._hint):
            self._label(text, hint)
            self.updateGeometry()
            self.update()

    def set_icon(self, name: str) -> None:
        if name != self._icon:
            self._icon = name
            self.updateGeometry()
            self.update()

    def widen(self) -> "Button":
        """Let the button fill the width that it is given."""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        return self

    def once(self) -> Self:
        """For a button that spends something: a double-click counts as one click."""
        self._once = True
        return self

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._once:
            super().mouseDoubleClickEvent(event)

    def _label(self, text: str, hint: str) -> None:
        self._text: str = text
        self._hint: str = hint
        self._runs = [Run(text, weight=Weight.SEMIBOLD, size=self.TEXT_SIZE)]
        if hint:
            self._runs.append(Run(f"   {hint}", size=11))
        self._width = text_width(self._runs)
        self.setText(literal(text))
        self.setAccessibleName(text)

    def _lead(self) -> int:
        return px(16) + (6 if self._text else 0) if self._icon else 0

    def sizeHint(self) -> QSize:
        return QSize(self._lead() + self._width + 2 * self.PADDING, px(self.HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(80), px(self.HEIGHT)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = self.INK if self.isEnabled() else Tone.MUTED
        room = self.width() - self._lead() - min(8, 2 * self.PADDING)
        runs = self._runs if self._width <= room else self._runs[:1]
        width = min(text_width(runs), room)
        x = (self.width() - self._lead() - width) // 2
        with canvas(self) as painter:
            if self.isEnabled():
                self._paint_face(painter)
            else:
                self._paint_disabled(painter)
            if self._icon:
                paint_icon(painter, QRect(x, 0, px(16), self.height()), self._icon, ink)
            place = QRect(x + self._lead(), 0, width, self.height())
            paint_text(painter, place, runs, tone=ink)
            paint_focus(painter, self, tone=self.RING)
        set_cut_text(self, plain(self._runs) if self._width > room else "")

    def _paint_face(self, painter: QPainter) -> None:
        face = colour(Surface.RAISED)
        if self.isDown() or self.isChecked():
            face = tint(Tone.ACCENT, 0.2)
        border = Surface.EDGE if self.underMouse() else Surface.TRACK
        paint_box(painter, self.rect(), face, colour(border))

    def _paint_disabled(self, painter: QPainter) -> None:
        paint_box(painter, self.rect(), None, colour(Surface.EDGE), dashed=True)


class PrimaryButton(Button):
    """The one thing that a pane is for."""

    INK, RING = Tone.ON_ACCENT, Tone.TEXT

    def _paint_face(self, painter: QPainter) -> None:
        strength = 0.8 if self.isDown() else 0.9 if self.underMouse() else 1
        paint_box(painter, self.rect(), tint(Tone.ACCENT, strength))


class LinkButton(Button):
    """A small action, such as Add in a card's corner."""

    HEIGHT, PADDING, TEXT_SIZE = 20, 4, 12
    INK = Tone.ACCENT

    def _paint_face(self, painter: QPainter) -> None:
        if self.underMouse() or self.isChecked():
            paint_box(painter, self.rect(), tint(self.INK, 0.16))

    def _paint_disabled(self, painter: QPainter) -> None:
        painter.setOpacity(0.55)


class IconButton(LinkButton):
    """An icon alone. Its `name` is also its tooltip."""

    INK = Tone.MUTED

    def __init__(
        self, icon: str, name: str, on_click: Callable[[], object] | None = None, *, size: int = 24
    ) -> None:
        super().__init__("", on_click, icon=icon)
        self.setFixedSize(px(size), px(size))
        self.set_name(name)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        set_tip(self, name)
