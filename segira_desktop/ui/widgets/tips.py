"""Tooltips and captions that show the user's text as it was typed."""

from html import escape

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QToolTip, QWidget

_LONGEST_UNWRAPPED = 60


def literal(text: str) -> str:
    """For Qt's own buttons, tabs and menus, which take a lone & for a shortcut."""
    return text.replace("&", "&&")


def as_tip(text: str) -> str:
    """For a tooltip, where Qt would otherwise guess whether the text is markup."""
    spacing = "pre" if len(text) <= _LONGEST_UNWRAPPED else "pre-wrap"
    style = f"white-space:{spacing}; margin:0 4px"
    return f'<p style="{style}">{escape(text, quote=False)}</p>' if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    _note(widget, "tip", text)


def set_cut_text(widget: QWidget, text: str) -> None:
    """Give an elided widget's full text in its tooltip; "" once it fits."""
    _note(widget, "cut", text)


def allow(widget: QWidget, reason: str | None) -> None:
    """Enable the widget or, given a reason, disable it and say why in its tooltip."""
    widget.setEnabled(not reason)
    _note(widget, "reason", reason or "")


def show_tip(widget: QWidget, text: str) -> None:
    """Say something under the widget now, without waiting for the pointer."""
    QToolTip.showText(widget.mapToGlobal(QPoint(0, widget.height() // 2)), as_tip(text), widget)


def _note(widget: QWidget, kind: str, text: str) -> None:
    if (widget.property(kind) or "") == text:
        return
    widget.setProperty(kind, text)
    notes = (widget.property("cut"), widget.property("reason") or widget.property("tip"))
    widget.setToolTip(as_tip("\n".join(filter(None, notes))))
