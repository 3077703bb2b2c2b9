"""Windows' Python with the pinned packages, under Wine. `dev.py wine ARGS` runs it.

It is kept in the user's cache folder: a Wine prefix links to the whole disk, which would send
any tool that walks the checkout astray.
"""

import os
import re
import select
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from . import COMMAND, REQUIREMENTS
from .commands import emptied, require, run

TOOLS = {
    "wine": "packages wine and wine64",
    "x86_64-w64-mingw32-ld": "package binutils-mingw-w64-x86-64",
    "micromamba": "from conda-forge",
}
PYTHON_VERSION = "3.11"
ICU_VERSION = 78

CACHE = platformdirs.user_cache_path(f"{COMMAND}-wine")
PREFIX = CACHE / "prefix"
PYTHON = CACHE / "python"


def set_up() -> None:
    """Make the prefix and the Python in it, unless they are there at the pinned versions."""
    require(TOOLS)
    pins = [PYTHON_VERSION, *windows_pins(REQUIREMENTS.read_text(encoding="utf-8"))]
    installed = CACHE / "installed.txt"
    if installed.exists() and installed.read_text(encoding="utf-8").split() == pins:
        return
    print(f"Setting up Wine and Windows' Python in {CACHE}. This happens once.", flush=True)
    emptied(CACHE)
    _install_python(pins[1:])
    _wine("wineboot", "--init")
    _wine("winecfg", "-v", "win10")
    _supply_icu()
    # Given a colour profile, Qt calls WcsCreateIccProfile, which Wine 8 lacks.
    for profile in PREFIX.glob("drive_c/windows/system32/spool/drivers/color/*.icm"):
        profile.unlink()
    installed.write_text("\n".join(pins), encoding="utf-8")


def windows_pins(requirements: str) -> list[str]:
    """The pins that apply on Windows. pip would judge their markers by the system it runs on."""
    lines = [line.partition(";") for line in requirements.splitlines() if "==" in line]
    return [pin for pin, _, marker in lines if not marker or "win32" in marker]


def python(*arguments: str | Path) -> None:
    """Run Windows' Python, and stop if it fails."""
    _wine(PYTHON / "python.exe", *arguments)


def _install_python(pins: list[str]) -> None:
    _from_conda_forge(f"python={PYTHON_VERSION}", into=PYTHON)
    # Pure-Python packages land in lib/, which Windows cannot tell from Lib/.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    wheels = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    target = ["--no-compile", "--target", str(PYTHON / "Lib" / "site-packages")]
    run(sys.executable, "-m", "pip", "install", "--quiet", *wheels, *target, *pins)


def _from_conda_forge(package: str, *, into: Path) -> None:
    source = ["--override-channels", "--channel=conda-forge", "--platform=win-64"]
    run("micromamba", "create", "-yq", "-r", CACHE / "conda", "-p", into, *source, package)


def _supply_icu() -> None:
    """Give the prefix the icuuc.dll that Windows has and Wine 8 lacks. It is never shipped.

    conda-forge's ICU has its version in every name, so this DLL only forwards the plain names.
    """
    icu, system = CACHE / "icu", PREFIX / "drive_c/windows/system32"
    _from_conda_forge(f"icu={ICU_VERSION}", into=icu)
    real = f"icuuc{ICU_VERSION}"
    for name in (real, f"icudt{ICU_VERSION}"):
        shutil.copy(icu / "Library" / "bin" / f"{name}.dll", system)
    exports = run("x86_64-w64-mingw32-objdump", "-p", system / f"{real}.dll")
    names = sorted(set(re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{ICU_VERSION}\b", exports)))
    forwards = "".join(f"{name} = {real}.{name}_{ICU_VERSION}\n" for name in names)
    definition, no_code = icu / "icuuc.def", icu / "empty.o"
    definition.write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{forwards}", encoding="ascii")
    run("x86_64-w64-mingw32-as", os.devnull, "-o", no_code)
    run("x86_64-w64-mingw32-ld", "--shared", "-e0", "-o", system / "icuuc.dll", no_code, definition)


def _wine(*command: str | Path) -> None:
    variables = os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin",
        "LC_ALL": "C.UTF-8",
        "PYTHONPATH": "",
        # Or Linux's Python would pick up bytecode from the checkout with Z: paths in it.
        "PYTHONPYCACHEPREFIX": f"Z:{CACHE}/bytecode",
    }
    words = [f"Z:{word}" if isinstance(word, Path) else word for word in command]
    # Python under Wine cannot start with a file as its output, so that goes through a pipe.
    with subprocess.Popen(
        ["wine", *words],
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        _relay(process)
    if process.returncode:
        sys.exit(f"{Path(command[0]).name} failed under Wine with exit code {process.returncode}.")


def _relay(process: subprocess.Popen[bytes]) -> None:
    """Copy its output until it exits. Wine's services may hold the pipe open for much longer."""
    assert process.stdout
    pipe = process.stdout.fileno()
    while True:
        exited = process.poll() is not None
        if select.select([pipe], [], [], 0.2)[0] and (output := os.read(pipe, 2**16)):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
        elif exited:
            return


if __name__ == "__main__":
    set_up()
    python(*sys.argv[1:])
