"""The pond's page: the fish that could be kept, and those that have been."""

from game.engine import views
from game.engine.game import Game
from game.pages.page import Entry, Page
from game.pages.words import Toned, quiet
from game.phrase import Phrase, printable
from game.text import amounts
from game.text.language import say


def name_of(fish: views.ResidentView) -> str:
    if fish.name:
        return printable(fish.name)
    return f"{say(fish.nickname)} {fish.namesakes + 1}" if fish.namesakes else say(fish.nickname)


def pond_page(game: Game) -> Page:
    """The latest fish comes first."""
    pond, entries = views.pond(game), []
    if pond.newcomer:
        label = Phrase(
            "Keep it: {fish}, for {price}", fish=pond.newcomer, price=amounts.coins(pond.keep.price)
        )
        entries.append(Entry(Toned(label, "great"), key="keep", offer=pond.keep))
    entries += [
        Entry(
            (quiet(f"{one.number:>2} "), name_of(one)),
            [quiet(amounts.fish_name(one.species, one.variant)), amounts.weight(one.grams)],
            key=str(one.number),
            subject=one,
        )
        for one in reversed(pond.residents)
    ]
    empty = say("The pond is empty. Come here just after a catch, and you can keep it instead of selling it.")
    return Page("pond", entries=entries, facts=[] if entries else [quiet(empty)])
