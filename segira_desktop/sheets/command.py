"""Printing from the command line, where there may be no display."""

import os
import sys
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from segira_desktop.campaign.campaign import Campaign
from segira_desktop.campaign.projection import gm_view, players_view
from segira_desktop.rules.words import listed
from segira_desktop.sheets.job import PAPERS, SHEETS, Job, compose, usual_paper
from segira_desktop.sheets.output import PrintError, save_pdf


def print_to_pdf(
    campaign: Campaign,
    out: Path,
    *,
    sheet: str = "characters",
    gm: bool = False,
    paper: str | None = None,
) -> list[str]:
    """Write one sheet as a PDF, and return any warnings. Raises `PrintError`."""
    if sheet not in SHEETS:
        raise PrintError(f"There is no sheet called {sheet}. The sheets are {listed(SHEETS)}.")
    if paper is not None and paper not in PAPERS:
        raise PrintError(f"There is no paper called {paper}. The papers are {listed(PAPERS)}.")
    if os.path.exists(out) and out.samefile(campaign.path):  # noqa: PTH110
        raise PrintError(f"{out.name} is the campaign itself. Give the PDF another name.")
    _start_qt()
    view = gm_view(campaign) if gm else players_view(campaign)
    printout = compose(view, Job((sheet,), paper or usual_paper()))
    save_pdf(printout, out)
    return printout.warnings()


def _start_qt() -> None:
    """Fonts need an application. These arguments outrank whatever the environment asks for."""
    if QGuiApplication.instance() is None:
        # Windows' own platform needs no display, and the offscreen one sees no fonts there.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication([sys.argv[0], "-platform", platform, "-platformtheme", platform])
