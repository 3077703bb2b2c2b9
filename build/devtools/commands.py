"""Running the outside tools that packaging needs."""

import shutil
import subprocess
import sys
import time
from pathlib import Path


def require(tools: dict[str, str]) -> None:
    """Stop, naming every one of these tools that is missing and where it comes from."""
    missing = [f"  {tool} ({source})" for tool, source in tools.items() if not shutil.which(tool)]
    if missing:
        sys.exit("\n".join(["These tools are needed and were not found:", *missing]))


def run(*command: str | Path, tries: int = 1) -> str:
    """Run a tool and return its output. If every try fails, stop with what it said."""
    for attempt in range(tries):
        time.sleep(attempt)
        done = subprocess.run(command, stdout=subprocess.PIPE, text=True, errors="replace")
        if not done.returncode:
            return done.stdout
    sys.exit(f"{done.stdout}{Path(command[0]).name} failed with exit code {done.returncode}.")


def emptied(folder: Path) -> Path:
    """The folder, existing and with nothing left from an earlier build."""
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
