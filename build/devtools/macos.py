"""The .app, in a .dmg."""

import platform
from pathlib import Path

from segira_desktop import APP_NAME, __version__

from . import COMMAND, DIST
from .commands import emptied, require, run
from .freeze import freeze

TOOLS = {"hdiutil": "part of macOS", "codesign": "part of macOS", "lipo": "xcode-select --install"}


def package(work: Path) -> list[Path]:
    require(TOOLS)
    app = freeze(work).with_name(f"{APP_NAME}.app")
    volume = emptied(work / "volume")
    app.rename(volume / app.name)
    (volume / "Applications").symlink_to("/Applications")
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = DIST / f"{COMMAND}-{__version__}-macos-{chip}.dmg"
    options = ["-ov", "-fs", "HFS+", "-format", "ULMO", "-volname", APP_NAME]
    # Now and then it fails with "Resource busy", while macOS scans the new volume.
    run("hdiutil", "create", *options, "-srcfolder", volume, image, tries=8)
    return [image]
