"""Lists of factions to pick from."""

from segira_desktop.rules.records import Faction, Id
from segira_desktop.rules.state import State
from segira_desktop.rules.words import folded

NO_FACTION: tuple[Id | None, str] = (None, "No faction")


def faction_options(state: State) -> list[tuple[Id | None, str]]:
    """By name, so that typing a first letter finds one."""
    factions = sorted(state.table(Faction).values(), key=lambda faction: folded(faction.name))
    return [(faction.id, faction.name) for faction in factions]
