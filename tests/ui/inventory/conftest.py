import pytest

from tests.ui.driving import page


@pytest.fixture
def inventory(window):
    return page(window, "inventory")
