import sys

import pytest

from segira_desktop import paths


@pytest.fixture
def stick(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Segira Desktop.exe"))
    (tmp_path / paths.PORTABLE_MARKER).touch()
    return tmp_path


def test_a_portable_program_keeps_everything_beside_itself(stick, monkeypatch):
    monkeypatch.delenv(paths.HOME_VARIABLE)
    assert paths.data_folder() == stick / "Segira Data"
    assert paths.campaigns_folder() == stick / "Segira Data" / "Campaigns"


def test_without_its_marker_it_uses_the_computers_folders(stick, monkeypatch):
    monkeypatch.delenv(paths.HOME_VARIABLE)
    (stick / paths.PORTABLE_MARKER).unlink()
    assert not paths.data_folder().is_relative_to(stick)


def test_the_variable_overrules_the_marker(stick, home):
    assert paths.data_folder() == home
