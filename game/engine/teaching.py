"""Each idea is taught once, by one line, when it first matters."""

from game.engine import events
from game.engine.command import refusal
from game.engine.fishing.bait import Bait
from game.engine.state.journal import Topic
from game.engine.world import World


def hear(world: World, event: events.Event) -> None:
    if (topic := _topic(world, event)) and topic not in world.state.journal.taught:
        world.state.journal.taught.append(topic)
        world.emit(events.Taught(topic))


def _topic(world: World, event: events.Event) -> Topic | None:
    state = world.state
    fight = state.fishing.fight
    match event:
        case events.Arrived(row=1) if state.expedition:
            return "toll"
        case events.HandRolled():
            return "homeward"
        case events.TellShown() if fight and fight.terms.dark:
            return None  # no answer is on show, for a lesson to speak of
        case events.TellShown() if fight and fight.terms.quirk:
            return "doubt"
        case events.TellShown() if fight and fight.terms.dare and fight.terms.dare.answer != "heave":
            return "nerve"
        case events.Arrived(kind) if (
            kind != "ground" and state.bench.kit and "kit" not in state.journal.taught
        ):
            return "kit"
        case events.Arrived() if world.night:
            return "night"
        case events.SalvageFound() if state.journal.voyages:
            return "pack"
        case events.QuirkMet(quirk):
            return "rule" if quirk.fish else "quirk"
        case events.TasteLearnt() if state.angler.lure != next(iter(world.catalog.lures)):
            return "taste" if world.tally("landed") >= world.rules.cast.tastes_taught else None
        case events.RecordSet() if (
            world.tally("landed") >= world.rules.harbour.pond_taught and not state.voyage
        ):
            return "pond"
        case events.Landed() if "bait" not in state.journal.taught and not refusal(world, Bait()):
            return "bait"
    return None
