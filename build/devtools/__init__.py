"""What build/dev.py is made of."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run dev.py)
    sys.exit("Segira Desktop needs Python 3.11 or newer. This is " + sys.version.split()[0] + ".")

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
REQUIREMENTS = BUILD / "requirements.txt"
COMMAND = "segira-desktop"
