"""Starts the product on a campaign, by its own command, and exits once that is painted."""

import sys

from PySide6.QtCore import QCoreApplication, QTimer

from segira_desktop.cli import main
from segira_desktop.ui.window.workspace import Workspace

Workspace.paintEvent = lambda *_: QTimer.singleShot(0, QCoreApplication.exit)
sys.exit(main())
