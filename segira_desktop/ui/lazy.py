"""Loads a part of the window when it is first wanted, which keeps the launch quick."""

import linecache
from importlib import import_module
from typing import Any


def load(target: str) -> Any:
    """`"printing.dialog:open_print_dialog"` is that name in that module under ui/."""
    module, name = target.split(":")
    loaded = import_module(f"segira_desktop.ui.{module}")
    # PySide6 reads the source of whatever is imported, and Python would keep it: 7 MB in all.
    linecache.clearcache()
    return getattr(loaded, name)
