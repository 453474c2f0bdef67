"""Paint the boat, the angler, the tackle and the hooked fish, in pixels."""

import math
from functools import lru_cache

from game.content import art
from game.ui.scene import land
from game.ui.scene.backdrop import BackdropSpec
from game.ui.scene.canvas import Canvas, Point, curve
from game.ui.scene.colour import ALARM, BLACK, EDGE, FOAM, GOLD, WHITE, brightness, lit, mix
from game.ui.scene.light import Light
from game.ui.scene.noise import noise
from game.ui.scene.particles import label, splash, twinkle
from game.ui.scene.positions import Positions
from game.ui.scene.shot import CastLine, Fight, Shot
from game.ui.scene.sprites import LAMP, Sprite, brightened, fish, outlined, prop, swimming, washed

_TRANCE, _DARK_LINE, _STAMINA = 0xB890FF, 0x1C2840, 0xF0705F
_PALE = 0.54
LAMP_SIGNS = {-1: "<<", 0: "vv", 1: ">>"}


@lru_cache(16)
def _in_light(name: str, scale: int, light: Light) -> Sprite:
    """Light a prop on the boat, whose lantern keeps it brighter at night than the shore."""
    glow = mix(light.ambient, 0xFFE8C8, 0.55)
    return prop(name, scale).recoloured(lambda ink: light.on(ink) if ink == LAMP else lit(ink, glow))


def line_colour(strain: int) -> int:
    return (FOAM, GOLD, ALARM)[strain]


