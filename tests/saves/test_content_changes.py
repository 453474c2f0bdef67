"""A save outlives the content that it was written with."""

import pytest
from msgspec.structs import replace

from game.engine.game import Game
from game.saves import SaveError, dump_save, parse_save
from tests.saves.editing import FIXTURES, MID_FIGHT, edited, load, look_everywhere
from tests.support import CATALOG

LATE = (FIXTURES / "format-1-after-the-ending.toml").read_bytes()


def with_one_more(part):
    entries = getattr(CATALOG, part)
    return replace(CATALOG, **{part: {"new": replace(next(iter(entries.values())), id="new"), **entries}})


@pytest.mark.parametrize("part", ["skills", "attributes", "crafts", "variants", "materials"])
def test_a_save_plays_on_with_newer_content_and_loses_nothing(part):
    state, before = parse_save(LATE, catalog := with_one_more(part)), parse_save(LATE, CATALOG)
    look_everywhere(game := Game(catalog, state))
    assert (list(state.skills), list(state.attributes)) == (list(catalog.skills), list(catalog.attributes))
    assert before.skills.items() <= state.skills.items()
    assert before.attributes.items() <= state.attributes.items()
    game.tick(1200)
    assert not parse_save(dump_save(state).encode(), catalog).angler.edited


def test_a_newer_skill_or_attribute_starts_where_a_beginner_has_it():
    growth = CATALOG.rules.growth
    assert (
        growth.other.minimum
        <= parse_save(LATE, with_one_more("skills")).skills["new"].value
        <= growth.other.maximum
    )
    assert parse_save(LATE, with_one_more("attributes")).attributes["new"].value == growth.attribute_start


@pytest.mark.parametrize(
    ("place", "key"),
    [
        (("voyage", "boons", 0), "voyage.boons[1]"),
        (("voyage", "hold", 0, "species"), "voyage.hold[1].species"),
        (("fishing", "fight", "move"), "fishing.fight.move"),
        (("angler", "licences", 0), "angler.licences[1]"),
        (("journal", "feats", 0), "journal.feats[1]"),
        (("journal", "voyages", 0, "water"), "journal.voyages[1].water"),
    ],
)
def test_an_id_that_is_neither_live_nor_retired_is_refused_by_name(place, key):
    with pytest.raises(SaveError) as refusal:
        load(edited(MID_FIGHT, {place: "xyzzy"}))
    assert str(refusal.value) == f"{key}: there is no “xyzzy”."


def test_the_history_of_later_rules_is_not_dropped():
    state = parse_save(LATE, CATALOG)
    state.journal.feats.append("xyzzy")
    with pytest.raises(SaveError, match=r"rules 99, .* there is no “xyzzy”"):
        load(dump_save(state, replace(CATALOG, rules=replace(CATALOG.rules, number=99))))
