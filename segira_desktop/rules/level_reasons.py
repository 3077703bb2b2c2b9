"""A change of level whose reason may follow it, at once or much later (R1)."""

from segira_desktop.rules.draft import Draft
from segira_desktop.rules.records import Contact, Faction, Id
from segira_desktop.rules.relationships import level_of, level_told, set_level
from segira_desktop.rules.words import clean_line


def change_level(draft: Draft, id: Id, level: int | None, occasion: int, reason: str = "") -> None:
    """Repeats on one `occasion` are one step, and a new occasion leaves the last reason alone.

    A reason that comes too late to join its change gets a line of its own.
    """
    other = draft.find(Contact, id) or draft.get(Faction, id)
    set_level(draft, id, level, reason=reason)
    draft.merge_key = ("level", id, occasion)
    if level == other.level and (why := clean_line(reason).rstrip(".")):
        text = f"{other.name} stands at {level_told(level_of(draft, other))}: {why}."
        draft.tell(text, about=[id], level_of=id, kind="standing")
