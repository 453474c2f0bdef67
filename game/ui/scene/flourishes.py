"""Paint the flourishes that mark a strike, a loss or a catch."""

import math
from collections.abc import Iterator

from msgspec import Struct

from game.ui.scene.canvas import Canvas, Point, curve
from game.ui.scene.colour import ALARM, EDGE, FOAM, GOLD, WHITE
from game.ui.scene.noise import noise
from game.ui.scene.particles import burst, splash, twinkle
from game.ui.scene.positions import Positions
from game.ui.scene.shot import Flourish
from game.ui.scene.sprites import fish, outlined, prop, swimming, washed

_FRAMES = {
    Flourish.TWITCH: 5,
    Flourish.STRIKE: 8,
    Flourish.HEAVE: 8,
    Flourish.CRITICAL: 12,
    Flourish.SNAP: 18,
    Flourish.THROWN: 18,
    Flourish.LANDED: 26,
    Flourish.SKILL_RISE: 30,
    Flourish.NAMED_FISH: 44,
    Flourish.NERVE_WON: 12,
    Flourish.NERVE_SPILT: 18,
    Flourish.NERVE_BANKED: 36,
    Flourish.WINDFALL: 44,
}
_RAINING = 20  # coins
_JERKS = {
    Flourish.TWITCH: 0.4,
    Flourish.STRIKE: 1,
    Flourish.HEAVE: 1,
    Flourish.SNAP: 1.2,
    Flourish.LANDED: 0.8,
}


class ActiveFlourish(Struct, frozen=True):
    flourish: Flourish
    start: int
    species: str
    variant: str | None

    def age(self, frame: int) -> float:
        return (frame - self.start) / _FRAMES[self.flourish]

    def jerk(self, frame: int) -> float:
        return _JERKS.get(self.flourish, 0) * max(0, 1 - (frame - self.start) / 8)


def paint_flourish(canvas: Canvas, positions: Positions, active: ActiveFlourish, age: float) -> None:
    stage, scale = positions.stage, positions.stage.scale
    match active.flourish:
        case Flourish.TWITCH:
            splash(canvas, (positions.lure[0], stage.surface), age, 0.5 * scale)
            twinkle(canvas, (positions.lure[0], positions.lure[1] - 2 * scale * (1 - age)), FOAM)
        case Flourish.STRIKE:
            splash(canvas, (positions.lure[0], stage.surface), age, scale)
            burst(canvas, positions.lure, age, 8 * scale, FOAM, 8)
        case Flourish.HEAVE:
            splash(canvas, (stage.bow, stage.surface), age, 0.7 * scale)
            burst(canvas, positions.fish, age, 10 * scale, FOAM, 6)
        case Flourish.CRITICAL:
            burst(canvas, positions.fish, age, 18 * scale, GOLD, 16)
        case Flourish.SNAP | Flourish.THROWN:
            _loss(canvas, positions, active, age)
        case Flourish.LANDED:
            _landing(canvas, positions, active, age)
        case Flourish.SKILL_RISE:
            for spark in range(7):
                rise = age * 1.6 - noise(spark, 51) * 0.6
                if 0 < rise < 1:
                    x = positions.hands[0] + (spark * 2.4 - 11) * scale
                    twinkle(canvas, (x, stage.surface * (0.9 - 0.9 * rise)), GOLD)
            canvas.centre(
                prop("rise", scale), positions.hands[0] + 3 * scale, stage.surface * (0.5 - 0.35 * age)
            )
        case Flourish.NAMED_FISH:
            _arrival(canvas, positions, active, age)
        case Flourish.NERVE_WON | Flourish.NERVE_SPILT | Flourish.NERVE_BANKED | Flourish.WINDFALL:
            coin = prop("coin", scale)
            for at in coins(positions, active.flourish, age):
                spilt = active.flourish is Flourish.NERVE_SPILT
                canvas.centre(washed(coin, ALARM, round(0.4 + age / 2, 1)) if spilt else coin, *at)


