"""Remarks on casts and fights."""

from game.engine import events
from game.engine.catalog.base import Reply
from game.engine.events.fishing import Fright, Loss
from game.engine.state.journal import Topic
from game.phrase import N_, Phrase
from game.text.amounts import fish_phrase, listed, weight
from game.text.language import say
from game.text.narration.remark import Remark

# For a fish that has gone, and for one that forgives.
_FRIGHTS: dict[Fright, tuple[str, str]] = {
    "early": (
        N_("Too soon: only a nibble, and it bolts. Wait for the bite."),
        N_("Too soon: only a nibble. It is still there, so cast again."),
    ),
    "late": (
        N_("Too late: it spat the lure and left. Strike at the bite."),
        N_("Too late: strike at the bite. It is still there, so cast again."),
    ),
    "twitch": (
        N_("The twitch scared it off. Wary fish like a still lure."),
        N_("The twitch startled it. Wary fish like a still lure."),
    ),
}
_LOSSES: dict[Loss, str] = {
    "snapped": N_("Snap! Lost: {fish}, {weight}. Give line when it is taut."),
    "slack": N_("Slack line dropped the hook: {fish}, {weight}. Reel sooner."),
    "thrown": N_("Hook thrown: {fish}, {weight}. Safe answers spare the hook."),
    "snagged": N_("Snagged: {fish}, {weight}. Lean to turn it in time."),
    "let-go": N_("You let it go: {fish}, {weight}."),
}
REPLIES: dict[Reply, str] = {
    "reel": N_("reel"),
    "give": N_("give line"),
    "against": N_("lean against it"),
    "along": N_("lean with it"),
    "heave": N_("heave"),
}
_TOPICS: dict[Topic, str] = {
    "kit": N_("Your kit is aboard. Open it from the chart, and spend each thing when you please."),
    "night": N_("Rowing by night tires you twice as much."),
    "homeward": N_("Each point short breaks planks, and washes out a fish, best first."),
    "toll": N_("The lock is beyond the lair. This leg's hold must cover its toll."),
    "nerve": N_("A push multiplies the price. A slip halves it, and takes a pip off the hook."),
    "quirk": N_("A quirk raises the price, and changes the best answer. Read it as you wait."),
    "doubt": N_("The usual answer is in doubt for this fish. Do as its quirk says."),
    "rule": N_("This fish has a rule of its own. The chart shows it from the start."),
}


def remark(event: events.Event) -> Remark | None:
    match event:
        case events.LineRetrieved():
            return Remark(Phrase("Nothing was biting. You bring the lure back."), "quiet")
        case events.StrayCame():
            return Remark(Phrase("A stranger has strayed in. It is not in your journal."), "great")
        case events.Frightened("robbed"):
            return Remark(Phrase("A swirl, and a bare hook. It took the bait and left."), "bad")
        case events.Frightened(cause, gone):
            return Remark(Phrase(_FRIGHTS[cause][not gone]), "bad")
        case events.Heaved(True):
            return Remark(Phrase("A mighty heave: twice the line!"), "good")
        case events.SnapForgiven():
            return Remark(Phrase("The line should have snapped, and held. Give line!"), "bad")
        case events.PhaseBegan(_, cry) if cry:
            return Remark(Phrase(cry), "great")
        case events.Slipped(pushed=True):
            return Remark(Phrase("The push slips."), "bad")
        case events.Slipped():
            return Remark(Phrase("A wrong answer is a slip."), "bad")
        case events.Taught(topic) if topic in _TOPICS:  # the others name a key, so the hints word them
            return Remark(Phrase(_TOPICS[topic]), "great")
        case events.Baited(species):
            return Remark(Phrase("Back on the hook: {fish}. Something turns to look.", fish=species))
        case events.TasteLearnt(species, lure) if lure.price:  # bread is all that a beginner has
            return Remark(
                Phrase("{fish:cap} has a favourite lure: {lure}.", fish=species, lure=lure), "quiet"
            )
        case events.LureTied(lure, draws):
            if not draws:
                return Remark(Phrase("Tied on: {lure}. You know of nothing here that likes it.", lure=lure))
            fish = listed(say(one.name) for one in draws)
            return Remark(Phrase("Tied on: {lure}. It draws: {names}.", lure=lure, names=fish))
        case events.Lost(species, _, grams, mistake) if mistake and mistake.kind != "strain":
            lost = Phrase(
                "Lost: {fish}, {weight}. {why}", fish=species, weight=weight(grams), why=_why(mistake)
            )
            return Remark(lost, "bad")
        case events.Landed():
            special = event.variant or event.species.lair
            return Remark(_landed(event), "great" if special else "good")
        # A fish that was too heavy is told of by the Outweighed that follows.
        case events.Lost(species, cause, grams) if cause != "too-heavy":
            return Remark(Phrase(_LOSSES[cause], fish=species, weight=weight(grams)), "bad")
        case events.Outweighed():
            return Remark(_outweighed(event), "bad")
    return None


def _why(mistake: events.Mistake) -> Phrase:
    if quirk := mistake.quirk:
        return Phrase("{quirk}: {rule}", quirk=quirk, rule=Phrase(quirk.text))
    if mistake.kind == "push":
        return Phrase("Your push slipped, at a risk of {risk}%, and took the last pip.", risk=mistake.risk)
    if mistake.kind == "rule":
        return Phrase("The safe answer cost the last pip.")
    given, sound = Phrase(REPLIES[mistake.given]), Phrase(REPLIES[mistake.sound])
    return Phrase("{move}: “{sound}”, not “{given}”.", move=mistake.move, sound=sound, given=given)


def _landed(catch: events.Landed) -> Phrase:
    if catch.species.lair and not catch.worth:
        return Phrase(
            "{fish:cap}, {weight}. You take out the hook, and let it go.",
            fish=catch.species,
            weight=weight(catch.grams),
        )
    return Phrase(
        N_("{fish:cap}, {weight}, worth {coins}, stowed.")
        if catch.held
        else N_("{fish:cap}, {weight}: {coins} {coins:coin|coins}."),
        fish=fish_phrase(catch.species, catch.variant),
        weight=weight(catch.grams),
        coins=catch.price,
    )


def _outweighed(loss: events.Outweighed) -> Phrase:
    if not loss.rod:
        template = N_("Too heavy! {fish:cap}, {weight}; your limit is {limit}. No rod holds it unaided.")
    elif loss.level > 1:
        template = N_("Too heavy! {fish:cap}, {weight}; your limit is {limit}. Needs: {rod}, level {level}.")
    else:
        template = N_("Too heavy! {fish:cap}, {weight}; your limit is {limit}. Needs: {rod}.")
    # Rounding must not make the fish and the limit look alike.
    alike = weight(loss.grams) == weight(loss.limit)
    return Phrase(
        template,
        fish=loss.species,
        weight=Phrase("{grams} g", grams=loss.grams) if alike else weight(loss.grams),
        limit=weight(loss.limit),
        rod=loss.rod,
        level=loss.level,
    )
