"""A save outlives the content that it was written with."""

import pytest
from msgspec.structs import replace

from game.engine.game import Game
from game.saves import SaveError, dump_save, parse_save
from tests.saves.editing import FIXTURES, MID_FIGHT, edited, load, look_everywhere, play_on
from tests.support import CATALOG

LATE = (FIXTURES / "format-1-after-the-ending.toml").read_bytes()


def with_one_more(part):
    entries = getattr(CATALOG, part)
    return replace(CATALOG, **{part: {"new": replace(next(iter(entries.values())), id="new"), **entries}})


def without(part, retired):
    return replace(
        CATALOG, **{part: {name: one for name, one in getattr(CATALOG, part).items() if name != retired}}
    )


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


def test_retired_ids_leave_the_history_and_take_nothing_else():
    state = load(MID_FIGHT.read_text(encoding="utf-8"))
    state.journal.voyages[0].best = None
    old = load(dump_save(state))
    journal, voyage = old.journal, old.journal.voyages[0]
    for ids in (journal.moves, journal.pages, journal.feats, journal.flags, journal.rumours):
        ids.insert(0, "gone")
    for ids in (voyage.met, voyage.boons, old.voyage.met, journal.species["roach"].variants):
        ids.append("gone")
    for table in (journal.rivals[0].records, old.bench.trophies, old.fishing.since_variant):
        table["gone"] = 1
    journal.species["roaches"] = journal.species["roach"]
    journal.voyages.append(replace(voyage, water="gone"))
    voyage.best = replace(old.voyage.hold[0], species="gone")
    assert load(dump_save(old)) == state


def test_a_save_of_release_1_plays_on_without_a_boon_that_it_once_took():
    boon = parse_save(LATE, CATALOG).journal.voyages[-1].boons[0]
    state = parse_save(LATE, catalog := without("boons", boon))
    assert not state.angler.edited
    assert all(boon not in record.boons for record in state.journal.voyages)
    play_on(Game(catalog, state))


@pytest.mark.parametrize(
    ("place", "key"),
    [
        (("voyage", "boons", 0), "voyage.boons[1]"),
        (("voyage", "hold", 0, "species"), "voyage.hold[1].species"),
        (("fishing", "fight", "move"), "fishing.fight.move"),
        (("angler", "licences", 0), "angler.licences[1]"),
    ],
)
def test_an_unknown_id_in_play_is_refused_by_name(place, key):
    with pytest.raises(SaveError) as refusal:
        load(edited(MID_FIGHT, {place: "xyzzy", ("journal", "feats", 0): "xyzzy"}))
    assert str(refusal.value) == f"{key}: there is no “xyzzy”."


def test_a_typo_in_the_history_is_refused_rather_than_lost():
    assert "xyzzy" not in load(edited(MID_FIGHT, {("journal", "rumours"): ["xyzzy"]})).journal.rumours
    with pytest.raises(SaveError, match="Did you mean “roach”"):
        load(edited(MID_FIGHT, {("journal", "rumours"): ["roahc"]}))


def test_the_history_of_later_rules_is_not_dropped():
    state = parse_save(LATE, CATALOG)
    state.journal.feats.append("xyzzy")
    with pytest.raises(SaveError, match=r"rules 99, .* there is no “xyzzy”"):
        load(dump_save(state, replace(CATALOG, rules=replace(CATALOG.rules, number=99))))
