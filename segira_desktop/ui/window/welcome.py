"""The first screen, shown while no campaign is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from segira_desktop import APP_NAME, paths
from segira_desktop.ui import settings
from segira_desktop.ui.theme import Tone, Weight, px
from segira_desktop.ui.widgets.buttons import Button, LinkButton, PrimaryButton
from segira_desktop.ui.widgets.cards import Panel
from segira_desktop.ui.widgets.labels import Heading, Icon, Label
from segira_desktop.ui.widgets.layout import STRETCH, Scroll, add, box, column, row
from segira_desktop.ui.widgets.text import CENTRE
from segira_desktop.ui.widgets.tips import set_tip


class Opener(Protocol):
    def new_campaign(self) -> None: ...
    def open_demo(self) -> None: ...
    def choose_campaign(self) -> None: ...
    def open_campaign(self, path: Path) -> bool: ...


class Welcome(QWidget):
    def __init__(self, opener: Opener) -> None:
        super().__init__()
        self.new = PrimaryButton("New campaign", opener.new_campaign)
        self.demo = Button("Open the demo", opener.open_demo)
        self.open = Button("Open…", opener.choose_campaign)
        logo = QLabel()
        logo.setPixmap(QIcon(str(paths.RESOURCES / "app" / "icon.png")).pixmap(px(72)))
        ways = row(
            _way(
                "plus",
                "Start your own",
                "Give it a name and pick your games. That is all.",
                self.new,
            ),
            _way(
                "users",
                "Look around first",
                "A party in trouble, ready to play. Nothing in it can be broken.",
                self.demo,
            ),
            _way(
                "folder-open",
                "Carry on",
                "A campaign is one file, from this computer or another.",
                self.open,
            ),
            gap=12,
        )
        middle = column(
            row(STRETCH, logo, STRETCH),
            Label(APP_NAME, size=24, weight=Weight.BOLD, align=CENTRE),
            Label(
                "Downtime, gear, clocks and factions for your table. "
                "There is no Save, and everything can be undone.",
                tone=Tone.MUTED,
                wrap=True,
                align=CENTRE,
            ),
            12,
            ways,
            8,
            _recent(opener.open_campaign),
        )
        centre = box(middle)
        centre.setMaximumWidth(px(780))
        page = column(STRETCH, row(STRETCH, (centre, 100), STRETCH), STRETCH, margins=16)
        self.setLayout(column(Scroll(page)))


def _way(icon: str, title: str, text: str, button: Button) -> tuple[Panel, int]:
    panel = Panel(
        column(
            row(Icon(icon, Tone.ACCENT, 20), (Label(title, size=15, weight=Weight.SEMIBOLD), 1)),
            Label(text, tone=Tone.MUTED, wrap=True),
            STRETCH,
            button.widen(),
            gap=10,
            margins=16,
        )
    )
    return panel, 1


def _recent(open_campaign: Callable[[Path], object]) -> QWidget:
    recent, lines = settings.recent_campaigns()[:5], column(gap=4)
    if recent:
        add(lines, Heading("Recent"))
    for path in recent:
        link = LinkButton(path.stem, partial(open_campaign, path))
        set_tip(link, str(path))
        add(lines, row(link, (Label(str(path.parent), size=12, tone=Tone.MUTED), 1)))
    return box(lines)
