"""`dev.py package`: build one system's release files into dist/."""

import argparse
import sys

from . import DIST, linux, macos, windows
from .commands import emptied

SYSTEMS = {"linux": linux.package, "windows": windows.package, "macos": macos.package}
MOST_MEGABYTES = {"linux": 45, "windows": 30}


def main() -> None:
    here = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    parser = argparse.ArgumentParser(prog="dev.py package")
    parser.add_argument("system", nargs="?", choices=SYSTEMS, default=here)
    system = parser.parse_args().system
    if system != here and (here, system) != ("linux", "windows"):
        sys.exit(f"The {system} packages cannot be built on {here}. See docs/releasing.md.")

    print(f"Building for {system}. This takes a few minutes.", flush=True)
    files = SYSTEMS[system](emptied(DIST / "work" / system))
    sizes = {file: file.stat().st_size / 1e6 for file in files}
    for file, megabytes in sizes.items():
        print(f"{megabytes:5.1f} MB  {file}")
    if system in MOST_MEGABYTES and max(sizes.values()) > MOST_MEGABYTES[system]:
        sys.exit(f"A {system} package may be at most {MOST_MEGABYTES[system]} MB.")


if __name__ == "__main__":
    main()
