from game.engine import commands, events, views
from game.engine.fishing import shadows
from tests.support import CATALOG, catch, fresh_game, lone_shadow, new_game, only, refused, tick_until


def cast_at(species="roach", seed=1, game=None):
    game = game or new_game(seed)
    lone_shadow(game, species)
    game.do(commands.Cast())
    return game


def nibbling(game):
    tick_until(game, events.LureSeen)
    game.state.fishing.line.nibbles = 1
    tick_until(game, events.Nibbled)
    return game


def test_a_new_angler_lands_a_fish_within_thirty_seconds_and_is_paid_on_the_spot():
    for seed in range(10):
        game = fresh_game(seed)
        (landed,) = only(events.Landed, catch(game))
        assert game.state.clock.played < 600
        assert game.state.angler.coins == game.state.angler.earned == landed.price > 0


def test_a_strike_at_a_nibble_frightens_the_fish():
    game = nibbling(cast_at())
    assert only(events.Frightened, game.do(commands.Strike())) == [events.Frightened("early", gone=True)]
    assert (views.water(game).shadows, game.state.skills["hooking"].uses) == ((), 0)


def test_the_first_fish_forgive():
    game = nibbling(cast_at(game=fresh_game()))
    assert only(events.Frightened, game.do(commands.Strike())) == [events.Frightened("early", gone=False)]
    assert only(events.Landed, catch(game))


def test_a_bite_left_alone_is_lost():
    game = cast_at()
    assert only(events.Frightened, tick_until(game, events.Frightened)) == [events.Frightened("late", True)]


def test_a_twitch_hurries_a_fish_and_works_twice():
    def bite_at(twitches):
        game = cast_at("pike", game=new_game(water="lakes"))
        tick_until(game, events.LureSeen)
        for _ in range(twitches):
            game.do(commands.Twitch())
            game.tick(game.catalog.rules.cast.twitch_rest)
        if twitches == 2:
            assert refused(game, commands.Twitch()) == "You can twitch only twice for each fish."
        tick_until(game, events.Bit)
        return game.state.clock.played

    assert bite_at(2) < bite_at(1) < bite_at(0)


def test_fish_take_later_at_night():
    def wait_for_bite(minute):
        game = new_game()
        game.state.clock.minute = minute
        tick_until(cast_at(game=game), events.Bit)
        return game.state.clock.played

    assert wait_for_bite(0) < wait_for_bite(600)


def test_empty_water_teaches_nothing():
    game = new_game()
    lone_shadow(game, "roach")
    game.state.fishing.shadows, game.state.fishing.aim = [], None
    game.do(commands.Cast())
    game.tick(400)
    assert refused(game, commands.Twitch()) == "No fish can see the lure yet."
    assert game.do(commands.Strike()) == [events.LineRetrieved()]
    assert not any(skill.uses for skill in game.state.skills.values())


def test_a_lure_in_empty_water_is_found_by_the_next_fish():
    game = new_game()
    fishing = game.state.fishing
    fishing.shadows, fishing.aim, fishing.next_arrival = [], None, 100
    game.do(commands.Cast())
    assert only(events.LureSeen, tick_until(game, events.Bit))


def test_left_alone_the_aim_prefers_a_shadow_within_reach():
    game = new_game()
    far, near, gone = (lone_shadow(game, "roach", distance=metres) for metres in (24, 8, 12))
    game.state.fishing.shadows = [near, gone, far]
    shadows.remove(game.world, gone)
    assert [(one.aimed, one.out_of_reach) for one in views.water(game).shadows] == [
        (True, False),
        (False, True),
    ]


def test_a_named_fish_looks_too_big_only_if_it_is():
    game, seen = new_game(), []
    limit = CATALOG.rods["grandfather"].limit[0]
    for species, grams in (("tollkeeper", limit), ("tollkeeper", limit + 1), ("barbel", limit)):
        lone_shadow(game, species, grams)
        seen.append(views.water(game).shadows[0].too_big)
    assert seen == [False, True, True]
