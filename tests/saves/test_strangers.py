"""A save comes from a stranger."""

import random

import pytest

from game.engine import commands
from game.engine.game import Game
from game.saves import SaveError, dump_save
from tests.saves import editing
from tests.saves.editing import FIRST_CAST, MID_FIGHT, ODD_NAMES, REMOVED, SCENE, UNDER_SAIL, edited, load
from tests.support import CATALOG

LOCK = editing.FIXTURES / "format-2-lock.toml"
A_WAIT = {"kind": "wait", "minutes": 60}


def place_of(key):
    return tuple(int(part) if part.isdigit() else part for part in key.split("."))


@pytest.mark.parametrize(
    ("path", "key", "value", "message"),
    [
        (FIRST_CAST, "angler.coins", -1, "angler.coins must be a whole number from 0 to"),
        (FIRST_CAST, "angler.coins", 12.0, "angler.coins must be a whole number"),
        (FIRST_CAST, "angler.coins", float("inf"), "angler.coins must be a whole number"),
        (FIRST_CAST, "angler.coins", True, "angler.coins must be a whole number"),
        (FIRST_CAST, "angler.coins", 2**70, "angler.coins must be a whole number"),
        (FIRST_CAST, "angler.cions", 1, "angler.cions is not a key of a save. Did you mean “coins”?"),
        (
            FIRST_CAST,
            "angler.rod",
            "Fiberglass",
            "angler.rod: there is no “Fiberglass”. Did you mean “fibreglass”?",
        ),
        (FIRST_CAST, "angler.name", "\x1b\x07 ", "angler.name must have from 1 to 1,000 letters"),
        (FIRST_CAST, "angler.name", "x" * 1001, "angler.name must have from 1 to 1,000 letters"),
        (FIRST_CAST, "angler.water", REMOVED, "angler.water is missing"),
        (FIRST_CAST, "angler.licences", ["river", "river"], "angler.licences has “river” twice"),
        (FIRST_CAST, "angler.epitaph", 999, "angler.epitaph can be at most"),
        (FIRST_CAST, "format", "1", "must begin with its format"),
        (FIRST_CAST, "format", REMOVED, "must begin with its format"),
        (FIRST_CAST, "rules", "two", "rules must be a whole number"),
        (FIRST_CAST, "seal.wax", "red", "seal.wax is not a key"),
        (FIRST_CAST, "seal.sum", 7, "seal.sum must be text"),
        (FIRST_CAST, "skills.juggling", {"value": 1}, "skills.juggling is not a key"),
        (FIRST_CAST, "skills.casting", REMOVED, "skills.casting is missing"),
        (FIRST_CAST, "upbringing.major.0", "casting", "has “casting” twice"),
        (FIRST_CAST, "fishing.line.target", 999, "fishing.line.target has “999”"),
        (FIRST_CAST, "fishing.shadows.1.grams", 0, "fishing.shadows[2].grams must be"),
        (FIRST_CAST, "bench.instruments.0.kind", 999, "bench.instruments[1].kind can be at most"),
        (FIRST_CAST, "quests.served.0", "soon", "quests.served[1] cannot be “soon”"),
        (FIRST_CAST, "quests.today.0", {"kind": "species", "goal": 1, "reward": 1}, "species is missing"),
        (MID_FIGHT, "fishing.fight.phase", 1, "fishing.fight.phase can be at most 0"),
        (MID_FIGHT, "fishing.fight.side", True, "fishing.fight.side must be one of: -1, 0, 1"),
        (MID_FIGHT, "clock.lapse", A_WAIT, "fishing.fight cannot go with clock.lapse"),
        (MID_FIGHT, "boat.fitted", ["lugsail"], "boat.fitted has “lugsail”, which is not in boat.fittings"),
        (LOCK, "expedition.left.boat.fittings", ["lugsail"] * 2, "left.boat.fittings has “lugsail” twice"),
        (SCENE, "journal.species.roach", 3, "journal.species.roach must be a table"),
        (SCENE, "voyage.stops", [], "voyage.stops must run row by row"),
        (SCENE, "voyage.stops.1", REMOVED, "voyage.stops[1].links must lead to stops"),
        (SCENE, "voyage.path", [1] * 30, "voyage.path leaves the chart"),
        (SCENE, "voyage.visit.tested", ["juggling"], "voyage.visit.tested: there is no “juggling”"),
        (UNDER_SAIL, "clock.lapse.to", REMOVED, "clock.lapse.to is missing"),
        (UNDER_SAIL, "clock.lapse", {**A_WAIT, "kind": "row"}, "needs voyage.path"),
        (UNDER_SAIL, "fishing.waiting", True, "fishing.waiting needs"),
    ],
    ids=lambda value: str(getattr(value, "stem", value))[:30] if value is not REMOVED else "removed",
)
def test_a_wrong_value_is_refused_by_name(path, key, value, message):
    with pytest.raises(SaveError) as refusal:
        load(edited(path, {place_of(key): value}))
    assert message in str(refusal.value)


