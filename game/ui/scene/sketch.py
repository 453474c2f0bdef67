"""Draw the same scene in ASCII characters, for terminals without colour or without half blocks."""

from functools import lru_cache

from game.content import art
from game.ui.scene import sky
from game.ui.scene.actors import LAMP_SIGNS, line_colour
from game.ui.scene.backdrop import BackdropSpec
from game.ui.scene.canvas import Canvas, Point, curve
from game.ui.scene.colour import ALARM, BLACK, FOAM, GOLD, WHITE
from game.ui.scene.flourishes import ActiveFlourish, coins, flight
from game.ui.scene.noise import noise
from game.ui.scene.particles import label
from game.ui.scene.positions import Positions
from game.ui.scene.shot import CastLine, Fight, Flourish, Shot
from game.ui.scene.sprites import fish

_LAND, _WAVE, _WOOD, _DIM, _DEEP = 0x6CB86A, 0x5AC8F0, 0xD0A05A, 0x9AA4B0, 0x0A1830
_SHADOWS = ("<><", "<o)><", "<o)))><", "<O))))))><")
BOAT = ("       _n_", "       (_)", "        |\\_", "\\=======^=========/", " \\_______________/")
_SAIL = ("|\\", "| \\", "|  \\", "|___\\", "|")
_MIRROR = str.maketrans("<>()", "><)(")
_HUNTER = ">:O)))))))><"
_COINS = {
    Flourish.NERVE_WON: "+",
    Flourish.NERVE_SPILT: "x",
    Flourish.NERVE_BANKED: "$",
    Flourish.WINDFALL: "$",
}
_MARKS = {
    Flourish.TWITCH: "' '",
    Flourish.STRIKE: "\\ ! /",
    Flourish.HEAVE: "<<<",
    Flourish.CRITICAL: "* * ! * *",
    Flourish.SNAP: "--/ X /--",
    Flourish.THROWN: "o O ? O o",
    Flourish.NAMED_FISH: "<O))))))))))))))><",
}


def _stamp(canvas: Canvas, x: float, row: int, lines: tuple[str, ...] | list[str], colour: int) -> None:
    """Write lines of text as a figure, leaving the spaces around it transparent."""
    for down, line in enumerate(lines):
        canvas.write(round(x) + len(line) - len(line.lstrip()), row + down, line.strip(), colour)


