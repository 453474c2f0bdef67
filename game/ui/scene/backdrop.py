"""Paint everything behind the action. It moves in slow beats, and is cached between them."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.scene import land, sky, water
from game.ui.scene.canvas import Canvas
from game.ui.scene.light import Light, light_of
from game.ui.scene.look import Colours, Look
from game.ui.scene.shot import Shot
from game.ui.scene.sprites import LAMP
from game.ui.scene.stage import Stage
from game.ui.scene.wildlife import Wildlife

# Frames. In a fight the eye is on the fish, and all that is behind it moves half as often.
FIGHT_BEAT = 8
_STEP = 6  # game minutes between changes of light
_LONGEST_HOLD = 18  # minutes: more, and the light would be seen to jump
# Too faint to survive fewer colours.
_FAINT = ("motes", "current", "aurora", "plume")


class BackdropSpec(NamedTuple):
    """The part of a shot that the backdrop depends on, coarse enough to change seldom."""

    stage: Stage
    look: Look
    location: land.Location
    minute: int
    weather: str
    beat: int
    sailing: bool

    @classmethod
    def of(cls, shot: Shot, stage: Stage, look: Look) -> "BackdropSpec":
        beat = 0 if look.calm else shot.frame // FIGHT_BEAT * 2 if shot.fight else shot.frame // 4
        step = 30 if look.calm else _STEP
        minute = shot.minute % 1440 // step * step
        return cls(
            stage, look, land.Location(shot.scenery, shot.site), minute, shot.weather, beat, shot.under_sail
        )

    def towards(self, wanted: "BackdropSpec", fighting: bool) -> "BackdropSpec":
        """Choose the next spec. New light is slow to paint, so it waits for a beat or a fight's end."""
        late, held = wanted.minute - self.minute, wanted._replace(minute=self.minute)
        if fighting and 0 < late <= _LONGEST_HOLD:
            return held
        return self if held == self and 0 < late <= _STEP else wanted

    @property
    def light(self) -> Light:
        return _light(self.location, self.minute, self.weather, self.look.colours)


@lru_cache(2)
def _light(location: land.Location, minute: int, weather: str, colours: Colours) -> Light:
    return light_of(location.scenery, minute, weather, colours)


@lru_cache(2)
def _sky_and_depths(stage: Stage, light: Light, weather: str, orb: sky.Orb | None, rays: bool) -> Canvas:
    return Canvas(sky.paint_sky(stage, light, weather, orb).pixels + water.paint_depths(stage, light, rays))


@lru_cache(2)
def backdrop(spec: BackdropSpec) -> Canvas:
    """Paint the sky, the shore and the water. The result is cached, so draw on a copy."""
    stage, look, location, minute, weather, beat, sailing = spec
    scenery, light, orb = location.scenery, spec.light, sky.orb_of(stage, minute, weather)
    subtle = look.colours is Colours.TRUE
    sunny = weather == "clear" and light.dark < 0.2 and not scenery.murky
    rays = subtle and sunny and not (look.calm or scenery.mirror)
    canvas = _sky_and_depths(stage, light, weather, orb, rays).copy()
    if not scenery.mirror or weather != "clear":
        sky.paint_clouds(canvas, stage, light, weather, beat)

    shift = beat * stage.scale % stage.width if sailing else 0
    for x in (-shift, stage.width - shift) if shift else (0,):
        canvas.blit(land.shore(location, stage, light), x, 0)
        canvas.blit(land.bed(location, stage, light), x, stage.surface)
    water.paint_weeds(canvas, stage, light, scenery.weeds, beat, shift)
    wildlife = Wildlife(canvas, stage, light, location, beat)
    for kind in scenery.life:
        if not (kind == "beam" and sailing) and (subtle or kind not in _FAINT):
            wildlife.paint(kind)
    if scenery.mirror and not light.few_colours:
        water.paint_reflection(canvas, stage, 0.6, 0.8)
    water.paint_surface(canvas, stage, light, scenery, weather, beat * 4 if sailing else beat)
    if scenery.afloat:
        canvas.blit(land.afloat(location, stage, light), 0, 0)
    if orb and subtle and weather != "fog" and not scenery.mirror:
        water.paint_glitter(canvas, stage, orb, beat)
    sky.paint_weather(canvas, stage, light, weather, beat, look.calm)
    if light.dark > 0.3 and not light.few_colours:
        _paint_lantern_glow(canvas, stage)
    return canvas


def _paint_lantern_glow(canvas: Canvas, stage: Stage) -> None:
    x, y = stage.stern + 2 * stage.scale, stage.surface - 6 * stage.scale
    for radius in (4.3, 2.4):
        canvas.disc(x, y, radius * stage.scale, LAMP, 0.13)
