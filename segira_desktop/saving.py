"""Writing a file for the GM, such as an export or a PDF."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Raises `OSError` unless all of it is on the disk. Until then an old file stays as it was."""
    path = Path(os.path.realpath(path))
    if path.exists():
        # Renaming alone would replace even a file that is read-only.
        path.open("ab").close()
    unfinished = path.with_name(f".segira-{os.getpid()}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()
