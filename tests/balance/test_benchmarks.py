"""Every study runs, on its smallest sample. No figure is judged here."""

import math
import re
import shutil
import sys
from importlib import import_module

import pytest
from msgspec.structs import replace

from benchmarks.__main__ import STUDIES, main
from benchmarks.support import careers
from benchmarks.support.report import row
from benchmarks.support.trips import Takings, pay_ratio, ratio_error

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="some studies need a pseudo-terminal")

# Where a study repeats one measure over a table of cases, the first will do.
CASES = {
    "startup": "STARTS",
    "terminal": "CASES",
    "slow_link": "LINKS",
    "screens": "CASES",
    "great_catch": "SIZES",
}


@pytest.mark.parametrize("name", STUDIES)
def test_a_study_prints_figures(name, monkeypatch, capsys):
    study = import_module(f"benchmarks.{name}")
    if name in CASES:
        cases = getattr(study, CASES[name])
        first = dict([*cases.items()][:1]) if isinstance(cases, dict) else cases[:1]
        monkeypatch.setattr(study, CASES[name], first)
    if name == "pacing":
        early = replace(study.PACING, targets=study.PACING.targets[:1], bounds=study.PACING.bounds[:1])
        monkeypatch.setattr(study, "PACING", early)
    if name == "sound":
        if not (shutil.which("pulseaudio") and shutil.which("parec")):
            pytest.skip("needs pulseaudio and parec")
        monkeypatch.setattr(study, "_SETTLING", 0)
        monkeypatch.setattr(study, "_RENDERING", math.inf)
        monkeypatch.setattr(study, "_CUES_TIMED", 1)
    if name == "race":
        if not (careers.ROOT / ".git").exists():
            pytest.skip("needs a checkout")
        monkeypatch.setattr(study, "RELEASE", "HEAD")
    main([name, "--count", "1"])
    assert re.search(r"\d%?[ !]$", capsys.readouterr().out, re.MULTILINE)


def test_with_no_name_the_studies_are_listed(capsys):
    main([])
    listed = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert listed == STUDIES
    assert {"voyages", "expeditions"} < set(listed)


def test_a_figure_outside_its_aim_is_marked(capsys):
    row("pay", [1.0, 1.5, 2.0, None], least=1.2, most=1.8)
    assert capsys.readouterr().out.split() == ["pay", "1.2-1.8", "1.0!", "1.5", "2.0!", "-"]


def test_luck_that_a_pair_shares_adds_no_error():
    less, more, crossed = ([Takings(one, 10) for one in two] for two in ((100, 300), (200, 600), (600, 200)))
    assert (pay_ratio(more, less), ratio_error(more, less)) == (2, 0)
    assert (pay_ratio(crossed, less), ratio_error(crossed, less)) == (2, pytest.approx(2))


def test_a_career_is_played_once_for_each_state_of_the_content(monkeypatch, tmp_path):
    played = []

    def play(seed):
        played.append(seed)
        return careers.SampledCareer({}, {}, seed)

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(careers, "ROOT", tmp_path)
    monkeypatch.setattr(careers, "_play_career", play)
    (tmp_path / "assets").mkdir()
    for price in (1, 1, 2):
        (tmp_path / "assets" / "boons.toml").write_text(f"price = {price}")
        assert careers._cached_career(7).minutes == 7
    assert played == [7, 7]
