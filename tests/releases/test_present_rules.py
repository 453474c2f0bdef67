"""Play and content do not change while the `rules` number stays the same."""

import json

import pytest
from msgspec.structs import replace

from game import script
from game.dice import parse
from tests.support import CATALOG
from tools.rules_recording import PRESENT, content_hashes, record, start

REMEDY = "If the change is meant, run: make retune"
BOON = next(iter(CATALOG.boons.values()))
ROACH = CATALOG.species["roach"]


def changed_parts(**parts):
    before, after = content_hashes(CATALOG), content_hashes(replace(CATALOG, **parts))
    return [part for part in before if before[part] != after[part]]


def replay(path, catalog):
    recording = script.parse_script(path.read_text(encoding="utf-8"))
    assert recording.rules == catalog.rules.number, REMEDY
    script.run(start(path.stem, recording, catalog), recording)


def test_the_content_is_as_recorded():
    assert content_hashes(CATALOG) == json.loads((PRESENT / "content.json").read_bytes()), REMEDY


@pytest.mark.parametrize("path", sorted(PRESENT.glob("*.script")), ids=lambda path: path.stem)
def test_play_is_as_recorded(path):
    try:
        replay(path, CATALOG)
    except script.ScriptFailedError as error:
        pytest.fail(f"Play has changed. {error} {REMEDY}", pytrace=False)


def test_one_tick_more_for_a_menu_would_be_noticed_in_play():
    time = replace(CATALOG.rules.time, menu_ticks=CATALOG.rules.time.menu_ticks + 1)
    with pytest.raises(script.ScriptFailedError):
        replay(PRESENT / "strange-mood.script", replace(CATALOG, rules=replace(CATALOG.rules, time=time)))


def test_an_added_boon_other_dice_and_a_new_order_would_be_noticed():
    assert changed_parts(
        words={name: (*words, "more") for name, words in CATALOG.words.items()},
        species=CATALOG.species | {"roach": replace(ROACH, weight=parse("1d7"))},
        boons=CATALOG.boons | {"new": replace(BOON, id="new")},
        fittings=dict(reversed(CATALOG.fittings.items())),
    ) == ["words", "species", "boons", "fittings"]


def test_prose_and_colours_may_change():
    assert not changed_parts(
        words={name: ("other", *words[1:]) for name, words in CATALOG.words.items()},
        species=CATALOG.species
        | {"roach": replace(ROACH, name="Other", temper=replace(ROACH.temper, cry="Oh"))},
        boons=CATALOG.boons | {BOON.id: replace(BOON, text="Other.")},
        families={name: replace(family, colour="#000001") for name, family in CATALOG.families.items()},
    )


def test_released_rules_cannot_be_recorded_again(tmp_path):
    with pytest.raises(SystemExit, match="Rules 1 have been released"):
        record(replace(CATALOG, rules=replace(CATALOG.rules, number=1)), tmp_path)
    assert not list(tmp_path.iterdir())
