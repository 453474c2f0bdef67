from collections import Counter

import msgspec
import pytest

from game.balance.pacing import load_pacing
from game.balance.sittings import prepared
from game.balance.snapshots import Snapshot
from game.balance.voyages import Takings, Trip, coins_a_minute, paired_ratio, take_trip
from game.bots import BOTS


def takings(*coins):
    return [Takings(amount, 10, Counter()) for amount in coins]


def test_luck_that_a_pair_shares_adds_no_error():
    assert paired_ratio(takings(200, 600), takings(100, 300)) == (2, 0)
    assert paired_ratio(takings(600, 200), takings(100, 300)) == (2, pytest.approx(2))


def test_fishing_the_grounds_pays_better_than_rowing_past_them():
    state = prepared("lakes", load_pacing().stages["lakes"], 0).state
    save = Snapshot("lakes", last=False, first=True, state=msgspec.json.encode(state))
    fished, skipped = (
        [take_trip(Trip(save, BOTS["steady"], seed, skips)) for seed in range(4)] for skips in ("none", "all")
    )
    assert sum(one.counts["grounds"] for one in skipped) == 0 < sum(one.counts["grounds"] for one in fished)
    assert coins_a_minute(fished) > coins_a_minute(skipped)
