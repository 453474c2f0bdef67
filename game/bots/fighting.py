"""How a bot answers a hooked fish."""

from game.bots.leanings import Leaning, leaning
from game.bots.profiles import Profile
from game.bots.reaction_noise import reaction
from game.engine import commands, views
from game.engine.commands import Command
from game.engine.fishing.advice import Advice
from game.engine.game import Game

_FAIR_RISK = 30  # % that a sound angler takes...
_PRESSED_RISK = 50  # ...and when a toll or a loosening hook leaves no choice
_FATAL_RISK = 15  # ...and when a slip would lose the fish
_LOOSE = 600  # thousandths of the hook's hold


def answer(game: Game, profile: Profile, fish: views.PromptView, now: int, waiting: bool) -> Command | None:
    if profile.fighting == "reel" or fish.hauling:
        return None
    seed = game.state.chance.seed
    key: Advice = fish.stance
    noticed = fish.alarm == "taut" and (
        waiting or fish.since_alarm >= reaction(profile, seed, now - fish.since_alarm)
    )
    easing = noticed and fish.advised == "give"
    if waiting or fish.since_tell >= reaction(profile, seed, now - fish.since_tell):
        if fish.can_haul and profile.fighting not in ("table", "careful"):
            return commands.Haul()
        dare = fish.dare
        if dare and dare.possible and _dares(game, profile, dare):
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
    # A greedy stance that has come off is kept to the end of its move.
    return fish.stance if fish.daring and not fish.dare else fish.sound


def _dares(game: Game, profile: Profile, dare: views.DareView) -> bool:
    if profile.fighting == "greedy":
        return dare.nerve > 0 and dare.risk < 100
    if profile.fighting == "sound" and dare.risk > _PRESSED_RISK:
        return False
    fish = views.standing(game)
    assert fish
    if profile.fighting in ("table", "careful") or (
        dare.key == "heave" and fish.breath <= _breath_to_keep(fish)
    ):
        return False
    if profile.fighting == "sound":
        return _by_rule_of_thumb(game, fish, dare)
    return _edge(fish, dare, leaning(game)) > 0


def _breath_to_keep(fish: views.StandingView) -> int:
    """The last breath leaves an angler winded, and a sulk needs one."""
    return 1 + any(bend.wants == "heave" for quirk in fish.quirks for bend in quirk.bends)


def _by_rule_of_thumb(game: Game, fish: views.StandingView, dare: views.DareView) -> bool:
    pressed = fish.nerve < fish.toll or (dare.sets and fish.hold < _LOOSE)
    if pressed:
        return dare.risk <= _PRESSED_RISK
    if dare.risk > (_FATAL_RISK if dare.fatal else _FAIR_RISK):
        return False
    build = leaning(game)
    gain, loss = dare.nerve - fish.caution + build.gain, fish.nerve + build.loss
    return (100 - dare.risk) * gain > dare.risk * loss


def _edge(fish: views.StandingView, dare: views.DareView, build: Leaning) -> float:
    """What the greedy answer gains on average, in % of the fish's plain price."""
    left = min(1.0, fish.distance / fish.start)
    ahead = left + fish.phases - fish.phase  # in whole fights
    # A named fish is worth a page, and the row to its lair, besides its price.
    prize = (100 + fish.nerve + 30 * min(1.0, ahead)) * (12 if fish.phases > 1 else 1)
    short = max(0, fish.toll - fish.nerve)
    gain = dare.nerve + build.gain + 3.0 + min(short, dare.nerve) * 4
    gain += min(dare.sets, 1000 - fish.hold) * prize / (400 + 2 * fish.hold) * min(1.0, 2 * ahead)
    # Nerve that is spilt early can be won again, but a worn hook makes every later risk a fatal one.
    spilt = build.loss + fish.nerve * (1 - 0.4 * min(1.0, ahead)) + min(fish.nerve, fish.toll) * 4
    worn = dare.tear / 1000 * min(1.0, ahead) * (prize / 2 if fish.frays or fish.toll else 45)
    return (100 - dare.risk) * gain - dare.risk * (prize if dare.fatal else spilt + worn) - 100 * fish.caution
