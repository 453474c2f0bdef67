"""The commands that only look, and take no time."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple, TypeVar

from game.engine import views
from game.engine.catalog import Entry, Species, Water
from game.engine.game import Game
from game.pages import quests, rest, shop, trainers
from game.pages.angler import sheet
from game.pages.bench import overview
from game.pages.fishing.water import lures_page
from game.pages.journal import career, history, lore, species
from game.pages.page import find_entry
from game.phrase import N_
from game.plain import voyage
from game.plain.lines import Told, written
from game.plain.situation import Situation
from game.script.errors import ScriptError, excerpt, nearest
from game.text.amounts import coins
from game.text.language import say

E = TypeVar("E", bound=Entry)


class Look(NamedTuple):
    text: str
    report: Callable[[Game], Iterable[Told]]
    more: str = ""  # what to say after the report
    closer: Callable[[Game, str], Iterable[Told]] | None = None  # with a name after the verb


def look(game: Game, verb: str, subject: str) -> Iterator[Told]:
    """A last word "more" asks for every fact that the screens show."""
    wanted, (shorter, _, last) = LOOKS[verb], subject.rpartition(" ")
    if last.lower() == "more":
        yield from written(look(game, verb, shorter), in_full=True)
    elif not subject:
        yield from wanted.report(game)
        yield from [say(wanted.more)] if wanted.more else []
    elif wanted.closer:
        yield from wanted.closer(game, subject)
    else:
        raise ScriptError("“{word}” does not belong here. Write: {usage}", word=excerpt(subject), usage=verb)


def named(entries: Iterable[E], typed: str) -> E:
    """By id, by name in the player's language, or by a part of either that only one of them has."""
    typed = plainly(typed)
    names = {plainly(name): entry for entry in entries for name in (say(entry.name), entry.id)}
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


def plainly(name: str) -> str:
    return name.lower().replace("-", " ").removeprefix("the ")


def _shop(game: Game, subject: str = "") -> Iterator[Told]:
    """The next rod, lure and licence, and the supplies. Any word after it asks for all of them."""
    tackle, waters, boat = shop.pages(game)
    licences = [one for one in waters.entries if one.offer and one.offer.price]
    yield say("You have {coins}.", coins=coins(views.status(game).coins))
    yield from tackle.entries if subject else [tackle]
    yield from licences if subject else licences[:1]
    yield from takewhile(lambda entry: not entry.heading, boat.entries)


def _trainers(game: Game, subject: str = "") -> Iterable[Told]:
    directory, *schools, masters = trainers.pages(game)
    if not subject:
        return directory, masters
    wanted = named(game.catalog.schools.values(), subject)
    return [page for page in schools if page.key == wanted.id]


def _ability(game: Game, subject: str) -> Iterable[Told]:
    wanted = named([*game.catalog.skills.values(), *game.catalog.crafts.values()], subject)
    return written([find_entry(sheet.pages(game), wanted.id)], in_full=True)


def _craft(game: Game, subject: str) -> Iterable[Told]:
    craft, pages = named(game.catalog.crafts.values(), subject), overview.pages(game)
    return [page for page in pages if page.key == craft.id] or _ability(game, craft.id)


def _waters_in_the_journal(game: Game) -> Iterable[Told]:
    return [entry for entry in species.species_page(game).entries if entry.heading]


def _rivals(game: Game) -> Iterator[Told]:
    yield (page := history.rivals_page(game))
    if not page.entries:
        yield say("Quit, and run: slackwater saves import FILE --rival-of NAME")


def _journal_page(game: Game, subject: str) -> Iterable[Told]:
    """Only what has been met or rumoured, so that no suggestion gives a species away."""
    known = [one.species for one in views.journal(game).species if one.landed or one.rumoured]
    entries: list[Species | Water] = [*known, *game.catalog.waters.values()]
    wanted, page = named(entries, subject), species.species_page(game)
    if isinstance(wanted, Water):
        return [entry for entry in page.entries if entry.subject is wanted]
    return written([find_entry([page], wanted.id)], in_full=True)


LOOKS = {
    "look": Look(N_("Where you are, and what you can do now."), lambda game: Situation(game).in_full()),
    "shop": Look(
        N_("Rods, lures, licences and supplies."),
        _shop,
        N_("For more, type: shop all, waters or fittings"),
        _shop,
    ),
    "fittings": Look(N_("Fittings for the boat."), lambda game: shop.pages(game)[2:]),
    "lures": Look(
        N_("The lures that you own, and the fish that each draws."), lambda game: [lures_page(game)]
    ),
    "waters": Look(N_("The other waters, and how to get there."), lambda game: shop.pages(game)[1:2]),
    "trainers": Look(
        N_("The schools. Add a name for its lessons."),
        _trainers,
        N_("For lessons and prices add a school, as in: trainers anglers-guild"),
        _trainers,
    ),
    "rest": Look(
        N_("Sleep, waiting, and which skills will rise."),
        rest.pages,
        N_("Or wait for as long as you like: wait 3h, wait dawn, wait dusk"),
    ),
    "angler": Look(
        N_("Your skills, attributes and health. Add a skill for more."),
        sheet.pages,
        N_("For more add a skill, as in: angler casting"),
        _ability,
    ),
    "bench": Look(
        N_("Crafts, salvage and songs. Add a craft for its jobs."),
        lambda game: overview.pages(game)[:1],
        N_("For jobs or songs add a craft, as in: bench cooking"),
        _craft,
    ),
    "quests": Look(N_("Today's quests."), quests.pages),
    "chart": Look(N_("The voyage that you are on, or could take."), voyage.chart),
    "hold": Look(N_("The catch of a voyage."), voyage.hold),
    "journal": Look(
        N_("Species found. Add a water for clues, or a species for its page."),
        _waters_in_the_journal,
        N_("For clues and records add a water or a species, as in: journal river"),
        _journal_page,
    ),
    "moves": Look(
        N_("The moves that you have met, and their answers."), lambda game: [lore.moves_page(game)]
    ),
    "feats": Look(N_("Feats, the nearest first."), lambda game: [lore.feats_page(game)]),
    "logbook": Look(N_("Your grandfather's pages."), lambda game: [lore.logbook_page(game)]),
    "voyages": Look(N_("Past voyages."), lambda game: [history.voyages_page(game)]),
    "rivals": Look(N_("Your rivals' records."), _rivals),
    "career": Look(
        N_("Time played, and where the coins came from and went."), lambda game: [career.career_page(game)]
    ),
}
