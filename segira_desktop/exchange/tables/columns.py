"""The five tables: their columns in order, and what else people call each."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from segira_desktop.exchange.errors import ExchangeError
from segira_desktop.exchange.values import quoted, word_key
from segira_desktop.rules import records as r
from segira_desktop.rules.words import listed


class Column(NamedTuple):
    title: str
    # The record's field; or "owner"; or, for a list of a character's belongings, their table.
    key: str
    # Other headings that mean it, the likeliest first, with spaces between them.
    synonyms: str = ""


class Table:
    """`words` are what a sheet or a file that holds it may be called. `unwritten` are only read."""

    def __init__(
        self, kind: type[r.Record], words: str, columns: Iterable[Column], *unwritten: Column
    ) -> None:
        self.kind = kind
        self.name = kind.table
        self.words = set(words.split())
        self.columns = {column.key: column for column in columns}
        self.readable = [*self.columns.values(), *unwritten]

    @cached_property
    def headings(self) -> dict[str, tuple[int, str]]:
        """For each heading's `word_key`: how far it is from the column's title, and that column."""
        return {
            word: (distance, column.key)
            for column in self.readable
            for distance, word in enumerate([word_key(column.title), *column.synonyms.split()])
        }


_NOTES = Column("Notes", "notes", "note description desc details comments comment remarks")
_GM_NOTES = Column(
    "GM Notes", "gm_notes", "gmnote gmonly dmnotes secrets secretnotes privatenotes gmsecrets"
)
WOUNDS_TAKEN = Column("Wounds Taken", "wounds_taken", "woundssuffered woundslost")
_SECRET = Column("Secret", "secret", "hidden issecret private")
_LEVEL = Column(
    "Level",
    "level",
    "standing relationship relationshiplevel relation reputation rep attitude disposition status",
)

CHARACTERS = Table(
    r.Character,
    "characters character pcs party heroes roster",
    [
        Column("Name", "name", "charactername character pcname pc fullname hero"),
        Column("Player", "player", "playername playedby"),
        Column("Combat Skill", "combat_skill", "combat cs"),
        Column("Brawn", "brawn", "strength str"),
        Column("Grace", "grace", "agility dexterity dex"),
        Column("Toughness", "toughness", "tough constitution con"),
        Column("Awareness", "awareness", "perception"),
        Column("Intellect", "intellect", "intelligence int"),
        Column("Presence", "presence", "charisma cha"),
        Column("Stamina", "stamina", "currentstamina"),
        Column("Max Stamina", "own_max_stamina", "maximumstamina staminamax"),
        Column("Wounds", "wounds", "currentwounds"),
        Column("Max Wounds", "own_max_wounds", "maximumwounds woundsmax"),
        Column("Adrenalin", "adrenalin", "adrenaline"),
        Column("Max Adrenalin", "own_max_adrenalin", "maximumadrenalin maxadrenaline adrenalinmax"),
        Column("Role", "role", "class playbook concept archetype"),
        Column("Attendance", "attendance"),
        Column("Rations", "rations", "food"),
        Column("Supply", "supply", "supplies"),
        Column("Coin", "coin", "coins money gold"),
        Column("Stored Coin", "stored_coin", "storedcoins savings"),
        Column("Wealth", "wealth"),
        Column("Favors", "favors", "favours"),
        Column("Trainings", "trainings", "trainingscompleted"),
        Column("Shifts Awake", "awake", "awake"),
        Column("Skills", "skills", "skill"),
        Column("Specializations", "specializations", "specialisations specialization specialties"),
        Column("Talents", "talents", "talent abilities"),
        Column("Statuses", "statuses", "conditions"),
        Column("Resources", "resources", "classresources"),
        Column("Injuries", "injuries", "injury harm"),
        _NOTES,
        _GM_NOTES,
    ],
    WOUNDS_TAKEN,
)
ITEMS = Table(
    r.Item,
    "items item inventory gear equipment loot",
    [
        Column("Name", "name", "itemname item gear equipment object title"),
        Column("Kind", "kind", "type itemtype category"),
        Column("Owner", "owner", "ownedby carriedby heldby holder carrier character who"),
        Column("Quantity", "quantity", "qty count amount quant"),
        Column("Wear", "wear", "currentwear"),
        Column("Max Wear", "max_wear", "maximumwear wearmax"),
        Column("Price", "price", "cost unitprice value worth"),
        _NOTES,
        Column("Grade", "grade", "toolgrade"),
        Column("Helps", "helps", "helpswith"),
        _SECRET,
        _GM_NOTES,
    ],
)
FACTIONS = Table(
    r.Faction,
    "factions faction organizations organisations gangs",
    [
        Column("Name", "name", "factionname faction organization organisation group title"),
        _LEVEL,
        Column("Category", "category", "type kind factiontype"),
        Column("Tier", "tier"),
        _NOTES,
        Column("Level Hidden", "level_hidden", "hiddenlevel hidelevel"),
        _SECRET,
        _GM_NOTES,
    ],
)
CONTACTS = Table(
    r.Contact,
    "contacts contact npcs npc people",
    [
        Column("Name", "name", "contactname contact npcname npc fullname person"),
        Column("Faction", "owner", "factionname affiliation organization organisation group"),
        _LEVEL,
        _NOTES,
        Column("Role", "role", "occupation job profession"),
        Column("Healer Rating", "healer_rating"),
        _SECRET,
        _GM_NOTES,
    ],
)
CLOCKS = Table(
    r.Clock,
    "clocks clock projects goals countdowns",
    [
        Column("Name", "name", "clockname clock project goal title"),
        Column("Kind", "kind", "type clocktype category"),
        Column("Owner", "owner", "character faction ledby who"),
        Column("Segments", "segments", "size clocksize length max total slices"),
        Column("Filled", "filled", "progress ticks ticked fill current filledsegments"),
        _SECRET,
        _NOTES,
        Column("Blocked", "blocked"),
        Column("Complication", "complication"),
        Column("Learned", "learned", "learnt"),
        Column("Archived", "archived"),
        _GM_NOTES,
    ],
)
TABLES = {table.name: table for table in (CHARACTERS, ITEMS, FACTIONS, CONTACTS, CLOCKS)}

# A cell such as "3/8" gives the second field too.
CEILINGS = {
    "stamina": "own_max_stamina",
    "wounds": "own_max_wounds",
    "adrenalin": "own_max_adrenalin",
    "wear": "max_wear",
    "filled": "segments",
}
# The sheets of an exported workbook that are only for reading.
READING_SHEETS = ("Ties", "Campaign", "Journal")


def table_called(name: str) -> Table:
    word = word_key(name)
    table = TABLES.get(word) or TABLES.get(f"{word}s")
    if table is None:
        raise ExchangeError(f"There is no table {quoted(name)}. The tables are {listed(TABLES)}.")
    return table
