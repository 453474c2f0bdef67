"""The harbour's rooms, and the props that furnish them."""

from functools import cache

from game.content.art import ART, Art, Hex, PropSheet, read_art


class Room(Art):
    wall: tuple[Hex, Hex]  # at the top, and at the foot
    floor: Hex
    pieces: list[tuple[str, int, int]]  # a prop, hundredths across, pixels down
    later: dict[str, tuple[str, int, int]] = {}  # pieces that a work or a request adds, by its id


class HarbourArt(PropSheet):
    rooms: dict[str, Room]

    def __post_init__(self) -> None:
        rooms = self.rooms.values()
        self.check_props(piece[0] for room in rooms for piece in (*room.pieces, *room.later.values()))


@cache
def harbour_art() -> HarbourArt:
    return read_art(ART / "harbour.toml", HarbourArt)
