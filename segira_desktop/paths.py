"""Where the program's own files and the user's files are."""

import os
import sys
from pathlib import Path

import platformdirs

from segira_desktop import APP_NAME

_PACKAGE = Path(__file__).resolve().parent
# A wheel and a frozen program carry these folders inside the package; a checkout, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
MIGRATIONS = _ROOT / "db"
DOCS = _ROOT / "docs"

HOME_VARIABLE = "SEGIRA_HOME"
PORTABLE_MARKER = "portable.txt"


def _home() -> Path | None:
    """One folder for all the user's files: SEGIRA_HOME, or one beside a portable program."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen)
    program = Path(sys.executable).parent
    portable = getattr(sys, "frozen", False) and (program / PORTABLE_MARKER).exists()
    return program / "Segira Data" if portable else None


def data_folder() -> Path:
    """Where settings, backups and logs go."""
    return _home() or platformdirs.user_data_path(APP_NAME, appauthor=False)


def campaigns_folder() -> Path:
    """Where a new campaign goes unless the GM picks a place."""
    home = _home()
    return home / "Campaigns" if home else platformdirs.user_documents_path() / APP_NAME
