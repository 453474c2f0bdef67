import pytest

from game.engine import commands, events, views
from game.engine.angler import body, mishaps
from game.engine.core.daytime import minutes_until
from tests.support import CATALOG, lie_at, new_game, only, row_to, settle

RULES = CATALOG.rules.body
SURGE = CATALOG.moves["surge"]


def befall(game, event):
    game.world.emit(event)
    return [began.condition.id for began in only(events.ConditionBegan, settle(game))]


def afloat(water="river", night=False, weather="clear", seed=1):
    game = new_game(seed, water=water)
    lie_at(game)
    clock = game.state.clock
    clock.minute += minutes_until(CATALOG, clock.minute, 20 * 60) if night else 0
    clock.weather, clock.weather_hours = weather, 9
    settle(game)
    return game


def risks(game):
    return {condition.id: chance for condition, chance in views.body(game).exposures}


@pytest.mark.parametrize(("slip", "wound"), [("red", "stunned"), ("snag", "dizzy"), ("hook", "pain")])
def test_a_slip_wounds_only_a_weary_voyager_who_was_told_so(slip, wound):
    for game, fatigue, wounds in ((afloat(), 500, []), (afloat(), 700, [wound]), (new_game(), 700, [])):
        body.tire(game.world, fatigue)
        settle(game)
        assert views.body(game).slips_wound == bool(wounds)
        assert befall(game, events.Slipped(SURGE, slip, 100, True)) == wounds


def test_a_fortune_in_nerve_spilt_brings_on_a_rage():
    assert befall(afloat(), events.Slipped(SURGE, "red", RULES.rage_nerve - 1, True)) == []
    assert befall(afloat(), events.Slipped(SURGE, "red", RULES.rage_nerve, True)) == ["rage"]


def test_rowing_by_night_tires_twice_as_much_and_sinks_the_spirits():
    day, night = afloat(), afloat(night=True)
    for game in (day, night):
        row_to(game, "shrine")
    assert night.state.body.fatigue == pytest.approx(2 * day.state.body.fatigue, abs=1)
    assert night.state.body.spirits < day.state.body.spirits == 0


def test_each_exposure_has_its_cause():
    assert risks(afloat("swamp", weather="fog")) == {}
    assert set(risks(afloat("swamp", night=True))) == {"fevered"}
    assert set(risks(afloat(night=True, weather="fog"))) == {"blinded"}
    leaky = afloat()
    leaky.state.voyage.damage = 6
    assert set(risks(leaky)) == {"bloodthirst"}


def test_an_exposure_is_rolled_at_the_odds_shown_and_sets_in_on_arrival():
    game = afloat(night=True, weather="fog")
    rolls = [mishaps.roll_exposures(game.world) for _ in range(2000)]
    assert rolls.count(["blinded"]) / 20 == pytest.approx(risks(game)["blinded"], abs=3)
    game.do(commands.Row())
    game.state.voyage.visit.caught = ["blinded"]
    assert "blinded" not in game.state.body.conditions
    game.tick(views.moment(game).lapse_left)
    assert "blinded" in game.state.body.conditions


def test_a_fork_warns_of_what_is_sure_to_come():
    game = afloat()
    assert views.body(game).looming == ()
    game.state.body.fatigue, game.state.body.awake, game.state.voyage.stores = 580, 38, 0
    assert [one.id for one in views.body(game).looming] == ["tired", "drowsy", "dehydrated"]


def test_spirits_do_not_touch_a_push():
    game = afloat()
    plain = game.world.stats["daring"], game.world.stats["nerve"]
    game.state.body.spirits = RULES.tantrum_at + 1
    settle(game)
    assert (game.world.stats["daring"], game.world.stats["nerve"]) == plain
