"""What has been learnt and earned: moves, the logbook and feats."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text
from textual.geometry import Size

from game.engine import views
from game.engine.catalog import Boon, Fitting, LogbookPage, Move, Species
from game.engine.views import FeatView
from game.phrase import N_
from game.text import amounts, things
from game.text.language import say
from game.ui import theme
from game.ui.event_screens.logbook import OLD_INK
from game.ui.journal.leaf import Book, Leaf
from game.ui.widgets import Row
from game.ui.widgets.notes import labelled, progress, quiet, title

_NAMED_USERS = 12  # of a move: nearly every fish has a lull


def moves(book: Book) -> Iterator[Row]:
    for move in book.journal.moves:
        yield Row(say(move.name), value=Leaf(partial(_move, book, move)))


def pages(book: Book) -> Iterator[Row]:
    for fish, page in book.journal.pages:
        name = say(page.name) if page else say("Torn out")
        yield Row(name, value=Leaf(partial(_page, book, fish, page)), dim=not page)


def feats(book: Book) -> Iterator[Row]:
    """The nearest to being earned come first, and those already earned last."""
    for one in sorted(book.journal.feats, key=lambda one: (one.earned, -one.progress / one.feat.at)):
        note = Text(say("done"), theme.GOOD) if one.earned else quiet(f"{100 * one.progress // one.feat.at}%")
        yield Row(say(one.feat.name), note, value=Leaf(partial(_feat, one)))


def _move(book: Book, move: Move, _: Size) -> Iterator[Text | str]:
    yield from (title(say(move.name)), "")
    tell = things.tell(move, views.status(book.session.game).water)
    yield labelled(say("The tell:"), Text(tell, theme.GOLD))
    yield labelled(say("The answer:"), Text(say(move.advice), theme.GOOD))
    users = [
        say(one.species.name)
        for one in book.journal.species
        if one.landed and any(move.id in temper.moves for temper in (one.species.temper, *one.species.phases))
    ]
    if users:
        more = quiet(f" +{len(users) - _NAMED_USERS}" if len(users) > _NAMED_USERS else "")
        yield from ("", labelled(say("Seen in:"), Text(amounts.listed(users[-_NAMED_USERS:])) + more))


def _page(book: Book, fish: Species, page: LogbookPage | None, _: Size) -> Iterator[Text | str]:
    if not page:
        yield from (title(say("Torn out")), "", Text(say(fish.clue), "italic"))
        return
    yield Text.assemble(title(say(page.name)), "  ", quiet(say(fish.name)))
    for paragraph in page.text:
        yield from ("", Text(say(paragraph), f"italic {OLD_INK}"))


def _feat(one: FeatView, _: Size) -> Iterator[Text | str]:
    yield from (title(say(one.feat.name)), say(one.feat.text))
    yield progress(one.progress, one.feat.at, 24, theme.GOOD if one.earned else theme.KEY)
    if one.opens:
        yield from ("", quiet(say("It opened:") if one.earned else say("It opens:")))
    for entry in one.opens:
        kind = (
            N_("boon")
            if isinstance(entry, Boon)
            else N_("fitting")
            if isinstance(entry, Fitting)
            else N_("background")
        )
        yield Text.assemble((say(entry.name), theme.GOLD), "  ", quiet(say(kind)))
        yield say(getattr(entry, "text", ""))
