"""Icons from resources/icons, drawn in a tone."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from segira_desktop.paths import RESOURCES
from segira_desktop.ui.theme.tokens import Tone, colour
from segira_desktop.ui.theme.typography import px


def pixmap(name: str, tone: Tone = Tone.TEXT, size: int = 16, ratio: float = 2) -> QPixmap:
    """The icon for a screen with `ratio` device pixels to a logical one."""
    return _render(name, colour(tone).name(), px(size), ratio)


def icon(name: str, tone: Tone = Tone.TEXT, size: int = 16) -> QIcon:
    """The icon for menus and Qt's own widgets, sharp at 100% and 200%."""
    both = QIcon(pixmap(name, tone, size, 1))
    both.addPixmap(pixmap(name, tone, size, 2))
    return both


@cache
def _render(name: str, ink: str, side: int, ratio: float) -> QPixmap:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes()
    image = QPixmap(round(side * ratio), round(side * ratio))
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(drawing.replace(b"currentColor", ink.encode())).render(painter)
    image.setDevicePixelRatio(ratio)
    return image
