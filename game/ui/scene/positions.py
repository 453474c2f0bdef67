"""Track where the fish, the lure and the rod are, easing the jumps between shots into motion."""

import math

from msgspec import Struct

from game.ui.scene import sprites
from game.ui.scene.backdrop import FIGHT_BEAT
from game.ui.scene.canvas import Point
from game.ui.scene.noise import noise
from game.ui.scene.poses import Pose, pose_of
from game.ui.scene.shot import CastLine, Fight, Shadow, Shot
from game.ui.scene.sprites import Sprite
from game.ui.scene.stage import Stage

_FADE_FRAMES = 8
# The rod's tip from the angler's hands, by stance.
_TIPS = {"reel": (10, -9), "give": (14, -4), "left": (4, -10), "right": (15, -7)}


class Swimmer(Struct):
    shadow: Shadow
    sprite: Sprite
    x: float
    y: float
    facing: int = -1
    presence: float = 0


class Positions:
    def __init__(self, stage: Stage, calm: bool) -> None:
        self.stage, self.calm = stage, calm
        self.swimmers: dict[int, Swimmer] = {}
        self.fight: Fight | None = None  # the latest, kept for the flourishes that follow it
        self.pose = Pose()
        self.fish: Point = (stage.x_of(15), stage.y_of(2))
        self.lure: Point = self.fish
        self.hands: Point = (stage.stern + 12 * stage.scale, stage.surface - 4 * stage.scale)
        self.tip: Point = self.hands
        self.bend = 0.0
        self._last: Shot | None = None

    def follow(self, shot: Shot, jerk: float) -> None:
        """Move everyone on to this shot. `jerk` is how far a flourish has pulled the rod back, 0 to 1."""
        last = self._last
        elapsed = 99 if last is None or self.calm else min(max(shot.frame - last.frame, 1), 99)
        if shot.line:
            self.lure = self._lure(shot.line)
        if shot.fight:
            self._follow_fish(shot, shot.fight, elapsed, hooked=last is not None and last.fight is None)
        if not (shot.fight and last and last.fight):
            self._move_shadows(shot, elapsed)
        elif shot.frame // FIGHT_BEAT != last.frame // FIGHT_BEAT:
            self._move_shadows(shot, max(elapsed, FIGHT_BEAT))
        self._fade_shadows(shot, elapsed)
        self._follow_rod(shot, jerk, elapsed)
        self._last = shot

    def shadow_at(self, x: int, y: int) -> int | None:
        """Find the nearest shadow to a pixel, if that is on it or just beside it."""
        near = [
            (abs(each.x - x) + 2 * abs(each.y - y), each.shadow.id)
            for each in self.swimmers.values()
            if self._last and each.shadow in self._last.shadows
            if abs(each.x - x) <= each.sprite.width / 2 + 2 and abs(each.y - y) <= each.sprite.height / 2 + 2
        ]
        return min(near)[1] if near else None

    def lamp(self, fight: Fight) -> Point:
        """Find where the lamp of a fish in the dark has got to. It starts from the middle of the water."""
        stage, way = self.stage, fight.lamp or 0
        gone = min(1, 0.4 + fight.progress / 600) if fight.telling and not self.calm else 1
        across, down = way * 0.2 * gone, -0.08 * gone if way else 0.4 * gone
        return stage.width * (0.58 + across), stage.surface + stage.water_height * (0.42 + down)

    def snag_x(self, side: int) -> float:
        return self.stage.width * (0.92 if side > 0 else 0.1)

    def _lure(self, line: CastLine) -> Point:
        stage, done = self.stage, line.progress / 1000
        x = stage.x_of(line.distance) - 5 * stage.scale
        if line.phase == "flying":
            start = self.hands[0] + 4 * stage.scale
            return start + (x - start) * done, stage.surface * (0.3 + 0.7 * done - 1.3 * done * (1 - done))
        sunk = done if line.phase == "sinking" else 1
        return x, stage.surface + (stage.y_of(line.depth) - stage.surface) * sunk

    def _follow_fish(self, shot: Shot, fight: Fight, elapsed: int, hooked: bool) -> None:
        stage, sprite = self.stage, sprites.fish(fight.species, fight.variant, self.stage.scale)
        self.fight, self.pose = fight, pose_of(fight, 0 if self.calm else shot.frame)
        near, edge = stage.bow - 2 * stage.scale, stage.width - sprite.width / 2
        far = min(max(stage.x_of(fight.hooked_at), near + 16 * stage.scale), edge - 5 * stage.scale)
        x = near + (far - near) * fight.distance / 1000
        floor = stage.height - sprite.height / 2 - stage.scale
        y = min(max(stage.y_of(fight.depth), stage.surface + sprite.height / 2 + 2), floor - stage.scale)
        if fight.side and fight.snag:
            share = min(fight.snag / 1000, 1)
            x += (self.snag_x(fight.side) - fight.side * sprite.width / 2 - x) * share
            y += (floor - y) * share * 0.7
        rise = self.pose.rise
        if rise > 1:
            y = stage.surface * (1 - 0.58 * (rise - 1))
        else:
            y += (stage.surface - y) * rise if rise > 0 else (y - floor) * rise
        goal = (min(x + self.pose.across * stage.scale, edge), y)
        start = (self.lure[0] + sprite.width / 2, self.lure[1]) if hooked else self.fish
        self.fish = _eased(start, goal, 0.45, elapsed)

    def _move_shadows(self, shot: Shot, elapsed: int) -> None:
        stage = self.stage
        for shadow in shot.shadows:
            key = shadow.id
            shape = "hunter" if shadow.hunter else min(max(shadow.size, 1), 4)
            sprite = sprites.prop(f"shadow_{shape}", stage.scale)
            turn = 0 if self.calm else shot.frame / (26 + 14 * noise(key)) + key * 2.4
            goal = (
                stage.x_of(shadow.distance) + 2.4 * stage.scale * math.sin(turn),
                stage.y_of(shadow.depth),
            )
            swimmer = self.swimmers.setdefault(key, Swimmer(shadow, sprite, *goal))
            swimmer.shadow, swimmer.sprite = shadow, sprite
            swimmer.facing = 1 if math.cos(turn) > 0 and not self.calm else -1
            if shadow.engaged and shot.line and shot.line.phase != "flying":
                gap = {"bite": -1, "nibble": 1}.get(shot.line.phase, 4) * stage.scale
                goal = (self.lure[0] + sprite.width / 2 + gap, stage.y_of(shot.line.depth))
                swimmer.facing = -1
            pace = 0.5 if shot.line and shot.line.phase in ("nibble", "bite") else 0.12
            swimmer.x, swimmer.y = _eased((swimmer.x, swimmer.y), goal, pace, elapsed)

    def _fade_shadows(self, shot: Shot, elapsed: int) -> None:
        present = {shadow.id for shadow in shot.shadows}
        for key, swimmer in list(self.swimmers.items()):
            swimmer.presence = min(
                1, swimmer.presence + (1 if key in present else -1) * elapsed / _FADE_FRAMES
            )
            if swimmer.presence <= 0 or (shot.fight and swimmer.shadow.engaged):
                del self.swimmers[key]

    def _follow_rod(self, shot: Shot, jerk: float, elapsed: int) -> None:
        across, down, bend = 12.0, -7.0, 0.0
        if shot.fight:
            across, down = _TIPS.get(shot.fight.stance, _TIPS["reel"])
            bend = min(shot.fight.tension / 1000, 1)
        elif shot.line and shot.line.phase == "flying":
            across, down = (-3, -9) if shot.line.progress < 120 else (14, -5)
        elif shot.line:
            across, down, bend = 13, -6, {"nibble": 0.2, "bite": 0.6}.get(shot.line.phase, 0)
        self.bend = round(bend * 8) / 8
        across, down = across + 3 * self.bend - 8 * jerk, down + 5 * self.bend - (10 + down) * jerk
        goal = (self.hands[0] + across * self.stage.scale, self.hands[1] + down * self.stage.scale)
        self.tip = _eased(self.tip, goal, 0.7, elapsed)


def _eased(start: Point, goal: Point, pace: float, frames: int) -> Point:
    left = (1 - pace) ** frames
    return goal[0] + (start[0] - goal[0]) * left, goal[1] + (start[1] - goal[1]) * left
