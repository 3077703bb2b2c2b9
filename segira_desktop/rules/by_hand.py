"""Hand edits of a character whose value on the sheet is not simply one field."""

from segira_desktop.rules.characters import pool_moves
from segira_desktop.rules.condition import maximums
from segira_desktop.rules.draft import Draft
from segira_desktop.rules.naming import short_name
from segira_desktop.rules.records import Character, Id


def set_wounds_taken(draft: Draft, who: Id, taken: int) -> None:
    """Wounds, as a campaign without the field rules counts them (C3)."""
    character = draft.get(Character, who)
    draft.update(character, wounds=maximums(draft, character).wounds - taken)
    draft.name, draft.merge_key = f"{short_name(draft, character)}: wounds", ("wounds taken", who)
    moves = pool_moves(draft, character)
    draft.tell(f"{character.name}'s wounds were set by hand.", *moves, who=who, kind="edit")
