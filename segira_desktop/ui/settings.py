"""What the program remembers between starts. None of it is part of a campaign."""

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, QTimer

from segira_desktop import paths

_MOST_RECENT = 8
_INI = QSettings.Format.IniFormat
# QSettings writes its file after every change, which would take longer than the keystroke itself.
_WRITE_AFTER_MS = 1000
_unwritten: dict[tuple[str, str], str] = {}


def _file() -> str:
    return str(paths.data_folder() / "settings.ini")


def recall(key: str, default: Any = None) -> Any:
    text = _unwritten.get((_file(), key))
    try:
        return json.loads(text or str(QSettings(_file(), _INI).value(key)))
    except ValueError:
        return default


def remember(key: str, value: Any) -> None:
    """`value` is anything that JSON can hold. It reaches the disk within a second."""
    if not _unwritten:
        QTimer.singleShot(_WRITE_AFTER_MS, write)
    _unwritten[_file(), key] = json.dumps(value)


def write() -> None:
    files = {name: QSettings(name, _INI) for name, _ in _unwritten}
    for (name, key), text in _unwritten.items():
        files[name].setValue(key, text)
    _unwritten.clear()


def recent_campaigns() -> list[Path]:
    """The latest first."""
    return [paths.data_folder() / path for path in recall("recent", [])]


def last_campaign() -> Path | None:
    """The one that was open when the program last ended."""
    return next(iter(recent_campaigns()), None) if recall("reopen") else None


def note_opened(path: Path) -> None:
    others = [other for other in recent_campaigns() if other != path]
    remember("recent", [portable(each) for each in (path, *others)][:_MOST_RECENT])
    remember("reopen", True)


def note_closed() -> None:
    remember("reopen", False)
    write()


def portable(path: Path) -> str:
    """Relative inside the data folder, which on a USB stick may be on another drive next time."""
    home = paths.data_folder()
    return str(path.relative_to(home) if path.is_relative_to(home) else path)
