"""`python -m segira_desktop` is `segira-desktop`."""

import sys

from segira_desktop.cli import main

sys.exit(main())
