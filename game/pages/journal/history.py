"""The journal's pages of past voyages, rivals and messages."""

from collections.abc import Iterator, Sequence

from game.engine import commands, views
from game.engine.game import Game
from game.engine.state.journal import Rival
from game.pages.facts import Fact, Figures
from game.pages.page import Entry, Page
from game.pages.voyage import summary
from game.pages.words import Sign, Toned, Words, gold, named, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say
from game.text.narration import Remark


def voyages_page(game: Game) -> Page:
    catalog, name, entries = game.catalog, views.status(game).name, []
    for record in views.journal(game).voyages:
        cells = Sign(summary.ending(record)), Sign(gold(amounts.number(record.coins)))
        facts = summary.Route(record), "", summary.headline(catalog, name, record)
        label = Sign(named(catalog.waters[record.water]))
        entries.append(Entry(label, cells, [*facts, *summary.in_words(catalog, record)], subject=record))
    return Page("voyages", entries=entries, facts=[] if entries else [quiet(say("No voyages yet."))])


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
