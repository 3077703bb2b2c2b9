"""Which of the two games a campaign plays."""

from PySide6.QtWidgets import QWidget

from segira_desktop.ui.theme import Tone, px
from segira_desktop.ui.widgets.inputs import CheckBox
from segira_desktop.ui.widgets.labels import Label
from segira_desktop.ui.widgets.layout import column, row


class GamePicker(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.field = CheckBox("Field rules, from Segira", True)
        self.between = CheckBox("Between-session rules, from Necromancers Killed our Goblins", True)
        notes = (
            "Percentile tests, 8-hour shifts, fatigue, hunger and Supply.",
            "d6 pools, activities, coin and wealth, Favors, training and healing.",
        )
        field_note, between_note = (
            row(px(16) + 8, (Label(note, size=12, tone=Tone.MUTED, wrap=True), 1), gap=0)
            for note in notes
        )
        self.setLayout(column(self.field, field_note, 6, self.between, between_note, gap=2))
