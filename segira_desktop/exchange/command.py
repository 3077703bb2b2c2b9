"""Import and export for the command line, with no questions asked."""

from pathlib import Path

from segira_desktop.campaign.campaign import Campaign
from segira_desktop.exchange.errors import ExchangeError
from segira_desktop.exchange.exporting import Snapshot, export, whole_journal
from segira_desktop.exchange.fates import Choices
from segira_desktop.exchange.merging import bring_in
from segira_desktop.exchange.review import Review, review
from segira_desktop.exchange.sources import Source, read_file
from segira_desktop.exchange.tables.columns import TABLES, table_called
from segira_desktop.exchange.tables.layout import Layout, guess_layouts, lay_out
from segira_desktop.rules.words import clean_line, count, listed

_REMARKS_TOLD = 3


def import_file(campaign: Campaign, file: Path, *, table: str | None = None) -> str:
    """Add every row, as one undo step, and say in one line what was done."""
    source = read_file(file)
    batch = source.gather(_layouts(source, table), campaign.state)
    found = review(campaign.state, batch, Choices())
    if found.problems:
        raise ExchangeError(f"{source.name} was not imported. {_told(found, problems=True)}")
    if not batch.arrivals and found.remarks:
        raise ExchangeError(
            f"{source.name} holds nothing to import. {_told(found, problems=False)}"
        )
    if found.is_idle:
        return clean_line(f"{source.name} has no rows, so nothing was imported.")
    campaign.do(bring_in, batch, found.choices)
    return clean_line(
        f"Imported {source.name}: {found.summary(done=True)}. {_told(found, problems=False)}"
    )


def export_file(campaign: Campaign, out: Path, *, only: str | None = None) -> None:
    """In the format that `out` ends in."""
    table = None if only is None else table_called(only)
    journal = [] if table else list(whole_journal(campaign))
    export(Snapshot(campaign.path, campaign.state, journal), out, only=table)


def _layouts(source: Source, name: str | None) -> list[Layout]:
    layouts = guess_layouts(source.name, source.grids, None if name is None else table_called(name))
    if layouts and not any(layout.table for layout in layouts):
        tries = [lay_out(grid, table) for grid in source.grids for table in TABLES.values()]
        if not any("name" in layout.targets for layout in tries):
            # Gathering it says which headings were found in the place of Name.
            return tries[:1]
        raise ExchangeError(
            f"{source.name} does not say what it holds. Add --as with one of {listed(TABLES)}."
        )
    return layouts


def _told(found: Review, *, problems: bool) -> str:
    remarks = found.problems if problems else found.remarks
    rest = len(remarks) - _REMARKS_TOLD
    more = [f"And {count(rest, 'more problem' if problems else 'more remark')}."] * (rest > 0)
    return " ".join([*map(str, remarks[:_REMARKS_TOLD]), *more])
