"""Verified copies of campaigns, in the data folder. Safe to use from any thread.

A backup is an ordinary campaign file with a small JSON label beside it. The label tells whose it
is, so backups can be listed at once, and found when the campaign can no longer be read.
"""

import json
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

import msgspec

from segira_desktop import paths
from segira_desktop.store.connection import Database, connect, staged
from segira_desktop.store.errors import DAMAGED, FileError, explained
from segira_desktop.store.inspection import faults_in, summary_of
from segira_desktop.store.opening import reach

# How many of the latest days, weeks and months with a backup keep their last one.
_PERIODS = {"%Y-%m-%d": 7, "%G-%V": 5, "%Y-%m": 12}
_LATEST = 10
_ABANDONED_AFTER_SECONDS = 3600


class Label(msgspec.Struct, frozen=True):
    at: float
    reason: str
    # Made by the clock, rather than ahead of something risky or at the GM's wish.
    routine: bool
    source: str
    uid: str
    revision: str
    name: str
    day: int
    shift: int | None
    last_action: str | None


class Backup(Label, frozen=True):
    file: Path


def backups_folder() -> Path:
    return paths.data_folder() / "backups"


def is_backup(path: Path) -> bool:
    return backups_folder().resolve() in path.resolve().parents


def make_backup(path: Path, reason: str, *, routine: bool = False, at: float = 0) -> Backup:
    """Back up the file, unless the backup is routine and the last one holds the same."""
    with explained(path, "backed up"), closing(reach(path, "ro")) as db:
        return keep(db, path, reason, routine=routine, at=at or time.time())


def keep(db: Database, path: Path, reason: str, *, routine: bool, at: float) -> Backup:
    """Store what `db` holds among the backups of `path`, and thin those out."""
    source, now = str(path.resolve()), summary_of(db)
    earlier = [b for b in all_backups() if (b.uid, b.source) == (now.uid, source)]
    if routine and earlier and earlier[0].revision == now.revision:
        return earlier[0]
    folder = backups_folder() / f"{path.stem[:40]} {now.uid[:8]}".strip()
    with staged(db, folder) as part:
        with closing(connect(part, "ro")) as copy:
            if faults_in(copy):
                raise FileError(f"{path.name} could not be backed up: {DAMAGED}.")
            label = Label(at, reason, routine, source, *summary_of(copy))
        file = folder / f"{datetime.fromtimestamp(at):%Y-%m-%d %H.%M.%S} {part.stem}.segira"
        # Unlike msgspec, `json` can hold a path whose bytes are no text in this locale.
        _label_of(file).write_text(json.dumps(msgspec.structs.asdict(label)), encoding="ascii")
        part.replace(file)
    backup = _backup(label, file)
    _tidy(folder, surplus([backup, *earlier]))
    return backup


def backups_of(path: Path) -> list[Backup]:
    """Newest first: all that were made at this path, and those from before a move to it."""
    source, backups = str(path.resolve()), all_backups()
    uid = _uid_at(path) or next((b.uid for b in backups if b.source == source), None)
    places = {backup.source for backup in backups if backup.uid == uid}
    if not is_backup(path):
        # A copy that lives on elsewhere keeps its own.
        places = {place for place in places if _uid_at(Path(place)) != uid}
    return [b for b in backups if b.source == source or (b.uid == uid and b.source in places)]


def surplus(backups: list[Backup]) -> list[Backup]:
    """Of one file's backups, newest first, those that thinning drops."""
    kept = {*backups[:_LATEST], *[b for b in backups if not b.routine][:_LATEST]}
    for pattern, how_many in _PERIODS.items():
        last_of: dict[str, Backup] = {}
        for backup in backups:
            last_of.setdefault(datetime.fromtimestamp(backup.at).strftime(pattern), backup)
        kept.update(list(last_of.values())[:how_many])
    return [backup for backup in backups if backup not in kept]


def _tidy(folder: Path, dropped: list[Backup]) -> None:
    # What can't be deleted now, such as a file that a virus scanner holds, goes next time.
    with suppress(OSError):
        for backup in dropped:
            backup.file.unlink()
            _label_of(backup.file).unlink()
        for part in folder.glob("*.part"):
            if time.time() - part.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                part.unlink()


def all_backups() -> list[Backup]:
    return sorted(_labelled(), key=lambda backup: backup.at, reverse=True)


def _labelled() -> Iterator[Backup]:
    for file in backups_folder().glob("*/*.segira"):
        with suppress(OSError, ValueError, msgspec.ValidationError):
            yield _backup(msgspec.convert(json.loads(_label_of(file).read_bytes()), Label), file)


def _backup(label: Label, file: Path) -> Backup:
    return Backup(**msgspec.structs.asdict(label), file=file)


def _label_of(file: Path) -> Path:
    return file.with_suffix(".json")


def _uid_at(path: Path) -> str | None:
    with suppress(FileError), explained(path, "read"), closing(reach(path, "ro")) as db:
        return summary_of(db).uid
    return None
