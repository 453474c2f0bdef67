"""The colours of an hour, in a weather, on a water."""

from dataclasses import dataclass
from itertools import pairwise

from game.content import art
from game.ui.scene.colour import BLACK, WHITE, brightness, lit, mix, parse, ramp
from game.ui.scene.look import Colours
from game.ui.scene.sprites import LAMP

# Four bands of sky from the zenith down, then the light that falls on things, then the clouds.
_NIGHT = (0x070B26, 0x0E1740, 0x1A2A5C, 0x31467C, 0x46548E, 0x2C3868)
_FIRST_LIGHT = (0x141A4A, 0x33306E, 0x7A4A86, 0xD9788A, 0x6A5C92, 0x8A5488)
_DAWN = (0x3A4E9A, 0xA078B4, 0xFF9E94, 0xFFE09A, 0xD0A0A8, 0xFFC4B0)
_MORNING = (0x4484D0, 0x74AEE4, 0xB8D4E8, 0xFBE8C4, 0xFFF0DC, 0xFFF4E8)
_NOON = (0x2F7CD6, 0x4E9FE8, 0x86C6F2, 0xC8EAF8, 0xFFFFFF, 0xFFFFFF)
_EVENING = (0x3A6AB8, 0x7C9AD0, 0xE4BCA0, 0xFFD888, 0xFFDCB0, 0xFFE6C4)
_DUSK = (0x2A2466, 0x7E3C84, 0xE8626A, 0xFFB454, 0xA8707E, 0xF8967C)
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


@dataclass(frozen=True, slots=True)
class Light:
    sky: tuple[int, ...]
    water: tuple[int, ...]
    ambient: int
    cloud: int
    haze: float  # how much of the horizon's colour even the nearest shore takes
    dark: float  # 0 by day, 1 by night
    shadow: int  # of a fish
    flat: bool  # sixteen colours have no room for glows and hazes

    def on(self, colour: int, far: float = 0) -> int:
        """How a colour looks above the water, `far` of the way to the horizon."""
        if colour == LAMP:
            return LAMP if self.dark > 0.3 else lit(0x3A4660, self.ambient)
        if self.flat:
            return colour if not self.dark or brightness(colour) > 0.6 else 0x555555 if far else BLACK
        return mix(lit(colour, self.ambient), ramp(self.sky, 0.75), far + (1 - far) * self.haze)

    def under(self, colour: int, murk: float = 0.4) -> int:
        """How a colour looks on the bed."""
        if self.flat:
            return colour
        return mix(lit(colour, mix(self.ambient, WHITE, 0.2)), self.water[-1], murk)


def light_of(scenery: art.Scenery, minute: int, weather: str, colours: Colours) -> Light:
    minute %= 1440
    (start, before), (end, after) = next(pair for pair in pairwise(_HOURS) if minute < pair[1][0])
    share = (minute - start) / (end - start)
    *sky, ambient, cloud = (mix(old, new, share) for old, new in zip(before, after, strict=True))
    dark = min(1, max(0, (0.8 - brightness(ambient)) / 0.45))
    if colours is Colours.BASIC:
        return _flat(minute, weather)
    air = lit(parse(scenery.air), ambient)
    sky = [mix(band, air, scenery.airiness * (0.6 + index / 7)) for index, band in enumerate(sky)]
    if weather in _OVERCAST:
        zenith, horizon, dull, grey, cover = _OVERCAST[weather]
        glow = mix(ambient, WHITE, 0.12)
        sky = [mix(band, lit(mix(zenith, horizon, n / 3), glow), cover) for n, band in enumerate(sky)]
        ambient, cloud = lit(ambient, mix(dull, WHITE, dark / 2)), mix(cloud, lit(grey, glow), cover)
    # The water keeps much of its own light at any hour: the game is played in it.
    through = mix(ambient, 0xC0D8FF, 0.3)
    shallows, deeps = lit(parse(scenery.shallows), through), lit(parse(scenery.deeps), through)
    water = (mix(shallows, sky[2], 0.22), mix(shallows, deeps, 0.5), deeps)
    gloomy = brightness(ramp(water, 0.72)) < 0.2
    shadow = mix(water[0], 0xB4DCE8, 0.55) if gloomy else mix(deeps, 0x040810, 0.8)
    haze = {"fog": 0.5, "rain": 0.15}.get(weather, 0)
    return Light(tuple(sky), water, ambient, cloud, haze, dark, shadow, flat=False)


def _flat(minute: int, weather: str) -> Light:
    night = not 330 <= minute < 1110
    sky = (0x00AAAA, 0x00AAAA)
    if night:
        sky = (BLACK, BLACK)
    elif weather in ("rain", "fog", "storm"):
        sky = (0xAAAAAA, 0xAAAAAA) if weather == "fog" else (0x555555, 0x555555)
    elif not 400 <= minute < 1040:
        sky = (0xAA00AA, 0xAA0000)
    cloud = 0x555555 if night else BLACK if weather == "storm" else 0xAAAAAA
    return Light(sky, (0x0000AA, 0x0000AA), WHITE, cloud, 0, float(night), 0x00B4C8, flat=True)
