"""How a bot casts, strikes and fights."""

from game.bots.profiles import Profile
from game.bots.reaction_noise import noise, reaction
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.game import Game
from game.engine.state.fishing import Stance

# Marks on the gauges, in thousandths.
_ROOM_TO_HEAVE = 560
_HOLD_ON_UNTIL = 730
_REEL_AGAIN_AT = 520
_LAST_MOMENT = 780  # of a tell
_NEARLY_IN = 90  # of the distance
_FAIR_RISK = 12


def cast(game: Game, profile: Profile) -> Command | None:
    """None when nothing here is worth a cast."""
    water = views.water(game)
    shadows = [shadow for shadow in water.shadows if not shadow.too_big]
    if not shadows:
        # Fish that look too big are tried only when they stand in the way of others.
        in_the_way = water.stock is None or water.stock > len(water.shadows)
        return commands.Cast() if len(water.shadows) > 1 and in_the_way else None
    wanted = [one.species for one in views.quests(game).today if one.species and not one.done]

    def appeal(shadow: views.ShadowView) -> tuple[bool, int, bool]:
        if not profile.picks_shadows:
            return shadow.species in wanted, 0, shadow.aimed
        price = (
            shadow.species.price if shadow.species else views.status(game).water.typical * shadow.size // 2
        )
        return shadow.species in wanted, price * (2 if shadow.out_of_reach else 3), shadow.aimed

    return commands.Cast(max(shadows, key=appeal).place)


def tend_line(game: Game, profile: Profile, line: views.LineView, now: int, waiting: bool) -> Command | None:
    seed, began = game.state.chance.seed, now - line.age
    if line.phase == "bite":
        return commands.Strike() if waiting or line.age >= reaction(profile, seed, began) else None
    if line.phase == "nibble":
        return commands.Strike() if noise(seed, began) % 100 < profile.jumpy else None
    if profile.twitches and line.can_twitch:
        return None if line.bolt_chance else commands.Twitch()
    return None


def fight(game: Game, profile: Profile, fish: views.FightView, now: int, waiting: bool) -> Command | None:
    seed = game.state.chance.seed
    if profile.fighting == "reel" or fish.hauling:
        return None
    alarmed = fish.alarm == "taut" and (
        waiting or fish.since_alarm >= reaction(profile, seed, now - fish.since_alarm)
    )
    stance: Stance = fish.stance
    if waiting or fish.since_tell >= reaction(profile, seed, now - fish.since_tell):
        if fish.can_haul and profile.fighting != "table":
            return commands.Haul()
        if fish.can_heave and _wants_to_heave(profile, fish):
            return commands.Heave()
        stance = _bold_stance(fish) if profile.fighting == "bold" and not waiting else fish.safe_stance
    if alarmed and profile.fighting != "table":
        stance = "give"
    return None if stance == fish.stance else commands.SetStance(stance)


def _wants_to_heave(profile: Profile, fish: views.FightView) -> bool:
    if fish.move.safe == "heave":
        return True
    if profile.fighting == "table" or fish.tension > _ROOM_TO_HEAVE:
        return False
    if profile.fighting == "sound":
        return fish.move.id == "lull" and fish.breath == fish.most_breath and fish.stance == "reel"
    greedy = fish.move.id == "lull" or (fish.move.id == "leap" and fish.heave_risk <= _FAIR_RISK)
    return greedy and fish.breath > 1 and (fish.stance == "reel" or fish.move.id == "leap")


def _bold_stance(fish: views.FightView) -> Stance:
    if fish.tension >= _HOLD_ON_UNTIL + 80:
        return "give"
    if fish.telling:
        early = fish.progress < _LAST_MOMENT or fish.move.id == "surge"
        return "reel" if early and fish.tension < _HOLD_ON_UNTIL else fish.safe_stance
    if fish.move.id == "surge":
        mark = _HOLD_ON_UNTIL if fish.stance == "reel" else _REEL_AGAIN_AT
        return "reel" if fish.tension < mark else "give"
    if fish.move.id == "run" and 1000 * fish.distance < _NEARLY_IN * fish.start and not fish.snag:
        return "reel"
    return fish.safe_stance
