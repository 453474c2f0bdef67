"""The commands that only look, and take no time."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, TypeVar, get_args

from game.engine import views
from game.engine.catalog import Entry, Species, Water
from game.engine.game import Game
from game.engine.state.journal import Topic
from game.pages import home, quests, rest, shop, trainers
from game.pages.angler import sheet
from game.pages.bench import overview
from game.pages.fishing.water import lures_page
from game.pages.journal import boons, career, history, lore, species
from game.pages.page import find_entry
from game.pages.pond import pond_page
from game.pages.voyage import build
from game.phrase import N_
from game.plain import expedition, voyage
from game.plain.lines import Told, written
from game.plain.situation import Situation
from game.script.errors import ScriptError, excerpt, nearest
from game.text.amounts import coins
from game.text.language import say

E = TypeVar("E", bound=Entry)
# The looks that are named otherwise than their places.
_PLACES = {
    **dict.fromkeys(("techniques", "schools"), "trainers"),
    "route": "expedition",
    "lures": "taste",
    **dict.fromkeys(("hold", "kit", "boons", "fittings"), "chart"),
    **dict.fromkeys(("moves", "logbook", "voyages", "runs", "rivals", "career"), "journal"),
}


class LookCommand(NamedTuple):
    text: str  # for the help
    tell: Callable[[Game], Iterable[Told]]
    footer: str = ""  # said afterwards
    tell_of: Callable[[Game, str], Iterable[Told]] | None = None  # with a name after the verb


def place_of(verb: str) -> str:
    return _PLACES.get(verb, verb)


def is_on_show(game: Game, verb: str) -> bool:
    """Tell whether the place of a look, or of a topic of the help, has arrived."""
    return (place := place_of(verb)) not in get_args(Topic) or place in views.unfolded(game)


def look(game: Game, verb: str, rest: str) -> Iterator[str]:
    """Answer a look. A last word "more" asks for every fact that the screens show."""
    wanted, (before, _, last) = LOOKS[verb], rest.rpartition(" ")
    subject = before if (in_full := last.lower() == "more") else rest
    if not subject:
        return written([*wanted.tell(game), say(wanted.footer)], in_full)
    if wanted.tell_of:
        return written(wanted.tell_of(game, subject), in_full)
    raise ScriptError("“{word}” does not belong here. Write: {usage}", word=excerpt(subject), usage=verb)


def _find_by_name(entries: Iterable[E], typed: str) -> E:
    """Find one by id, by name in the player's language, or by a part that only it has."""
    typed = _comparable(typed)
    names = {_comparable(name): entry for entry in entries for name in (say(entry.name), entry.id)}
    if typed in names:
        return names[typed]
    partial: Mapping[str, E] = {entry.id: entry for name, entry in names.items() if typed in name}
    if len(partial) == 1:
        return next(iter(partial.values()))
    if close := list(partial) or [names[name].id for name in [nearest(typed, names)] if name]:
        raise ScriptError(
            "You know of no “{word}”. Did you mean: {close}?", word=excerpt(typed), close=", ".join(close)
        )
    raise ScriptError("You know of no “{word}”.", word=excerpt(typed))


def _comparable(name: str) -> str:
    return name.lower().replace("-", " ").removeprefix("the ")


def _shop(game: Game, subject: str = "") -> Iterator[Told]:
    """Tell of the next rod, lure and licence, and the supplies. Any subject asks for all of them."""
    tackle, waters, boat = shop.pages(game)
    licences = [one for one in waters.entries if one.offer and one.offer.price]
    supplies = takewhile(lambda entry: not entry.heading, boat.entries)
    yield say("You have {coins}.", coins=coins(views.status(game).coins))
    entries = [*tackle.entries, *licences, *supplies]
    yield from entries if subject else [replace(tackle, entries=entries)]


def _school(game: Game, subject: str) -> Iterable[Told]:
    return trainers.school_entries(game, _find_by_name(game.catalog.schools.values(), subject))


def _ability(game: Game, subject: str) -> Iterable[Told]:
    wanted = _find_by_name([*game.catalog.skills.values(), *game.catalog.crafts.values()], subject)
    return written([find_entry(sheet.pages(game), wanted.id)], in_full=True)


def _craft(game: Game, subject: str) -> Iterable[Told]:
    craft, pages = _find_by_name(game.catalog.crafts.values(), subject), overview.pages(game)
    return [page for page in pages if page.key == craft.id] or _ability(game, craft.id)


def _waters_in_the_journal(game: Game) -> Iterable[Told]:
    return [entry for entry in species.species_page(game).entries if entry.heading]


