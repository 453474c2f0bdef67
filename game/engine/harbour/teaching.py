"""The game unfolds: each place or idea arrives once, when it has something to offer and its turn has come."""

from collections.abc import Callable

from game.engine import events
from game.engine.angler.skills.growth import will_rise, within_reach
from game.engine.core.command import Command, refusal
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing.bait import Bait
from game.engine.fishing.lures import owned_lures
from game.engine.harbour.requests import has_spoken
from game.engine.harbour.schools import Train
from game.engine.state.journal import Place, Topic

_LONG_WAIT = 100  # ticks, for a bite
_FIRST_AIM: Topic = "chart"  # the story counts the fish to it, so it waits for no turn
_MAIN_PLACES: tuple[Topic, ...] = ("rest", "trainers", "angler")  # these come sooner than the others

# In the order of their turns: what must have come first, and whether each has something to offer.
IDEAS: dict[Topic, tuple[Topic, Callable[[World], object]]] = {
    "rest": ("nerve", lambda w: any(will_rise(w.catalog, w.state, one) for one in w.catalog.skills)),
    "chart": ("nerve", lambda w: w.tally("landed") >= w.rules.harbour.voyage_taught),
    "trainers": ("chart", lambda w: any(within_reach(w)) or _can_take_a_lesson(w)),
    "angler": ("chart", lambda w: w.state.angler.points),
    "quests": ("chart", lambda w: True),
    "journal": ("chart", lambda w: w.state.journal.species),
    "expedition": ("chart", lambda w: len(w.state.angler.licences) >= w.rules.expedition.fewest_legs),
    "twitch": ("chart", lambda w: w.water.bite_ticks >= _LONG_WAIT),
    "bench": ("chart", lambda w: w.state.bench.salvage),
    "taste": ("journal", lambda w: len(owned_lures(w.catalog, w.state)) > 1),
    "bait": ("chart", lambda w: not refusal(w, Bait())),
    "people": ("quests", lambda w: any(has_spoken(w, one) for one in w.catalog.people.values())),
    "feats": ("journal", lambda w: w.state.journal.feats),
    "pond": ("journal", lambda w: w.tally("landed") >= w.rules.harbour.pond_taught),
    "pack": ("bench", lambda w: w.tally("voyages")),
    "works": ("people", lambda w: w.state.journal.favours),
}
# Whoever does one of these has found it without being told.
_FOUND_BY: dict[type[events.Event], tuple[Topic, ...]] = {
    events.Slept: ("rest",),
    events.Embarked: ("chart",),
    events.TollPaid: ("expedition",),
    events.ExpeditionEnded: ("expedition",),
    **dict.fromkeys((events.LessonTaken, events.Joined, events.TechniqueLearnt), ("trainers",)),
    **dict.fromkeys((events.JobDone, events.Sang), ("bench",)),
    events.RequestDone: ("quests", "people"),
    events.WorkRaised: ("quests", "people", "works"),
    events.Kept: ("pond",),
    events.Twitched: ("twitch",),
    events.LureTied: ("taste",),
    events.Baited: ("bait",),
}


class OpenPlace(Command, frozen=True):
    """Go to a place before it has arrived. It stays open."""

    menu = False
    moves_stats = False
    any_time = True

    place: Place

    def apply(self, world: World) -> None:
        _find(world, self.place)


@hears(
    *_FOUND_BY,
    events.Landed,
    events.VoyageEnded,
    events.Arrived,
    events.HandRolled,
    events.TellShown,
    events.QuirkMet,
    events.QuestDone,
)
def hear(world: World, event: events.Event) -> None:
    journal = world.state.journal
    for found in _FOUND_BY.get(type(event), ()):
        _find(world, found)
    topic = _urgent(world, event) or _next_in_turn(world, event)
    if topic and topic not in journal.taught:
        journal.taught.append(topic)
        journal.taught_at = world.state.clock.played
        world.emit(events.Taught(topic))


def has_an_offer(world: World, topic: Topic) -> bool:
    return topic not in IDEAS or bool(IDEAS[topic][1](world))


def _find(world: World, topic: Topic) -> None:
    if topic not in (taught := world.state.journal.taught):
        taught.insert(0, topic)  # the last is the one that was last announced


def _urgent(world: World, event: events.Event) -> Topic | None:
    """Name a lesson that cannot wait its turn, since the player has to act on it now."""
    fight = world.state.fishing.fight
    match event:
        case events.Arrived(row=1) if world.state.expedition:
            return "toll"
        case events.HandRolled():
            return "homeward"
        case events.TellShown() if fight and fight.terms.dark:
            return None  # no answer is on show, for a lesson to speak of
        case events.TellShown() if fight and fight.terms.quirk:
            return "doubt"
        case events.TellShown() if fight and fight.terms.dare and fight.terms.dare.answer != "heave":
            return "nerve"
        case events.QuestDone():
            return "quests"  # its reward must not come unexplained
        case events.QuirkMet(quirk):
            return "rule" if quirk.fish else "quirk"
    return None


def _next_in_turn(world: World, event: events.Event) -> Topic | None:
    """Name what is due after a catch at a landing or a voyage, or at a stop of any voyage but the first."""
    state, taught, rules = world.state, world.state.journal.taught, world.rules.time
    since = state.clock.played - state.journal.taught_at
    a_pause = since >= rules.ticks_between_places or isinstance(event, events.VoyageEnded)
    due: tuple[Topic, ...] = _MAIN_PLACES if a_pause else ()
    if any_is_due := since >= rules.ticks_between_ideas:
        due = tuple(IDEAS)
    match event:
        case events.Landed() | events.VoyageEnded() if not (state.voyage or state.angler.challenge):
            waiting = (one for one in (_FIRST_AIM, *due) if IDEAS[one][0] in taught and one not in taught)
            return next((one for one in waiting if has_an_offer(world, one)), None)
        case events.Arrived(kind) if any_is_due and world.tally("voyages"):
            if kind != "ground" and state.bench.kit and "kit" not in taught:
                return "kit"
            return "night" if world.night else None
    return None


def _can_take_a_lesson(world: World) -> bool:
    schools = world.catalog.schools.values()
    return any(not refusal(world, Train(skill, one.id)) for one in schools for skill in one.skills)
