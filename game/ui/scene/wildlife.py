"""Paint the animals and lights that tell one water, ground or lair from another."""

import math
from collections.abc import Callable

from game.content import art
from game.ui.scene.canvas import Canvas
from game.ui.scene.colour import FOAM, WHITE
from game.ui.scene.land import Location, lamps
from game.ui.scene.light import Light
from game.ui.scene.noise import noise
from game.ui.scene.sprites import LAMP, prop, washed
from game.ui.scene.stage import Stage


class Wildlife:
    """Paint one beat of wildlife. Each kind that a scenery may name is a method."""

    def __init__(self, canvas: Canvas, stage: Stage, light: Light, location: Location, beat: int) -> None:
        self.canvas, self.stage, self.light, self.location, self.beat = canvas, stage, light, location, beat

    def paint(self, kind: art.Life) -> None:
        painter: Callable[[], None] = getattr(self, kind)
        painter()

    def swallows(self) -> None:
        self._birds(2, 0x26304A, "swallow")

    def geese(self) -> None:
        if self.light.dark < 0.8:
            lead = (self.stage.width * 1.3 - self.beat // 2) % (self.stage.width * 3)
            for place in range(-2, 3):
                x, y = lead + abs(place) * 3, self.stage.surface * 0.2 + place
                self.canvas.bar(x, y, 2, self.light.on(0x3A3844, 0.3))

    def gulls(self) -> None:
        self._birds(3, WHITE, "gull")

    def _birds(self, count: int, colour: int, name: str) -> None:
        for bird in range(count if self.light.dark < 0.8 else 0):
            turn = self.beat // 2 / (11 + 3 * bird) + bird * 2.1
            x = self.stage.width * (0.33 + 0.32 * (bird > 0) + 0.04 * bird + 0.07 * math.sin(turn))
            y = self.stage.surface * (0.25 + 0.13 * math.cos(turn * 1.4))
            wings = prop(f"{name}_{'up' if (self.beat // 2 + bird) % 3 else 'down'}", self.stage.zoom)
            self.canvas.centre(washed(wings, self.light.on(colour)), x, y)

    def fireflies(self) -> None:
        for fly in range(round(12 * self.stage.zoom * self.light.dark)):
            turn = self.beat // 2 / 4 + fly * 1.7
            if math.sin(turn * 1.3) > -0.4:
                x = noise(fly, 11) * self.stage.width + 2 * math.sin(turn / 2)
                y = self.stage.surface * (0.35 + 0.55 * noise(fly, 12)) + math.cos(turn / 3)
                if not self.light.few_colours:
                    self.canvas.disc(x, y, 1, 0xC8F04A, 0.2)
                self.canvas.dot(x, y, 0xEAFF7A)

    def beam(self) -> None:
        lights = lamps(self.location, self.stage)
        if lights and (self.light.dark > 0.3 or self.light.haze > 0.3):
            x, y = lights[0]
            reach = math.cos(self.beat / 7) * self.stage.width * 0.42
            breadth = 0 if self.light.few_colours else round(2 * self.stage.zoom)
            for spread in range(-breadth, breadth + 1):
                gap = abs(reach) * abs(spread) / (3 * self.stage.zoom)
                start = x - reach if reach > 0 else x + gap
                self.canvas.bar(start, y + spread, abs(reach) - gap, LAMP, 0.2 if spread else 0.42)

    def whale(self) -> None:
        stage, age = self.stage, self.beat % 130
        name = "whale_back" if age < 45 else "whale_fluke" if age < 80 else None
        if name:
            sprite = washed(prop(name, stage.zoom), self.light.on(0x1E2C48, 0.15))
            risen = min(sprite.height, (age + 6 if age < 45 else age - 45), (45 if age < 45 else 80) - age)
            x, y = stage.width * 0.8, stage.surface - risen
            for across, down, run in sprite.spans:
                if down < risen:
                    self.canvas.bar(x + across, y + down, len(run), run[0])
            if age < 30 and age % 15 < 10:
                spout = washed(prop("spout", stage.zoom), self.light.on(FOAM))
                self.canvas.blit(spout, x + stage.zoom, y - spout.height, 0.8)

    def motes(self) -> None:
        for mote in range(round(7 * self.stage.zoom)):
            rise = (noise(mote, 21) * self.stage.water_height + self.beat // 6) % max(
                self.stage.water_height - 2, 1
            )
            self.canvas.dot(noise(mote, 22) * self.stage.width, self.stage.height - 1 - rise, 0xC0F0E0, 0.2)

    def current(self) -> None:
        for streak in range(3):
            x = (noise(streak, 31) * self.stage.width - self.beat // 2 * 2) % (self.stage.width + 8) - 8
            self.canvas.bar(x, self.stage.y_of(0.6 + streak * 0.9), 5 * self.stage.zoom, FOAM, 0.12)

    def aurora(self) -> None:
        stage = self.stage
        step = round(2 * stage.zoom)
        for x in range(0, stage.width, step):
            along = x / stage.width * math.tau
            hem = stage.surface * (0.36 + 0.14 * math.sin(along * 1.5 + self.beat // 10 / 5))
            glow = (0.18 + 0.4 * self.light.dark) * (0.6 + 0.4 * math.sin(along * 4))
            for up in range(step * 2 + 1):
                colour = 0x6AFFC8 if up < step * 1.5 else 0xC88AFF
                self.canvas.bar(x, round(hem) - up, step, colour, round(glow * (1 - up / (step * 2.5)), 1))

    def rapids(self) -> None:
        stage, foam = self.stage, self.light.on(FOAM)
        for streak in range(round(16 * stage.zoom)):
            x = (noise(streak, 33) * stage.width - self.beat * 2) % (stage.width + 8) - 8
            down = noise(streak, 34) ** 2
            length = (3 + 4 * noise(streak, 35)) * stage.zoom
            self.canvas.bar(
                x, stage.surface + 1 + down * stage.water_height * 0.5, length, foam, 0.8 - down / 2
            )

    def grubs(self) -> None:
        for grub in range(4):
            fallen = (noise(grub, 36) * 40 + self.beat // 2) % (self.stage.surface * 1.2)
            x = self.stage.width * (0.45 + 0.11 * grub)
            self.canvas.dot(x, self.stage.surface * 0.4 + fallen, self.light.on(0xFFF0B0))

    def shoal(self) -> None:
        stage = self.stage
        for one in range(round(44 * stage.zoom)):
            along = (noise(one, 37) - self.beat // 4 / stage.width) % 1
            depth = 0.55 + 0.28 * math.sin(along * 7 + 1) + 0.25 * (noise(one, 38) - 0.5)
            self._sprat(along * stage.width, stage.surface + stage.water_height * depth, one)

    def fry(self) -> None:
        stage = self.stage
        for one in range(round(60 * stage.zoom)):
            turn, reach = (
                one * 2.4 + self.beat // 2 / 7,
                (one / 60 / stage.zoom) ** 0.5 * stage.water_height * 0.38,
            )
            self._sprat(
                stage.width * 0.87 + 1.3 * reach * math.cos(turn), stage.y_of(2) + reach * math.sin(turn), one
            )

    def _sprat(self, x: float, y: float, number: int) -> None:
        """Paint a tiny fish, too small and too bright to be taken for a shadow."""
        glints = (number + self.beat // 4) % 5 == 0
        self.canvas.bar(
            x, y, 2, WHITE if glints else 0xA8D8F0, 0.9 if glints or self.light.few_colours else 0.5
        )

    def plume(self) -> None:
        """Paint the silt that a river brings, in a wedge under the surface."""
        stage = self.stage
        for down in range(stage.water_height):
            for layer in range(3):
                ripple = 2 * math.sin(down // 2 * 1.3 + self.beat // 8 + layer)
                x = round(
                    stage.width * (0.36 + 0.14 * layer + 0.36 * (down // 2 * 2) / stage.water_height) + ripple
                )
                self.canvas.bar(x, stage.surface + down, stage.width, self.light.under(0xD8A858, 0.1), 0.22)

    def dragonflies(self) -> None:
        for fly in range(2 if self.light.dark < 0.8 else 0):
            dart = self.beat // 5 + fly * 7
            x = self.stage.width * (0.42 + 0.25 * fly + 0.15 * noise(dart, 39))
            y = self.stage.surface * (0.45 + 0.25 * noise(dart, 40))
            self.canvas.centre(prop("dragonfly", self.stage.scale), x, y)

    def wisps(self) -> None:
        for wisp in range(5):
            turn = self.beat // 2 / 5 + wisp * 1.9
            x = self.stage.width * (0.42 + 0.125 * wisp) + 2 * math.sin(turn / 2)
            self._glow(x, self.stage.surface * (0.55 + 0.22 * math.sin(turn)), 0x7CF0E0)

    def lamps(self) -> None:
        """Paint lamps that hang in the water, the deeper the fainter."""
        for lamp in range(9):
            depth = 0.15 + 0.7 * (lamp * 0.62 % 1)
            y = self.stage.surface + self.stage.water_height * depth + math.sin(self.beat // 6 + lamp) * 0.6
            self._glow(self.stage.width * (0.04 + 0.115 * lamp), y, 0xFFB848, round(1 - depth * 0.8, 1))

    def _glow(self, x: float, y: float, colour: int, strength: float = 1) -> None:
        if not self.light.few_colours:
            self.canvas.disc(x, y, 2 * self.stage.zoom, colour, 0.2 * strength)
        self.canvas.disc(x, y, self.stage.zoom, colour, 0.7 * strength)
        self.canvas.dot(x, y, WHITE, strength)

    def flying_fish(self) -> None:
        stage = self.stage
        sprite = prop("flying_fish", stage.scale).recoloured(self.light.on)
        for rank in range(4):
            along = (rank / 4 - self.beat // 2 / 60) % 1
            hop = abs(math.sin(along * 9))
            self.canvas.centre(
                sprite, stage.width * (0.36 + 0.66 * along), stage.surface + 2 - 5 * hop * stage.zoom
            )
