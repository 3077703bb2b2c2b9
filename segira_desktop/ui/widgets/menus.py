"""Menus declared as data."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from segira_desktop.ui.theme import Tone, dress, icon
from segira_desktop.ui.widgets.tips import as_tip, literal


class MenuItem(NamedTuple):
    """A line of a menu. A `reason` disables it and says why."""

    text: str
    run: Callable[[], object]
    icon: str | None = None
    reason: str | None = None
    checked: bool | None = None


def build_menu(parent: QWidget, items: Iterable[MenuItem | None]) -> QMenu:
    """A menu of these items, with a separator for each None."""
    menu = QMenu(parent)
    dress(menu, "menu")
    menu.setToolTipsVisible(True)
    for item in items:
        if item is None:
            menu.addSeparator()
            continue
        action = menu.addAction(literal(item.text))
        action.triggered.connect(lambda _=False, run=item.run: run())
        action.setCheckable(item.checked is not None)
        action.setChecked(bool(item.checked))
        if item.icon:
            action.setIcon(icon(item.icon, Tone.MUTED))
        if item.reason:
            action.setEnabled(False)
            action.setToolTip(as_tip(item.reason))
    return menu


def pop_up(anchor: QWidget, items: Iterable[MenuItem | None], at: QPoint | None = None) -> QMenu:
    """Open a menu under `anchor`, or at a point on the screen. It is deleted on closing."""
    menu = build_menu(anchor, items)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(anchor.mapToGlobal(QPoint(0, anchor.height())) if at is None else at)
    return menu