@pytest.mark.parametrize("path", [MID_FIGHT, FIRST_CAST, SCENE, UNDER_SAIL, LOCK], ids=lambda path: path.stem)
def test_any_one_value_changed_is_refused_by_name_or_plays_on(path):
    """A sample, with one change of each outcome for certain. The `saves` study tries them all."""
    document, dice = editing.document_of(path), random.Random(1)
    places = dice.sample(editing.one_of_each_kind(document), 8)
    changes = [(place, dice.choice(editing.other_values(document, place))) for place in places]
    changes += [(("angler", "coins"), 5), (("angler", "coins"), -5)]
    assert {editing.is_refused_by_name_or_plays_on(path, *change) for change in changes} == {
        "refused",
        "played",
    }


def test_whatever_loads_of_the_boat_left_at_home_can_be_saved_once_it_is_given_back():
    document = editing.document_of(LOCK)
    places = [("expedition", "left", "boat", key) for key in document["expedition"]["left"]["boat"]]
    given_back = 0
    for place in places:
        for value in editing.other_values(document, place):
            try:
                game = Game(CATALOG, load(edited(LOCK, {place: value})))
            except SaveError:
                continue
            game.do(commands.Ashore())
            assert load(dump_save(game.state)).expedition is None
            given_back += 1
    assert given_back > len(places)


@pytest.mark.parametrize("name", ODD_NAMES, ids=lambda name: ascii(name[:9]))
def test_text_stays_text(name):
    steering = f"\x1b{name}\x00\x9b\u202e\n"
    places = ("angler.name", "angler.challenge", "journal.rivals.0.name", "voyage.visit.rival")
    state = load(edited(MID_FIGHT, {place_of(key): steering for key in places}))
    texts = {
        state.angler.name,
        state.angler.challenge,
        state.journal.rivals[0].name,
        state.voyage.visit.rival,
    }
    assert texts == {name}
    assert load(dump_save(state)) == state


def test_a_message_cannot_steer_the_terminal():
    with pytest.raises(SaveError) as refusal:
        load(edited(FIRST_CAST, {("\x1b]0;" + "x" * 150 + "\x07",): 1}))
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 110


def test_a_slip_of_the_hand_is_shown_with_its_line():
    with pytest.raises(SaveError, match=r"^Line 5 is not valid TOML .*: coins = 1,000$"):
        load(FIRST_CAST.read_text().replace("coins = 0", "coins = 1,000"))
    with pytest.raises(SaveError, match=r"coins =<U\+00A0>0"):
        load(FIRST_CAST.read_text().replace("coins = 0", "coins =\xa00"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#" * 1_000_001, "over 1 MB"),
        ("a = " + "[" * 5000, "nested more deeply"),
        ("a = " + "{a=" * 5000, "nested more deeply"),
        ('a = """x"""\nb = ' + '["]",' * 5000, "nested more deeply"),
        ("a." * 10_000 + "a = 1", "nested more deeply"),
        ("[" + '"a" . ' * 10_000 + "a]", "nested more deeply"),
        ("a = [" + "1," * 50_000 + "]", "far more values"),
        ("coins = " + "9" * 5000, "far too long: coins = 999"),
        ("coins = 0x" + "f" * 5000, "far too long"),
        ('name = "' + "\\n" * 9000 + '"', "far too long"),
    ],
    ids=lambda text: text[:12],
)
def test_an_absurd_file_is_refused_before_it_is_parsed(text, message):
    with pytest.raises(SaveError, match=message):
        load(text + '\n[seal]\nsum = "0"\n')
