"""Every screen as text. After a change that is meant: UPDATE_SNAPSHOTS=1 pytest tests/ui/test_snapshots.py"""

import os
from pathlib import Path

import pytest
from textual.screen import Screen

from game.text.language import LANGUAGES
from tests.ui.tour import classes_of_the_ui, cut, sights, speaking

SNAPSHOTS = Path(__file__).parent / "snapshots"


MAY_SCROLL = {"help", "comparison"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_and_looks_as_it_did(language):
    """One test, because tests on different workers would each take the whole tour."""
    seen, path = sights(language), SNAPSHOTS / f"{language}.txt"
    assert not classes_of_the_ui(Screen) - {kind for sight in seen.values() for kind in sight.screen.__mro__}
    with speaking(language):
        assert not [f"{name}: {line}" for name, sight in seen.items() for line in cut(sight.text)]
    assert {name for name, sight in seen.items() if sight.scrolls} <= MAY_SCROLL
    assert not [name for name, sight in seen.items() if sight.unpainted]
    text = "".join(f"{f'== {name} ':=<80}\n{sight.text}\n" for name, sight in seen.items())
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8"), __doc__
