"""What goes into the frozen program, and what stays out. The spec and its hook ask here."""

import re
from pathlib import Path, PurePath

from segira_desktop import system_libraries

from . import ROOT

PACKAGE = ROOT / "segira_desktop"

# Named by libraries, on paths that the program never takes. hashlib works without OpenSSL.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "PySide6.QtNetwork", "PySide6.QtDBus"),
    *("asyncio", "multiprocessing", "ftplib", "xmlrpc", "bz2", "lzma", "_pydecimal", "_uuid"),
    *("readline", "curses", "tkinter", "unittest", "pydoc", "setuptools"),
]
# Naming those wanted also keeps out the virtual keyboard, which is GPL only.
GUI_PLUGINS = {
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "imageformats": {"qgif", "qico", "qjpeg", "qsvg", "qwebp"},
    "iconengines": {"qsvgicon"},
    "platformthemes": {"qxdgdesktopportal"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
# Windows 10 has its own C runtime and ICU, and nothing here draws with OpenGL.
LEFT_TO_WINDOWS = re.compile(r"api-ms-win-|ucrtbase|icu|opengl32sw|d3dcompiler", re.IGNORECASE)
# Small, and missing from many desktops or different on each, so the .tar.xz must bring them.
BROUGHT_TO_LINUX = re.compile(
    r"lib(python|sqlite3|ffi|expat|mpdec|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)"
)
_LINUX_PACKAGES = {
    **system_libraries.ALWAYS,
    **system_libraries.X11,
    **system_libraries.WAYLAND,
    "libcups.so.2": "libcups2",
    "libgcc_s.so.1": "libgcc-s1",
    "libstdc++.so.6": "libstdc++6",
    "libz.so.1": "zlib1g",
}
LEFT_TO_LINUX = {
    library: package
    for library, package in _LINUX_PACKAGES.items()
    if not BROUGHT_TO_LINUX.match(library)
}


def own_modules() -> list[str]:
    """Every module of the package: PyInstaller cannot see those imported by name."""
    files = (file.relative_to(ROOT).with_suffix("") for file in PACKAGE.rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files)


def own_files() -> list[tuple[str, str]]:
    """Each resource, migration and manual page, with its folder inside the package."""
    return [
        (str(file), str(PACKAGE.name / file.parent.relative_to(ROOT)))
        for folder in ("resources", "db", "docs")
        for file in sorted((ROOT / folder).rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    ]


def is_wanted_gui_plugin(source: str) -> bool:
    plugin = PurePath(source)
    return plugin.stem.removeprefix("lib") in GUI_PLUGINS.get(plugin.parent.name, ())


def is_shipped(destination: str, source: str, *, platform: str) -> bool:
    """Whether a file that PyInstaller collected belongs in the program."""
    place = PurePath(destination)
    if place.parts[0] == PACKAGE.name:
        return True
    # The program is in English, and always in Qt's built-in Fusion style.
    if {"translations", "styles"} & set(place.parts) and place.parts[0] == "PySide6":
        return False
    if platform == "win32":
        return not LEFT_TO_WINDOWS.match(place.name)
    if platform == "linux" and len(place.parts) == 1 and place.name.startswith("lib"):
        from_system = Path(source).as_posix().startswith(("/lib", "/usr/lib"))
        left = from_system or place.name in LEFT_TO_LINUX
        return not left or bool(BROUGHT_TO_LINUX.match(place.name))
    return True
