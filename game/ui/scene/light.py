"""Work out the colours of a water for an hour and a weather."""

from itertools import pairwise

from msgspec import Struct

from game.content import art
from game.ui.scene.colour import BLACK, WHITE, brightness, lit, mix, parse, ramp
from game.ui.scene.look import Colours
from game.ui.scene.sprites import LAMP

# Four bands of sky from the zenith down, then the light that falls on things, then the clouds.
_NIGHT = (0x080C2A, 0x121E50, 0x243A78, 0x42609C, 0x5262A2, 0x34447C)
_FIRST_LIGHT = (0x141A4A, 0x33306E, 0x7A4A86, 0xD9788A, 0x6A5C92, 0x8A5488)
_DAWN = (0x3A4E9A, 0xA078B4, 0xFF9E94, 0xFFE09A, 0xB894C0, 0xFFC4B0)
_MORNING = (0x4484D0, 0x74AEE4, 0xB8D4E8, 0xFBE8C4, 0xFFF0DC, 0xFFF4E8)
_NOON = (0x2F7CD6, 0x4E9FE8, 0x86C6F2, 0xC8EAF8, 0xFFFFFF, 0xFFFFFF)
_EVENING = (0x3A6AB8, 0x7C9AD0, 0xE4BCA0, 0xFFD888, 0xFFDCB0, 0xFFE6C4)
_DUSK = (0x2A2466, 0x7E3C84, 0xE8626A, 0xFFB454, 0x94649C, 0xF8967C)
_LAST_LIGHT = (0x10123E, 0x2E2260, 0x6E3470, 0xC4565E, 0x5C4C84, 0x6E3E74)
_HOURS = (
    (0, _NIGHT), (280, _NIGHT), (325, _FIRST_LIGHT), (365, _DAWN), (440, _MORNING), (560, _NOON),
    (930, _NOON), (1020, _EVENING), (1075, _DUSK), (1125, _LAST_LIGHT), (1180, _NIGHT), (1440, _NIGHT),
)  # fmt: skip
# The sky at the zenith and the horizon, the light, the clouds, and how far they replace the hour's.
_OVERCAST = {
    "cloud": (0x7C94B0, 0xD0D8DE, 0xE0E4EC, 0xE4E8EE, 0.45),
    "rain": (0x4E5E74, 0x9CACB8, 0xB0BCCC, 0x6A788C, 0.8),
    "fog": (0xA4B0B8, 0xDCE2E2, 0xD8DEE2, 0xE4E8E8, 0.85),
    "storm": (0x1C2232, 0x728288, 0x808CA4, 0x343C50, 0.9),
}


class Light(Struct, frozen=True):
    sky: tuple[int, ...]
    water: tuple[int, ...]
    ambient: int
    cloud: int
    haze: float  # how much of the horizon's colour even the nearest shore takes
    dark: float  # 0 by day, 1 by night
    shadow: int  # of a fish
    colours: Colours

    @property
    def few_colours(self) -> bool:
        """Tell whether there are too few colours for glows and thin veils, which need true colour."""
        return self.colours is not Colours.TRUE

    @property
    def far_colour(self) -> int:
        """Return the colour of far land: pale by day, and a silhouette against a low sun."""
        return ramp(self.sky, 0.75 - 0.5 * min(1, self.dark * 2) + self.haze * self.dark)

    @property
    def fish_brightness(self) -> float:
        """Return the least brightness of a hooked fish. In pale water its dark edge is enough."""
        return 0.72 if self.few_colours else min(0.6, round(brightness(self.water[1]) + 0.35, 1))

    def on(self, colour: int, far: float = 0) -> int:
        """Work out how a colour looks above the water, `far` of the way to the horizon."""
        if colour == LAMP:
            return LAMP if self.dark > 0.3 else lit(0x6488A8, self.ambient)
        if self.colours is Colours.BASIC:
            return (0xAAAAAA if brightness(colour) > 0.7 else 0x555555) if self.dark else colour
        if self.few_colours and self.dark > 0.5:
            # The cube has no dark shades but the greys, so the night is in silhouette.
            return mix(0x101010, 0x909090, round(min(1, brightness(colour) ** 2 + far / 4), 1))
        return mix(lit(colour, self.ambient), self.far_colour, far + (1 - far) * self.haze)

    def under(self, colour: int, murk: float = 0.4) -> int:
        """Work out how a colour looks on the bed."""
        if self.few_colours:
            # There is no murk to set it back, so the brightest colours are kept for the fish.
            most = 0.38 if self.colours is Colours.BASIC else 0.68 - 0.3 * self.dark
            return mix(colour, BLACK, 1 - most / max(brightness(colour), most))
        return mix(lit(colour, mix(self.ambient, WHITE, 0.2)), self.water[-1], murk)


