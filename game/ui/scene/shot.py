"""What one frame shows, as plain data."""

from enum import StrEnum

from msgspec import Struct


class Shadow(Struct, frozen=True):
    id: int
    distance: int  # metres, 5 to 24
    depth: int  # 1 to 3
    size: int  # 1 to 4
    aimed: bool = False
    engaged: bool = False  # it swims to the lure
    quirks: int = 0
    hunter: bool = False  # it has come for live bait
    tag: str = ""  # its price


class CastLine(Struct, frozen=True):
    phase: str  # flying, sinking, waiting, nibble or bite
    distance: int
    depth: int
    progress: int = 0  # thousandths of the flight or the sinking
    baited: bool = False  # with a live fish, in place of the lure


class Fight(Struct, frozen=True):
    species: str
    variant: str | None = None  # shiny or golden
    distance: int = 1000  # thousandths of `hooked_at`; more once the fish has taken line
    hooked_at: int = 15  # metres
    depth: int = 2
    tension: int = 0  # thousandths
    strain: int = 0  # 1 when the rules call the line taut, 2 in the red
    stance: str = "reel"  # reel, give, left or right
    move: str = "lull"
    telling: bool = False  # the wind-up before the move
    doubtful: bool = False  # no sign may give the move away
    progress: int = 0  # thousandths of the tell or the move
    side: int = 0  # -1 left, 1 right
    snag: int = 0  # thousandths of the way to the snag
    stamina: int = 1000  # thousandths
    trance: bool = False
    lamp: int | None = None  # all that shows in the dark: it swings left (-1) or right (1), or sinks (0)


class Entrance(Struct, frozen=True):
    """A named fish on its way up from its lair."""

    species: str
    progress: int = 1000  # thousandths


class Shot(Struct, frozen=True):
    frame: int = 0  # 20 a second; flourishes, cards and banners are timed by it
    scenery: str = "river"  # a file in assets/art/scenery
    minute: int = 12 * 60
    weather: str = "clear"  # clear, cloud, rain, fog or storm
    afloat: bool = False
    under_sail: bool = False
    rod: str = "grandfather"
    lure: str = "bread"
    shadows: tuple[Shadow, ...] = ()
    line: CastLine | None = None
    fight: Fight | None = None
    entrance: Entrance | None = None
    logo: bool = False
    site: str = ""  # a ground or a lair in assets/art/sites; none for the landing


class Flourish(StrEnum):
    """A short animation that plays over the scene and holds nothing up."""

    TWITCH = "twitch"
    STRIKE = "strike"
    HEAVE = "heave"
    CRITICAL = "critical"
    SNAP = "snap"
    THROWN = "thrown"
    LANDED = "landed"
    SKILL_RISE = "skill_rise"
    NAMED_FISH = "named_fish"
    NERVE_WON = "nerve_won"
    NERVE_SPILT = "nerve_spilt"
    NERVE_BANKED = "nerve_banked"
    WINDFALL = "windfall"
