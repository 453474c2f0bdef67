"""Follows the recipes of docs/content.md in a copy of the game, and plays what they added."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
# An example opens with a comment that names its file. TOML is added at the end, and a diff is applied.
EXAMPLE = re.compile(r"^```(toml|diff)\n# (\S+)\n(.*?)^```", re.DOTALL | re.MULTILINE)
PLAY = """
from game.content.harbour_art import harbour_art
from game.engine import commands, effects, views
from game.ui.voyage.terrain import mark
from tests.content import test_encounters
from tests.support import CATALOG, catch, lie_at, lone_shadow, new_game, row_to, wait

game = new_game(coins=10**4)
lone_shadow(game, "bleak")
catch(game)
assert "bleak" in game.state.journal.species

wait(game, 8 * 60)
game.do(commands.Train("stealth", "eel-shrine"))
assert set(CATALOG.schools) <= set(harbour_art().rooms)

row_to(game, "lock")
assert mark("lock") != mark("camp")
before = views.chart(game)
print(effects.describe(before.choices[0].success[0]))
game.do(commands.Choose(1))
assert views.chart(game).hull > before.hull

lie_at(game, "a-stuck-punt").boons.append("second-wind")
game.do(commands.Choose(1))

test_encounters.test_no_answer_that_anyone_can_give_is_always_the_best()
"""


def follow(kind, path, example):
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    if kind == "toml":
        text += f"\n{example}"
    else:
        lines = example.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != left_out) for left_out in "+-")
        assert text.count(old) == 1, f"The manual is out of step with {path.name}: {old}"
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")


def test_the_manuals_recipes_work(tmp_path):
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for kind, file, example in EXAMPLE.findall((ROOT / "docs/content.md").read_text(encoding="utf-8")):
        follow(kind, tmp_path / file, example)
    paths = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}", "SLACKWATER_CACHE": str(tmp_path / "cache")}
    played = subprocess.run(
        [sys.executable, "-c", PLAY], cwd=tmp_path, env=os.environ | paths, capture_output=True, text=True
    )
    assert (played.stderr, played.stdout) == ("", "+1 to +2 planks for this voyage\n")
