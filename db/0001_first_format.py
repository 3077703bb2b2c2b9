"""Format 1. Keys are deferred and nothing cascades, so that undo can put back every row."""

from typing import Any

RECORDS = """
CREATE TABLE setup (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    setting TEXT NOT NULL,
    field_rules INTEGER NOT NULL CHECK (field_rules IN (0, 1)),
    between_rules INTEGER NOT NULL CHECK (between_rules IN (0, 1)),
    gm_notes TEXT NOT NULL,
    CHECK (field_rules OR between_rules)
);
CREATE TABLE party (
    id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL CHECK (day >= 1),
    shift INTEGER NOT NULL CHECK (shift BETWEEN 1 AND 3),
    rations INTEGER NOT NULL CHECK (rations >= 0),
    supply INTEGER NOT NULL CHECK (supply >= 0),
    found_rations INTEGER NOT NULL CHECK (found_rations >= 0),
    found_supply INTEGER NOT NULL CHECK (found_supply >= 0)
);
CREATE TABLE house_rules (
    id INTEGER PRIMARY KEY,
    attribute_base INTEGER NOT NULL,
    attribute_dice INTEGER NOT NULL,
    stamina_base INTEGER NOT NULL,
    wounds_base INTEGER NOT NULL,
    max_adrenalin INTEGER NOT NULL,
    wounds_per_hit INTEGER NOT NULL,
    margin TEXT NOT NULL CHECK (margin IN ('difference', 'tens')),
    margin_step INTEGER NOT NULL,
    adrenalin_bonus INTEGER NOT NULL,
    tool_bonus_1 INTEGER NOT NULL,
    tool_bonus_2 INTEGER NOT NULL,
    tool_bonus_3 INTEGER NOT NULL,
    tool_price_1 INTEGER NOT NULL,
    tool_price_2 INTEGER NOT NULL,
    tool_price_3 INTEGER NOT NULL,
    fatigue_after INTEGER NOT NULL,
    fatigue_stamina INTEGER NOT NULL,
    exposed_penalty INTEGER NOT NULL,
    rations_per_day INTEGER NOT NULL,
    rations_per_supply INTEGER NOT NULL,
    found_markup INTEGER NOT NULL,
    rations_per_found INTEGER NOT NULL,
    least_hunted INTEGER NOT NULL,
    least_scavenged INTEGER NOT NULL,
    gear_upkeep INTEGER NOT NULL,
    vehicle_upkeep INTEGER NOT NULL,
    wear_mended INTEGER NOT NULL,
    margin_per_wear INTEGER NOT NULL,
    max_wear INTEGER NOT NULL,
    rest_stamina INTEGER NOT NULL,
    max_patients INTEGER NOT NULL,
    treatment_per_margin INTEGER NOT NULL,
    least_treatment INTEGER NOT NULL,
    base_dice INTEGER NOT NULL,
    success_from INTEGER NOT NULL,
    pass_from INTEGER NOT NULL,
    push_dice INTEGER NOT NULL,
    push_stamina INTEGER NOT NULL,
    success_ticks INTEGER NOT NULL,
    pass_ticks INTEGER NOT NULL,
    failure_ticks INTEGER NOT NULL,
    failure_complicates INTEGER NOT NULL CHECK (failure_complicates IN (0, 1)),
    activities INTEGER NOT NULL,
    activity_price INTEGER NOT NULL,
    downtime_days INTEGER NOT NULL,
    wilds_rations INTEGER NOT NULL,
    healing_segments INTEGER NOT NULL,
    dice_per_coin INTEGER NOT NULL,
    success_favors INTEGER NOT NULL,
    pass_favors INTEGER NOT NULL,
    failure_favors INTEGER NOT NULL,
    new_contact_level INTEGER NOT NULL,
    training_segments INTEGER NOT NULL,
    training_growth INTEGER NOT NULL,
    training_gain INTEGER NOT NULL,
    max_coin INTEGER NOT NULL,
    wealth_price INTEGER NOT NULL,
    wealth_sale INTEGER NOT NULL,
    comfortable_from INTEGER NOT NULL,
    rich_from INTEGER NOT NULL,
    noble_from INTEGER NOT NULL,
    dice_per_level INTEGER NOT NULL,
    bonus_per_level INTEGER NOT NULL
);
CREATE TABLE camp (
    id INTEGER PRIMARY KEY,
    last_plan TEXT,
    interrupted TEXT
);
CREATE TABLE characters (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    player TEXT NOT NULL,
    role TEXT NOT NULL,
    attendance TEXT NOT NULL CHECK (attendance IN ('absent', 'party', 'retired')),
    position INTEGER NOT NULL CHECK (position >= 0),
    combat_skill INTEGER NOT NULL CHECK (combat_skill >= 0),
    brawn INTEGER NOT NULL CHECK (brawn >= 0),
    grace INTEGER NOT NULL CHECK (grace >= 0),
    toughness INTEGER NOT NULL CHECK (toughness >= 0),
    awareness INTEGER NOT NULL CHECK (awareness >= 0),
    intellect INTEGER NOT NULL CHECK (intellect >= 0),
    presence INTEGER NOT NULL CHECK (presence >= 0),
    stamina INTEGER NOT NULL CHECK (stamina >= 0),
    wounds INTEGER NOT NULL CHECK (wounds >= 0),
    adrenalin INTEGER NOT NULL CHECK (adrenalin >= 0),
    own_max_stamina INTEGER CHECK (own_max_stamina >= 1),
    own_max_wounds INTEGER CHECK (own_max_wounds >= 1),
    own_max_adrenalin INTEGER CHECK (own_max_adrenalin >= 0),
    awake INTEGER NOT NULL CHECK (awake >= 0),
    ate_on INTEGER NOT NULL CHECK (ate_on >= 0),
    recovered_on INTEGER NOT NULL CHECK (recovered_on >= 0),
    treatment INTEGER NOT NULL CHECK (treatment >= 0),
    medic TEXT NOT NULL,
    rations INTEGER NOT NULL CHECK (rations >= 0),
    supply INTEGER NOT NULL CHECK (supply >= 0),
    coin INTEGER NOT NULL CHECK (coin >= 0),
    stored_coin INTEGER NOT NULL CHECK (stored_coin >= 0),
    wealth INTEGER NOT NULL CHECK (wealth >= 0),
    trainings INTEGER NOT NULL CHECK (trainings >= 0),
    injuries TEXT NOT NULL,
    notes TEXT NOT NULL,
    gm_notes TEXT NOT NULL
);
CREATE TABLE portraits (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    image BLOB NOT NULL
);
CREATE TABLE statuses (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL CHECK (name != ''),
    rest_ends INTEGER NOT NULL CHECK (rest_ends IN (0, 1))
);
CREATE TABLE specializations (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL CHECK (name != ''),
    bonus INTEGER NOT NULL,
    helps TEXT NOT NULL
);
CREATE TABLE talents (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL CHECK (name != '')
);
CREATE TABLE skills (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL CHECK (name != ''),
    rating INTEGER NOT NULL CHECK (rating >= 0)
);
CREATE TABLE resources (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL CHECK (name != ''),
    value INTEGER NOT NULL CHECK (value >= 0),
    maximum INTEGER NOT NULL CHECK (maximum >= 1),
    refills INTEGER NOT NULL CHECK (refills IN (0, 1)),
    CHECK (value <= maximum)
);
CREATE TABLE favors (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    locked INTEGER NOT NULL CHECK (locked IN (0, 1)),
    complication TEXT NOT NULL
);
CREATE TABLE allowances (
    id INTEGER PRIMARY KEY,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    free_recover INTEGER NOT NULL CHECK (free_recover IN (0, 1)),
    activities INTEGER NOT NULL CHECK (activities >= 0),
    activities_given INTEGER NOT NULL CHECK (activities_given >= 0),
    wealth_coin INTEGER NOT NULL CHECK (wealth_coin >= 0),
    wealth_coin_given INTEGER NOT NULL CHECK (wealth_coin_given >= 0)
);
CREATE TABLE downtimes (
    id INTEGER PRIMARY KEY,
    overnight INTEGER NOT NULL CHECK (overnight IN (0, 1)),
    wilds INTEGER NOT NULL CHECK (wilds IN (0, 1)),
    place TEXT NOT NULL
);
CREATE TABLE known_statuses (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    rest_ends INTEGER NOT NULL CHECK (rest_ends IN (0, 1))
);
CREATE TABLE items (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    kind TEXT NOT NULL CHECK (kind IN ('gear', 'tool', 'vehicle')),
    owner_id INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    quantity INTEGER NOT NULL CHECK (quantity >= 0),
    wear INTEGER NOT NULL CHECK (wear >= 0),
    max_wear INTEGER NOT NULL CHECK (max_wear >= 1),
    price INTEGER NOT NULL CHECK (price >= 0),
    grade INTEGER NOT NULL CHECK (grade BETWEEN 1 AND 3),
    helps TEXT NOT NULL,
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    notes TEXT NOT NULL,
    gm_notes TEXT NOT NULL,
    CHECK (wear <= max_wear)
);
CREATE TABLE factions (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    level INTEGER NOT NULL CHECK (level BETWEEN -3 AND 3),
    level_hidden INTEGER NOT NULL CHECK (level_hidden IN (0, 1)),
    category TEXT NOT NULL,
    tier INTEGER NOT NULL CHECK (tier >= 0),
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    notes TEXT NOT NULL,
    gm_notes TEXT NOT NULL
);
CREATE TABLE contacts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    role TEXT NOT NULL,
    faction_id INTEGER REFERENCES factions DEFERRABLE INITIALLY DEFERRED,
    level INTEGER CHECK (level BETWEEN -3 AND 3),
    healer_rating INTEGER NOT NULL CHECK (healer_rating >= 0),
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    notes TEXT NOT NULL,
    gm_notes TEXT NOT NULL
);
CREATE TABLE ties (
    id INTEGER PRIMARY KEY,
    faction_id INTEGER NOT NULL REFERENCES factions DEFERRABLE INITIALLY DEFERRED,
    other_id INTEGER NOT NULL REFERENCES factions DEFERRABLE INITIALLY DEFERRED,
    level INTEGER NOT NULL CHECK (level BETWEEN -3 AND 3),
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    notes TEXT NOT NULL,
    gm_notes TEXT NOT NULL,
    CHECK (faction_id != other_id)
);
CREATE TABLE clocks (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL CHECK (name != ''),
    kind TEXT NOT NULL CHECK (kind IN ('goal', 'healing', 'other', 'project', 'training')),
    character_id INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    faction_id INTEGER REFERENCES factions DEFERRABLE INITIALLY DEFERRED,
    segments INTEGER NOT NULL CHECK (segments >= 1),
    filled INTEGER NOT NULL CHECK (filled >= 0),
    blocked INTEGER NOT NULL CHECK (blocked IN (0, 1)),
    complication TEXT NOT NULL,
    learned INTEGER NOT NULL CHECK (learned IN (0, 1)),
    archived INTEGER NOT NULL CHECK (archived IN (0, 1)),
    secret INTEGER NOT NULL CHECK (secret IN (0, 1)),
    notes TEXT NOT NULL,
    gm_notes TEXT NOT NULL,
    CHECK (filled <= segments)
);
CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    text TEXT NOT NULL CHECK (text != ''),
    secret INTEGER NOT NULL CHECK (secret IN (0, 1))
);
CREATE INDEX portraits_by_character ON portraits (character_id);
CREATE INDEX statuses_by_character ON statuses (character_id);
CREATE INDEX specializations_by_character ON specializations (character_id);
CREATE INDEX talents_by_character ON talents (character_id);
CREATE INDEX skills_by_character ON skills (character_id);
CREATE INDEX resources_by_character ON resources (character_id);
CREATE INDEX favors_by_character ON favors (character_id);
CREATE INDEX allowances_by_character ON allowances (character_id);
CREATE INDEX items_by_owner ON items (owner_id);
CREATE INDEX contacts_by_faction ON contacts (faction_id);
CREATE INDEX ties_by_faction ON ties (faction_id);
CREATE INDEX ties_by_other ON ties (other_id);
CREATE INDEX clocks_by_character ON clocks (character_id);
CREATE INDEX clocks_by_faction ON clocks (faction_id);
"""

