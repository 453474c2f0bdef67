"""The fish: those found, those rumoured, and clues to the rest."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text
from textual.geometry import Size

from game.content import art
from game.engine import views
from game.engine.views import SpeciesView
from game.phrase import Phrase, printable
from game.text import amounts, things
from game.text.language import say
from game.ui import theme
from game.ui.journal.leaf import Book, Leaf
from game.ui.scene import Colours, Look, portrait
from game.ui.scene.colour import mix, parse
from game.ui.widgets import Row, styled
from game.ui.widgets.notes import labelled, named, quiet, title

_WORDS = 11  # lines kept for the words under a picture


def rows(book: Book) -> Iterator[Row]:
    """The water where the angler is comes first."""
    waters, here = book.session.game.catalog.waters, views.status(book.session.game).water.id
    ordered = sorted(book.journal.species, key=lambda one: one.species.water != here)
    for water, group in groupby(ordered, key=lambda one: one.species.water):
        fish = list(group)
        found = f"{sum(bool(one.landed) for one in fish)}/{len(fish)}"
        yield Row(Text(named(waters[water]), f"bold {theme.KEY}"), found, heading=True)
        for one in fish:
            note = amounts.weight(one.record) if one.record else say("rumour") if one.rumoured else ""
            yield Row(_name(one), note, value=Leaf(partial(_page, book, one)), dim=not one.landed)


def _name(one: SpeciesView) -> str:
    return named(one.species) if one.landed or one.rumoured else "? ? ?"


def _page(book: Book, one: SpeciesView, room: Size) -> Iterator[RenderableType]:
    species, catalog = one.species, book.session.game.catalog
    yield from _plate(one, book.look, room)
    rarity = say("{rarity} species", rarity=things.rarity_name(species.rarity))
    marks = [rarity, *([say("mastered")] if one.mastered else [])]
    sheens = Text("").join(Text(f"  ◆ {say(variant.name)}", theme.GOLD) for variant in one.variants)
    yield Text.assemble(title(_name(one)), "  ", quiet(" · ".join(marks)), sheens)
    yield Text(say(species.journal) if one.landed else things.clue(species), "italic")
    if one.landed or one.rumoured:
        yield Text(things.habitat(catalog, species), theme.KEY)
    else:
        yield quiet(say("Peddlers sell rumours of where such fish live."))
    if one.record and one.record_at:
        day, minute = one.record_at
        record = Phrase(
            "Record {weight}: day {day}, {time}. Landed {count}.",
            weight=amounts.weight(one.record),
            day=day,
            time=amounts.clock(minute),
            count=one.landed,
        )
        yield styled(record, theme.LABEL, weight=theme.GOLD)
        yield labelled(
            say("Temper:"), Text(" → ".join(say(catalog.moves[move].name) for move in species.temper.moves))
        )
    for name, grams in one.rivals:
        ahead = grams > (one.record or 0)
        yield Text(
            f"{'▲' if ahead else '▼'} {printable(name)}: {amounts.weight(grams)}",
            theme.BAD if ahead else theme.GOOD,
        )


def _plate(one: SpeciesView, look: Look, room: Size) -> Iterator[Text]:
    """The fish in its own water, twice the size if there is room."""
    draw = partial(portrait, one.species.id, look, silhouette=not one.landed)
    height = max(6, min(13, room.height - _WORDS))
    lines = draw(doubled=True)
    if len(lines) > height or lines[0].cell_len > room.width:
        lines = draw()
    colours, above = art.scenery(one.species.water), (height - len(lines)) // 2
    for y in range(height):
        line = lines[y - above] if 0 <= y - above < len(lines) else Text()
        line.align("center", room.width)
        if look.colours is Colours.TRUE and not look.ascii:
            water = mix(
                parse(colours.deeps), parse(theme.PAPER), (0.15 if one.landed else 0.5) + 0.35 * y / height
            )
            line.stylize_before(f"on #{water:06x}")
        yield line
