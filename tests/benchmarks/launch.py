"""Starts the product on a campaign, by its own command, and exits once that is painted."""

import sys

from segira_desktop import cli

check_libraries = cli.missing_library_hint


def exit_once_painted(needs_display):
    """Hooked in just before Qt is loaded, so that the order of imports stays the product's own."""
    from PySide6.QtCore import QCoreApplication, QTimer

    from segira_desktop.ui.window.workspace import Workspace

    Workspace.paintEvent = lambda *_: QTimer.singleShot(0, QCoreApplication.exit)
    return check_libraries(needs_display)


cli.missing_library_hint = exit_once_painted
sys.exit(cli.main())