HISTORY = """
CREATE TABLE identity (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    uid TEXT NOT NULL,
    revision TEXT NOT NULL,
    next_id INTEGER NOT NULL
);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    at REAL NOT NULL,
    undone INTEGER NOT NULL CHECK (undone IN (0, 1)),
    deleted_id INTEGER
);
CREATE INDEX steps_by_undone ON steps (undone, id);
CREATE INDEX steps_by_deleted ON steps (deleted_id) WHERE deleted_id IS NOT NULL;
CREATE TABLE changes (
    step_id INTEGER NOT NULL REFERENCES steps DEFERRABLE INITIALLY DEFERRED,
    record_id INTEGER NOT NULL,
    record_table TEXT NOT NULL,
    before TEXT,
    after TEXT,
    PRIMARY KEY (step_id, record_id)
);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    step_id INTEGER REFERENCES steps DEFERRABLE INITIALLY DEFERRED,
    at REAL NOT NULL,
    day INTEGER NOT NULL,
    shift INTEGER NOT NULL CHECK (shift BETWEEN 1 AND 3),
    undone INTEGER NOT NULL CHECK (undone IN (0, 1)),
    title TEXT NOT NULL,
    events TEXT NOT NULL
);
CREATE INDEX entries_by_step ON entries (step_id);
CREATE TABLE entry_words (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    words TEXT NOT NULL
);
CREATE TABLE mentions (
    record_id INTEGER NOT NULL,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (record_id, entry_id)
) WITHOUT ROWID;
CREATE INDEX mentions_by_entry ON mentions (entry_id);
"""


def up(migrator: Any, db: Any) -> None:
    # One at a time, because executescript would commit the migration's transaction.
    for statement in (RECORDS + HISTORY).split(";")[:-1]:
        db.execute_sql(statement)