def light_of(scenery: art.Scenery, minute: int, weather: str, colours: Colours) -> Light:
    minute %= 1440
    (start, before), (end, after) = next(pair for pair in pairwise(_HOURS) if minute < pair[1][0])
    share = (minute - start) / (end - start)
    *sky, ambient, cloud = (mix(old, new, share) for old, new in zip(before, after, strict=True))
    dark = min(1, max(0, (0.8 - brightness(ambient)) / 0.4))
    if colours is Colours.BASIC:
        return _in_sixteen(minute, weather)
    air = lit(parse(scenery.air), ambient)
    sky = [mix(band, air, scenery.airiness * (0.6 + index / 7)) for index, band in enumerate(sky)]
    if weather in _OVERCAST:
        zenith, horizon, dull, grey, cover = _OVERCAST[weather]
        glow = mix(ambient, WHITE, 0.12)
        sky = [mix(band, lit(mix(zenith, horizon, n / 3), glow), cover) for n, band in enumerate(sky)]
        ambient, cloud = lit(ambient, mix(dull, WHITE, dark / 2)), mix(cloud, lit(grey, glow), cover)
    if scenery.murky:
        cloud = mix(cloud, air, scenery.airiness)
    # The water keeps much of its own light at any hour: the game is played in it.
    through = mix(ambient, 0xC0E0FF, 0.55 - 0.25 * dark)
    tint = parse(scenery.tint)
    shallows = lit(mix(parse(scenery.shallows), tint, scenery.tinge * 0.8), through)
    deeps = lit(mix(parse(scenery.deeps), tint, scenery.tinge), through)
    water: tuple[int, ...] = (
        mix(shallows, sky[1], 0.15 if weather == "clear" else 0.4),
        mix(shallows, deeps, 0.55),
        deeps,
    )
    gloomy = dark > 0.95 or brightness(ramp(water, 0.72)) < 0.21
    shadow = mix(water[0], 0xC4E4F0, 0.6) if gloomy else mix(deeps, 0x040C18, 0.78)
    haze = {"fog": 0.5, "rain": 0.15}.get(weather, 0)
    if colours is Colours.INDEXED:
        night = dark > 0.9
        water = tuple(map(parse, scenery.bands.night if night else scenery.bands.day))
        shadow = 0xAFD7D7 if brightness(water[-1]) < 0.15 or night else 0x080808
        if night and weather != "fog":
            sky, cloud = [0x00005F] * 4, 0x5F5F87
    return Light(tuple(sky), water, ambient, cloud, haze, dark, shadow, colours)


def _in_sixteen(minute: int, weather: str) -> Light:
    night = not 330 <= minute < 1110
    sky = (0x00AAAA, 0x00AAAA)
    if night:
        sky = (BLACK, BLACK)
    elif weather in ("rain", "fog", "storm"):
        sky = (0xAAAAAA, 0xAAAAAA) if weather == "fog" else (0x555555, 0x555555)
    elif not 400 <= minute < 1040:
        sky = (0xAA00AA, 0xAA0000)
    cloud = 0x555555 if night else BLACK if weather == "storm" else 0xAAAAAA
    return Light(sky, (0x0000AA, 0x0000AA), WHITE, cloud, 0, float(night), 0x55FFFF, Colours.BASIC)
