from fractions import Fraction
from typing import get_args

import msgspec
import pytest

from game.content import load_catalog
from game.dice import parse
from game.engine import commands, events
from game.engine.angler.skills.practice import gain_experience
from game.engine.catalog import Species
from game.engine.core.ranks import xp_for_rank
from game.engine.creation import Design, new_career
from game.engine.events.fishing import Fright, Loss
from game.engine.game import Game
from game.engine.state.expedition import ExpeditionRecord
from game.engine.state.harbour import Artifact, Instrument, Quest
from game.engine.state.homeward import Run
from game.engine.state.voyage import Ending, VoyageRecord
from game.phrase import Phrase
from game.text.language import say
from game.text.narration import narrate, narrate_all
from tests import support

# Deliberately without words: the scene and the gauges show them, or another event says it better.
SILENT = {
    events.LineCast,
    events.ShadowStudied,
    events.LureSeen,
    events.Twitched,
    events.KeptStill,
    events.Nibbled,
    events.Bit,
    events.Struck,
    events.Hooked,
    events.TellShown,
    events.MoveBegan,
    events.MoveReeled,
    events.Alarmed,
    events.Pushed,
    events.AnsweredSafely,
    events.PriceMoved,
    events.QuirkMet,
    events.CoinsMoved,
    events.GroundFished,
    events.Rowed,
    events.Swam,
    events.Dealt,
    events.BoonsOffered,
}

CATALOG = load_catalog()
ROACH = CATALOG.species["roach"]
RECORD = VoyageRecord(
    water="river", tide=0, ending="home", rows=1, route=["ground"], met=[], boons=[], landed=1,
    named_landed=False, coins=20, lost=0, seconds=60, minute=0,
)  # fmt: skip
SAMPLES = {
    **{get_args(part.type)[1]: next(iter(getattr(CATALOG, part.name).values()))
       for part in msgspec.structs.fields(CATALOG) if part.name not in ("rules", "words")},
    int: 2, bool: True, str: "words", tuple[int, ...]: (1, 2),
    VoyageRecord: RECORD,
    ExpeditionRecord: ExpeditionRecord(ending="won", tide=0, length=3, legs=[], prize=5, seconds=60),
    Run: Run(kind="narrows", need=5, face=4, planks=2),
    events.Beat: events.Beat("push", 0, 0, 130, (), 10, 130, 13),
    events.Mistake: events.Mistake("push", risk=20),
    tuple[Species, ...]: (ROACH,),
    tuple[events.Beat, ...]: (),
    Phrase: Phrase("Done."),
    Instrument: Instrument(kind=0, make=0),
    Artifact: Artifact(craft="cooking", material="brass", name=0),
    Quest: Quest(kind="earn", goal=5, reward=5),
    events.Change: events.Change("hull", -2, -2),
    events.Trial: events.Trial(CATALOG.skills["piloting"], parse("2d6"), 3, 8, Fraction(5, 6)),
}  # fmt: skip
ABSTRACT = (events.Event, events.FishEvent)
KINDS = [
    kind
    for kind in vars(events).values()
    if isinstance(kind, type) and issubclass(kind, events.Event) and kind not in ABSTRACT
]


def sample(hint):
    if hint in SAMPLES:
        return SAMPLES[hint]
    if options := get_args(hint):
        return options[0] if isinstance(options[0], str) else sample(options[0])
    return next(one for one in SAMPLES.values() if isinstance(one, hint))


def an(kind, /, **given):
    return kind(**{field.name: sample(field.type) for field in msgspec.structs.fields(kind)} | given)


def words(event):
    return say(narrate(event).phrase)


@pytest.mark.parametrize("kind", KINDS)
def test_every_event_has_words_or_is_deliberately_silent(kind):
    telling = {events.RestEnded: {"kind": "wait"}, events.SkillsChecked: {"risen": 0, "afloat": False}}
    telling[events.TasteLearnt] = {"lure": CATALOG.lures["worm"]}
    telling[events.BoughtAtLock] = {"kind": "repairs"}
    telling[events.Taught] = {"topic": "nerve"}
    telling[events.SkillRose] = {"afloat": False}
    telling[events.SkillsRoseAfloat] = {"skills": ((CATALOG.skills["rowing"], 20),) * 2}
    event = an(kind, **telling.get(kind, {}))
    if kind in SILENT:
        assert narrate(event) is None
    else:
        assert words(event)


