import pytest


@pytest.fixture(autouse=True)
def fonts_need_an_application(qapp):
    return qapp
