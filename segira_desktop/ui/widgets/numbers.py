"""Whole numbers within a range, typed or stepped."""

import re
from collections.abc import Hashable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from segira_desktop.rules import words
from segira_desktop.ui.theme import Surface, Tone, Weight, colour, px
from segira_desktop.ui.widgets.buttons import IconButton
from segira_desktop.ui.widgets.fields import InlineEdit
from segira_desktop.ui.widgets.keys import ENTER_KEYS
from segira_desktop.ui.widgets.layout import row
from segira_desktop.ui.widgets.line_edit import Frame
from segira_desktop.ui.widgets.painting import canvas, paint_box
from segira_desktop.ui.widgets.text import CENTRE, text_width
from segira_desktop.ui.widgets.tips import show_tip

_STEPS: dict[int, int] = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class NumberField(InlineEdit):
    """A number edited in place, or stepped by Up and Down.

    `changed` waits for Enter or for leaving, since the 1 on the way to 12 is not an edit.
    Anything out of range is explained and changes nothing.
    """

    changed = Signal(int)

    def __init__(
        self,
        name: str,
        low: int = 0,
        high: int = 99,
        *,
        signed: bool = False,
        step: int = 1,
        size: int = 13,
        weight: Weight = Weight.SEMIBOLD,
        align: Qt.AlignmentFlag = CENTRE,
        frame: Frame = "inline",
    ) -> None:
        super().__init__(name, size, weight, pause_ms=None, frame=frame)
        self._low, self._high, self._step = low, high, step
        self._signed = signed
        self._key: Hashable = None
        self.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)
        self.setMaxLength(40)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.typing.committed.connect(self._take)
        self.set_value(min(max(0, low), high))

    def value(self) -> int:
        return self._value

    def set_value(self, value: int, key: Hashable = None) -> None:
        """A new `key` (the record's id) shows the value even while the field is being typed in."""
        self._value, self._key = value, key
        self.typing.show(self._spell(value), key)

    def set_range(self, low: int, high: int) -> None:
        """The value stays as it is, so follow this with `set_value`."""
        if (low, high) != (self._low, self._high):
            self._low, self._high = low, high
            self.set_value(self._value, self._key)
            self.updateGeometry()

    def nudge(self, steps: int) -> None:
        """Step as the user would, stopping at the ends of the range."""
        self.typing.finish()
        self._change(min(max(self._value + steps * self._step, self._low), self._high))

    def _spell(self, value: int) -> str:
        return words.signed(value) if self._signed else str(value).replace("-", "−")

    def typed_value(self) -> int | None:
        """What stands in the field, confirmed or not; None unless it is a number in range."""
        digits = self.text().replace("−", "-").strip()
        valid = re.fullmatch(r"[+-]?\d+", digits) and self._low <= int(digits) <= self._high
        return int(digits) if valid else None

    def _take(self) -> None:
        value = self.typed_value()
        if value is None:
            show_tip(self, f"Type a whole number from {self._low} to {self._high}.")
        self._change(self._value if value is None else value)

    def _change(self, value: int) -> None:
        differs = value != self._value
        self.set_value(value, self._key)
        if differs:
            self.changed.emit(value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self.nudge(step)
        elif event.key() in ENTER_KEYS and self.typing.editing and self.typed_value() is None:
            # Enter stops here, or a dialog would be sent with the old number.
            self.typing.finish()
        else:
            super().keyPressEvent(event)
            if event.key() not in ENTER_KEYS:
                return
        self.selectAll()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            # After the click itself, which would clear the selection.
            QTimer.singleShot(0, self, self.selectAll)

    def sizeHint(self) -> QSize:
        shown = (re.sub(r"\d", "0", self._spell(n)) for n in (self._low, self._high, self._value))
        width = max(text_width(text, self._size, self._weight) for text in shown)
        return QSize(width + 12, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Stepper(QWidget):
    """− n +. Without its frame it shows the buttons only when hovered or focused."""

    changed = Signal(int)

    def __init__(
        self,
        name: str,
        low: int = 0,
        high: int = 99,
        *,
        signed: bool = False,
        step: int = 1,
        framed: bool = True,
    ) -> None:
        super().__init__()
        self._framed = framed
        self.field = NumberField(name, low, high, signed=signed, step=step, frame="bare")
        self.field.changed.connect(self.changed)
        self.field.installEventFilter(self)
        self.minus = IconButton("minus", f"Lower {name}", lambda: self.field.nudge(-1), size=22)
        self.plus = IconButton("plus", f"Raise {name}", lambda: self.field.nudge(1), size=22)
        self.setLayout(row(self.minus, self.field, self.plus, gap=0, margins=(3, 0)))
        for button in (self.minus, self.plus):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            button.setSizePolicy(policy)
            button.setVisible(framed)
        self.setAccessibleName(name)
        self.setFocusProxy(self.field)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(30 if framed else 26))

    def value(self) -> int:
        return self.field.value()

    def set_value(self, value: int, key: Hashable = None) -> None:
        self.field.set_value(value, key)

    def set_range(self, low: int, high: int) -> None:
        self.field.set_range(low, high)

    def begin_typing(self) -> None:
        """Take the keyboard, so that a digit replaces the number instead of joining it."""
        self.setFocus()
        self.field.selectAll()

    def set_name(self, name: str) -> None:
        if name != self.accessibleName():
            self.setAccessibleName(name)
            self.field.setAccessibleName(name)
            self.minus.set_name(f"Lower {name}")
            self.plus.set_name(f"Raise {name}")

    def _wake(self, hovered: bool) -> None:
        for button in (self.minus, self.plus):
            button.setVisible(self._framed or hovered or self.hasFocus())
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent):
            self._wake(self.underMouse())
        return False

    def enterEvent(self, event: QEnterEvent) -> None:
        self._wake(hovered=True)

    def leaveEvent(self, event: QEvent) -> None:
        self._wake(hovered=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        with canvas(self) as painter:
            if self.hasFocus():
                paint_box(painter, self.rect(), colour(Surface.FIELD), colour(Tone.ACCENT), width=2)
            elif self._framed:
                inks = colour(Surface.FIELD), colour(Surface.EDGE)
                paint_box(painter, self.rect(), *inks, dashed=not self.isEnabled())
