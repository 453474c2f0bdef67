"""Pixel art and scenery, read from assets/art when first asked for."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, ValidationError, convert

from game.content.files import ASSETS, parse_cached
from game.phrase import PhrasedError

ART = ASSETS / "art"
CLEAR = "."
LAMP = "*"  # dark by day, lit by night

Hex = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Share = Annotated[float, Meta(ge=0, le=1)]
Rows = Annotated[list[Annotated[str, Meta(min_length=1)]], Meta(min_length=1)]
Typed = Annotated[str, Meta(pattern="^[ -~]*$")]
Life = Literal[
    "swallows", "geese", "fireflies", "gulls", "beam", "whale", "motes", "current", "aurora",
    "rapids", "grubs", "shoal", "plume", "dragonflies", "wisps", "fry", "lamps", "flying_fish",
]  # fmt: skip
T = TypeVar("T")


class ArtError(PhrasedError):
    """A file of art cannot be used."""


class Art(Struct, forbid_unknown_fields=True):
    """Base of all art: a misspelt key is an error."""


class Drawing(Art):
    """Rows of letters, each letter a colour."""

    colours: dict[str, Hex]
    rows: Rows

    def __post_init__(self) -> None:
        if unknown := set("".join(self.rows)) - {*self.colours, CLEAR, LAMP}:
            raise ValueError(f"no colour for {', '.join(sorted(unknown))}")


class PropSheet(Art):
    """Props that share one palette."""

    colours: dict[str, Hex]
    props: dict[str, Rows]

    def drawing(self, prop: str) -> Drawing:
        return Drawing(self.colours, self.props[prop])

    def check_props(self, used: Iterable[str]) -> None:
        for name in {*self.props, *used}:
            if name not in self.props:
                raise ValueError(f"no prop called {name}")
            self.drawing(name)


class Ridge(Art):
    """Land whose heights, in hundredths of the sky, are spread evenly from left to right."""

    heights: Annotated[list[int], Meta(min_length=2)]
    colour: Hex
    shade: Hex
    cap: Hex | None = None  # snow or turf, on whatever is above `cap_from`
    cap_from: int = 0
    cap_depth: float = 3
    rough: float = 0
    far: Share = 0


class Piece(Drawing):
    """A drawing that stands on the shore, the water or the bed, once at each share of the width."""

    at: list[Share]
    lift: int = 0  # hundredths of the sky
    far: Share = 0
    draught: int = 0  # pixels under the water, if it is afloat
    tiled: bool = False  # side by side, from the first share to the last
    hangs: bool = False  # from the top of the picture
    towers: bool = False  # afloat, it is stretched to the top, and keeps its share of the depth
    bright: bool = False  # neither murk nor night takes much of its colour
    landmark: bool = False  # seen from the landing only


class Weed(Art):
    colour: Hex
    height: Share
    at: list[Share]


class Bed(Art):
    colour: Hex
    stones: Annotated[list[Hex], Meta(min_length=1)]
    stony: Share


class Sketch(Art):
    """The same place in ASCII."""

    skyline: list[Typed]
    surface: Annotated[Typed, Meta(min_length=1)]
    bed: Annotated[Typed, Meta(min_length=1)]
    snag: list[Typed]


class Bands(Art):
    """The water from the top down in 256 colours, where a computed blend would come out in odd stripes."""

    day: Annotated[list[Hex], Meta(min_length=2)]
    night: Annotated[list[Hex], Meta(min_length=2)]


class Scenery(Art):
    shallows: Hex
    deeps: Hex
    bands: Bands
    air: Hex  # the cast that this place gives its sky
    snag: Drawing
    sketch: Sketch
    airiness: Share = 0
    swell: float = 0  # height in pixels
    wavelength: Annotated[float, Meta(gt=0)] = 20
    mirror: bool = False
    life: list[Life] = []
    ridges: list[Ridge] = []
    shore: list[Piece] = []
    bed: Bed | None = None
    sunken: list[Piece] = []
    weeds: list[Weed] = []
    banks: list[Ridge] = []  # under the water
    afloat: list[Piece] = []
    tint: Hex = "#000000"  # of the water...
    tinge: Share = 0  # ...and how much of it

    @property
    def murky(self) -> bool:
        """Say whether the air is so thick that it stains the clouds and stops the sun's rays."""
        return self.airiness > 0.5


def read_art(path: Path, shape: type[T]) -> T:
    try:
        return convert(parse_cached(path), shape)
    except (OSError, ValueError, OverflowError, ValidationError) as error:
        file = path.relative_to(ART.parent) if path.is_relative_to(ART) else path
        raise ArtError(
            "The art in {file} cannot be read: {why}", file=file.as_posix(), why=str(error)
        ) from error


@cache
def scenery(name: str) -> Scenery:
    return read_art(ART / "scenery" / f"{name}.toml", Scenery)


@cache
def props() -> dict[str, Drawing]:
    return read_art(ART / "props.toml", dict[str, Drawing])


@cache
def fish_drawings() -> dict[str, Drawing]:
    files = sorted((ART / "fish").glob("*.toml"))
    return {name: art for file in files for name, art in read_art(file, dict[str, Drawing]).items()}
