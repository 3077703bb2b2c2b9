"""The Characters tab."""

from segira_desktop.ui.pages import Page
from segira_desktop.ui.session import Session
from segira_desktop.ui.widgets.cards import Card
from segira_desktop.ui.widgets.labels import Label
from segira_desktop.ui.widgets.layout import STRETCH, row


class CharactersPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._names = Label(wrap=True)
        self.setLayout(row(Card("With the party", self._names, STRETCH)))

    def refresh(self) -> None:
        self._names.set_text("\n".join(member.name for member in self.session.state.members))
