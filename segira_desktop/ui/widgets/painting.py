"""Shapes that widgets and item delegates both draw."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from segira_desktop.ui.theme import Surface, Tone, colour, fill, pixmap, px


def canvas(widget: QWidget) -> QPainter:
    """A smooth painter on the widget, for a `with` block."""
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def paint_box(
    painter: QPainter,
    rect: QRect | QRectF,
    background: QColor | None,
    border: QColor | None = None,
    *,
    radius: float = 6,
    width: float = 1,
    dashed: bool = False,
) -> None:
    """A rounded rectangle whose border lies inside `rect`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    shape = QRectF(rect)
    if border is None:
        painter.setPen(Qt.PenStyle.NoPen)
    else:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        painter.setPen(QPen(border, width, style))
        shape.adjust(width / 2, width / 2, -width / 2, -width / 2)
    painter.setBrush(Qt.BrushStyle.NoBrush if background is None else background)
    radius = min(radius, shape.height() / 2)
    painter.drawRoundedRect(shape, radius, radius)


def uses_keyboard(widget: QWidget) -> bool:
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


def paint_focus(
    painter: QPainter, widget: QWidget, radius: float = 6, tone: Tone = Tone.ACCENT
) -> None:
    """Ring the widget if it has the focus and the keyboard has been used to move about."""
    if widget.hasFocus() and uses_keyboard(widget):
        paint_box(painter, widget.rect(), None, colour(tone), radius=radius, width=2)


def paint_icon(
    painter: QPainter, rect: QRect, name: str, tone: Tone = Tone.TEXT, size: int = 16
) -> None:
    """An icon in the middle of `rect`."""
    side = px(size)
    corner = rect.topLeft() + QPoint((rect.width() - side) // 2, (rect.height() - side) // 2)
    painter.drawPixmap(corner, pixmap(name, tone, size, painter.device().devicePixelRatioF()))


def paint_bar(
    painter: QPainter, rect: QRect, value: float, total: float, tone: Tone = Tone.ACCENT
) -> None:
    """A track as large as `rect`, filled from the left."""
    paint_box(painter, rect, colour(Surface.TRACK), radius=3)
    if value > 0 and total > 0:
        filled = QRectF(rect)
        filled.setWidth(max(3, rect.width() * min(1, value / total)))
        paint_box(painter, filled, fill(tone), radius=3)


def strip(rect: QRect, height: int) -> QRect:
    """A band of this height across the middle of `rect`."""
    return QRect(rect.x(), rect.y() + (rect.height() - height) // 2, rect.width(), height)
