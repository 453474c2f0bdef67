"""How much of the game has unfolded, and where the story stands."""

from typing import get_args

from game.engine import events
from game.engine.catalog import LogbookPage, Species, Technique, Water
from game.engine.game import Game
from game.engine.harbour.teaching import has_an_offer
from game.engine.state.journal import Topic
from game.engine.state.world import TICKS_A_SECOND
from game.engine.views.offer import View
from game.engine.voyage.sailing import highest_tide

_ALL: frozenset[Topic] = frozenset(get_args(Topic))
_FRESH = 45 * TICKS_A_SECOND
# News that is kept back until its place has arrived.
_NEWS_OF: dict[Topic, tuple[type[events.Event], ...]] = {
    "quests": (events.QuestsDrawn,),
    "rest": (events.SkillReady, events.SkillRose, events.SkillsChecked, events.SkillsRoseAfloat),
    "angler": (
        events.LevelReached,
        events.AttributeRose,
        events.ProfessionChanged,
        events.RustChanged,
        events.Mused,
    ),
    "trainers": (events.TechniqueOpened, events.PlaceOpened),
    "journal": (events.SpeciesMastered, events.RumourHeard),
    "feats": (events.FeatEarned,),
    "bench": (events.SalvageFound, events.RankReached, events.MoodStruck),
    "people": (events.PersonSpoke, events.RequestCaught),
    "taste": (events.TasteLearnt,),
}


class NewcomerView(View, frozen=True, kw_only=True):
    landed: int
    has_shopped: bool


class StoryView(View, frozen=True, kw_only=True):
    """The next named fish."""

    page: LogbookPage
    fish: Species
    water: Water
    licensed: bool
    fish_first: int  # to land, before voyages are on show


def unfolded(game: Game) -> frozenset[Topic]:
    """List the places and ideas that are on show."""
    return _ALL if game.all_places or game.state.angler.challenge else frozenset(game.state.journal.taught)


def fresh_idea(game: Game) -> Topic | None:
    """Name the place or idea that has only just arrived, while its reason holds."""
    journal = game.state.journal
    fresh = journal.taught and journal.taught_at and game.state.clock.played < journal.taught_at + _FRESH
    return journal.taught[-1] if fresh and has_an_offer(game.world, journal.taught[-1]) else None


def news_in(game: Game, happened: list[events.Event]) -> list[events.Event]:
    """Leave out the events of systems whose places have yet to arrive."""
    if not happened:  # as on most ticks
        return happened
    shown = unfolded(game)
    silent = tuple(kind for topic, kinds in _NEWS_OF.items() if topic not in shown for kind in kinds)
    return [
        event
        for event in happened
        if not isinstance(event, silent) and ("trainers" in shown or not _is_a_technique_at_work(event))
    ]


def known_controls(game: Game) -> list[str]:
    """List the less usual controls that the angler has had a use for. The others work all the same."""
    shown, moves = unfolded(game), [game.catalog.moves[one] for one in game.state.journal.moves]
    known = {
        "lean": game.all_places or any(one.sided for one in moves),
        "heave": "chart" in shown or any(one.safe == "heave" for one in moves),
        "twitch": "twitch" in shown,
        "lure": "taste" in shown,
    }
    return [control for control in known if known[control]]


def newcomer(game: Game) -> NewcomerView:
    return NewcomerView(landed=game.world.tally("landed"), has_shopped="tackle" in game.state.ledger)


def story(game: Game) -> StoryView | None:
    """Find a page that the logbook lacks: that of the present water, or else the first."""
    catalog, state = game.catalog, game.state
    if not (missing := [one for one in catalog.pages.values() if one.id not in state.journal.pages]):
        return None
    here = catalog.named_fish(state.angler.water)[0]
    page = next((one for one in missing if one.id == here.id), missing[0])
    fish = catalog.species[page.id]
    water = catalog.waters[fish.water]
    short = catalog.rules.harbour.voyage_taught - game.world.tally("landed")
    return StoryView(
        page=page,
        fish=fish,
        water=water,
        licensed=water.id in state.angler.licences,
        fish_first=0 if "chart" in unfolded(game) else max(1, short),
    )


def tide_to_win(game: Game) -> int:
    """Give the next tide after the ending, or 0 if there is none."""
    return tide if (tide := highest_tide(game.world)) > game.world.tally("tides") else 0


def _is_a_technique_at_work(event: events.Event) -> bool:
    return isinstance(event, events.Triggered) and isinstance(event.source, Technique)