def _centre(canvas: Canvas, at: Point, text: str, colour: int) -> None:
    canvas.write(round(at[0]) - len(text) // 2, int(at[1]) // 2, text, colour)


def _facing(text: str, facing: int) -> str:
    return text[::-1].translate(_MIRROR) if facing > 0 else text


def _body(species: str) -> str:
    return f"<O{')' * (fish(species).width // 3)}><"


@lru_cache(2)
def sketch_backdrop(spec: BackdropSpec) -> Canvas:
    """Draw the sky, the shore and the water in characters. The result is cached, so draw on a copy."""
    stage, weather, beat = spec.stage, spec.weather, spec.beat
    sketch, surface = spec.location.scenery.sketch, stage.surface // 2
    canvas = Canvas([[BLACK if y < stage.surface else _DEEP] * stage.width for y in range(stage.height)])
    mark = {"rain": "'", "storm": "/", "fog": "- -", "cloud": "(___)"}.get(
        weather, "." * (spec.light.dark > 0.5)
    )
    falling = beat if weather in ("rain", "storm") else 0
    for index in range(stage.width // (16 if weather == "cloud" else 5)):
        row = int(noise(index, 2) * surface + falling) % (2 if weather == "cloud" else surface)
        canvas.write(noise(index, 1) * stage.width, row, mark, _DIM)
    if orb := sky.orb_of(stage, spec.minute, weather):
        _stamp(
            canvas,
            orb.x - 2,
            int(orb.y) // 2 - 1,
            ("\\ | /", "- O -", "/ | \\") if orb.is_sun else ("", "(("),
            GOLD,
        )
    _stamp(
        canvas,
        stage.width - max(map(len, sketch.skyline), default=0),
        surface - len(sketch.skyline),
        sketch.skyline,
        _LAND,
    )
    for row, pattern, shift, colour in (
        (surface, sketch.surface, beat // (1 if spec.sailing else 4), _WAVE),
        (stage.height // 2 - 1, sketch.bed, beat * spec.sailing, _LAND),
    ):
        canvas.write(-(shift % len(pattern)), row, pattern * (stage.width // len(pattern) + 2), colour)
    return canvas


class Sketcher:
    """Draw the boat, the tackle and the fish for one frame, in characters."""

    def __init__(self, canvas: Canvas, positions: Positions, shot: Shot) -> None:
        self.canvas, self.positions, self.shot, self.stage = canvas, positions, shot, positions.stage

    def paint(self) -> None:
        canvas, positions, shot, surface = self.canvas, self.positions, self.shot, self.stage.surface // 2
        for swimmer in () if shot.fight else positions.swimmers.values():
            shadow = swimmer.shadow
            body = _HUNTER if shadow.hunter else _SHADOWS[min(max(shadow.size, 1), 4) - 1]
            text = _facing(body, swimmer.facing) + "*" * shadow.quirks
            aimed = shadow.aimed and not shot.line
            _centre(
                canvas, (swimmer.x, swimmer.y), f"[ {text} ]" if aimed else text, GOLD if aimed else WHITE
            )
        stern = positions.hands[0] - 11
        if not (shot.afloat or shot.under_sail):
            _stamp(canvas, stern - 12, surface - 1, ("===========", "||      ||", "||      ||"), _WOOD)
        _stamp(canvas, stern, surface - 4, BOAT, _WOOD)
        if shot.under_sail:
            _stamp(canvas, stern + 12, surface - 6, _SAIL, WHITE)
            return
        if shot.fight and shot.fight.lamp is not None:
            self._lamp(shot.fight)
        elif shot.fight:
            self._fight(shot.fight)
        elif shot.line:
            self._cast(shot.line)
        self._stroke(
            (positions.hands[0], self.stage.surface - 5), positions.tip, -5 * positions.bend, "", _WOOD
        )

    def paint_flourish(self, active: ActiveFlourish, age: float) -> None:
        positions = self.positions
        if active.flourish is Flourish.LANDED:
            shine = {"shiny": "+", "golden": "$*"}.get(active.variant or "", "")
            text = f"{shine}{_body(active.species)}{shine[::-1]}"
            _centre(self.canvas, flight(positions, min(age / 0.55, 1)), text, GOLD)
        elif active.flourish in _COINS:
            for at in coins(positions, active.flourish, age):
                _centre(self.canvas, at, _COINS[active.flourish], GOLD)
        elif active.flourish is Flourish.SKILL_RISE:
            _centre(self.canvas, (positions.hands[0] - 3, self.stage.surface - 10 - 4 * age), "+ ^ +", GOLD)
        else:
            x, y = positions.lure if active.flourish in (Flourish.TWITCH, Flourish.STRIKE) else positions.fish
            _centre(self.canvas, (x, y + 2), _MARKS[active.flourish], GOLD)

    def _stroke(self, start: Point, end: Point, sag: float, mark: str, colour: int) -> None:
        """Draw with one mark, or else with strokes that follow the slope."""
        pull = ((start[0] + end[0]) / 2, ((start[1] + end[1]) / 2 + sag) / 2)
        path = curve((start[0], start[1] // 2), pull, (end[0], end[1] // 2))
        for (x, row), (next_x, next_row) in zip(path, [*path[1:], path[-1]], strict=True):
            slope = (
                "_" if next_row == row else "|" if next_x == x else "/\\"[(next_x > x) == (next_row > row)]
            )
            self.canvas.write(x, row, mark or slope, colour)

    def _cast(self, line: CastLine) -> None:
        (x, y), surface = self.positions.lure, self.stage.surface
        bobber = (x, y if line.phase == "flying" else surface + {"nibble": 0, "bite": 2}.get(line.phase, -2))
        self._stroke(self.positions.tip, bobber, 2, ".", _DIM)
        if line.phase != "flying":
            self._stroke(bobber, (x, y), 0, ":", _DIM)
            _centre(self.canvas, (x, y), "J><>" if line.baited else "J", WHITE)
        _centre(self.canvas, bobber, "(o)" if line.phase == "nibble" else "O", ALARM)
        if line.phase == "bite":
            _stamp(self.canvas, x - 3, surface // 2 - 2, ("  !!!", "\\ !!! /"), GOLD)

    def _lamp(self, fight: Fight) -> None:
        for row in range(self.stage.surface // 2 + 1, self.stage.height // 2):
            label(self.canvas, 0, row, " " * self.stage.width, BLACK, BLACK)
        sign = LAMP_SIGNS[fight.lamp or 0]
        _centre(self.canvas, self.positions.lamp(fight), f"{sign} (*) {sign}", GOLD)

    def _fight(self, fight: Fight) -> None:
        canvas, pose, (x, y) = self.canvas, self.positions.pose, self.positions.fish
        if fight.side and (fight.snag or fight.move == "run"):
            snag = art.scenery(self.shot.scenery).sketch.snag
            _stamp(
                canvas, self.positions.snag_x(fight.side) - 3, self.stage.height // 2 - len(snag), snag, _WOOD
            )
        body = _facing(_body(fight.species), pose.facing)
        mark = "#" if fight.strain else "" if fight.tension >= 300 else "."
        mouth = (x + pose.facing * len(body) / 2, y)
        self._stroke(self.positions.tip, mouth, 6 * (mark == "."), mark, line_colour(fight.strain))
        wake = "= = " if pose.wake else "    " if fight.trance else ""
        text = f"{wake}{body}{' ' * len(wake)}" if pose.facing > 0 else f"{' ' * len(wake)}{body}{wake[::-1]}"
        _centre(canvas, (x, y), f"{{ {text} }}" if fight.trance else text, GOLD if fight.variant else WHITE)
        if y < self.stage.surface:
            _centre(canvas, (x, self.stage.surface), "\\'\\|/'/", FOAM)
        else:
            _centre(canvas, (x, y + 2), f"[{'=' * -(-fight.stamina // 250):.<4}]", FOAM)
        if pose.sign:
            _centre(canvas, (x, y - 2), f" {pose.sign} ", GOLD)
