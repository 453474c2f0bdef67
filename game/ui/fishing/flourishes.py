"""Plays the animation, card or banner of each event. None of them holds up play."""

from game.engine import events
from game.engine.events import Event
from game.phrase import N_
from game.text import amounts
from game.text.language import say
from game.ui.scene import Flourish, SceneWidget

_CARD_FRAMES, _LONG_FRAMES = 60, 120
_PRAISE = (N_("A fine catch!"), N_("A great catch!"), N_("They will not believe this one."))


def mark_events(scene: SceneWidget, happened: list[Event]) -> None:
    for event in happened:
        match event:
            case events.Twitched():
                scene.play(Flourish.TWITCH)
            case events.Hooked(species):
                scene.play(Flourish.NAMED_FISH if species.lair else Flourish.STRIKE, species.id)
            case events.PhaseBegan(species):
                scene.show_banner(amounts.title(say(species.name)))
            case events.Heaved(critical):
                scene.play(Flourish.CRITICAL if critical else Flourish.HEAVE)
            case events.Pushed():
                scene.play(Flourish.NERVE_WON)
            case events.Slipped():
                scene.play(Flourish.NERVE_SPILT)
            case events.Lost(species, cause):
                scene.play(
                    Flourish.THROWN if cause in ("slack", "thrown", "let-go") else Flourish.SNAP, species.id
                )
            case events.Landed():
                _land(scene, event, happened)
            case events.SkillReady() | events.SkillRose() | events.RankReached():
                scene.play(Flourish.SKILL_RISE)
            case events.Travelled(water):
                scene.show_banner(amounts.title(say(water.name)))
            case events.SpeciesArrived(species):
                scene.show_banner(say("New in these waters: {fish}", fish=species), _LONG_FRAMES)
            case events.StrayCame():
                scene.show_banner(say("A stranger in the water"))
            case events.QuestDone():
                scene.show_banner(say("Quest done!"))
            case events.FeatEarned(feat):
                scene.show_banner(say("Feat: {feat}", feat=feat))


def _land(scene: SceneWidget, catch: events.Landed, happened: list[Event]) -> None:
    """Show the fish and its card. The price is left to the count."""
    kinds, variant = set(map(type, happened)), catch.variant.id if catch.variant else None
    lines = [amounts.title(amounts.fish_name(catch.species, catch.variant)), amounts.weight(catch.grams)]
    if events.SpeciesFound in kinds:
        lines.append(say("New species!"))
    elif events.RecordSet in kinds:
        lines.append(say("Your best yet!"))
    frames = _LONG_FRAMES if variant or catch.grandeur or len(lines) > 2 else _CARD_FRAMES
    scene.play(Flourish.LANDED, catch.species.id, variant)
    scene.show_card(catch.species.id, lines, variant, frames)


def mark_total(scene: SceneWidget, catch: events.Landed) -> None:
    """Celebrate the end of a count."""
    if catch.nerve > 100 or catch.grandeur:
        scene.play(Flourish.NERVE_BANKED)
    if catch.grandeur:
        scene.show_banner(say(_PRAISE[catch.grandeur - 1]))
    if catch.grandeur > 1:
        scene.play(Flourish.WINDFALL)
