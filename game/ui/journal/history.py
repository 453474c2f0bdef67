"""What has happened: past voyages, rivals and messages."""

from collections.abc import Iterator
from functools import partial

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.geometry import Size

from game.engine import commands, views
from game.engine.state.journal import Rival
from game.engine.state.voyage import VoyageRecord
from game.phrase import Phrase, printable
from game.text import amounts, things
from game.text.language import say
from game.text.narration import Remark
from game.ui import theme
from game.ui.journal.leaf import Book, Leaf
from game.ui.voyage.route import Route
from game.ui.voyage.summary import ENDINGS, shared_text
from game.ui.widgets import Row, remarks, styled
from game.ui.widgets.notes import named


def voyages(book: Book) -> Iterator[Row]:
    catalog, name = book.session.game.catalog, views.status(book.session.game).name
    for record in book.journal.voyages:
        ending, colour = ENDINGS[record.ending]
        yield Row(
            named(catalog.waters[record.water]),
            Text(say(ending), colour),
            Text(amounts.number(record.coins), theme.GOLD),
            value=Leaf(partial(_voyage, book, name, record), copies=shared_text(catalog, name, record)),
        )


def rivals(book: Book) -> Iterator[Row]:
    for rival in book.journal.rivals:
        leaf = Leaf(partial(_rival, book, rival), drops=commands.DropRival(rival.name))
        yield Row(rival.name, say("lv {level}", level=rival.level), value=leaf)


def messages(book: Book) -> Iterator[Row]:
    for remark in reversed(book.session.messages):
        yield Row(remarks([remark]), value=Leaf(partial(_message, remark)))


def _voyage(book: Book, name: str, record: VoyageRecord, _: Size) -> Iterator[RenderableType]:
    headline, *rest = things.voyage_summary(book.session.game.catalog, name, record)
    yield Route(record, book.look)
    yield ""
    yield Text(printable(headline), f"bold {theme.BRIGHT}")
    yield from rest


def _rival(book: Book, rival: Rival, _: Size) -> Iterator[RenderableType]:
    table = Table(box=None, padding=(0, 1, 0, 0), header_style=theme.LABEL, expand=True)
    table.add_column()
    table.add_column(Text(say("theirs")), justify="right")
    table.add_column(Text(say("yours")), justify="right")
    beaten = 0
    for one in book.journal.species:
        if theirs := rival.records.get(one.species.id):
            ahead = (one.record or 0) > theirs
            beaten += ahead
            yours = f"{amounts.weight(one.record) if one.record else '-'} {'▲' if ahead else '▼'}"
            name = named(one.species)
            table.add_row(
                Text(name), Text(amounts.weight(theirs)), Text(yours, theme.GOOD if ahead else theme.BAD)
            )
    score = Phrase(
        "You have beaten {beaten} of their {count} {count:record|records}.",
        beaten=beaten,
        count=len(rival.records),
    )
    yield from (Text(printable(rival.name), f"bold {theme.BRIGHT}"), styled(score), table)


def _message(remark: Remark, _: Size) -> Iterator[Text]:
    yield remarks([remark])