class Actors:
    """Paint the boat, the tackle and the fish for one frame."""

    def __init__(self, canvas: Canvas, spec: BackdropSpec, positions: Positions, shot: Shot) -> None:
        self.canvas, self.positions, self.shot = canvas, positions, shot
        self.stage, self.light, self.scale = spec.stage, spec.light, spec.stage.scale
        self.frame = 0 if spec.look.calm else shot.frame
        self.calm, self.location = spec.look.calm, spec.location

    def paint(self, only_below: bool = False) -> None:
        shot = self.shot
        if shot.fight and shot.fight.lamp is not None:
            for y in range(self.stage.surface, self.stage.height):
                self.canvas.bar(0, y, self.stage.width, BLACK)
        elif shot.fight and shot.fight.trance:
            self._trance()
        if shot.fight and shot.fight.side and (shot.fight.snag or shot.fight.move == "run"):
            snag = land.snag(self.location, self.stage, self.light)
            x = self.positions.snag_x(shot.fight.side) - snag.width / 2
            self.canvas.blit(snag, x, self.stage.height - snag.height)
        if not (shot.afloat or shot.under_sail):
            self._stand_prop("jetty", -12, 7)
        if not only_below:
            self._boat()
        if shot.fight and shot.fight.lamp is not None:
            self._lamp(shot.fight)
        elif shot.fight:
            self._fight(shot.fight)
        elif shot.line:
            self._cast(shot.line)
        if not (shot.under_sail or only_below):
            self._rod()

    def _stand_prop(self, name: str, across: int, foot: int) -> None:
        """Stand a prop `across` from the stern, with its foot `foot` below the surface."""
        sprite = _in_light(name, self.scale, self.light)
        x, y = self.stage.stern + across * self.scale, self.stage.surface + foot * self.scale
        self.canvas.blit(sprite, x, y - sprite.height)

    def _boat(self) -> None:
        shot, stage, scale = self.shot, self.stage, self.scale
        if shot.under_sail:
            self._stand_prop("sail", 11, -2)
            for streak in range(4):
                x = stage.bow - (self.frame // 2 * scale + streak * 7 * scale) % stage.bow
                self.canvas.bar(x - 3, stage.surface + (1 + streak % 2) * scale, 3 * scale, FOAM, 0.6)
        stance = shot.fight.stance if shot.fight else ""
        leaning = {"left": "angler_back", "right": "angler_forward", "give": "angler_forward"}
        hauling = stance == "reel" and self.positions.bend > 0.5
        self._stand_prop("angler_back" if hauling else leaning.get(stance, "angler"), 4, -2)
        self._stand_prop("boat", 0, 2)

    def _rod(self) -> None:
        (x, y), tip, bend = self.positions.hands, self.positions.tip, self.positions.bend
        tip = (round(tip[0]), round(tip[1]))
        name = f"rod_{self.shot.rod}"
        grip, blank, end = _in_light(name if name in art.props() else "rod_grandfather", 1, self.light).rows[
            0
        ]
        pull = (x + (tip[0] - x) * (0.5 - 0.1 * bend), (y + tip[1]) / 2 - (1 + 8 * bend) * self.scale)
        path = curve((x, y), pull, tip)
        for index, (across, down) in enumerate(path):
            along = index / len(path)
            self.canvas.dot(across, down, grip if along < 0.2 else blank if along < 0.85 else end)
            if self.scale > 1 and along < 0.5:
                self.canvas.dot(across + 1, down, grip)

    def _fishing_line(
        self, end: Point, sag: float, colour: int = FOAM, alpha: float = 0.5
    ) -> list[tuple[int, int]]:
        start, end = (
            (round(self.positions.tip[0]), round(self.positions.tip[1])),
            (round(end[0]), round(end[1])),
        )
        pull = ((start[0] + end[0]) / 2 - max(sag, 0) / 2, (start[1] + end[1]) / 2 + sag)
        path = curve(start, pull, end)
        canvas, alpha = self.canvas, 1 if self.light.few_colours else alpha
        for x, y in path:
            # A pale line would be lost against a pale sky.
            in_the_air = 0 <= y < self.stage.surface and 0 <= x < canvas.width
            lost = in_the_air and colour == FOAM and brightness(canvas.pixels[y][x]) > _PALE
            canvas.dot(x, y, _DARK_LINE if lost else colour, alpha)
        return path

    def _cast(self, line: CastLine) -> None:
        canvas, scale, surface = self.canvas, self.scale, self.stage.surface
        (x, y), bobber = self.positions.lure, prop("float", scale)
        x = round(x)
        if line.phase == "flying":
            self._fishing_line((x, y), -2 * scale)
            canvas.centre(bobber, x, y)
            return
        dip = {"nibble": 1 + self.frame // 3 % 2, "bite": 5}.get(line.phase, 0) * scale
        self._fishing_line(
            (x, surface - 2 * scale + dip), 0 if line.phase == "bite" else 4 * scale, alpha=0.4
        )
        for down in range(surface + dip, round(y)):
            canvas.dot(x, down, FOAM, 0.25)
        name = f"lure_{self.shot.lure}"
        if line.baited:
            wag = (0, scale, 0, -scale)[self.frame // 3 % 4]
            canvas.centre(swimming(prop("live_bait", scale), -1, 0, wag), x, y)
        else:
            canvas.centre(prop(name if name in art.props() else "lure_bread", scale), x, y)
        canvas.centre(bobber, x, surface - scale + dip)
        if line.phase == "nibble":
            for side in (-1, 1):
                canvas.bar(x - scale + side * (3 + self.frame // 3 % 3) * scale, surface, 2 * scale, WHITE)
        elif line.phase == "bite":
            splash(canvas, (x, surface), 0.25 + self.frame % 6 / 10, scale)
            canvas.centre(prop("bite", scale), x, surface - 8 * scale)
        elif line.phase == "sinking" and line.progress < 400:
            splash(canvas, (x, surface), line.progress / 400, scale * 0.5)

    def _fight(self, fight: Fight) -> None:
        canvas, scale, pose = self.canvas, self.scale, self.positions.pose
        x, y = self.positions.fish
        sprite = brightened(fish(fight.species, fight.variant, scale), self.light.fish_brightness)
        if pose.glare:
            sprite = washed(sprite, WHITE if pose.glare > 0 else self.light.water[1], abs(pose.glare))
        if pose.glare > 0.3 and not self.light.few_colours:
            for radius in (0.9, 0.65):
                canvas.disc(x, y, sprite.width * radius * pose.glare, 0xFFF8C8, 0.2)
        nose = pose.facing * (sprite.width / 2 - 1)
        wag = (0, scale, 0, -scale)[self.frame // pose.stroke % 4] if pose.stroke else 0
        body = swimming(sprite, pose.facing, pose.tilt, wag, pose.belly_up)
        body = outlined(body, EDGE)
        slack = round(max(0, 1 - fight.tension / 550) * 4) * 2.5 * scale
        alpha = 0.9 if fight.tension >= 550 else 0.55
        path = self._fishing_line(
            (round(x) + nose, round(y) - abs(nose) * pose.tilt), slack, line_colour(fight.strain), alpha
        )
        canvas.centre(body, x, y)
        if not self.calm and (wet := [point for point in path if point[1] > self.stage.surface + 1]):
            # A glint runs along the line, the way that the line is going.
            way = 1 if fight.stance == "give" else -1
            canvas.dot(*wet[way * self.frame % len(wet)], WHITE)
        self._around_fish(fight, sprite, nose)

    def _lamp(self, fight: Fight) -> None:
        """Paint the lamp, the trail of its swing, and a sign that says the same without motion."""
        canvas, scale, way = self.canvas, self.scale, fight.lamp or 0
        x, y = map(round, self.positions.lamp(fight))
        self._fishing_line((self.stage.width * 0.45, self.stage.surface), 0, line_colour(fight.strain))
        for radius in () if self.light.few_colours else (8, 5.5, 3.5):
            canvas.disc(x, y, radius * scale, 0xFF9C30, 0.16)
        for ember in range(1, 5):
            behind = (3 + 3 * ember) * scale
            at = (x - way * behind, y + ember**2 * scale / 8) if way else (x, y - 2 * scale - behind / 2)
            canvas.dot(*at, LAMP, 1 - ember / 6)
        canvas.centre(prop("widows_lamp", scale), x, y)
        label(canvas, x - 2 + (way or 1) * (4 + 3 * scale), y // 2, f" {LAMP_SIGNS[way]} ", BLACK, GOLD)

    def _around_fish(self, fight: Fight, sprite: Sprite, nose: float) -> None:
        """Paint the bubbles, spray, glints, stamina and sign around a fighting fish."""
        canvas, scale, pose = self.canvas, self.scale, self.positions.pose
        x, y = self.positions.fish
        if pose.wake and not self.calm:
            for bubble in range(5):
                age = (self.frame + bubble * 2) % 10
                down = (noise(bubble, (self.frame + bubble * 2) // 10) - 0.5) * sprite.height
                canvas.bar(
                    x - nose - pose.facing * (2 + age) * scale, y + down, scale, FOAM, 0.8 - age * 0.07
                )
        if not fight.telling and fight.move in ("leap", "tailwalk"):
            spray = fight.progress % 600 / 400 if fight.move == "leap" else self.frame % 8 / 8
            splash(canvas, (x - nose / 2, self.stage.surface), spray, scale * 1.3)
        if fight.variant and not self.calm:
            glint = self.frame // 5
            twinkle(canvas, (x + (noise(glint) - 0.5) * sprite.width, y + (noise(glint, 1) - 0.5) * 6), WHITE)
        if pose.rise < 0.6:
            left, under = round(x) - 4 * scale, min(round(y) + sprite.height // 2 + 2, canvas.height - 1)
            canvas.bar(left, under, 8 * scale, EDGE)
            canvas.bar(left, under, math.ceil(8 * scale * fight.stamina / 1000), _STAMINA)
        if pose.sign:
            row = round(y - sprite.height / 2 - 3) // 2
            label(canvas, round(x + nose / 2) - len(pose.sign) // 2 - 1, row, f" {pose.sign} ", BLACK, GOLD)

    def _trance(self) -> None:
        """Dim the sky, and paint a ring that closes on the fish."""
        if not self.light.few_colours:
            for y in range(self.stage.surface):
                self.canvas.bar(0, y, self.stage.width, 0x1E1040, 0.6)
        radius = (15 - self.frame // 4 % 4 * 1.5) * self.scale
        x, y = map(round, self.positions.fish)
        for spoke in range(20):
            angle = spoke / 20 * math.tau
            self.canvas.dot(x + radius * math.cos(angle), y + radius * 0.55 * math.sin(angle), _TRANCE)
