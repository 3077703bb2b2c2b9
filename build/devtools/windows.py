"""The installer and the portable zip, built on Windows or, through Wine, on Linux."""

import os
import shutil
from pathlib import Path, PureWindowsPath

from segira_desktop import APP_NAME, __version__
from segira_desktop.paths import PORTABLE_MARKER

from . import BUILD, COMMAND, DIST, ROOT, icons, identity, wine
from .commands import require, run
from .freeze import freeze


def package(work: Path) -> list[Path]:
    if os.name == "nt":
        # Neither tool puts itself on the PATH.
        os.environ["PATH"] += os.path.expandvars(r";%ProgramFiles(x86)%\NSIS;%ProgramFiles%\7-Zip")
        require({"makensis": "winget install NSIS.NSIS", "7z": "winget install 7zip.7zip"})
        program = freeze(work)
    else:
        require({"makensis": "package nsis", "7z": "package p7zip-full", **wine.TOOLS})
        wine.set_up()
        program = freeze(work, python=wine.python)
    shutil.copy(ROOT / "LICENSE", program / "LICENSE.txt")
    return [_installer(program, work), _portable(program, work)]


def removal_script(program: Path) -> str:
    """NSIS lines that remove exactly what was installed, and no folder with anything else in it."""
    lines = []
    for path in sorted(program.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(program))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def _installer(program: Path, work: Path) -> Path:
    installer = DIST / f"{COMMAND}-{__version__}-windows-setup.exe"
    removal = work / "remove.nsh"
    removal.write_text(removal_script(program), encoding="utf-8-sig")
    icons.write_banner(work / "banner.bmp")
    values = {
        "VERSION": __version__,
        "PUBLISHER": identity.PUBLISHER,
        "COPYRIGHT": identity.COPYRIGHT,
        "FILES": program / "*",
        "REMOVAL": removal,
        "ICON": work / "icon.ico",
        "BANNER": work / "banner.bmp",
        "INSTALLER": installer,
        # NSIS for Windows makes only 32-bit installers, and a 64-bit Wine cannot run those.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-WX", *defines, BUILD / "windows" / "installer.nsi")
    return installer


def _portable(program: Path, work: Path) -> Path:
    folder = shutil.copytree(program, work / APP_NAME)
    shutil.copy(BUILD / "windows" / PORTABLE_MARKER, folder)
    archive = DIST / f"{COMMAND}-{__version__}-windows-portable.zip"
    archive.unlink(missing_ok=True)  # Or 7-Zip would add to it.
    # An ordinary zip, which 7-Zip makes about 1 MB smaller than zipfile does.
    run("7z", "a", "-tzip", "-mx=7", archive, folder)
    return archive
