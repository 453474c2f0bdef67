"""The harbour's rooms, and the props that furnish them."""

from functools import cache

from game.content.art import ART, Art, Drawing, Hex, Rows, read_art


class Room(Art):
    wall: tuple[Hex, Hex]  # at the top, and at the foot
    floor: Hex
    pieces: list[tuple[str, int, int]]  # a prop, hundredths across, pixels down
    later: dict[str, tuple[str, int, int]] = {}  # pieces that a work or a request adds, by its id


class HarbourArt(Art):
    colours: dict[str, Hex]
    props: dict[str, Rows]
    rooms: dict[str, Room]

    def __post_init__(self) -> None:
        for name in {
            *self.props,
            *(piece[0] for room in self.rooms.values() for piece in (*room.pieces, *room.later.values())),
        }:
            if name not in self.props:
                raise ValueError(f"no prop called {name}")
            self.drawing(name)

    def drawing(self, prop: str) -> Drawing:
        return Drawing(self.colours, self.props[prop])


@cache
def harbour_art() -> HarbourArt:
    return read_art(ART / "harbour.toml", HarbourArt)
