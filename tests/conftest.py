import os

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--examples", metavar="FILE", help="play this file of worked examples instead")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep settings, backups and new campaigns out of the real user's folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SEGIRA_HOME", str(folder))
    return folder
