"""A list of records as a table. A thousand rows cost what the visible ones do."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import Generic, TypeVar

from PySide6.QtCore import QItemSelection, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from segira_desktop.ui.theme import dress, px
from segira_desktop.ui.widgets.editing import commit_pending_edits
from segira_desktop.ui.widgets.keys import ENTER_KEYS, NUDGES
from segira_desktop.ui.widgets.table_model import Column, RecordModel
from segira_desktop.ui.widgets.table_parts import Cells, Titles, padded

R = TypeVar("R")


class RecordTable(QTableView, Generic[R]):
    """Put it in a Panel. Given a `group`, it rules lines between groups instead of between rows.

    Signals carry a record's key, and tell only of what the user did.
    """

    selected = Signal(object)
    opened = Signal(object)  # Enter, or a double click on a plain cell
    delete_pressed = Signal(object)
    nudged = Signal(object, int)  # + or −
    menu_requested = Signal(object, QPoint)  # the point is on the screen

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[R]],
        *,
        key: Callable[[R], Hashable] = attrgetter("id"),
        group: Callable[[R], object] | None = None,
        row_height: int = 32,
    ) -> None:
        super().__init__()
        self._quiet = False
        self.rows = RecordModel(columns, key)
        self.rows.setParent(self)
        titles = Titles(self.rows)
        self.setHorizontalHeader(titles)
        self.setModel(self.rows)
        self.setItemDelegate(Cells(self, self.rows, group))
        self.setAccessibleName(name)
        dress(self, "view", "bars")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        triggers = QTableView.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(row_height))
        titles.sectionPressed.disconnect()
        titles.sectionEntered.disconnect()
        titles.sectionClicked.connect(self._title_clicked)
        for place, column in enumerate(columns):
            modes = QHeaderView.ResizeMode
            titles.setSectionResizeMode(place, modes.Fixed if column.width else modes.Stretch)
            if column.width:
                titles.resizeSection(place, px(column.width))

    def show_records(self, records: Iterable[R]) -> None:
        """Keeps the selection, the scroll position and an open editor."""
        key, scrolled = self.selected_key(), self.verticalScrollBar().value()
        self._quiet = True
        self.rows.show_records(records)
        self._quiet = False
        if self.selected_key() != key:
            self.select(None)
            self.verticalScrollBar().setValue(scrolled)

    def selected_record(self) -> R | None:
        chosen = self.selectedIndexes()
        return self.rows.records[chosen[0].row()] if chosen else None

    def selected_key(self) -> Hashable:
        record = self.selected_record()
        return None if record is None else self.rows.key(record)

    def select(self, key: Hashable) -> None:
        """Select a record and scroll to it. A key that is not listed selects nothing."""
        if key is not None and key == self.selected_key():
            return
        row = self.rows.row_of(key)
        self._quiet = True
        if row is None:
            self.selectionModel().clear()
        else:
            self.setCurrentIndex(self.rows.index(row, max(0, self.currentIndex().column())))
            self.scrollTo(self.currentIndex())
        self._quiet = False

    def sort_by(self, column: int, *, descending: bool = False) -> None:
        orders = Qt.SortOrder
        self.rows.sort(column, orders.DescendingOrder if descending else orders.AscendingOrder)
        self.horizontalHeader().viewport().update()

    def edit_cell(self, key: Hashable, column: int) -> None:
        row = self.rows.row_of(key)
        if row is not None and self.state() != QTableView.State.EditingState:
            self.select(key)
            self.edit(self.rows.index(row, column))

    def cell_rect(self, key: Hashable, column: int) -> QRect:
        """The rectangle, in the viewport, that the column's `paint` and `click` are given."""
        row = self.rows.row_of(key)
        if row is None:
            return QRect()
        return padded(self.visualRect(self.rows.index(row, column)), column, self.rows)

    def _title_clicked(self, column: int) -> None:
        if self.rows.columns[column].sort:
            again = column == self.rows.sorted_by
            self.sort_by(column, descending=again and not self.rows.descending)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._quiet:
            key = self.selected_key()
            commit_pending_edits()
            self.select(key)
            self.selected.emit(key)

    def _click_cell(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        index = self.indexAt(point)
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return False
        if click := self.rows.columns[index.column()].click:
            rect = padded(self.visualRect(index), index.column(), self.rows)
            click(self.rows.records[index.row()], rect, point)
        return click is not None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._click_cell(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._click_cell(event):
            return
        super().mouseDoubleClickEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and not self.rows.columns[index.column()].edit:
            self.opened.emit(self.selected_key())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (key := self.selected_key()) is not None:
            self.menu_requested.emit(key, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = self.selected_key()
        if key is None or self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif step := NUDGES.get(event.key()):
            self.nudged.emit(key, step)
        elif event.matches(QKeySequence.StandardKey.Delete):
            # Held down, it would go on to delete each row that took this one's place.
            if not event.isAutoRepeat():
                self.delete_pressed.emit(key)
        elif event.key() in ENTER_KEYS:
            self.opened.emit(key)
            event.ignore()
        else:
            super().keyPressEvent(event)
