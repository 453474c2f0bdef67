"""The boons' pictures and icons, read from assets/art/boons when first asked for."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from game.content.art import ART, Art, Drawing, read_art
from game.content.sites import palette

PICTURE_WIDTH, PICTURE_HEIGHT = 14, 12
ICON_SIZE = 4
TOKEN = "token"  # stands in for a boon that nobody has drawn


def _grid(width: int, height: int) -> Meta:
    return Meta(pattern=rf"^\s*(\S{{{width}}}\s+){{{height - 1}}}\S{{{width}}}\s*$")


class BoonArt(Art):
    """One boon, drawn at two sizes in the letters of assets/art/palette.toml."""

    picture: Annotated[str, _grid(PICTURE_WIDTH, PICTURE_HEIGHT)]
    icon: Annotated[str, _grid(ICON_SIZE, ICON_SIZE)]

    def __post_init__(self) -> None:
        _drawing(f"{self.picture} {self.icon}")  # so that an unknown letter is blamed on its file


def boon_picture(boon_id: str) -> Drawing:
    """Return the picture for a boon's card."""
    return _drawing(_art_of(boon_id).picture)


def boon_icon(boon_id: str) -> Drawing:
    """Return the icon that stands beside a boon's name."""
    return _drawing(_art_of(boon_id).icon)


@cache
def boon_art() -> dict[str, BoonArt]:
    files = sorted((ART / "boons").glob("*.toml"))
    return {name: one for file in files for name, one in read_art(file, dict[str, BoonArt]).items()}


def _art_of(boon_id: str) -> BoonArt:
    return boon_art().get(boon_id) or boon_art()[TOKEN]


def _drawing(rows: str) -> Drawing:
    return Drawing(palette(), rows.split())
