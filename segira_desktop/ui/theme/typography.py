"""The bundled typeface, and the text size that every length follows."""

from enum import IntEnum
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontMetricsF

from segira_desktop.sheets.fonts import bundled_family

HEADING_SIZE = 11


class Weight(IntEnum):
    REGULAR = 400
    MEDIUM = 500
    SEMIBOLD = 600
    BOLD = 700


_scale = 1.0


def set_text_scale(scale: float) -> None:
    global _scale
    _scale = min(max(scale, 1.0), 1.5)
    font.cache_clear()
    metrics.cache_clear()
    advance.cache_clear()
    cap_height.cache_clear()


def px(length: float) -> int:
    """A length given at 100% text, at the present text size."""
    return round(length * _scale)


@cache
def font(size: int = 13, weight: Weight = Weight.REGULAR) -> QFont:
    """Inter, `size` pixels high at 100% text. It is shared: copy it before changing it."""
    face = QFont(bundled_family())
    face.setPixelSize(px(size))
    face.setWeight(QFont.Weight(weight))
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if (size, weight) == (HEADING_SIZE, Weight.BOLD):
        face.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.6)
    return face


@cache
def metrics(size: int = 13, weight: Weight = Weight.REGULAR) -> QFontMetricsF:
    return QFontMetricsF(font(size, weight))


@cache
def cap_height(size: int) -> float:
    return metrics(size).capHeight()


@lru_cache(maxsize=4096)
def advance(text: str, size: int, weight: Weight) -> float:
    """The width of one line. The same few words are measured at every layout and paint."""
    return metrics(size, weight).horizontalAdvance(text.replace("\n", " "))
