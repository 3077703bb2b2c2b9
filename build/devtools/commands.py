"""Running the outside tools that packaging needs."""

import shutil
import subprocess
import sys
from pathlib import Path


def require(tools: dict[str, str]) -> None:
    """Stop, naming every one of these tools that is missing and where it comes from."""
    missing = [f"  {tool} ({source})" for tool, source in tools.items() if not shutil.which(tool)]
    if missing:
        sys.exit("\n".join(["These tools are needed and were not found:", *missing]))


def run(*command: str | Path) -> str:
    """Run a tool and return its output. If it fails, stop with what it said."""
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{Path(command[0]).name} failed with exit code {done.returncode}.")
    return done.stdout


def emptied(folder: Path) -> Path:
    """The folder, existing and with nothing left from an earlier build."""
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
