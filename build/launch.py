"""The script that `dev.py run` starts and that PyInstaller freezes."""

import os
import sys

from segira_desktop.cli import main

if getattr(sys, "frozen", False) and sys.platform == "linux":
    # The PDF viewer and file manager that we start must load the system's libraries, not ours.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

sys.exit(main())
