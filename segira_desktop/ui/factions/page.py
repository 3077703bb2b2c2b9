"""The Factions tab: the overview and the map, and a pane for the selected faction or contact."""

from segira_desktop.rules.records import Id
from segira_desktop.ui.factions.tables import FactionTable
from segira_desktop.ui.lazy import load
from segira_desktop.ui.pages import Page
from segira_desktop.ui.session import Session
from segira_desktop.ui.widgets.buttons import Button, PrimaryButton
from segira_desktop.ui.widgets.cards import Panel
from segira_desktop.ui.widgets.inputs import FilterField
from segira_desktop.ui.widgets.layout import STRETCH, column, row


class FactionsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        new = PrimaryButton("New faction", self.new_faction, icon="plus")
        contact = Button("New contact", self.new_contact, icon="user-plus")
        self.filter, self.factions = FilterField("Filter"), FactionTable(session)
        self.filter.changed.connect(self.refresh)
        self.setLayout(
            column(row(new, contact, STRETCH, self.filter), Panel(column(self.factions)))
        )

    def refresh(self) -> None:
        self.factions.show_matching(self.filter)

    def reveal(self, id: Id) -> None:
        record = self.session.state.record(id)
        self.factions.select(getattr(record, "faction_id", id))

    def new_faction(self) -> None:
        load("factions.dialogs:NewFactionDialog")(self.session, self.reveal).open()

    def new_contact(self) -> None:
        load("factions.dialogs:NewContactDialog")(self.session, self.reveal, None).open()
