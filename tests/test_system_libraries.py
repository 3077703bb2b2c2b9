import sys

import pytest

from segira_desktop import system_libraries
from segira_desktop.system_libraries import missing_library_hint

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack them")


@pytest.fixture
def no_x11_library(monkeypatch):
    monkeypatch.setitem(system_libraries.X11, "libnot-here.so.1", "libnot-here1")
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


def test_a_window_names_the_package_that_it_lacks(no_x11_library):
    packages = missing_library_hint(needs_display=True).partition("apt install")[2].split()
    assert "libnot-here1" in packages
    assert "libfontconfig1" not in packages


def test_the_command_line_needs_no_display_library(no_x11_library):
    assert missing_library_hint(needs_display=False) is None


def test_wayland_needs_no_x11_library(no_x11_library, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert "libnot-here1" not in (missing_library_hint(needs_display=True) or "")
