"""Every colour of the window, each as a (light, dark) pair."""

from enum import Enum
from functools import cache

from PySide6.QtGui import QColor


class _Token(Enum):
    # Every stroke of paint looks one up, and Enum's own hash is written in Python.
    __hash__ = object.__hash__


class Tone(_Token):
    """Inks. Each has a contrast of at least 5 to 1 on every surface and tint."""

    TEXT = ("#1D2326", "#E9EDEE")
    MUTED = ("#565F64", "#A2AFB6")
    ACCENT = ("#0B6670", "#66C7CC")
    GOOD = ("#3D6B14", "#A4CF7A")
    WARN = ("#875200", "#EFBA5C")
    BAD = ("#AE2A20", "#F5948A")
    SECRET = ("#6A3FB0", "#C4A9F5")
    ON_ACCENT = ("#FFFFFF", "#0B1A1C")


class Surface(_Token):
    """Backgrounds, lines and fills."""

    WINDOW = ("#F0EDE6", "#111518")
    PANEL = ("#FFFFFF", "#1A2024")
    RAISED = ("#F5F3EE", "#252D33")
    FIELD = ("#FFFFFF", "#111518")
    LINE = ("#DDD8CD", "#303A41")
    TRACK = ("#DDD8CD", "#414D55")
    EDGE = ("#87857C", "#6F7D86")
    GOLD = ("#C27F06", "#EFBA5C")


_dark = False


def set_dark(dark: bool) -> None:
    global _dark
    _dark = dark
    colour.cache_clear()
    tint.cache_clear()


def is_dark() -> bool:
    return _dark


@cache
def colour(token: Tone | Surface) -> QColor:
    """The token's colour in the present theme. It is shared: copy it before changing it."""
    return QColor(token.value[_dark])


def fill(tone: Tone) -> QColor:
    """The tone as a solid shape. Warning ink is too brown for that, so it fills in gold."""
    return colour(Surface.GOLD if tone is Tone.WARN else tone)


@cache
def tint(tone: Tone, share: float = 0.12) -> QColor:
    """A wash of the tone over a panel, for chips, notices and selected rows."""
    ink, panel = fill(tone), colour(Surface.PANEL)
    return QColor(
        round(panel.red() + (ink.red() - panel.red()) * share),
        round(panel.green() + (ink.green() - panel.green()) * share),
        round(panel.blue() + (ink.blue() - panel.blue()) * share),
    )
