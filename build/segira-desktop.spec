# The frozen program for all three systems: one folder, so that it starts quickly and Qt's
# libraries stay replaceable. `python3 build/dev.py package` draws the icons and runs this.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from devtools import BUILD, COMMAND, ROOT, contents, identity
from segira_desktop import APP_NAME, __version__

analysis = Analysis(
    [str(BUILD / "launch.py")],
    pathex=[str(ROOT)],
    hookspath=[str(BUILD / "hooks")],
    # msgspec's compiled core imports its own Python modules, which PyInstaller cannot see.
    hiddenimports=[*contents.own_modules(), *collect_submodules("msgspec")],
    datas=contents.own_files(),
    excludes=contents.UNUSED_MODULES,
    # Windows has two programs. They share loose modules, where each would hold its own archive.
    noarchive=sys.platform == "win32",
)
modules = PYZ(analysis.pure)
files = [
    (destination, source, kind)
    for destination, source, kind in analysis.binaries + analysis.datas
    if contents.is_shipped(destination, source, platform=sys.platform)
]


def program(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


def windows_program(name, *, console):
    details = identity.windows_version(f"{name}.exe")
    return program(name, console=console, icon=str(Path(DISTPATH, "icon.ico")), version=details)


if sys.platform == "win32":
    programs = [windows_program(APP_NAME, console=False), windows_program(COMMAND, console=True)]
else:
    programs = [program(COMMAND, console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name=COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{APP_NAME}.app",
        icon=str(Path(DISTPATH, "icon.icns")),
        version=__version__,
        bundle_identifier=identity.BUNDLE_ID,
        info_plist=identity.INFO_PLIST,
    )
