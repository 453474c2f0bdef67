import pytest

from game.balance import invariants
from game.balance.pacing import load_pacing
from tests.support import CATALOG


@pytest.mark.parametrize(("later", "holds"), [(120, True), (100, False)])
def test_a_close_call_is_judged_on_more_seeds_and_a_clear_one_is_not(monkeypatch, later, holds):
    played = []

    def income(sitting):
        played.append(sitting)
        if sitting.stage.rod[0] != "titanium" or sitting.water != "swamp":
            return 100
        return later if sitting.seed >= 4 else (70, 132)[sitting.seed % 2]

    monkeypatch.setattr(invariants, "run_all", lambda _, jobs, progress: [*map(income, jobs)])
    titanium = invariants.measure(CATALOG, load_pacing(), range(4)).findings[-1]
    assert (titanium.claim.values["tackle"].id, titanium.holds) == ("titanium", holds)
    assert {sitting.water for sitting in played if sitting.seed >= 32} == {"swamp"}
