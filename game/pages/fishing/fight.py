"""A fight: what the fish is doing, the safe answer, and how the fight stands."""

from game.engine.catalog import Water
from game.engine.catalog.rules import FightRules
from game.engine.fishing.advice import Advice
from game.engine.state.fishing import Stance
from game.engine.views import FightView
from game.pages.fishing import KeyNamer, nerve
from game.pages.words import DOT, Ink, Sign, Toned, Words, bad, gold, good, joined, quiet, toned
from game.phrase import N_, Phrase
from game.text import things
from game.text.language import say

FULL = 1000  # a gauge's top
_ANSWERS: dict[Advice, tuple[str, Ink]] = {
    "reel": (N_("REEL"), "good"),
    "give": (N_("GIVE LINE"), "great"),
    "left": (N_("LEAN LEFT"), "key"),
    "right": (N_("LEAN RIGHT"), "key"),
    "heave": (N_("HEAVE"), "rare"),
}
_STANCES: dict[Stance, str] = {
    "reel": N_("reeling"),
    "give": N_("giving line"),
    "left": N_("leaning ←"),
    "right": N_("leaning →"),
}
_LEANS_ALOUD: dict[Stance, str] = {"left": N_("You are leaning left."), "right": N_("You are leaning right.")}


def answer(fight: FightView) -> tuple[str, Ink]:
    """The move's safe answer and its colour. A feint, a quirk or the dark puts a question mark on it."""
    if fight.doubtful or fight.dark:
        return "?", "plain"
    label, ink = _ANSWERS[fight.advised]
    return (f"{say(label)}?", "plain") if fight.doubt else (say(label), ink)


def tell(fight: FightView, water: Water) -> Words:
    """What the fish is about to do, or is doing."""
    if fight.hauling:
        return good(say("You haul it in, hand over hand."))
    if fight.dark:
        return Toned(f"◆ {nerve.lamp(fight)}", "great", bold=True)
    doing, ink = things.tell(fight.move, water, fight.telling), answer(fight)[1]
    side = say("It goes left." if fight.side < 0 else "It goes right.") if fight.side else ""
    shown = Toned(f"◆ {doing}", ink, bold=True) if fight.telling else toned(f"  {doing}")
    return shown, Sign("", f" {side}")


def stance(fight: FightView, waiting: bool) -> Words:
    doing = Phrase(_STANCES[fight.stance])
    yours = quiet(Phrase("you: {stance}", stance=doing))
    shown = gold(Phrase("{stance}: your move", stance=doing)) if waiting else yours
    return Sign(shown, say(_LEANS_ALOUD[fight.stance]) if fight.stance in _LEANS_ALOUD else yours)


def alarm(fight: FightView, key: KeyNamer) -> Words:
    """Warn of a taut or a slack line that the player has not yet answered."""
    if fight.stance == fight.advised:
        return ""
    if fight.alarm == "taut" and fight.advised == "give":
        return bad(Phrase("The line is about to snap! {key} gives line.", key=key("give")))
    if fight.alarm == "slack" and fight.advised == "reel":
        return bad(Phrase("Slack line lets the hook work loose. {key} reels.", key=key("reel")))
    return ""


def haul(fight: FightView, key: KeyNamer) -> Words:
    if fight.alarm or not fight.can_haul:
        return ""
    return quiet(Phrase("You know this one. {key} hauls it in, for the plain price.", key=key("haul")))


def advice(fight: FightView, waiting: bool, new_move: bool, key: KeyNamer) -> Words:
    """The one sentence that matters most just now, if any does."""
    if fight.doubt:
        return nerve.quirk(fight.doubt, in_doubt=True)
    if fight.doubtful:
        return quiet(Phrase("It may be bluffing. Mind the words, and watch its tail."))
    if fight.move.safe == "heave" and not fight.breath:
        return bad(Phrase("No breath to heave. Reel, and wait it out."))
    if pressing := haul(fight, key) or alarm(fight, key):
        return pressing
    if new_move:
        return quiet(Phrase("New: {move}. {advice}", move=fight.move, advice=Phrase(fight.move.advice)))
    if fight.new_to_pushing and fight.dare and fight.dare.possible:
        words = Phrase("{key} is a push. It multiplies the price, unless it slips.", key=key(fight.dare.key))
        return gold(words)
    return quiet(_lesson(fight, waiting, key)) if fight.gentle and not fight.hauling else ""


def progress(fight: FightView) -> Words:
    """Say how far the fight has to go."""
    parts: list[Words] = [toned(say("trance"), "rare")] if fight.trance else []
    if fight.phases > 1:
        parts.append(gold(say("round {phase} of {phases}", phase=fight.phase, phases=fight.phases)))
    if fight.moves:
        move, moves = fight.moves
        parts.append(quiet(Phrase("move {move} of {moves}", move=min(move, moves), moves=moves)))
    return joined(parts, DOT)


def strain(fight: FightView, rules: FightRules) -> str:
    """Give a word for a tension that is not safe."""
    if fight.tension >= rules.taut:
        return say("RED!") if fight.tension >= rules.red else say("taut!")
    return say("slack") if fight.tension < rules.slack else ""


def snag(fight: FightView) -> str:
    return f"{say('Snag').lower()} {fight.snag // 10}%" if fight.snag else ""


def readings(fight: FightView, rules: FightRules, in_full: bool) -> Words:
    """Put the gauges into words. Unless `in_full`, those that decide nothing just now are left out."""
    warning, by_gauges = strain(fight, rules), in_full or not fight.moves
    parts = [
        say("{metres} m", metres=-(-fight.distance // 1000)) if by_gauges else "",
        f"{say('Tension').lower()} {fight.tension // 10}% {warning}".rstrip() if by_gauges or warning else "",
        f"{say('Fish').lower()} {fight.stamina // 10}%" if by_gauges else "",
        snag(fight),
        f"{say('Breath').lower()} {fight.breath}" if in_full or fight.breath < fight.most_breath else "",
    ]
    return joined(parts, ", ")


def _lesson(fight: FightView, waiting: bool, key: KeyNamer) -> Phrase:
    told = Phrase(fight.move.advice)
    if waiting:
        return Phrase("{advice} Or {key} goes on as you are.", advice=told, key=key("go"))
    if fight.safe_stance != "reel":
        return Phrase("{advice} One tap of {key} is enough.", advice=told, key=key(fight.advised))
    return Phrase("Reel while it rests. Tap {key} once: you keep reeling until you change.", key=key("reel"))
