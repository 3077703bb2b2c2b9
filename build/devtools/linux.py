"""The .deb and the .tar.xz."""

import os
import platform
import re
import shutil
import sys
from pathlib import Path
from string import Template

from segira_desktop import __version__

from . import BUILD, COMMAND, DIST, ROOT, icons
from .commands import require, run
from .contents import LEFT_TO_LINUX
from .freeze import freeze

TOOLS = {
    "dpkg-deb": "package dpkg",
    "objdump": "package binutils",
    "strip": "package binutils",
    "xz": "package xz-utils",
}
GLIBC = re.compile(r"ld-linux|lib(c|m|dl|rt|pthread|util|resolv)\.so")


def package(work: Path) -> list[Path]:
    require(TOOLS)
    os.umask(0o022)
    program = freeze(work)
    shutil.copy(ROOT / "LICENSE", program / "LICENSE.txt")
    binaries = [file for file in program.rglob("*.so*") if not file.is_symlink()]
    # Python's may carry debug symbols. Qt's come stripped, and ship exactly as they came.
    own = [file for file in binaries if not {"PySide6", "shiboken6"} & set(file.parts)]
    run("strip", "--strip-unneeded", *own)
    run("chmod", "-R", "u+w,go=rX", program)
    headers = run("objdump", "-p", program / COMMAND, *binaries)
    needs = depends(headers, shipped={file.name for file in binaries})
    return [_deb(program, work / "deb", needs), _archive(program)]


def depends(headers: str, *, shipped: set[str]) -> list[str]:
    """The Debian packages that binaries with these `objdump -p` headers need.

    Stops if they link to a library that is neither shipped nor known to be the system's.
    """
    linked = set(re.findall(r"NEEDED\s+(\S+)", headers))
    outside = {library for library in linked - shipped if not GLIBC.match(library)}
    if unknown := outside - LEFT_TO_LINUX.keys():
        sys.exit(
            f"The program links to {', '.join(sorted(unknown))}, which it does not ship. "
            "Install what is missing here, or list it in build/devtools/contents.py."
        )
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return [f"libc6 (>= 2.{glibc})", *sorted({LEFT_TO_LINUX[library] for library in outside})]


def _deb(program: Path, tree: Path, needs: list[str]) -> Path:
    shutil.copytree(program, tree / "usr/lib" / COMMAND, symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    for name, content in _desktop_files().items():
        _write(tree / "usr/share" / name, content)
    architecture = run("dpkg", "--print-architecture").strip()
    control = Template((BUILD / "linux/control").read_text(encoding="utf-8")).substitute(
        version=__version__,
        architecture=architecture,
        depends=", ".join(needs),
        kibibytes=run("du", "-sk", tree).split()[0],
    )
    _write(tree / "DEBIAN/control", control.encode())
    deb = DIST / f"{COMMAND}_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def _desktop_files() -> dict[str, bytes]:
    """The menu entry, file type and icons. dpkg's triggers register them."""
    return {
        f"applications/{COMMAND}.desktop": (BUILD / f"linux/{COMMAND}.desktop").read_bytes(),
        f"mime/packages/{COMMAND}.xml": (BUILD / f"linux/{COMMAND}.xml").read_bytes(),
        f"doc/{COMMAND}/copyright": (ROOT / "LICENSE").read_bytes(),
        f"icons/hicolor/scalable/apps/{COMMAND}.svg": icons.SVG.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/{COMMAND}.png": icons.png(n) for n in icons.SIZES},
    }


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _archive(program: Path) -> Path:
    archive = DIST / f"{COMMAND}-{__version__}-linux-{platform.machine()}.tar.xz"
    options = ["--owner=0", "--group=0", "--use-compress-program=xz -T0"]
    run("tar", *options, "-cf", archive, "-C", program.parent, program.name)
    return archive
