"""How a bot answers a hooked fish."""

from game.bots.profiles import Profile
from game.bots.reaction_noise import reaction
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.fishing.advice import Advice
from game.engine.game import Game

_CLEAR_GAIN = 108  # % of the safe answer's price, below which a sound angler does not bother
_LONG_ODDS = 45  # % risk that a sound angler never takes, unless the safe answer loses the fish


def answer(game: Game, profile: Profile, fish: views.PromptView, now: int, waiting: bool) -> Command | None:
    if profile.fighting == "reel" or fish.hauling:
        return None
    seed = game.state.chance.seed
    key: Advice = fish.stance
    noticed = fish.alarm == "taut" and (
        waiting or fish.since_alarm >= reaction(profile, seed, now - fish.since_alarm)
    )
    easing = noticed and fish.advised == "give"
    since_seen = fish.since_tell - reaction(profile, seed, now - fish.since_tell)
    if waiting or since_seen >= 0:
        if fish.can_haul and profile.fighting not in ("table", "careful"):
            return commands.Haul()
        # It weighs a push once, when it first sees it.
        dare, first_look = fish.dare, waiting or since_seen < profile.glance
        if dare and dare.possible and (fish.daring or (first_look and _pushes(game, profile, dare))):
            # A line that is being eased must not be reeled again in the same tick, or no tick would pass.
            if not fish.daring and (dare.key == "heave" or not easing):
                return commands.Heave() if dare.key == "heave" else commands.SetStance(dare.key)
        else:
            key = _safe(profile, fish)
    if key == "heave":
        if fish.can_heave:
            return commands.Heave()
        key = fish.safe_stance
    if easing:
        key = "give"
    return None if key == fish.stance else commands.SetStance(key)


def _safe(profile: Profile, fish: views.PromptView) -> Advice:
    if profile.fighting == "table":
        return fish.advised
    # A push that has come off is kept to the end of its move.
    return fish.stance if fish.daring and not fish.dare else fish.sound


def _pushes(game: Game, profile: Profile, push: views.PushView) -> bool:
    if profile.fighting in ("greedy", "table", "careful"):
        return profile.fighting == "greedy"
    fish, prices = views.standing(game), views.outcomes(game)
    assert fish
    assert prices
    if not prices.safe and fish.frays >= fish.grip:
        return True
    if push.key == "heave" and fish.breath <= _breath_to_keep(fish):
        return False
    expected = (100 - push.risk) * prices.pushed + push.risk * prices.slipped
    if profile.fighting == "sound":
        return (
            push.risk <= _LONG_ODDS
            and not (push.fatal and fish.phases > 1)
            and expected > _CLEAR_GAIN * prices.safe
        )
    expected -= round(push.risk * _other_cost_of_a_slip(game))
    return expected > (100 + _worth_of_pips(fish, push)) * prices.safe and not (
        push.fatal and fish.phases > 1
    )


def _other_cost_of_a_slip(game: Game) -> float:
    """Value the fish and the planks that a boon or a hardship takes at each slip, in coins."""
    toll, build = views.toll(game), views.build(game)
    rules = [*(build.boons if build else ()), *([toll.hardship] if toll and toll.hardship else ())]
    taken = {name for rule in rules for one in rule.triggers if one.on == "slip" for name in one.effects}
    if not taken & {"fish", "hull"} or not (chart := views.chart(game)) or not chart.hold:
        return 0
    return ("fish" in taken) * chart.hold[0].price + ("hull" in taken) * chart.worth / chart.hull[0] ** 2


def _worth_of_pips(fish: views.StandingView, push: views.PushView) -> float:
    """Value the pip that a push stakes, and the risk that it adds to later ones, in % of the price."""
    left = fish.moves[1] - fish.moves[0] + fish.moves[1] * (fish.phases - fish.phase) if fish.moves else 2
    pip = 30 * min(left, 4) / fish.grip**2
    return pip * (push.risk * push.tear / 100 - fish.frays) + min(left, 4)


def _breath_to_keep(fish: views.StandingView) -> int:
    """Count the breaths to save. The last breath leaves an angler winded, and a sulk needs one."""
    return 1 + any(bend.wants == "heave" for quirk in fish.quirks for bend in quirk.bends)
