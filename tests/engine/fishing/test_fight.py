import pytest

from game.engine import commands, events, views
from game.engine.fishing.move_rules import rules_for
from game.engine.game import Game
from game.engine.state.journal import SpeciesRecord
from tests.engine.fishing.support import EVEN
from tests.support import (
    CATALOG,
    facing,
    fight_out,
    hook,
    lone_shadow,
    new_game,
    only,
    outcome,
    refused,
    safely,
    settle,
    tick_until,
)

REEL, GIVE, LEFT, RIGHT = (commands.SetStance(stance) for stance in ("reel", "give", "left", "right"))
HEAVE = commands.Heave()
FIRST_MET = {
    "lull": "river",
    "surge": "river",
    "run": "lakes",
    "leap": "lakes",
    "feint": "swamp",
    "sulk": "sea",
    "rush": "ocean",
}
ROD_FOR = {
    "river": "fibreglass",
    "lakes": "carbon",
    "swamp": "carbon",
    "sea": "titanium",
    "ocean": "titanium",
}
NAMED = [species for species in CATALOG.species.values() if species.lair]


def meet(move, answer, seed=1):
    """(the fight when the move is over, what happened)"""
    game = facing(move, seed)
    fight = game.state.fishing.fight
    happened = game.do(answer)
    while game.state.fishing.fight and not fight.step:
        if move == "kite" and answer == LEFT:  # its advice is to give when the line is taut
            game.do(safely(views.fight(game)))
        happened += game.tick()
    return fight, happened


def moves_of(species):
    return {move for temper in (species.temper, *species.phases) for move in temper.moves}


def test_where_each_move_is_first_met():
    first = {}
    for water in CATALOG.waters:
        for species in CATALOG.species.values():
            if species.water == water and not species.lair:
                first = dict.fromkeys(moves_of(species), water) | first
    assert first == FIRST_MET


@pytest.mark.parametrize(
    ("move", "safe", "wrong"),
    [
        ("lull", REEL, GIVE),
        ("surge", GIVE, LEFT),
        ("run", LEFT, RIGHT),
        ("leap", GIVE, REEL),
        ("feint", REEL, GIVE),
        ("sulk", HEAVE, REEL),
        ("rush", REEL, GIVE),
        ("roll", RIGHT, LEFT),
        ("headshake", HEAVE, REEL),
        ("dazzle", RIGHT, LEFT),
        ("kite", LEFT, RIGHT),
        ("tailwalk", GIVE, REEL),
    ],
)
def test_the_safe_answer_is_perfect_and_a_wrong_one_is_not(move, safe, wrong):
    assert safely(views.fight(facing(move))) == safe
    fight, happened = meet(move, safe)
    assert only(events.AnsweredSafely, happened)
    assert (fight.blemish, fight.grip) == (None, fight.most_grip)
    assert not only(events.AnsweredSafely, meet(move, wrong)[1])


def test_stillness_comes_to_those_who_give():
    given, reeled = (meet("stillness", answer)[0] for answer in (GIVE, REEL))
    assert given.distance < given.start < reeled.distance


def test_a_heave_in_a_lull_gains_line_and_costs_breath():
    game = facing("lull")
    before, game.state.fishing.fight.terms.dare.risk = views.fight(game), 0
    game.do(HEAVE)
    assert views.fight(game).distance < before.distance
    assert views.fight(game).breath == before.breath - 1
    assert refused(game, HEAVE) == "You can heave only once in each of the fish's moves."


def test_holding_on_in_a_surge_tires_the_fish_and_strains_the_line():
    held, given = (meet("surge", answer)[0] for answer in (REEL, GIVE))
    assert held.stamina < given.stamina
    assert held.tension > given.tension


def test_reeling_through_a_run_is_safer_near_the_boat():
    game = Game(EVEN, facing("run").state)
    fight, risks = game.state.fishing.fight, []
    for share in (1, 3):
        fight.distance = fight.start // share
        risks.append(rules_for(game.world, fight, CATALOG.moves["run"], doubtful=False).dare.risk)
    assert risks[0] > risks[1]


def test_leaning_with_a_run_lets_it_reach_the_snag():
    assert outcome(fight_out(facing("run"), lambda _: RIGHT)) == "snagged"


def test_a_sulk_can_be_waited_out_at_the_cost_of_daylight():
    game = facing("sulk")
    game.do(GIVE)
    tick_until(game, events.TellShown)
    assert game.state.clock.minute >= 3
    assert game.state.fishing.fight.blemish is None


def test_too_much_tension_snaps_the_line_after_a_warning():
    game = facing("surge")
    game.state.fishing.fight.fish.grams = 6900
    settle(game)
    happened = fight_out(game, lambda _: LEFT)
    assert outcome(happened) == "snapped"
    assert only(events.Alarmed, happened)[0] == events.Alarmed("taut")


def test_long_slack_drops_the_hook_after_a_warning():
    game = new_game()
    hook(game, "roach")
    happened = fight_out(game, lambda _: GIVE)
    assert outcome(happened) == "slack"
    assert events.Alarmed("slack") in happened


def test_a_fish_over_the_limit_snaps_the_line_and_names_the_rod_that_would_hold_it():
    limit = CATALOG.rods["grandfather"].limit[0]
    assert only(events.Hooked, hook(new_game(), "barbel", limit))
    happened = hook(new_game(), "barbel", limit + 1)
    assert outcome(happened) == "too-heavy"
    (why,) = only(events.Outweighed, happened)
    assert (why.grams, why.limit, why.rod.id, why.level) == (limit + 1, limit, "grandfather", 2)


