"""Every screen as text, a file for each. After a change that is meant, run `make snapshots`."""

import pytest
from textual.screen import Screen

from game.text.language import LANGUAGES
from tests.ui.tour import SNAPSHOTS, classes_of_the_ui, cut, sights, speaking

MAY_SCROLL = {"help", "chart-help", "comparison"}  # help lists every game word on its screen


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_and_looks_as_it_did(language):
    """One test, because tests on different workers would each take the whole tour."""
    seen = sights(language)
    assert not classes_of_the_ui(Screen) - {kind for sight in seen.values() for kind in sight.screen.__mro__}
    with speaking(language):
        assert not [f"{name}: {line}" for name, sight in seen.items() for line in cut(sight.text)]
    assert {name for name, sight in seen.items() if sight.scrolls} <= MAY_SCROLL
    assert not [name for name, sight in seen.items() if sight.unpainted]
    kept = {path.stem: path.read_text(encoding="utf-8") for path in (SNAPSHOTS / language).iterdir()}
    assert kept.keys() == seen.keys(), __doc__
    changed = [name for name, sight in seen.items() if kept[name] != f"{sight.text}\n"]
    assert not changed, f"{__doc__} Then `git diff` shows what changed."
