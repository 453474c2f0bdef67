"""Remarks on casts and fights."""

from game.engine import events
from game.engine.events.fishing import Fright, Loss
from game.engine.state.fishing import Blemish
from game.phrase import N_, Phrase
from game.text.amounts import fish_phrase, weight
from game.text.narration.remark import Remark

BLEMISHES: dict[Blemish, str] = {
    "red": N_("line in the red"),
    "slack": N_("line went slack"),
    "hook": N_("hook worked loose"),
    "snag": N_("too near the snag"),
}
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


def remark(event: events.Event) -> Remark | None:
    match event:
        case events.LineRetrieved():
            return Remark(Phrase("Nothing was biting. You bring the lure back."), "quiet")
        case events.StrayCame():
            return Remark(Phrase("A stranger has strayed in. It is not in your journal."), "great")
        case events.Frightened(cause, gone):
            return Remark(Phrase(_FRIGHTS[cause][not gone]), "bad")
        case events.Heaved(True):
            return Remark(Phrase("A mighty heave: twice the line!"), "good")
        case events.SnapForgiven():
            return Remark(Phrase("The line should have snapped, and held. Give line!"), "bad")
        case events.PhaseBegan(_, cry) if cry:
            return Remark(Phrase(cry), "great")
        case events.Landed():
            special = event.variant or event.species.lair
            return Remark(_landed(event), "great" if special else "good")
        # A fish that was too heavy is told of by the Outweighed that follows.
        case events.Lost(species, cause, grams) if cause != "too-heavy":
            return Remark(Phrase(_LOSSES[cause], fish=species, weight=weight(grams)), "bad")
        case events.Outweighed():
            return Remark(_outweighed(event), "bad")
    return None


def _landed(catch: events.Landed) -> Phrase:
    if catch.species.lair and not catch.price:
        return Phrase(
            "{fish:cap}, {weight}. You slip the hook, and let it go.",
            fish=catch.species,
            weight=weight(catch.grams),
        )
    if catch.blemish:
        manner = Phrase("Not clean: {fault}.", fault=Phrase(BLEMISHES[catch.blemish]))
    elif catch.hauled:
        manner = Phrase("Hauled in.")
    else:
        manner = Phrase("Clean (+{bonus}).", bonus=catch.bonus)
    return Phrase(
        N_("{fish:cap}, {weight}, worth {coins}, stowed. {manner}")
        if catch.held
        else N_("{fish:cap}, {weight}: {coins} {coins:coin|coins}. {manner}"),
        fish=fish_phrase(catch.species, catch.variant),
        weight=weight(catch.grams),
        coins=catch.price,
        manner=manner,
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
