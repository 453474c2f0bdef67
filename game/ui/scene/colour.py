"""Mix colours, held as 0xRRGGBB, and reduce them for terminals that have fewer."""

import colorsys
from functools import lru_cache

WHITE, BLACK, GOLD, ALARM, FOAM = 0xFFFFFF, 0x000000, 0xFFD84A, 0xFF4A3A, 0xE4F6FA
EDGE = 0x0C1220  # around a figure, against anything pale
_CUBE = (0, 95, 135, 175, 215, 255)


def parse(text: str) -> int:
    return int(text[1:], 16)


def split(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def join(red: float, green: float, blue: float) -> int:
    return int(red) << 16 | int(green) << 8 | int(blue)


@lru_cache(4096)
def mix(first: int, second: int, share: float) -> int:
    (r, g, b), (red, green, blue) = split(first), split(second)
    return join(r + (red - r) * share, g + (green - g) * share, b + (blue - b) * share)


def lit(colour: int, light: int) -> int:
    return join(*(own * given / 255 for own, given in zip(split(colour), split(light), strict=True)))


def brightness(colour: int) -> float:
    red, green, blue = split(colour)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def ramp(stops: tuple[int, ...], share: float) -> int:
    place = min(max(share, 0), 1) * (len(stops) - 1)
    index = min(int(place), len(stops) - 2)
    return mix(stops[index], stops[index + 1], place - index)


@lru_cache(4096)
def nearest_of_256(colour: int) -> int:
    """Find the nearest of 256 colours, keeping the hue: by distance alone, dark water comes out grey."""
    channels = split(colour)
    most, least = max(channels), min(channels)
    if most - least < 22 or most < 44:
        return 232 + min(23, max(0, round((brightness(colour) * 255 - 8) / 10)))
    top = min(range(1, 6), key=lambda step: abs(_CUBE[step] - most))
    wanted = [channel * _CUBE[top] / most for channel in channels]
    red, green, blue = (min(range(6), key=lambda step: abs(_CUBE[step] - want)) for want in wanted)
    return 16 + 36 * red + 6 * green + blue


@lru_cache(4096)
def nearest_of_16(colour: int) -> int:
    """Find the nearest of 16 colours by hue and lightness, since no two terminals have the same 16."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in split(colour)))
    if value < 0.24:
        return 0
    if saturation < 0.26:
        return 8 if value < 0.55 else 7 if value < 0.87 else 15
    hues = ((20, 1), (66, 3), (160, 2), (205, 6), (262, 4), (335, 5), (361, 1))
    return next(index for limit, index in hues if hue * 360 < limit) + (8 if value > 0.84 else 0)
