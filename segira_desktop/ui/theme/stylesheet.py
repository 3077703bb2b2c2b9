"""Dresses the application, over Fusion: a palette and one stylesheet, all from the tokens."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from string import Template
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from segira_desktop.paths import RESOURCES
from segira_desktop.ui.theme.tokens import Surface, Tone, colour, set_dark, tint
from segira_desktop.ui.theme.typography import font, px, set_text_scale

Mode = Literal["system", "light", "dark"]

_SCHEMES = {
    "system": Qt.ColorScheme.Unknown,
    "light": Qt.ColorScheme.Light,
    "dark": Qt.ColorScheme.Dark,
}
_Role = QPalette.ColorRole
_INKS = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText)
_ROLES: dict[Tone | Surface, tuple[QPalette.ColorRole, ...]] = {
    Surface.WINDOW: (_Role.Window,),
    Surface.PANEL: (_Role.Base,),
    Surface.RAISED: (_Role.AlternateBase, _Role.Button, _Role.ToolTipBase),
    Tone.TEXT: _INKS,
    Tone.MUTED: (_Role.PlaceholderText,),
    Tone.ACCENT: (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited),
    Tone.ON_ACCENT: (_Role.HighlightedText,),
}


@contextmanager
def theme_applied(app: QApplication, mode: Mode, text_scale: float = 1.0) -> Iterator[None]:
    """Set the theme and text size (1.0 to 1.5), and rebuild the window inside this block.

    The stylesheet comes last: under one, Qt restyles a widget each time it is put into another.
    """
    hints = app.styleHints()
    hints.setColorScheme(_SCHEMES[mode])
    dark = hints.colorScheme() == Qt.ColorScheme.Dark if mode == "system" else mode == "dark"
    set_dark(dark)
    set_text_scale(text_scale)
    sheet = _stylesheet(dark)
    if sheet == app.styleSheet():
        yield
        return
    # While a stylesheet is set, Qt does not hand a new palette or font on to every widget.
    app.setStyleSheet("")
    app.setPalette(_palette())
    app.setFont(font())
    try:
        yield
    finally:
        app.setStyleSheet(sheet)


def _palette() -> QPalette:
    palette = QPalette(colour(Surface.RAISED), colour(Surface.WINDOW))
    for token, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, colour(token))
    for role in _INKS:
        palette.setColor(QPalette.ColorGroup.Disabled, role, colour(Surface.EDGE))
    return palette


def _stylesheet(dark: bool) -> str:
    folder = RESOURCES / "themes"
    template = (folder / "window.qss").read_text(encoding="utf-8")
    scaled = re.sub(r"(\d+)dp\b", lambda length: f"{px(int(length[1]))}px", template)
    tokens: list[Tone | Surface] = [*Tone, *Surface]
    return Template(scaled).substitute(
        {token.name.lower(): colour(token).name() for token in tokens},
        selected=tint(Tone.ACCENT, 0.18).name(),
        bad_tint=tint(Tone.BAD).name(),
        folder=folder.as_posix(),
        scheme="dark" if dark else "light",
    )
