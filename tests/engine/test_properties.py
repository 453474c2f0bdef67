"""Careers in which a sensible bot and a monkey share the keys."""

import random
from datetime import date

import msgspec
import pytest

from game.bots import play
from game.engine import commands, views
from game.engine.core.clock import pass_time
from game.engine.core.command import Refused
from game.engine.game import Game
from game.engine.state import State, digest
from tests.support import CATALOG, copy_of, fresh_game, lie_at, new_game, settle

STEPS = 350
VIEWS = (
    views.status,
    views.water,
    views.shop,
    views.trainers,
    views.rest,
    views.angler,
    views.bench,
    views.journal,
    views.quests,
    views.departures,
    views.chart,
    views.lapse,
    views.next_goal,
)


def any_command(dice):
    def one_of(*tables):
        return dice.choice([*(name for table in tables for name in table), "nonsense"])

    number, yes = dice.choice([-1, 0, 1, 1, 1, 2, 2, 3, 4, 5, 99]), dice.random() < 0.5
    arguments = {
        commands.AddRival: (one_of(["Bea", " "]), number, ((one_of(CATALOG.species), 50 * number),)),
        commands.Aim: (number,),
        commands.Build: (one_of(CATALOG.fittings),),
        commands.Buy: (one_of(CATALOG.rods, CATALOG.lures, CATALOG.waters, CATALOG.fittings),),
        commands.Cast: (number,),
        commands.Choose: (number,),
        commands.DropRival: ("Bea",),
        commands.Embark: (dice.choice([0, 0, number]), yes),
        commands.Fit: (one_of(CATALOG.fittings), yes),
        commands.Inherit: ("Cy", dice.choice(["rod", "lure", "boat"])),
        commands.Join: (one_of(CATALOG.schools),),
        commands.Learn: (one_of(CATALOG.techniques), one_of(CATALOG.schools) if yes else None),
        commands.Carry: (one_of(CATALOG.techniques), yes),
        commands.Provision: ("stores" if yes else "bandages",),
        commands.Redraw: (number,),
        commands.Release: (number,),
        commands.Rename: (one_of(["", "Di"]),),
        commands.Row: (number,),
        commands.SetDate: (date(2031, 3, 1 + dice.randrange(9)),),
        commands.SetPatient: (yes,),
        commands.SetStance: (dice.choice(["reel", "give", "left", "right"]),),
        commands.Call: (one_of(CATALOG.works),),
        commands.Deliver: (one_of(CATALOG.people),),
        commands.Raise: (one_of(CATALOG.works),),
        commands.FreeFish: (number,),
        commands.NameFish: (number, one_of(["", "Di"])),
        commands.Tie: (one_of(CATALOG.lures),),
        commands.Sing: (number,),
        commands.SpendPoints: (one_of(CATALOG.attributes), number),
        commands.Train: (one_of(CATALOG.skills), one_of(CATALOG.schools)),
        commands.Travel: (one_of(CATALOG.waters),),
        commands.Upgrade: ("rod" if yes else "lure",),
        commands.Wait: (100 * number,),
        commands.Use: (dice.choice(["fly", "dish", "trophy", "shanty"]),),
        commands.Work: (one_of(CATALOG.crafts), one_of(CATALOG.materials, ["roach", "perch"])),
    }
    kind = getattr(commands, dice.choice([name for name in commands.__all__ if name != "Command"]))
    if kind in (commands.Ashore, commands.TurnHome) and dice.random() < 0.7:
        return commands.Row()
    return kind(*arguments.get(kind, ()))


def any_step(game, dice):
    luck = dice.random()
    if luck < 0.4:
        return any_command(dice)
    if luck < 0.5:
        return dice.choice([1, 7, 30])
    return next(play(game, "novice", 100, "voyage" if luck < 0.7 else "career"), 1)


