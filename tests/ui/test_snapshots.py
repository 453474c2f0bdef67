"""Every screen as text. After a change that is meant: UPDATE_SNAPSHOTS=1 pytest tests/ui/test_snapshots.py"""

import importlib
import os
import pkgutil
from pathlib import Path

import pytest
from textual.screen import Screen

import game.ui
from game.text.language import LANGUAGES
from tests.ui.tour import sights

SNAPSHOTS = Path(__file__).parent / "snapshots"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_looks_as_it_did(language):
    path = SNAPSHOTS / f"{language}.txt"
    seen = "".join(f"{f'== {name} ':=<80}\n{sight.text}\n" for name, sight in sights(language).items())
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(seen, encoding="utf-8")
    assert seen == path.read_text(encoding="utf-8"), __doc__


def test_no_screen_is_left_out_of_the_tour():
    screens = {
        value
        for module in pkgutil.walk_packages(game.ui.__path__, "game.ui.")
        for value in vars(importlib.import_module(module.name)).values()
        if isinstance(value, type) and issubclass(value, Screen) and value.__module__ == module.name
    }
    seen = {kind for sight in sights("en").values() for kind in sight.screen.__mro__}
    assert not screens - seen
