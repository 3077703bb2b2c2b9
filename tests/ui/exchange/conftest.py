import pytest
from PySide6.QtWidgets import QFileDialog


@pytest.fixture
def answer(monkeypatch):
    """Says which file the GM picks, the next time that they are asked."""

    def answer(path):
        for question in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, question, lambda *_: (str(path), ""))
        return path

    return answer
