"""`import game`, as the author of a bot meets it."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

import game

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")


def test_the_manuals_bot_plays_a_voyage_saves_and_then_plays_an_expedition(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    voyage, expedition = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    exec(voyage, names := {})
    *catches, ending, purse = capsys.readouterr().out.splitlines()
    saved, later = game.open_career("ada.toml").state, names["career"].state
    (record,) = saved.journal.voyages
    assert ending == f"{record.ending}: {record.coins} coins"
    assert record.ending != "abandoned"
    assert 0 < len(catches) == saved.journal.tally["landed"] < later.journal.tally["landed"]
    assert purse == f"{later.angler.coins} coins"

    played, play_out = [], names["play_out"]
    exec(expedition, names | {"play_out": played.append})
    play_out(played[0])
    assert played[0].state.journal.expeditions[-1].ending != "abandoned"


def test_importing_the_package_loads_nothing_else_of_the_game():
    code = "import game, sys; print([name for name in sys.modules if name.startswith(('game.', 'msgspec'))])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"


def test_each_name_is_what_a_type_checker_is_told_and_is_in_the_manual():
    imports = [
        node
        for node in ast.walk(ast.parse(Path(game.__file__).read_bytes()))
        if isinstance(node, ast.ImportFrom)
    ]
    told = {one.name: node.module for node in imports for one in node.names if node.module.startswith("game")}
    assert sorted(told) == game.__all__
    for name, module in told.items():
        assert getattr(game, name) is resolve_name(f"{module}.{name}")
        assert name in dir(game)
        assert re.search(rf"`{name}[`(]", MANUAL), name


def test_a_misspelt_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="no attribute 'veiws'"):
        game.veiws  # noqa: B018


def test_a_career_starts_as_a_script_starts_it():
    script = game.script.parse_script("seed 7\nnew Ada poacher ironman")
    career = game.start_career(game.Design("Ada", "poacher", ironman=True), seed=7)
    assert career.digest == game.script.start_game(script, game.load_catalog()).digest
    with pytest.raises(game.Refused, match="A name has"):
        game.start_career("")