def _boons(game: Game, subject: str = "") -> Iterator[Told]:
    """On a voyage, tell of those that are held. Any subject asks for the journal's page."""
    if (held := views.build(game)) and held.boons and not subject:
        yield from build.held_entries(game.catalog, held)
        yield say("For the journal's page, type: boons all")
    else:
        yield boons.career_boons_page(game)


def _rivals(game: Game) -> Iterator[Told]:
    yield (page := history.rivals_page(game))
    if not page.entries:
        yield say("Quit, and run: slackwater saves import FILE --rival-of NAME")


def _journal_page(game: Game, subject: str) -> Iterable[Told]:
    """Only what has been met or rumoured, so that no suggestion gives a species away."""
    known = [one.species for one in views.journal(game).species if one.landed or one.rumoured]
    entries: list[Species | Water] = [*known, *game.catalog.waters.values()]
    wanted, page = _find_by_name(entries, subject), species.species_page(game)
    if isinstance(wanted, Water):
        return [entry for entry in page.entries if entry.subject is wanted]
    return written([find_entry([page], wanted.id)], in_full=True)


LOOKS = {
    "look": LookCommand(
        N_("Where you are, and what you can do now."), lambda game: Situation(game).in_full()
    ),
    "shop": LookCommand(
        N_("Rods, lures, licences and supplies."),
        _shop,
        N_("For more, type: shop all, waters or fittings"),
        _shop,
    ),
    "fittings": LookCommand(N_("Fittings for the boat."), lambda game: shop.pages(game)[2].entries),
    "lures": LookCommand(
        N_("The lures that you own, and the fish that each draws."), lambda game: [lures_page(game)]
    ),
    "waters": LookCommand(
        N_("The other waters, and how to get there."), lambda game: shop.pages(game)[1].entries
    ),
    "trainers": LookCommand(
        N_("Three things worth learning now. Add a school for its lessons."),
        lambda game: trainers.pages(game)[:1],
        N_("For more, type: techniques or schools"),
        _school,
    ),
    "schools": LookCommand(N_("Every school, and every lesson."), lambda game: trainers.pages(game)[2:]),
    "techniques": LookCommand(
        N_("Techniques to learn, and those that you carry."), lambda game: trainers.pages(game)[1:2]
    ),
    "rest": LookCommand(
        N_("Sleep, waiting, and which skills will rise."),
        lambda game: rest.pages(game)[:1],
        N_("Or wait for as long as you like: wait 3h, wait dawn, wait dusk"),
    ),
    "angler": LookCommand(
        N_("Your skills, attributes and health. Add a skill for more."),
        sheet.pages,
        N_("For more add a skill, as in: angler casting"),
        _ability,
    ),
    "bench": LookCommand(
        N_("Crafts, salvage and shanties. Add a craft for its jobs."),
        lambda game: overview.pages(game)[:1],
        N_("For jobs or shanties add a craft, as in: bench cooking"),
        _craft,
    ),
    "quests": LookCommand(N_("Today's quests."), lambda game: quests.pages(game)[:2]),
    "pond": LookCommand(N_("The fish that you have kept."), lambda game: [pond_page(game)]),
    "works": LookCommand(
        N_("The harbour's works, and on a voyage their help."),
        lambda game: [home.calls_page(game) if views.status(game).on_voyage else home.works_page(game)],
    ),
    "chart": LookCommand(N_("The voyage that you are on, or could take."), voyage.chart),
    "route": LookCommand(N_("The expedition that you are on, or could take."), expedition.route_in_words),
    "hold": LookCommand(N_("The catch of a voyage."), voyage.hold),
    "kit": LookCommand(N_("What you carry for a voyage, and how you are bearing up."), voyage.kit),
    "journal": LookCommand(
        N_("Species found. Add a water for clues, or a species for its page."),
        _waters_in_the_journal,
        N_("For clues and records add a water or a species, as in: journal river"),
        _journal_page,
    ),
    "moves": LookCommand(
        N_("The moves that you have met, and their answers."), lambda game: [lore.moves_page(game)]
    ),
    "feats": LookCommand(N_("Feats, the nearest first."), lambda game: [lore.feats_page(game)]),
    "logbook": LookCommand(N_("Your grandfather's pages."), lambda game: [lore.logbook_page(game)]),
    "voyages": LookCommand(N_("Past voyages."), lambda game: [history.voyages_page(game)]),
    "runs": LookCommand(N_("Past expeditions and voyages."), lambda game: [history.runs_page(game)]),
    "boons": LookCommand(N_("The boons that you hold, or else all that you have met."), _boons, "", _boons),
    "rivals": LookCommand(N_("Your rivals' records."), _rivals),
    "career": LookCommand(
        N_("Time played, and where the coins came from and went."), lambda game: [career.career_page(game)]
    ),
}
