"""The pools and props of an expedition's route."""

from functools import cache

from game.content.art import ART, Art, Drawing, Hex, Rows, read_art


class Pool(Art):
    colours: tuple[Hex, Hex]  # at the surface, and at the bed
    pieces: list[tuple[str, int, int]]


class RouteArt(Art):
    sky: list[Hex]
    earth: Hex
    colours: dict[str, Hex]
    props: dict[str, Rows]
    pools: dict[str, Pool]

    def __post_init__(self) -> None:
        for name in {*self.props, *(piece[0] for pool in self.pools.values() for piece in pool.pieces)}:
            if name not in self.props:
                raise ValueError(f"no prop called {name}")
            self.drawing(name)

    def drawing(self, prop: str) -> Drawing:
        return Drawing(self.colours, self.props[prop])


@cache
def route_art() -> RouteArt:
    return read_art(ART / "route.toml", RouteArt)
