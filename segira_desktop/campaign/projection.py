"""The campaign as players may see it (X1). What is made for them is given nothing else."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from segira_desktop.campaign.campaign import Campaign
from segira_desktop.rules.dice import Check, Roll
from segira_desktop.rules.events import Entry, Event
from segira_desktop.rules.records import Camp, Contact, Faction, Id, Record
from segira_desktop.rules.relationships import level_of
from segira_desktop.rules.secrets import gives_away, is_secret, is_source_secret
from segira_desktop.rules.state import State


@dataclass(frozen=True)
class View:
    """What a sheet or the player screen is drawn from."""

    state: State
    # Newest first, less what was undone.
    entries: Callable[[], Iterator[Entry]]
    for_players: bool

    def level(self, other: Faction | Contact) -> int | None:
        """None where the players are not to know it."""
        source: Faction | Contact | None = other
        if isinstance(other, Contact) and other.level is None:
            source = self.state.find(Faction, other.faction_id)
        if self.for_players and isinstance(source, Faction) and source.level_hidden:
            return None
        return level_of(self.state, other)


def gm_view(campaign: Campaign) -> View:
    return View(campaign.state, campaign.journal.entries, for_players=False)


def players_view(campaign: Campaign) -> View:
    state = campaign.state
    return View(
        players_state(state),
        lambda: players_entries(state, campaign.journal.entries()),
        for_players=True,
    )


def players_state(state: State) -> State:
    public = (record for record in state.records() if not is_secret(state, record.id))
    return State.of(_public_part(state, record) for record in public)


def _public_part(state: State, record: Record) -> Record:
    if getattr(record, "gm_notes", ""):
        record = replace(record, gm_notes="")
    match record:
        case Faction(level_hidden=True):
            return replace(record, level=0)
        case Contact() if is_secret(state, record.faction_id):
            # They look just like a contact who belongs to no one.
            return replace(record, faction_id=None)
        case Camp():
            return Camp(id=record.id)
    return record


def players_entries(state: State, entries: Iterable[Entry]) -> Iterator[Entry]:
    """`entries` must be the whole journal, newest first, so that a deletion is met before the
    lines about what it deleted. A title can name anything, so players get none.
    """
    buried: set[Id] = set()
    for entry in entries:
        events = []
        for event in entry.events:
            if not (event.secret or gives_away(state, event) or buried.intersection(event.about)):
                events.append(_public_event(state, event, buried))
            elif event.kind == "deleted":
                buried.update(event.about[:1])
        if events:
            yield Entry(
                title="", day=entry.day, shift=entry.shift, events=tuple(events), at=entry.at
            )


def _public_event(state: State, event: Event, buried: set[Id]) -> Event:
    roll = event.roll and _public_roll(state, event.roll, buried.union(event.secret_sources))
    return replace(event, roll=roll, secret_sources=())


def _public_roll(state: State, roll: Roll, hidden: set[Id]) -> Roll:
    public = tuple(
        m for m in roll.modifiers if m.source not in hidden and not is_source_secret(state, m)
    )
    if isinstance(roll, Check) and public != roll.modifiers:
        # The number of dice would tell the size of what is hidden.
        return replace(roll, modifiers=public, faces=())
    return replace(roll, modifiers=public)
