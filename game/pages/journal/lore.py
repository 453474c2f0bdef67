"""The journal's pages of moves, the logbook and feats."""

from collections.abc import Iterator

from game.engine import views
from game.engine.catalog import Boon, Catalog, Fitting, Influence, LogbookPage, Move, Quirk, Species, Water
from game.engine.game import Game
from game.engine.views import FeatView, JournalView
from game.pages.facts import Extra, Fact, Heading, flavour
from game.pages.page import Entry, Page
from game.pages.story import handwriting
from game.pages.words import Sign, Toned, gold, good, labelled, progress, quiet
from game.phrase import Phrase
from game.text import amounts, things
from game.text.language import say
from game.text.narration.fishing import REPLIES

_NAMED_USERS = 12  # of a move: nearly every fish has a lull


def moves_page(game: Game) -> Page:
    book, water = views.journal(game), views.status(game).water
    entries = [Entry(say(move.name), facts=_move(book, move, water)) for move in book.moves]
    if book.quirks:
        entries.append(Entry(say("Quirks and rules"), heading=True))
        entries += [Entry(say(quirk.name), facts=_quirk(game.catalog, quirk)) for quirk in book.quirks]
    empty = [] if entries else [quiet(say("Hook a fish, and its moves will be noted here."))]
    return Page("moves", entries=entries, facts=empty)


def logbook_page(game: Game) -> Page:
    return Page("logbook", entries=(_leaf(fish, found) for fish, found in views.journal(game).pages))


def feats_page(game: Game) -> Page:
    """List the feats: the nearest to being earned first, and those already earned last."""
    entries, typical = [], views.status(game).water.typical
    for one in sorted(views.journal(game).feats, key=lambda one: (one.earned, -one.progress / one.feat.at)):
        note = good(say("done")) if one.earned else Sign(quiet(f"{100 * one.progress // one.feat.at}%"))
        entries.append(Entry(say(one.feat.name), [note], _feat(one, typical)))
    return Page("feats", entries=entries)


def _move(book: JournalView, move: Move, water: Water) -> Iterator[Fact]:
    yield from (Heading(say(move.name)), "")
    yield labelled(say("The warning:"), gold(things.tell(move, water)))
    yield labelled(say("The safe answer:"), good(say(move.advice)))
    if move.push:
        push = Phrase(
            "{answer:cap}, for nerve ×{times}.",
            answer=Phrase(REPLIES[move.push.answer]),
            times=amounts.hundredths(move.push.times),
        )
        yield labelled(say("The push:"), push)
    users = [
        say(one.species.name)
        for one in book.species
        if one.landed and any(move.id in temper.moves for temper in (one.species.temper, *one.species.phases))
    ]
    if users:
        more = quiet(f" +{len(users) - _NAMED_USERS}" if len(users) > _NAMED_USERS else "")
        yield Extra("", labelled(say("Seen in:"), (amounts.listed(users[-_NAMED_USERS:]), more)))


def _quirk(catalog: Catalog, quirk: Quirk) -> Iterator[Fact]:
    aside = say(catalog.species[quirk.fish].name) if quirk.fish else f"×{amounts.hundredths(quirk.price)}"
    yield from (Heading(say(quirk.name), aside), "", quirk.words)
    if quirk.flavour:
        yield flavour(quirk.flavour)


def _leaf(fish: Species, found: LogbookPage | None) -> Entry:
    if not found:
        clue = Toned(say(fish.clue), "plain", italic=True)
        return Entry(say("Torn out"), facts=[Heading(say("Torn out")), "", clue], subject=fish, dim=True)
    paragraphs = (part for paragraph in found.text for part in ("", handwriting(paragraph)))
    return Entry(say(found.name), facts=[Heading(say(found.name), say(fish.name)), *paragraphs], subject=fish)


def _feat(one: FeatView, typical: int) -> Iterator[Fact]:
    yield from (Heading(say(one.feat.name)), say(one.feat.text))
    yield progress(one.progress, one.feat.at, 24, "good" if one.earned else "key")
    if one.opens:
        yield from ("", quiet(say("It opened:") if one.earned else say("It opens:")))
    for thing in one.opens:
        kind = say(
            "boon" if isinstance(thing, Boon) else "fitting" if isinstance(thing, Fitting) else "background"
        )
        yield gold(say(thing.name)), Sign("  ", ", "), quiet(kind)
        rule = thing.words_at(typical) if isinstance(thing, Influence) else getattr(thing, "text", "")
        yield Extra(say(rule))
