"""Whatever is fed in, the result is a clear refusal or a campaign that is sound."""

import io
import json
import random
import zipfile

import pytest

from segira_desktop.campaign.campaign import Campaign
from segira_desktop.campaign.health import check_file
from segira_desktop.exchange.command import export_file
from segira_desktop.exchange.errors import ExchangeError
from tests.exchange.samples import FOUNDRY, TABLES, as_csv, as_pack, as_xlsx

ROUNDS = 40
SCRAPS = [b'"', b",", b";", b"\n", b"\x00", b"\xff\xfe", b"9" * 30, b"-", b"{", b"<", b"1e99", b"/"]
VALUES = [None, True, -1, 0, 1, 3, 11, 2**70, 1.5, "", " ", "x" * 300, "\x00", [], [[1]], {"a": 1}]


def mangled(dice, data):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(data) + 1)
        scrap = dice.choice([*SCRAPS, b"", dice.randbytes(2), data[at // 2 : at][:40]])
        data = data[:at] + scrap + data[at + dice.choice([0, 0, 1, 5, 40, len(data)]) :]
    return data


def mangled_inside(dice, data):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        victim = dice.choice([name for name in old.namelist() if name.startswith("xl/")])
        for name in old.namelist():
            new.writestr(name, mangled(dice, old.read(name)) if name == victim else old.read(name))
    return out.getvalue()


def with_wrong_value(dice, value):
    if not value or not isinstance(value, dict | list) or dice.random() < 0.04:
        return dice.choice(VALUES)
    copy = value.copy()
    key = dice.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    copy[key] = with_wrong_value(dice, copy[key])
    return copy


@pytest.fixture
def damagers(demo, tmp_path):
    export_file(demo, tmp_path / "demo.json")
    archive = json.loads((tmp_path / "demo.json").read_bytes())
    book, tables = as_xlsx(items=TABLES["items"]), list(TABLES.values())

    def wrong_part(dice):
        part = dice.choice(["records", "records", "journal"])
        return json.dumps({**archive, part: with_wrong_value(dice, archive[part])})

    return {
        "bytes.csv": lambda dice: mangled(dice, as_csv(dice.choice(tables)).encode()),
        "bytes.xlsx": lambda dice: dice.choice([mangled, mangled_inside])(dice, book),
        "bytes.db": lambda dice: mangled(dice, as_pack(*FOUNDRY).encode()),
        "foundry.json": lambda dice: json.dumps(with_wrong_value(dice, FOUNDRY)),
        "archive.json": wrong_part,
    }


@pytest.mark.parametrize(
    "name", ["bytes.csv", "bytes.xlsx", "bytes.db", "foundry.json", "archive.json"]
)
def test_a_clear_refusal_or_a_valid_campaign(campaign, bring, damagers, tmp_path, name):
    blank, outcomes = campaign.state, set()
    for seed in range(ROUNDS):
        try:
            bring(damagers[name](random.Random(seed)), name)
        except ExchangeError as error:
            assert name in str(error) and "\n" not in str(error), seed
            outcomes.add("refused")
        else:
            outcomes.add("imported")
            assert check_file(campaign.path).healthy, seed
            with Campaign(campaign.path, read_only=True) as reopened:
                assert reopened.state == campaign.state, seed
                export_file(reopened, tmp_path / "notes.md")
            campaign.undo()
        assert campaign.state == blank, seed
    assert outcomes == {"refused", "imported"}
