"""The libraries that Qt takes from a Linux system, each with its Debian and Ubuntu package.

Qt aborts when one is missing, and may blame another, so they are tried before it starts.
The .deb's Depends come from the same tables.
"""

import ctypes
import os
import sys

ALWAYS = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def missing_library_hint(needs_display: bool) -> str | None:
    """One line naming the packages to install, or None when Qt has what it needs.

    It loads only what Qt is about to load, so it adds next to nothing to a launch.
    """
    if sys.platform != "linux":
        return None
    needed = ALWAYS | (_display_libraries() if needs_display else {})
    missing = sorted({package for library, package in needed.items() if not _loads(library)})
    if not missing:
        return None
    return (
        "Qt needs system libraries that are not installed. "
        f"On Debian or Ubuntu, run: sudo apt install {' '.join(missing)}"
    )


def _display_libraries() -> dict[str, str]:
    usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    platform = os.environ.get("QT_QPA_PLATFORM") or usual
    if platform.startswith("wayland"):
        return WAYLAND
    return X11 if platform.startswith("xcb") else {}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