def any_career(seed):
    if seed % 4 == 0:
        return fresh_game(seed)
    dice = random.Random(seed)
    game = new_game(
        seed,
        water=dice.choice(list(CATALOG.waters)),
        coins=dice.choice([0, 5000, 10**6]),
        rod=dice.choice(list(CATALOG.rods)),
        skills={skill: dice.choice([0, 49, 99, 100]) for skill in dice.sample(list(CATALOG.skills), 8)},
        xp={craft: dice.randrange(30_000) for craft in dice.sample(list(CATALOG.crafts), 3)},
        traits=dice.sample(list(CATALOG.traits), 2),
        background=dice.choice(list(CATALOG.backgrounds)),
        ironman=seed % 2 == 1,
    )
    game.state.bench.salvage = dict.fromkeys(CATALOG.materials, 2)
    game.state.journal.feats = list(CATALOG.feats)
    game.state.journal.pages = list(CATALOG.pages)[: dice.choice([0, 5, 6])]
    if seed % 4 == 3:
        lie_at(game).boons = dice.sample(list(CATALOG.boons), 12)
    settle(game)
    return game


def reloaded(game):
    """A new Game on a copy of the state, with the keys of every table in the opposite order."""

    def reverse(node):
        if isinstance(node, dict):
            return {key: reverse(node[key]) for key in reversed(node)}
        return [reverse(one) for one in node] if isinstance(node, list | tuple) else node

    return Game(CATALOG, msgspec.convert(reverse(msgspec.to_builtins(game.state)), State))


def find_the_way_back_to_fishing(game):
    """With only what the screens offer."""
    for _ in range(20_000):
        fishing = game.state.fishing
        if game.state.angler.epitaph is not None:
            game.do(commands.Inherit("Cy"))
        elif game.state.clock.lapse or fishing.fight or fishing.line:
            game.do(commands.SetPatient(False))
            if fishing.fight:
                game.do(commands.SetStance("give"))
            elif fishing.line and fishing.line.phase != "flying":
                game.do(commands.Strike())
            game.tick(10)
        elif game.state.expedition:
            game.do(commands.Ashore())
        elif chart := views.chart(game):
            game.do(commands.Release() if chart.overfull else commands.TurnHome())
        else:
            return game.do(commands.Cast())
    raise AssertionError("stuck")


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_pressed(seed):
    game, dice = any_career(seed), random.Random(seed)
    twin = reloaded(game)
    for count in range(STEPS):
        step = any_step(game, dice)
        if isinstance(step, int):
            assert game.tick(step) == [event for _ in range(step) for event in twin.tick()]
        elif game.refusal(step):
            before = game.digest
            with pytest.raises(Refused):
                game.do(step)
            assert game.digest == before
        else:
            assert game.do(step) == twin.do(step)
        assert sum(game.state.ledger.values()) == game.state.angler.coins >= 0
        if count % 7 == 0:
            twin = reloaded(twin)
            assert (twin.digest, twin.world.stats) == (game.digest, game.world.stats)
        if count % 70 == 0:
            for view in VIEWS:
                view(game)
            assert game.digest == twin.digest
    find_the_way_back_to_fishing(game)
    assert views.line(game)


@pytest.mark.parametrize("seed", range(1, 4))
def test_time_in_large_steps_ends_the_same_as_in_small(seed):
    start = any_career(seed).state
    start.body.conditions = {"fevered": 200, "dizzy": 61}
    start.skills["medical"].unused = 2000
    ends = set()
    for step in (1, 7, 60, 2940):
        game = Game(CATALOG, copy_of(start))
        for _ in range(2940 // step):
            pass_time(game.world, step)
        ends.add(digest(game.state))
    assert len(ends) == 1


def test_a_draw_in_one_stream_leaves_the_others_alone():
    plain, singer = fresh_game(), fresh_game()
    singer.do(commands.Sing())
    for game in (plain, singer):
        game.tick(6000)
    assert plain.state.fishing.shadows == singer.state.fishing.shadows
    assert plain.state.clock.forecast == singer.state.clock.forecast
