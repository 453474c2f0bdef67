"""Each idea is taught once, by one line, when it first matters and there is room for it."""

from game.engine import events
from game.engine.core.command import refusal
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing.bait import Bait
from game.engine.state.journal import Topic

# These cannot wait their turn: the player has to act on them now.
_URGENT: frozenset[Topic] = frozenset({"toll", "homeward", "doubt", "nerve", "quirk", "rule"})


@hears(
    events.Arrived,
    events.HandRolled,
    events.TellShown,
    events.SalvageFound,
    events.QuirkMet,
    events.TasteLearnt,
    events.RecordSet,
    events.Landed,
)
def hear(world: World, event: events.Event) -> None:
    journal, now = world.state.journal, world.state.clock.played
    if not (topic := _topic(world, event)) or topic in journal.taught:
        return
    if topic in _URGENT or not _has_enough_to_learn(world):
        journal.taught.append(topic)
        journal.taught_at = now
        world.emit(events.Taught(topic))


def next_idea_at(world: World) -> int:
    """Give the tick of play by which the last lesson has sunk in."""
    last = world.state.journal.taught_at
    return last + world.rules.time.ticks_an_idea if last else 0


def _has_enough_to_learn(world: World) -> bool:
    """Say whether a lesson should wait.

    It is early, or the last lesson is still fresh, or this is a first voyage, on which all is new.
    """
    state = world.state
    too_soon = state.clock.played < max(world.rules.time.lessons_from, next_idea_at(world))
    return too_soon or bool(state.voyage and not world.tally("voyages"))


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
            return "taste"
        case events.RecordSet() if (
            world.tally("landed") >= world.rules.harbour.pond_taught and not state.voyage
        ):
            return "pond"
        # A catch whose price has been multiplied is a bad stake, and a bad example.
        case events.Landed(variant=None, nerve=100) if "bait" not in state.journal.taught:
            return None if refusal(world, Bait()) else "bait"
    return None
