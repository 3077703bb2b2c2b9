"""What an import would do, found by running it on a copy of the state."""

from dataclasses import dataclass, replace

from segira_desktop.exchange.batch import Arrival, Batch, Place, Remark
from segira_desktop.exchange.fates import Choices, Fate, decide, is_blank
from segira_desktop.exchange.merging import bring_in, tally
from segira_desktop.exchange.tables.rows import as_cell
from segira_desktop.rules.draft import Problem
from segira_desktop.rules.engine import preview
from segira_desktop.rules.fields import fields_of
from segira_desktop.rules.records import Character, Clock, Id, Record
from segira_desktop.rules.relationships import level_told
from segira_desktop.rules.state import State
from segira_desktop.rules.words import count, shortened

# The rules quietly cut these down to their maximum. In a file, that is more likely a mistake.
_CAPPED = ("stamina", "wounds", "adrenalin", "wear", "filled", "value")


@dataclass(frozen=True)
class Review:
    batch: Batch
    choices: Choices
    fates: list[Fate]
    # Problems first.
    remarks: list[Remark]
    # The batch is a whole campaign, and takes the place of a blank one.
    restores: bool
    # What each id that the batch uses is called.
    names: dict[Id, str]

    @property
    def problems(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.blocks]

    @property
    def entries(self) -> int:
        return len(self.batch.journal) if self.restores or self.choices.journal else 0

    @property
    def is_idle(self) -> bool:
        return not self.entries and all(fate.action == "skip" for fate in self.fates)

    def summary(self, *, done: bool) -> str:
        entries = count(self.entries, "journal entry", "journal entries")
        copying = f"; {'copied' if done else 'copy'} {entries}" if self.entries else ""
        return tally(self.fates, done=done) + copying

    def details(self, arrival: Arrival) -> str:
        """What the file gives besides a name, as 'Level +2 Friend · Tier 3'."""
        record, told = arrival.record, []
        fields = fields_of(type(record))
        for name in fields if arrival.given is None else arrival.given:
            field, value = fields[name], getattr(record, name)
            is_usual = arrival.given is None and value == field.default
            if name in ("id", "name", "position") or value is False or value is None or is_usual:
                continue
            if field.is_link:
                value = self.names.get(value, "")
            shown = level_told(value) if name == "level" else shortened(str(as_cell(value)), 60)
            title = field.title[:1].upper() + field.title[1:]
            told.append(title if value is True else f"{title}: {shown}")
        return " · ".join([*told, *(shortened(aside, 60) for aside in arrival.asides)])


def review(state: State, batch: Batch, choices: Choices) -> Review:
    restores = batch.is_whole and is_blank(state)
    remarks = list(batch.remarks)
    if choices.journal is None:
        # If it has the same characters, it is most likely this campaign, with the same journal.
        fates = decide(state, batch, choices).values()
        is_kin = any(isinstance(fate.existing, Character) for fate in fates)
        choices = replace(choices, journal=not is_kin)
    if not any(remark.blocks for remark in remarks):
        remarks += _try_out(state, batch, choices)
    if batch.is_whole and not restores:
        text = "This campaign keeps its own name, calendar, stash, house rules and downtime."
        remarks.append(Remark(Place(), text, blocks=False))
    remarks.sort(key=lambda remark: (not remark.blocks, remark.place.sheet, remark.place.row))
    records = [*map(state.record, batch.known), *(arrival.record for arrival in batch.arrivals)]
    names = {record.id: getattr(record, "name", "") for record in records if record}
    fated = list(decide(state, batch, choices).values())
    return Review(batch, choices, fated, remarks, restores, names)


def _try_out(state: State, batch: Batch, choices: Choices) -> list[Remark]:
    trial = preview(state, bring_in, batch, choices)
    landed = trial.value or {}
    remarks = [_placed(problem, landed, blocks=True) for problem in dict.fromkeys(trial.problems)]
    remarks += [_placed(warning, landed, blocks=False) for warning in trial.warnings]
    for id, fate in landed.items():
        if kept := trial.state.find(type(fate.arrival.record), id):
            remarks += _cut_down(fate, kept)
    return remarks


def _placed(problem: Problem, landed: dict[Id, Fate], *, blocks: bool) -> Remark:
    fate = landed.get(problem.who or 0)
    place = fate.arrival.place if fate else Place()
    if fate and isinstance(fate.arrival.record, Clock):
        place = place._replace(column=(fate.arrival.given or {}).get("kind", ""))
    return Remark(place, problem.text, blocks)


def _cut_down(fate: Fate, kept: Record) -> list[Remark]:
    arrival, remarks = fate.arrival, []
    for name, column in (arrival.given or {}).items():
        if name in _CAPPED and (asked := getattr(arrival.record, name)) > getattr(kept, name):
            title = fields_of(type(kept))[name].title.capitalize()
            text = f"{title} is {asked}, which is more than its maximum of {getattr(kept, name)}."
            remarks.append(Remark(arrival.place._replace(column=column), text, blocks=True))
    return remarks
