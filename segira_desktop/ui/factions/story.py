"""The notes and the history of a faction or contact."""

from PySide6.QtWidgets import QWidget

from segira_desktop.rules.records import Contact, Faction
from segira_desktop.ui.clocks.history import ClockHistory
from segira_desktop.ui.session import Session
from segira_desktop.ui.theme import Tone
from segira_desktop.ui.widgets.fields import TextField
from segira_desktop.ui.widgets.labels import Icon
from segira_desktop.ui.widgets.layout import column, row


class Story(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._id = 0
        self.notes = TextField("Notes", placeholder="What the party knows", lines=4, framed=True)
        self.notes.committed.connect(lambda text: session.edit(self._id, notes=text))
        self.gm_notes = TextField(
            "GM notes", placeholder="GM notes, never shown to players", lines=3, framed=True
        )
        self.gm_notes.committed.connect(lambda text: session.edit(self._id, gm_notes=text))
        self.history = ClockHistory(session)
        public = row(Icon("eye"), (self.notes, 1))
        private = row(Icon("eye-slash", Tone.SECRET), (self.gm_notes, 1))
        self.setLayout(column((public, 1), (private, 1), 4, self.history))

    def show_side(self, side: Faction | Contact) -> None:
        self._id = side.id
        self.notes.set_text(side.notes, side.id)
        self.gm_notes.set_text(side.gm_notes, side.id)
        self.history.show_history(side.id)