def test_each_way_to_lose_a_fish_has_its_own_short_reason():
    losses = [events.Lost(ROACH, cause, 1250) for cause in get_args(Loss) if cause != "too-heavy"]
    losses += [
        events.Frightened(cause, gone) for cause in get_args(Fright) for gone in {True, cause == "robbed"}
    ]
    said = set(map(words, losses))
    assert len(said) == len(losses)
    assert max(map(len, said)) <= 70


def test_a_fish_too_heavy_is_weighed_against_the_rod_that_would_hold_it():
    rod = CATALOG.rods["fibreglass"]
    happened = [events.Lost(ROACH, "too-heavy", 7600), events.Outweighed(ROACH, 7600, 3000, rod, 2)]
    assert [say(remark.phrase) for remark in narrate_all(happened)] == [
        "Too heavy! Roach, 7.6 kg; your limit is 3 kg. Needs: Fibreglass rod, level 2."
    ]


def test_a_fish_a_gram_too_heavy_does_not_read_as_the_limit_itself():
    assert "3,001 g; your limit is 3 kg" in words(events.Outweighed(ROACH, 3001, 3000, None, 0))


def test_the_last_fish_is_let_go_without_a_price():
    said = words(an(events.Landed, species=CATALOG.last_fish, price=0, worth=0, grams=99_000))
    assert said.endswith("99 kg. You take out the hook, and let it go.")


def test_each_ending_of_a_voyage_reads_differently():
    records = [msgspec.structs.replace(RECORD, ending=ending) for ending in get_args(Ending)]
    assert len({words(an(events.VoyageEnded, record=record)) for record in records}) == len(records)


@pytest.mark.parametrize(("minutes", "too_soon"), [(30, True), (12 * 60, False)])
def test_a_rest_that_checks_nothing_says_so(minutes, too_soon):
    game = Game(CATALOG, new_career(CATALOG, 1, Design("Ada")))
    happened = game.do(commands.Wait(minutes))
    while game.state.clock.lapse:
        happened += game.tick()
    said = [say(remark.phrase) for remark in narrate_all(happened)]
    assert any("Too soon for skills" in line for line in said) == too_soon


def test_a_finished_quest_is_named():
    game = support.new_game()
    game.state.quests.today = [Quest(kind="species", goal=1, reward=40, species="roach", water="river")]
    support.hook(game, "roach")
    (done,) = support.only(events.QuestDone, support.fight_out(game))
    assert words(done) == "Quest done, for 40 coins: Land 1 roach in the River."


@pytest.mark.parametrize(("rank", "title"), [(3, "Competent"), (15, "Legendary"), (17, "Legendary +2")])
def test_a_new_rank_is_named(rank, title):
    game = support.new_game(xp={"gaffing": xp_for_rank(CATALOG, rank) - 1})
    gain_experience(game.world, "gaffing", 10)
    (reached,) = support.only(events.RankReached, support.settle(game))
    assert words(reached) == f"Gaffing reaches a new rank: {title}."


def test_a_craft_that_comes_by_fishing_is_taken_up_in_silence():
    game, told = support.new_game(), []
    for craft in ("gaffing", "cooking"):
        gain_experience(game.world, craft, 10)
        told += [words(one) for one in support.only(events.RankReached, support.settle(game)) if narrate(one)]
    assert told == ["You have taken up a craft: Cooking."]


def test_a_rivals_name_is_only_text():
    assert words(events.Narrated("{rival} waves.", "{fish} [b]")) == "{fish} [b] waves."


def test_after_a_long_rest_only_the_present_weather_is_told():
    happened = [events.WeatherChanged(CATALOG.weathers[one]) for one in ("storm", "fog")]
    assert narrate_all(happened) == [narrate(happened[-1])]
