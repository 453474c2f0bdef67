"""Pose a hooked fish for each move, and for the tell before it."""

import math
from typing import NamedTuple

from game.ui.scene.shot import Fight

_TIRED = 300  # thousandths of its stamina, below which its tail slows


class Pose(NamedTuple):
    across: float = 0  # pixels from its place, at the smallest size
    rise: float = 0  # 1 is at the surface, 2 the top of a leap, -1 on the bed
    facing: int = -1
    tilt: float = 0  # nose up
    stroke: int = 6  # frames to each beat of the tail; 0 is still
    belly_up: bool = False
    glare: float = 0
    wake: bool = False
    sign: str = ""  # a mark by the fish, which tells the move with no motion or colour at all


def pose_of(fight: Fight, frame: int) -> Pose:
    done = min(max(fight.progress / 1000, 0), 1)
    shiver = 1 if frame // 2 % 2 else -1
    if fight.telling:
        pose = _tell(fight.move, done, fight.side or 1, shiver)
        return pose._replace(sign="?") if fight.doubtful else pose
    pose = _move(fight.move, done, fight.side or 1, shiver, frame)
    return pose._replace(stroke=2 * pose.stroke) if fight.stamina < _TIRED else pose


def _tell(move: str, done: float, side: int, shiver: int) -> Pose:
    arrows = ">>" if side > 0 else "<<"
    match move:
        case "surge":  # it turns its back and coils
            return Pose(-3 * done + shiver * 0.6, facing=1, stroke=2, sign="!")
        case "feint":  # the same, but its tail is not in it
            return Pose(-3 * done + shiver * 0.3, facing=1, stroke=0, sign="?")
        case "run":
            return Pose(-2 * side * done, -0.2 * done, side, -0.15, 2, sign=arrows)
        case "leap":
            return Pose(0, 0.6 * done, 1, 0.3, 2, sign="^")
        case "tailwalk":
            return Pose(shiver * 0.6, 0.6 * done, -1, 0.5, 2, sign="^^")
        case "sulk":
            return Pose(0, -0.35 * done, 1, -0.35, 4, sign="v")
        case "rush":
            return Pose(4 * done + shiver * 0.6, stroke=2, sign="<!")
        case "roll":
            return Pose(tilt=0.2 * shiver, belly_up=done > 0.6, stroke=3, sign="@")
        case "headshake":
            return Pose(tilt=0.12 * shiver, stroke=0, sign="~")
        case "dazzle":
            return Pose(glare=round(done * 3) / 6, sign="*")
        case "kite":
            return Pose(0, 0.3 * done, side, 0.2, 0, sign=arrows)
        case "stillness":
            return Pose(stroke=0 if done > 0.4 else 10, sign="...")
    return Pose()


def _move(move: str, done: float, side: int, shiver: int, frame: int) -> Pose:
    arc = math.sin(done * math.pi)
    match move:
        case "surge":
            return Pose(4, 0.1 * math.sin(frame / 3), 1, stroke=2, wake=True)
        case "feint":
            return Pose(4 * math.sin(done * math.tau), facing=1 if done < 0.3 else -1)
        case "run":
            return Pose(3 * side, -0.2, side, -0.1, 2, wake=True, sign=">>" if side > 0 else "<<")
        case "leap":
            return Pose(12 * done - 4, 0.6 + 1.4 * arc**0.7, 1, round((0.5 - done) * 6) / 6, 3)
        case "tailwalk":
            return Pose(7 * math.sin(done * math.tau), 0.6 + min(0.85, arc * 3), -1, 0.7, 2, wake=True)
        case "sulk":
            return Pose(0, -1, 1, stroke=0)
        case "rush":
            return Pose(-4, 0.3, stroke=2, wake=True)
        case "roll":
            return Pose(0, 0.12 * math.sin(frame / 1.3), belly_up=frame // 4 % 2 == 1, stroke=2, wake=True)
        case "headshake":
            return Pose(shiver, tilt=0.3 * shiver, stroke=2)
        case "dazzle":
            return Pose(glare=0.5 + round(arc * 3) / 8, stroke=4)
        case "kite":
            return Pose(10 * side * arc, 0.6 * arc, side, 0.2 if done < 0.5 else -0.2, 0, wake=True)
        case "stillness":
            return Pose(stroke=0, glare=-0.4)
    return Pose(rise=0.06 * math.sin(frame / 9))
