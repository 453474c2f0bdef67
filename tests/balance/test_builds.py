import json

import pytest
from msgspec.structs import replace

from game.balance import builds
from game.cli.balance_boons import print_boons
from game.engine.catalog import Boon
from game.engine.catalog.influence import Pay
from tests.support import CATALOG


def test_a_gain_is_of_paired_voyages():
    assert builds.gain([150, 600], [100, 400]) == builds.Gain(0.5, 0)
    assert builds.gain([300, 300], [100, 300]) == builds.Gain(0.5, pytest.approx(0.75))


def test_the_report_has_every_boon_and_the_pair(monkeypatch, capsys):
    boons = {
        name: Boon(id=name, name=name, text="Pays double.", family="otter", pays=(Pay(times=200),))
        for name in ("first", "second")
    }
    few = replace(CATALOG, boons=boons)
    monkeypatch.setattr("game.balance.careers.load_catalog", lambda: few)

    def in_this_process(run, jobs, _):
        return [run(job) for job in jobs[: 1 if run is builds._expert_picks else None]]

    monkeypatch.setattr(builds, "run_all", in_this_process)
    report = builds.report_boons(2)
    assert report.pairs["first", "second"].mean > report.alone["first"].mean > 0
    assert 0 < report.taken.total() <= report.offered.total()
    print_boons(few, report, as_json=True)
    printed = json.loads(capsys.readouterr().out)
    assert printed["boons"]["first"].keys() == {"adds", "error", "taken", "offered"}
    assert printed["pairs"][0]["boons"] == ["first", "second"]
    print_boons(few, report, as_json=False)
    assert "second" in capsys.readouterr().out
