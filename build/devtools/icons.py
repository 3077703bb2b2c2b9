"""The product's icon in each system's format, all drawn from resources/app/icon.svg."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from . import ROOT

SVG = ROOT / "resources" / "app" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    reader = QImageReader(str(SVG))
    reader.setScaledSize(QSize(size, size))
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(reader.read()):
        raise OSError(f"{SVG} could not be drawn: {reader.errorString()}")
    return bytes(buffer.data().data())


def write_ico(path: Path) -> None:
    """Windows' icon: a directory, then a PNG for each size. Qt's own writer holds only one."""
    directory, pictures = struct.pack("<3H", 0, 1, len(SIZES)), b""
    start = len(directory) + 16 * len(SIZES)
    for size in SIZES:
        picture, side = png(size), size % 256
        directory += struct.pack(
            "<2B2x2H2I", side, side, 1, 32, len(picture), start + len(pictures)
        )
        pictures += picture
    path.write_bytes(directory + pictures)


def write_banner(path: Path) -> None:
    """The picture down the side of the installer's last page, at twice its size to stay sharp."""
    banner = QImage(328, 628, QImage.Format.Format_RGB888)
    banner.fill("#111518")
    with QPainter(banner) as painter:
        painter.drawImage(52, 96, QImage.fromData(png(224)))
    banner.save(str(path))


def write_icns(path: Path) -> None:
    """macOS's icon: a chunk that holds a chunk for each size."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    pictures = b"".join(chunk(kind, png(size)) for kind, size in ICNS_SIZES.items())
    path.write_bytes(chunk(b"icns", pictures))