@pytest.mark.parametrize(("grams", "trances"), [(3400, 0), (3600, 1)])
def test_perfect_answers_against_a_heavy_fish_bring_on_a_trance(grams, trances):
    game = new_game(water="lakes", rod="fibreglass")
    hook(game, "pike", grams * CATALOG.rods["fibreglass"].limit[0] * CATALOG.rules.fight.heavy // 350_000)
    game.state.fishing.fight.drag = 400
    fight_out(game)
    assert game.world.tally("trances") == trances
    assert "trance" not in game.state.body.conditions


def test_a_dear_fish_is_played_until_better_water_makes_it_small_fry():
    for water, hauled in (("swamp", False), ("ocean", True)):
        game = new_game(water=water, rod="titanium")
        game.state.journal.species["violetlure"] = SpeciesRecord(landed=99, grams=1, minute=0)
        hook(game, "violetlure")
        game.state.fishing.fight.fish.variant = None
        assert (game.refusal(commands.Haul()) is None) == hauled


def test_a_mastered_light_fish_is_hauled_for_the_plain_price():
    game, mastered = new_game(rod="carbon"), CATALOG.rules.fight.mastered
    record = game.state.journal.species["roach"] = SpeciesRecord(landed=mastered - 1, grams=1, minute=0)
    hook(game, "roach")
    assert refused(game, commands.Haul())
    assert only(events.SpeciesMastered, fight_out(game))
    hook(game, "roach", 15_000)
    assert refused(game, commands.Haul())
    hook(game, "roach")
    game.do(commands.Haul())
    (landed,) = only(events.Landed, tick_until(game, events.Landed, limit=100))
    assert (landed.price, record.landed) == (CATALOG.species["roach"].price, mastered + 1)


def test_repeating_a_stance_changes_nothing():
    calm, mashing = facing("surge"), facing("surge")
    calm.do(GIVE)
    for _ in range(35):
        mashing.do(GIVE)
        mashing.tick()
    calm.tick(35)
    assert mashing.digest == calm.digest


def test_patient_mode_waits_at_the_bite_and_at_each_tell():
    game = new_game()
    game.do(commands.SetPatient(True))
    lone_shadow(game, "barbel", 1400)
    game.do(commands.Cast())
    assert isinstance(game.tick(5000)[-1], events.Bit)
    paused = game.digest
    assert (game.tick(100), game.digest) == ([], paused)
    happened = game.do(commands.Strike())
    while fight := views.fight(game):
        assert game.standing_still
        assert fight.telling or fight.alarm
        happened += game.do(safely(fight))
        while views.fight(game) and not game.standing_still:
            happened += game.tick()
    assert only(events.Landed, happened)[0].clean


def test_patient_mode_waits_at_a_warning():
    game = facing("surge")
    game.do(LEFT)
    game.do(commands.SetPatient(True))
    assert game.tick(5000)[-1] == events.Alarmed("taut")
    game.do(commands.SetPatient(False))
    assert not game.standing_still


@pytest.mark.parametrize("water", list(CATALOG.waters))
def test_safe_answers_land_every_species(water):
    for species in CATALOG.species.values():
        if species.water == water:
            game = new_game(water=water, rod=ROD_FOR[water])
            game.state.angler.rod_level = 4
            hook(game, species.id)
            happened = fight_out(game)
            assert outcome(happened) == "landed", species.id
            assert len(only(events.PhaseBegan, happened)) == len(species.phases) * species.lair


def test_each_named_fish_has_phases_and_a_move_of_its_own():
    met = set(FIRST_MET)
    for species in NAMED:
        assert species.phases
        assert len(moves_of(species) - met) == 1
        met |= moves_of(species)
    assert (len(NAMED), met) == (6, set(CATALOG.moves))


@pytest.mark.parametrize(
    "fish", [one for one in CATALOG.species.values() if one.lair], ids=lambda one: one.id
)
def test_obeying_the_prompt_in_patient_mode_lands_a_named_fish_on_the_lightest_rod_that_holds_it(fish):
    rod = next(rod for rod in CATALOG.rods.values() if rod.limit[0] >= fish.weight.mean)
    for seed in range(3):
        game = new_game(seed, water=fish.water, rod=rod.id)
        game.do(commands.SetPatient(True))
        happened = hook(game, fish.id)
        while fight := views.fight(game):
            happened += game.do(safely(fight)) if game.standing_still else game.tick()
        assert outcome(happened) == "landed"


@pytest.mark.parametrize(("pull", "answer"), [(0, "left"), (400, "give")])
def test_a_taut_line_calls_for_giving_only_when_the_moves_own_answer_would_not_ease_it(pull, answer):
    game = new_game(water="lakes", rod="fibreglass")
    hook(game, "pike", 4000)
    fight = game.state.fishing.fight
    fight.move, fight.side, fight.alarm = "run", 1, "taut"
    game.world.stats["pull"] = pull
    assert views.fight(game).advised == answer


def test_patient_mode_asks_again_once_giving_line_has_eased_a_run():
    game = new_game(water="lakes", rod="fibreglass")
    hook(game, "pike", 4000)
    game.do(commands.SetPatient(True))
    game.do(commands.SetStance("give"))
    fight = game.state.fishing.fight
    fight.move, fight.side, fight.telling, fight.length = "run", 1, False, 30
    fight.tension, fight.alarm = 800, "taut"
    game.tick(30)
    assert (game.standing_still, fight.move, fight.alarm, views.fight(game).advised) == (
        True,
        "run",
        None,
        "left",
    )
    assert fight.tension < 560, "or the next lean would bring the warning straight back"
