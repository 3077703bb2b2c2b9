import pytest

from tests.ui.driving import page


@pytest.fixture
def tab(window):
    return page(window, "factions")
