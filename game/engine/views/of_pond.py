"""The pond."""

from game.engine.catalog import Species, Variant
from game.engine.game import Game
from game.engine.harbour.pond import FreeFish, Keep
from game.engine.views.offer import Offer, View, offer


class ResidentView(View, frozen=True, kw_only=True):
    number: int
    species: Species
    grams: int
    variant: Variant | None
    name: str | None  # a player's own text
    nickname: str  # prose, for a fish with no name
    namesakes: int  # that had the nickname before it
    free: Offer


class PondView(View, frozen=True, kw_only=True):
    residents: tuple[ResidentView, ...]
    newcomer: Species | None  # the fish just landed
    keep: Offer  # for the price that it would have fetched


def pond(game: Game) -> PondView:
    catalog, last, nicknames = game.catalog, game.state.fishing.last_catch, game.catalog.words["fish-names"]
    residents = tuple(
        ResidentView(
            number=number,
            species=catalog.species[one.species],
            grams=one.grams,
            variant=catalog.variants.get(one.variant or ""),
            name=one.name,
            nickname=nicknames[one.nickname % len(nicknames)],
            namesakes=one.nickname // len(nicknames),
            free=offer(game.world, FreeFish(number)),
        )
        for number, one in enumerate(game.state.journal.pond, 1)
    )
    keep = offer(game.world, Keep(), last.price if last else 0)
    return PondView(residents=residents, newcomer=catalog.species[last.species] if last else None, keep=keep)
