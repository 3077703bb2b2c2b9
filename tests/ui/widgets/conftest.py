import pytest

from segira_desktop.ui.theme import apply_theme
from segira_desktop.ui.widgets.layout import box, column


@pytest.fixture
def show(qapp, qtbot):
    """Puts widgets in a column, in an active window."""
    apply_theme("light")
    windows = []

    def show(*widgets, width=400):
        window = box(column(*widgets))
        windows.append(window)
        qtbot.addWidget(window)
        window.resize(width, 300)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return show


@pytest.fixture
def heard():
    """Collects what a signal emits."""

    def heard(signal):
        values = []
        signal.connect(lambda *args: values.append(args[0] if args else None))
        return values

    return heard
