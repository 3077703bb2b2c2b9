"""What an import would do, found by running it on a copy of the state."""

from dataclasses import dataclass

from segira_desktop.exchange.batch import Batch, Place, Remark
from segira_desktop.exchange.fates import Choices, Fate, decide, is_blank
from segira_desktop.exchange.merging import bring_in, tally
from segira_desktop.rules.draft import Problem
from segira_desktop.rules.engine import preview
from segira_desktop.rules.fields import fields_of
from segira_desktop.rules.records import Clock, Id, Record
from segira_desktop.rules.state import State
from segira_desktop.rules.words import count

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

    @property
    def problems(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.blocks]

    @property
    def entries(self) -> int:
        return len(self.batch.journal) if self.restores or self.choices.journal else 0

    @property
    def is_idle(self) -> bool:
        return not self.entries and all(fate.action == "skip" for fate in self.fates)

    @property
    def summary(self) -> str:
        entries = count(self.entries, "journal entry", "journal entries")
        return tally(self.fates) + (f"; copied {entries}" if self.entries else "")


def review(state: State, batch: Batch, choices: Choices) -> Review:
    restores = batch.is_whole and is_blank(state)
    remarks = list(batch.remarks)
    if not any(remark.blocks for remark in remarks):
        remarks += _try_out(state, batch, choices)
    if batch.is_whole and not restores:
        text = "This campaign keeps its own name, calendar, stash, house rules and downtime."
        remarks.append(Remark(Place(), text, blocks=False))
    remarks.sort(key=lambda remark: (not remark.blocks, remark.place.sheet, remark.place.row))
    return Review(batch, choices, list(decide(state, batch, choices).values()), remarks, restores)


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
