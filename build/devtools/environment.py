"""The checkout's .venv. This runs before it exists, so it uses only the standard library."""

import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from . import BUILD, REQUIREMENTS, ROOT

VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
INSTALLED = VENV / "installed-requirements.txt"


def set_up() -> None:
    """Bring .venv to the pinned versions. Costs two file reads when it is there already."""
    if not (PYTHON.exists() and shutil.which("pip", path=SCRIPTS)):
        _create()
    pins = REQUIREMENTS.read_bytes()
    if INSTALLED.exists() and INSTALLED.read_bytes() == pins:
        return
    print("Installing the pinned packages into .venv. This happens once.", file=sys.stderr)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, "-r", str(REQUIREMENTS)], stdout=sys.stderr):
        sys.exit("pip could not install build/requirements.txt. Its reason is above.")
    INSTALLED.write_bytes(pins)


def _create() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        sys.exit("This Python cannot make a .venv. Install it with: sudo apt install python3-venv")
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)


def require_qt_libraries() -> None:
    """Stop with the name of the package to install if Qt cannot load on this system."""
    libraries = runpy.run_path(str(ROOT / "segira_desktop" / "system_libraries.py"))
    if hint := libraries["missing_library_hint"](needs_display=False):
        sys.exit(hint)


def run_python(*arguments: str, folder: Path | None = None) -> int:
    """Run .venv's Python with this checkout importable, and return its exit code."""
    path = [str(ROOT), str(BUILD), os.environ.get("PYTHONPATH", "")]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, path))}
    # -P keeps the caller's folder, which may have a tests/ of its own, off the import path.
    return subprocess.call([str(PYTHON), "-P", *arguments], cwd=folder, env=variables)
