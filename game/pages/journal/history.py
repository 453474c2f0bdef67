"""The journal's pages of past runs, rivals and messages."""

from collections.abc import Iterator, Sequence

from game.engine import commands, views
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.state.expedition import ExpeditionRecord
from game.engine.state.journal import Rival
from game.pages.expedition.summary import headline
from game.pages.facts import Extra, Fact, Figures
from game.pages.page import Entry, Page
from game.pages.voyage import build, summary
from game.pages.words import Sign, Toned, Words, bad, gold, good, named, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say
from game.text.narration import Remark


def runs_page(game: Game) -> Page:
    """List the career's expeditions, and then its voyages."""
    expeditions = expeditions_page(game.catalog, views.status(game).name, views.journal(game).expeditions)
    entries = []
    for title, page in ((say("Expeditions"), expeditions), (say("Voyages"), voyages := voyages_page(game))):
        entries += [Entry(title, heading=True), *page.entries] if page.entries else []
    return Page("runs", entries=entries, facts=() if entries else voyages.facts)


def voyages_page(game: Game) -> Page:
    catalog, name, entries = game.catalog, views.status(game).name, []
    for record in views.journal(game).voyages:
        cells = Sign(summary.ending(record)), Sign(gold(amounts.number(record.coins)))
        facts = summary.Route(record), "", summary.headline(catalog, name, record)
        label = Sign(named(catalog.waters[record.water]))
        entries.append(Entry(label, cells, [*facts, *summary.in_words(catalog, record)], subject=record))
    return Page("voyages", entries=entries, facts=[] if entries else [quiet(say("No voyages yet."))])


def expeditions_page(catalog: Catalog, name: str, records: Sequence[ExpeditionRecord]) -> Page:
    """List expeditions, a career's or lent ones, in the order given."""
    entries = []
    for record in records:
        tolls = say("{paid}/{whole} tolls", paid=record.locks, whole=record.length)
        ending = gold(say("Won")) if record.ending == "won" else quiet(tolls)
        entries.append(
            Entry(
                amounts.title(say("tide {tide}", tide=record.tide)),
                [Sign(ending), Sign(gold(amounts.number(record.takings)))],
                _expedition(catalog, name, record),
                subject=record,
            )
        )
    return Page("expeditions", entries=entries, facts=[] if entries else [quiet(say("No expeditions yet."))])


def rivals_page(game: Game) -> Page:
    book = views.journal(game)
    entries = [
        Entry(
            rival.name,
            [Sign(say("lv {level}", level=rival.level), say("level {level}", level=rival.level))],
            _records(book, rival),
            offer=views.Offer(command=commands.DropRival(rival.name), refusal=None),
            verb=Phrase("drop rival"),
        )
        for rival in book.rivals
    ]
    empty = quiet(say("Import a friend's save as a rival, and their records will stand beside yours."))
    return Page("rivals", entries=entries, facts=[] if entries else [empty])


def messages_page(messages: Sequence[Remark]) -> Page:
    said = [toned(remark.phrase, remark.tone) for remark in reversed(messages)]
    empty = [] if said else [quiet(say("Nothing has happened yet."))]
    return Page("messages", entries=(Entry(words, facts=[words]) for words in said), facts=empty)


def _expedition(catalog: Catalog, name: str, record: ExpeditionRecord) -> Iterator[Fact]:
    yield headline(catalog, name, record)
    legs: list[Sequence[Words]] = [
        (
            toned(named(catalog.waters[leg.water])),
            gold(amounts.number(leg.takings)),
            good(amounts.number(leg.toll)) if leg.paid else bad(say("{toll} unpaid", toll=leg.toll)),
        )
        for leg in record.legs
    ]
    yield Extra("", Figures(legs, right=(1, 2), columns=("", say("Hold"), say("Toll"))), "")
    if record.credits:
        yield Extra(*build.earnings(catalog, record.credits))
    if record.best:
        yield Extra(summary.best_in_words(catalog, record.best))


def _records(book: views.JournalView, rival: Rival) -> Iterator[Fact]:
    rows: list[Sequence[Words]] = []
    beaten = 0
    for one in book.species:
        if theirs := rival.records.get(one.species.id):
            ahead = (one.record or 0) > theirs
            beaten += ahead
            yours = amounts.weight(one.record) if one.record else Sign("-"), " ▲" if ahead else " ▼"
            rows.append(
                (toned(named(one.species)), amounts.weight(theirs), toned(yours, "good" if ahead else "bad"))
            )
    yield Sign(Toned(rival.name, "bright", bold=True))
    yield Phrase(
        "You have beaten {beaten} of their {count} {count:record|records}.",
        beaten=beaten,
        count=len(rival.records),
    )
    yield Figures(rows, right=(1, 2), columns=("", say("theirs"), say("yours")))
