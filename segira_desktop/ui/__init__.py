"""The Qt window: a folder per tab, and the widgets they share."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide6 hooks every import, to read the module's source and look for `from __feature__`, which
# we never use. That would be a twentieth of a launch, and Python would keep 7 MB of source.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
