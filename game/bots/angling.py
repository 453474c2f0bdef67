"""How a bot chooses a fish, casts and strikes."""

from functools import partial

from game.bots.profiles import Profile
from game.bots.reaction_noise import noise, reaction
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.game import Game

# What a predator comes to in its hands, in % of the worth on show, with nerve won and fish lost.
_FETCHES = {"sound": 85, "bold": 125, "greedy": 100}


def cast(game: Game, profile: Profile) -> Command | None:
    """Choose a cast. None when nothing here is worth a cast."""
    if (staked := views.bait(game)) and _worth_staking(game, profile, staked):
        return staked.offer.command
    water = views.water(game)
    shadows = [shadow for shadow in water.shadows if not shadow.too_big]
    if not shadows:
        # Fish that look too big are tried only when they stand in the way of others.
        in_the_way = water.stock is None or water.stock > len(water.shadows)
        return commands.Cast() if len(water.shadows) > 1 and in_the_way else None
    wanted = [one.species for one in views.quests(game).today if one.species and not one.done]

    def appeal(shadow: views.ShadowView) -> tuple[bool, int, bool]:
        if not profile.picks_shadows and water.stock is None:
            return shadow.species in wanted, 0, shadow.aimed
        price = _guessed_price(game, shadow) if shadow.price is None else shadow.price
        return shadow.species in wanted, price * (2 if shadow.out_of_reach else 3), shadow.aimed

    best = sorted(shadows, key=appeal, reverse=True)
    if (
        profile.picks_shadows
        and all(not one.price for one in shadows)
        and any(one.price == 0 for one in shadows)
    ):
        return commands.Cast(min(shadows, key=partial(_guessed_price, game)).place)  # this cast pays nothing
    if profile.picks_shadows and water.ground and water.ground.fattens:
        return commands.Cast(best[: water.stock][-1].place)  # the best are left to grow
    return commands.Cast(best[0].place)


def _guessed_price(game: Game, shadow: views.ShadowView) -> int:
    price = shadow.species.price if shadow.species else views.status(game).water.typical * shadow.size // 2
    for quirk in shadow.quirks:
        price = price * quirk.price // 100
    return price


def _worth_staking(game: Game, profile: Profile, bait: views.BaitView) -> bool:
    """Decide whether to use live bait.

    The predator must pay for the stake, and for the time of an ordinary fish.
    """
    if profile.fighting not in _FETCHES:
        return False
    if views.moment(game).on_voyage:
        return False  # it would take a cast, and the stake has had its boons
    fetches = bait.worth * bait.chance * _FETCHES[profile.fighting] // 10_000
    return fetches > bait.stake + views.status(game).water.typical * bait.chance // 100


def tend_line(game: Game, profile: Profile, line: views.LineView, now: int, waiting: bool) -> Command | None:
    seed, began = game.state.chance.seed, now - line.age
    if line.phase == "bite":
        return commands.Strike() if waiting or line.age >= reaction(profile, seed, began) else None
    if line.phase == "nibble":
        return commands.Strike() if noise(seed, began) % 100 < profile.jumpy else None
    if profile.twitches and line.can_twitch:
        return (
            commands.Twitch()
            if not line.bolt_chance and not (line.twitch_costs_a_pip and views.moment(game).on_voyage)
            else None
        )
    return None
