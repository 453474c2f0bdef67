"""Anglers prepared for the harbour's screens."""

from datetime import date

from game.engine import commands
from game.engine.state.angler import CraftState, RecentThought
from game.engine.state.fishing import Catch
from game.engine.state.harbour import Dressing, Meal, Mood
from tests.ui.harness import new_game


def with_coins(coins):
    game = new_game()
    game.state.angler.coins = coins
    return game


def ready_to_rise(*skills):
    game = new_game()
    for skill in skills:
        game.state.skills[skill].uses = 5000
    return game


def veteran():
    """Has some of everything that the screens can show."""
    game = with_coins(24_000)
    game.do(commands.SetDate(date(2027, 1, 1)))
    state, angler, bench = game.state, game.state.angler, game.state.bench
    angler.rod, angler.rod_level, angler.lure, angler.lure_level = "carbon", 4, "wobbler", 2
    angler.licences += ["lakes", "swamp"]
    angler.points = 5
    for number, skill in enumerate(state.skills.values()):
        skill.value += 50 - 2 * number
        skill.uses = 9 * number + 60 * (number % 3 == 0)
    state.skills["casting"].rust = 2
    state.skills["siren"].rust = 6
    state.crafts = {"cooking": CraftState(xp=5200), "fly-tying": CraftState(xp=900, rust=1)}
    state.body.conditions = {"stunned": 40, "tired": 0}
    state.body.fatigue, state.boat.bandages = 640, 2
    trait = game.catalog.traits[state.upbringing.traits[0]]
    state.body.thoughts = [RecentThought(trait=trait.id, about=about, minute=0) for about in trait.thoughts]
    bench.salvage = dict.fromkeys(game.catalog.materials, 2)
    bench.creel = [Catch(species=name, grams=900, price=40) for name in list(game.catalog.species)[:4]]
    bench.dressings, bench.meal = [Dressing(material="silk", grade=2, fish=12)], Meal(grade=3, minutes=300)
    bench.trophies = {bench.creel[0].species: 4}
    bench.mood, bench.had_mood = Mood(craft="cooking", demands={"amber": 1, "pearl": 3}, hours=50), True
    game.world.refresh()
    return game
