"""The pools and props of an expedition's route."""

from functools import cache

from game.content.art import ART, Art, Hex, PropSheet, read_art


class Pool(Art):
    colours: tuple[Hex, Hex]  # at the surface, and at the bed
    pieces: list[tuple[str, int, int]]


class RouteArt(PropSheet):
    sky: list[Hex]
    earth: Hex
    pools: dict[str, Pool]

    def __post_init__(self) -> None:
        self.check_props(piece[0] for pool in self.pools.values() for piece in pool.pieces)


@cache
def route_art() -> RouteArt:
    return read_art(ART / "route.toml", RouteArt)