def coins(positions: Positions, flourish: Flourish, age: float) -> Iterator[Point]:
    """Yield the places of the coins that stand for nerve: they spring up, sink, rain or fly to the boat."""
    (x, y), scale = positions.fish, positions.stage.scale
    if flourish is Flourish.NERVE_WON:
        for place in (-1, 0, 1):
            yield x + place * (3 + 3 * age) * scale, y - (5 + (6 - 2 * abs(place)) * age**0.5) * scale
    elif flourish is Flourish.NERVE_SPILT:
        for coin in range(7):
            fall = (14 + 8 * noise(coin, 52)) * age**2 - (3 + 8 * noise(coin, 53)) * age
            yield x + (coin - 3) * (1.5 + 4 * age**0.5) * scale, y + fall * scale
    elif flourish is Flourish.WINDFALL:
        for coin in range(_RAINING):
            if 0 < (fallen := 2 * age - noise(coin, 54)) < 1:
                yield positions.stage.width * (coin + 0.5) / _RAINING, positions.stage.height * fallen**1.5
    else:
        yield from (
            flight(positions, done) for coin in range(6) if 0 < (done := age * 2 - coin * 0.16 - 0.1) < 1
        )


def flight(positions: Positions, done: float) -> Point:
    """Return a point on a landed fish's arc from the water into the boat."""
    stage, (x, y) = positions.stage, positions.fish
    end_x, end_y = stage.bow - 6 * stage.scale, stage.surface - 3 * stage.scale
    return x + (end_x - x) * done, y + (end_y - y) * done - stage.surface * 0.75 * math.sin(done * math.pi)


def _loss(canvas: Canvas, positions: Positions, active: ActiveFlourish, age: float) -> None:
    scale, (x, y), tip = positions.stage.scale, positions.fish, positions.tip
    sprite = swimming(fish(active.species, active.variant, scale), 1, -0.15, scale if age * 9 % 2 < 1 else 0)
    canvas.centre(sprite, x + 34 * scale * age**1.5, y + 5 * scale * age, round(1 - age, 1))
    parted = ((tip[0] + x) / 2, (tip[1] + y) / 2) if active.flourish is Flourish.SNAP else (x, y)
    end = (parted[0] + (tip[0] + 3 - parted[0]) * age**0.5, parted[1] + (tip[1] + 6 - parted[1]) * age**0.5)
    whip = (end[0] + 6 * scale * (1 - age), tip[1] + 9 * scale * math.sin(age * 14) * (1 - age))
    canvas.trace(curve(tip, whip, end), FOAM, 0.8)
    if active.flourish is Flourish.THROWN:
        twinkle(canvas, end, FOAM)
        splash(canvas, (x, positions.stage.surface), age * 1.5, scale)
    elif age < 0.6:
        burst(canvas, parted, age / 0.6, 16 * scale, ALARM, 12)
        canvas.centre(prop("snap", scale), *parted)


def _landing(canvas: Canvas, positions: Positions, active: ActiveFlourish, age: float) -> None:
    stage, scale, done = positions.stage, positions.stage.scale, min(age / 0.55, 1)
    splash(canvas, (positions.fish[0], stage.surface), age * 2.2, 1.3 * scale)
    x, y = flight(positions, done)
    if active.variant == "golden":
        burst(canvas, (x, y), age, 28 * scale, GOLD, 32)
    if done < 1:
        sprite = fish(active.species, active.variant, scale)
        body = swimming(sprite, -1, round((0.5 - done) * 5) / 5, scale * (int(age * 13) % 3 - 1))
        canvas.centre(outlined(body, EDGE), x, y)
    else:
        burst(canvas, (x, y), (age - 0.55) / 0.45, 7 * scale, FOAM, 8)
    for spark in range(6 if active.variant else 0):
        luck = int(age * 9) * 6 + spark
        at = (x + (noise(luck, 1) - 0.5) * 26 * scale, y + (noise(luck, 2) - 0.5) * 14 * scale)
        twinkle(canvas, at, GOLD if active.variant == "golden" else 0xC8E8FF)


def _arrival(canvas: Canvas, positions: Positions, active: ActiveFlourish, age: float) -> None:
    """Darken the sky, and pass a named fish's huge shadow under the boat."""
    stage, swell = positions.stage, round(math.sin(age * math.pi) * 3) / 3
    for y in range(stage.surface):
        canvas.bar(0, y, stage.width, 0x140A28, 0.6 * swell)
    shape = washed(fish(active.species, None, stage.scale * 2), 0x04060E)
    x = stage.width + shape.width / 2 - (stage.width + shape.width) * age
    canvas.centre(washed(shape, WHITE), x, round(stage.y_of(2.3)) - 1, 0.25)
    canvas.centre(shape, x, stage.y_of(2.3), 0.8)
    splash(canvas, (x, stage.surface), age * 5 % 1, stage.scale)
