"""A save outlives the ids that it holds: records keep their names, and play goes on with their successors."""

import pytest
from msgspec.structs import replace

from game.engine import commands, views
from game.engine.catalog import Feat, Retired
from game.engine.game import Game
from game.engine.state.build import Credit
from game.pages.expedition import summary
from game.pages.journal.career import career_page
from game.pages.journal.history import voyages_page
from game.saves import dump_save, parse_save, read_save
from tests.releases.comparing import lost_keys
from tests.saves.editing import FIXTURES, document_of, play_on
from tests.support import CATALOG, lie_at, new_game

LEVELLED = [boon.id for boon in CATALOG.boons.values() if boon.top_level == 3]


def retiring(catalog=CATALOG, **parts):
    """The catalog, with {id: successor} of each part retired."""
    retired, live = {part: dict(ids) for part, ids in catalog.retired.items()}, {}
    for part, successors in parts.items():
        entries, gone = getattr(catalog, part), retired.setdefault(part, {})
        live[part] = {name: one for name, one in entries.items() if name not in successors}
        for name, old in gone.items():
            gone[name] = replace(old, successor=successors.get(old.successor, old.successor))
        gone |= {
            one: Retired(id=one, name=entries[one].name, successor=heir) for one, heir in successors.items()
        }
    smaller = replace(catalog, retired=retired, **live)
    retired.setdefault("flags", {}).update({flag: Retired(id=flag) for flag in catalog.flags - smaller.flags})
    return smaller


def is_needed(entry):
    """Whether the rest of the content rests on it: a named fish's rule, or a feat that opens something."""
    return CATALOG.opened_by(entry) if isinstance(entry, Feat) else getattr(entry, "fish", None)


def reopened(state, catalog):
    return Game(catalog, parse_save(dump_save(state).encode(), catalog))


def fixture(name, catalog=CATALOG):
    return Game(catalog, read_save(FIXTURES / f"format-2-{name}.toml", catalog))


@pytest.mark.parametrize(("levels", "merged"), [((1, 1), 2), ((2, 1), 3), ((3, 2), 3)])
def test_boons_with_one_successor_add_up_their_levels_and_earnings(levels, merged):
    first, kept, second, lost, heir = LEVELLED[:5]
    voyage = lie_at(game := new_game())
    voyage.boons, voyage.build.levels = (
        [first, kept, second, lost],
        dict(zip((first, second), levels, strict=True)),
    )
    voyage.build.credits = [
        Credit(boon=first, coins=30),
        Credit(boon=second, coins=12),
        Credit(boon=lost, coins=5),
    ]
    game = reopened(game.state, retiring(boons={first: heir, second: heir, lost: None}))
    assert [(boon.id, boon.level) for boon in views.build(game).boons] == [(heir, merged), (kept, 1)]
    assert game.state.voyage.build.credits == [Credit(boon=heir, coins=42)]
    assert game.state.journal.retired == sorted(f"boons.{one}" for one in (first, second, lost))
    assert not game.state.angler.edited


def test_a_pick_offers_each_successor_once_and_none_that_cannot_rise():
    first, second, third, heir, topped = LEVELLED[:5]
    voyage = lie_at(game := new_game())
    voyage.boons, voyage.build.levels, voyage.visit.offered = [topped], {topped: 3}, [first, second, third]
    game = reopened(game.state, retiring(boons={first: heir, second: heir, third: topped}))
    assert game.state.voyage.visit.offered == [heir]
    game.do(commands.Choose(1))
    assert game.state.voyage.boons == [topped, heir]


def test_a_scene_gives_way_to_its_successor_with_no_answer_given():
    old, new = [scene.id for scene in CATALOG.scenes.values() if scene.kind == "encounter"][:2]
    voyage = lie_at(game := new_game(), old)
    voyage.visit.chosen, voyage.met = [1], [old]
    voyage = reopened(game.state, retiring(scenes={old: new})).state.voyage
    assert (voyage.visit.scene, voyage.visit.chosen, voyage.met) == (new, [], [old])


def test_every_leg_of_an_expedition_keeps_a_rule():
    rules = fixture("second-leg").state.expedition.lair_rules
    game = fixture("second-leg", catalog := retiring(quirks=dict.fromkeys(rules[1:3])))
    now = game.state.expedition.lair_rules
    assert [catalog.quirks[one].fish for one in now] == [CATALOG.quirks[one].fish for one in rules]


def test_two_species_that_become_one_keep_the_heavier_record():
    records = (state := fixture("long-history").state).journal.species
    heavier = max(records["roach"].grams, records["dace"].grams)
    records = reopened(state, retiring(species={"dace": "roach"})).state.journal.species
    assert (records["roach"].grams, "dace" in records) == (heavier, False)


def test_records_keep_their_boons_and_scenes_and_the_journal_names_them():
    before = fixture("long-history").state.journal
    game = fixture(
        "long-history", retiring(boons=dict.fromkeys(CATALOG.boons), scenes=dict.fromkeys(CATALOG.scenes))
    )
    journal = game.state.journal
    assert (journal.voyages, journal.expeditions) == (before.voyages, before.expeditions)
    for entry, record in zip(voyages_page(game).entries, reversed(journal.voyages), strict=True):
        named = [*(("boons", one) for one in record.boons), *(("scenes", one) for one in record.met)]
        assert [one for one in named if CATALOG.recorded(*one).name not in repr(entry.facts)] == []
    record = journal.expeditions[-1]
    best = CATALOG.recorded("boons", max(record.credits, key=lambda one: one.coins).boon)
    assert best.name in repr(list(summary.account(game.catalog, record, lent=False)))


def test_the_journal_says_what_became_of_a_thing_even_after_a_new_save():
    old, lost, new = list(CATALOG.fittings.values())[:3]
    state = new_game().state
    state.boat.fittings, state.boat.fitted = [old.id, lost.id], [old.id]
    catalog = retiring(fittings={old.id: new.id, lost.id: None})
    game = reopened(reopened(state, catalog).state, catalog)
    assert (game.state.boat.fittings, game.state.boat.fitted) == ([new.id], [new.id])
    assert [(was.name, now) for was, now in views.journal(game).retired] == [
        (old.name, new),
        (lost.name, None),
    ]
    told = repr(list(career_page(game).entries)[-1].facts).lower()
    assert all(one.name.lower() in told for one in (old, new, lost))


@pytest.mark.parametrize("with_successors", [False, True])
@pytest.mark.parametrize(
    "name", ["eight-boons", "eight-boons-third-leg", "encounter", "kit-aboard", "ninth-boon"]
)
def test_a_save_plays_on_when_most_of_what_it_holds_is_retired(name, with_successors):
    parts = {}
    for part in ("boons", "charters", "dishes", "feats", "fittings", "quirks", "scenes", "techniques"):
        entries = getattr(CATALOG, part)
        held = [
            one for one in entries if f'"{one}"' in (FIXTURES / f"format-2-{name}.toml").read_text("utf-8")
        ]
        leaving = [one for one in held if not is_needed(entries[one])]
        heir = next((one for one in entries if one not in leaving), None) if with_successors else None
        parts[part] = dict.fromkeys(leaving, heir)
    game = fixture(name, catalog := retiring(**parts))
    assert lost_keys(document_of(FIXTURES / f"format-2-{name}.toml"), game.state) == []
    assert reopened(game.state, catalog).state == game.state
    play_on(game)
