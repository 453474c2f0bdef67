"""The art of particular places: subjects, and the sites that furnish a water's scenery with them."""

from functools import cache
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from game.content import art
from game.content.art import Art, ArtError, Hex, Share


class Subject(Art):
    """A person, beast or thing, drawn in the letters of assets/art/palette.toml."""

    rows: Annotated[str, Meta(pattern=r"\S")]
    sketch: Annotated[str, Meta(pattern="^[ -~\n]*$")] = ""  # in ASCII, which a stop's picture needs
    draught: int = 0  # pixels under the water; less than none, and it hovers
    deck: int | None = None  # a carrier's, in pixels above the water
    cabin: int = 0  # columns at a carrier's right end where nobody can stand
    rides: bool = False  # it stands on the carrier before it, if there is one
    glows: bool = False  # the night does not dim it
    awash: bool = False  # it is part of the water, which therefore does not dim it

    @property
    def drawing(self) -> art.Drawing:
        return art.Drawing(palette(), self.rows.split())


class PlacedSubject(Art):
    """A subject on a site. The other fields are a Piece's."""

    subject: str
    at: list[Share]
    lift: int = 0
    far: Share = 0
    tiled: bool = False
    hangs: bool = False
    towers: bool = False
    bright: bool = False

    @property
    def piece(self) -> art.Piece:
        placing = asdict(self)
        drawn = subject(placing.pop("subject"))
        return art.Piece(**asdict(drawn.drawing), **placing, draught=drawn.draught)


class SiteSketch(Art):
    """The parts of the water's own sketch that a site replaces."""

    skyline: list[art.Typed] = []
    surface: art.Typed = ""
    bed: art.Typed = ""


class Site(Art):
    """A ground, a lair or a stop's setting. Whatever it leaves out stays as the water has it."""

    tint: Hex | None = None
    tinge: Share | None = None
    bands: art.Bands | None = None
    air: Hex | None = None
    airiness: Share | None = None
    swell: float | None = None
    wavelength: Annotated[float, Meta(gt=0)] | None = None
    mirror: bool | None = None
    life: list[art.Life] | None = None
    bed: art.Bed | None = None
    weeds: list[art.Weed] | None = None
    weather: str = ""  # of a stop's setting
    treeless: bool = False  # nothing of the water's own stands on the shore
    shoreless: bool = False  # nor is there any land
    bottomless: bool = False  # nor anything on the bed
    banks: list[art.Ridge] = []
    shore: list[PlacedSubject] = []
    afloat: list[PlacedSubject] = []
    sunken: list[PlacedSubject] = []
    sketch: SiteSketch = field(default_factory=SiteSketch)


_WATER = ("tint", "tinge", "bands", "swell", "wavelength", "mirror")
_REPLACED = (*_WATER, "air", "airiness", "life", "bed", "weeds")


@cache
def scenery_at(water: str, site: str = "") -> art.Scenery:
    """Lay a site over its water's scenery. A site that nobody has drawn looks like the landing."""
    own, here = art.scenery(water), sites().get(site)
    if not here:
        return own
    if here.bottomless:
        own = replace(own, bed=None, weeds=[], sunken=[])
    if here.shoreless:
        own = replace(own, ridges=[], shore=[])
    standing = [] if here.treeless else [piece for piece in own.shore if not piece.landmark]
    return replace(
        own,
        **{name: value for name in _REPLACED if (value := getattr(here, name)) is not None},
        banks=here.banks,
        shore=[*standing, *(one.piece for one in here.shore)],
        afloat=[one.piece for one in here.afloat],
        sunken=[one.piece for one in here.sunken] or own.sunken,
        sketch=replace(
            own.sketch,
            skyline=here.sketch.skyline,
            surface=here.sketch.surface or own.sketch.surface,
            bed=here.sketch.bed or own.sketch.bed,
        ),
    )


def subject(name: str) -> Subject:
    if name not in subjects():
        raise ArtError("The art in {file} cannot be read: {why}", file="subjects", why=f"no {name}")
    return subjects()[name]


@cache
def subjects() -> dict[str, Subject]:
    files = sorted((art.ART / "subjects").glob("*.toml"))
    return {name: one for file in files for name, one in art.read_art(file, dict[str, Subject]).items()}


@cache
def sites() -> dict[str, Site]:
    files = sorted((art.ART / "sites").glob("*.toml"))
    return {name: one for file in files for name, one in art.read_art(file, dict[str, Site]).items()}


@cache
def palette() -> dict[str, str]:
    return art.read_art(art.ART / "palette.toml", dict[str, Hex])
