"""Code written for a release keeps working: names may be added, but not removed or reordered."""

import json
from pathlib import Path

import pytest
from msgspec import Struct

from tests.releases.surface import breaks, describe, surface

RECORDS = sorted(Path(__file__).parent.glob("*/python.json"))


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.parent.name)
def test_every_released_name_keeps_its_arguments_and_fields(record):
    assert list(breaks(json.loads(record.read_text(encoding="utf-8")), surface())) == []


@pytest.mark.parametrize(
    ("changed", "is_break"),
    [
        (lambda rod, bait=None, *, far=False: 0, False),
        (lambda rod, bait=None, depth=1, *, far=False, quiet=True: 0, False),
        (lambda rod="cane", bait=None, far=False: 0, False),
        (lambda rod, depth=1, bait=None, *, far=False: 0, True),
        (lambda pole, bait=None, *, far=False: 0, True),
        (lambda rod, bait, *, far=False: 0, True),
        (lambda rod, bait="worm", *, far=False: 0, True),
        (lambda rod, *, bait=None, far=False: 0, True),
        (lambda rod, bait=None: 0, True),
        (lambda rod, bait=None, *, far=False, depth: 0, True),
        (7, True),
    ],
)
def test_a_change_of_arguments_is_a_break_only_if_an_old_call_could_notice(changed, is_break):
    released = describe("cast", lambda rod, bait=None, *, far=False: 0)
    assert any(breaks(released, describe("cast", changed))) == is_break


def test_a_lost_field_or_property_is_named():
    class Released(Struct):
        grams: int
        price: int

        @property
        def heavy(self):
            return self.grams > 1000

    class Present(Struct):
        grams: int

    found = list(breaks(describe("Fish", Released), describe("Fish", Present)))
    assert {"Fish.price is gone", "Fish.heavy is gone"} < set(found)
