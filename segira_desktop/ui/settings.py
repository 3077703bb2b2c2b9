"""What the program remembers between starts. None of it is part of a campaign."""

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

from segira_desktop import paths

_MOST_RECENT = 8


def _file() -> QSettings:
    return QSettings(str(paths.data_folder() / "settings.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: Any = None) -> Any:
    try:
        return json.loads(str(_file().value(key)))
    except ValueError:
        return default


def remember(key: str, value: Any) -> None:
    """`value` is anything that JSON can hold."""
    _file().setValue(key, json.dumps(value))


def recent_campaigns() -> list[Path]:
    """The latest first."""
    return [Path(path) for path in recall("recent", [])]


def note_opened(path: Path) -> None:
    others = [other for other in recent_campaigns() if other != path]
    remember("recent", [str(each) for each in (path, *others)][:_MOST_RECENT])
