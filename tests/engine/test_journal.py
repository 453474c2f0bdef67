import pytest

from game.engine import commands, events, views
from game.engine.core import effects
from game.engine.fishing.tables import present_table
from game.engine.harbour import journal
from game.engine.state.expedition import TideRecord
from game.engine.state.fishing import Catch
from game.engine.state.journal import SpeciesRecord
from tests.engine.expedition.support import at_the_lair
from tests.support import CATALOG, fight_out, hook, lie_at, new_game, only, rig, row_to, settle, stow


def land(species="roach", grams=None, variant=None, minute=0, weather="clear"):
    def play(game):
        game.state.clock.minute, game.state.clock.weather = minute, weather
        hook(game, species, grams)
        game.state.fishing.fight.fish.variant = variant
        fight_out(game)

    return play


def come_home(fish=1, planks=None, passing=True):
    def play(game):
        voyage = lie_at(game)
        voyage.damage = CATALOG.rules.voyage.hull - planks if planks else 0
        stow(game, *[10] * fish)
        rig(game, passing).do(commands.TurnHome())

    return play


def pass_a_check(skill):
    def play(game):
        scene, number = next(
            (scene, number)
            for scene in CATALOG.scenes.values()
            for number, choice in enumerate((one for one in scene.choices if not one.after), 1)
            if choice.check and choice.check.skill == skill
        )
        lie_at(game, scene.id)
        rig(game, passing=True).do(commands.Choose(number))

    return play


def pray(game):
    row_to(game, "shrine")
    game.do(commands.Choose(1))


def cook(game):
    game.state.bench.creel = [Catch(species="roach", grams=300, price=0)]
    game.do(commands.Work("cooking", "roach"))


def win_a_tide(game):
    lie_at(game)
    game.state.voyage.last, game.state.voyage.tide = True, 10
    land(CATALOG.last_fish.id)(game)


def win_an_expedition(game):
    game.state.journal.tide_records = [TideRecord(tide=9)]
    game.state.angler.licences = list(CATALOG.waters)[:3]
    game = rig(game, passing=True)
    game.do(commands.BeginExpedition(10))
    while game.state.expedition:
        at_the_lair(game, takings=10**7)
        game.do(commands.TurnHome())
        if game.state.expedition:
            game.do(commands.Row())


# For each tally that a feat reads, some play that adds to it.
def long_shot(game):
    before, game.state.angler.water = game.world.tally("long-shots"), "ocean"
    for scene in 20 * list(CATALOG.scenes):
        game.state.body.conditions = {}
        lie_at(game, scene, row=5).damage = 0
        for one in views.chart(game).choices:
            if one.trial and 0 < 3 * one.trial.chance <= 1 and not one.offer.refusal:
                game.do(one.offer.command)
                break
        if game.world.tally("long-shots") > before:
            return


def keep_calm(game):
    lie_at(game)
    land("tollkeeper")(game)


DEEDS = {
    "landed": land(),
    "clean": land(),
    "species": land(),
    "night-catches": land(minute=600),
    "storm-catches": land(weather="storm"),
    "shiny": land(variant="shiny"),
    "golden": land(variant="golden"),
    "pages": land("tollkeeper"),
    "trances": keep_calm,
    "voyages": come_home(),
    "homecomings": come_home(),
    "deals": come_home(),
    "full-holds": come_home(fish=CATALOG.rules.voyage.hold),
    "close-shaves": come_home(planks=2),
    "wrecks": come_home(passing=False),
    "checks": pass_a_check("piloting"),
    "calmed": pass_a_check("nixie"),
    "long-shots": long_shot,
    "boons": pray,
    "jobs": cook,
    "tides": win_a_tide,
    "tolls": win_an_expedition,
    "expeditions-won": win_an_expedition,
    "expedition-tides": win_an_expedition,
}


@pytest.mark.parametrize("feat", CATALOG.feats.values(), ids=lambda feat: feat.id)
def test_every_feat_is_earned_by_play_and_opens_something(feat):
    game = new_game(rod="titanium")
    game.state.journal.tally[feat.tally] = feat.at - 1
    DEEDS[feat.tally](game)
    assert game.state.journal.feats.count(feat.id) == 1
    assert CATALOG.opened_by(feat)


def test_no_feat_asks_for_more_than_there_is():
    most = {"species": len(CATALOG.species), "pages": len(CATALOG.pages), "tides": len(CATALOG.tides)}
    assert all(feat.at <= most.get(feat.tally, feat.at) for feat in CATALOG.feats.values())


def test_turning_back_empty_is_no_homecoming():
    game = new_game()
    game.do(commands.Embark())
    game.do(commands.TurnHome())
    assert (game.world.tally("voyages"), game.world.tally("homecomings")) == (1, 0)


def test_a_newcomer_arrives_after_its_count_of_catches_on_that_water():
    game, mackerel = new_game(water="sea", rod="titanium"), CATALOG.species["mackerel"]
    game.state.journal.species = {
        "cod": SpeciesRecord(landed=mackerel.arrives - 1, grams=1, minute=0),
        "roach": SpeciesRecord(landed=500, grams=1, minute=0),
    }
    lie_at(game, row=9)
    assert "mackerel" not in present_table(game.world)
    hook(game, "cod")
    assert only(events.SpeciesArrived, fight_out(game)) == [events.SpeciesArrived(mackerel)]
    assert "mackerel" in present_table(game.world)
    assert "mackerel" in game.state.journal.rumours


def test_the_first_of_a_species_is_a_find_and_a_heavier_one_a_record():
    game, news = new_game(), []
    game.do(commands.AddRival("Bea", 2, (("roach", 350),)))
    for grams in (300, 300, 350, 351, 400):
        hook(game, "roach", grams)
        happened = only(events.SpeciesFound | events.RecordSet | events.RivalBeaten, fight_out(game))
        news.append(" ".join(type(event).__name__ for event in happened))
    assert news == ["SpeciesFound", "", "RecordSet", "RivalBeaten RecordSet", "RecordSet"]


def test_rumours_tell_of_every_missing_species_nearest_waters_first():
    game = new_game()
    lie_at(game)
    common = [species for species in CATALOG.species.values() if not species.lair]
    for _ in range(len(common) + 1):
        effects.apply(game.world, {"rumour": 1})
    *heard, last = (event.species for event in only(events.RumourHeard, settle(game)))
    assert (sorted(one.id for one in heard), last) == (sorted(one.id for one in common), None)
    near = [one.water == "river" for one in heard]
    assert near == sorted(near, reverse=True)


def test_the_careers_history_stays_small():
    game = new_game()
    for _ in range(2400):
        game.state.clock.played += 1200
        journal.sample_history(game.world)
    assert 30 < len(game.state.journal.history) <= 120
