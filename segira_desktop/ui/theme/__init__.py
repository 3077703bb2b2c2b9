"""The window's look: colour tokens, type, icons and the stylesheet."""

from segira_desktop.ui.theme.icons import icon, pixmap
from segira_desktop.ui.theme.stylesheet import Mode, theme_applied
from segira_desktop.ui.theme.tokens import Surface, Tone, colour, fill, tint
from segira_desktop.ui.theme.typography import Weight, font, metrics, px

__all__ = [
    "Mode",
    "Surface",
    "Tone",
    "Weight",
    "colour",
    "fill",
    "font",
    "icon",
    "metrics",
    "pixmap",
    "px",
    "theme_applied",
    "tint",
]
