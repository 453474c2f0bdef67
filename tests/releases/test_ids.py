"""Every id that a released save can hold is still in the game, or has been retired."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.releases.ids import SAVED_PARTS
from tests.support import CATALOG

RECORDS = sorted(Path(__file__).parent.glob("*/ids.json"))


def lost_ids(record, catalog):
    released = json.loads(record.read_bytes())
    return [
        f"{part}.{one}"
        for part in SAVED_PARTS
        for one in released.get(part, ())
        if one not in getattr(catalog, part) and one not in catalog.retired.get(part, ())
    ]


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.parent.name)
def test_every_released_id_is_live_or_retired(record):
    assert lost_ids(record, CATALOG) == [], "Give each of these a line in assets/retired.toml."


def test_an_id_that_is_only_deleted_is_noticed():
    species = {name: one for name, one in CATALOG.species.items() if name != "roach"}
    assert [lost_ids(one, replace(CATALOG, species=species)) for one in RECORDS[:2]] == 2 * [
        ["species.roach"]
    ]
