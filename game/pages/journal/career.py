"""The journal's Career page: charts, the ledger, and what was retired."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine import views
from game.engine.game import Game
from game.pages.facts import Figures, Heading, Picture
from game.pages.page import Entry, Page
from game.pages.words import Ink, Sign, Words, named, only_aloud, quiet, toned
from game.text import amounts, things
from game.text.language import say

Point = tuple[int, int]  # seconds of play, and a value
_PACE_SAMPLES = 5  # a voyage pays all at once, so the pace is taken over several
_LONGEST_BAR = 16


@dataclass(frozen=True, slots=True)
class AreaChart(Picture):
    points: Sequence[Point]
    ink: Ink
    floor: int


def career_page(game: Game) -> Page:
    book = views.journal(game)
    earned, landed, skills = ([(one[0], one[at]) for one in book.history] for at in (1, 2, 3))
    entries = [
        _chart(say("Coins earned"), AreaChart(earned, "great", 0)),
        _chart(say("Coins a minute"), AreaChart(gains_a_minute(earned), "great", 0)),
        _chart(say("Fish landed"), AreaChart(landed, "key", 0)),
        _chart(say("All skills together"), AreaChart(skills, "good", min(value for _, value in skills))),
        Entry(say("The ledger"), facts=[Heading(say("The ledger")), "", _ledger(book)]),
    ]
    entries += [_retired(book)] if book.retired else []
    facts = [say("Played for {time}.", time=amounts.play_time(views.status(game).played))]
    facts += [say("Tides beaten: {count}.", count=book.tides_won)] if book.tides_won else []
    return Page("career", entries=entries, facts=map(only_aloud, facts))


def gains_a_minute(totals: Sequence[Point]) -> list[Point]:
    """Turn running totals into gains a minute."""
    padded = [(0, 0)] * _PACE_SAMPLES + list(totals)
    return [
        (now, max(0, total - before) * 60 // max(1, now - then))
        for (then, before), (now, total) in zip(padded, totals, strict=False)
    ]


def _chart(name: str, chart: AreaChart) -> Entry:
    too_soon = Sign(quiet(say("A few minutes' fishing will give this chart something to show.")))
    latest = toned(amounts.number(chart.points[-1][1]), chart.ink)
    return Entry(name, [latest], [Heading(name), "", chart if len(chart.points) > 1 else too_soon])


def _retired(book: views.JournalView) -> Entry:
    title = say("From earlier rules")
    rows = [
        (toned(named(old)), toned(named(new)) if new else quiet(say("retired"))) for old, new in book.retired
    ]
    return Entry(title, facts=[Heading(title), "", Figures(rows, columns=(say("You had"), say("It became")))])


def _ledger(book: views.JournalView) -> Figures:
    accounts = sorted(book.ledger.items(), key=lambda account: -account[1])
    sums: list[tuple[str, int, Ink]] = [
        (things.account_name(name), amount, "good" if amount > 0 else "bad")
        for name, amount in accounts
        if amount
    ]
    sums.append((say("In the purse"), sum(book.ledger.values()), "great"))
    most = max(1, *(abs(amount) for _, amount, _ in sums))
    rows: list[Sequence[Words]] = []
    for name, amount, ink in sums:
        bar = "■" * -(-abs(amount) * _LONGEST_BAR // most)
        rows.append((toned(name), toned(amounts.number(amount), ink), Sign(toned(bar, ink))))
    return Figures(rows, right=(1,))
