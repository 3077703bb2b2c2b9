"""Reads real PDFs back, with a reader that owes nothing to Qt."""

from contextlib import closing

import pypdfium2

from segira_desktop.campaign.projection import View, players_state
from segira_desktop.sheets.job import Job, compose
from segira_desktop.sheets.output import save_pdf


def opened(path):
    return closing(pypdfium2.PdfDocument(path.read_bytes()))


def page_texts(path):
    with opened(path) as pdf:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in pdf]


def text_of(path):
    """All of it, on one line."""
    return " ".join(" ".join(page_texts(path)).split())


def pixels_of(path):
    """The first page, a byte of grey for each point."""
    with opened(path) as pdf:
        return bytes(pdf[0].render(grayscale=True).buffer)


def view_of(state):
    """The players' view of a campaign with no journal."""
    return View(players_state(state), lambda: iter(()), for_players=True)


def printed(folder, view, **choices):
    path = folder / "printed.pdf"
    save_pdf(compose(view, Job(**choices)), path)
    return path
