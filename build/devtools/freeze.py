"""Calling PyInstaller on the one spec."""

import sys
from collections.abc import Callable
from pathlib import Path

from . import BUILD, COMMAND, icons
from .commands import run


def _own_python(*arguments: str | Path) -> None:
    run(sys.executable, *arguments)


def freeze(work: Path, *, python: Callable[..., None] = _own_python) -> Path:
    """Freeze the program with that Python, and return the folder in `work` that holds it."""
    icons.write_ico(work / "icon.ico")
    icons.write_icns(work / "icon.icns")
    folders = ["--workpath", work / "pyinstaller", "--distpath", work]
    python("-m", "PyInstaller", "--log-level=WARN", *folders, BUILD / f"{COMMAND}.spec")
    return work / COMMAND
