"""Turns a run of shots into pictures. It needs no app, so it can be tested and filmed on its own."""

from game.ui.scene.actors import Actors
from game.ui.scene.backdrop import Setting
from game.ui.scene.blocking import Blocking
from game.ui.scene.canvas import Canvas
from game.ui.scene.entrance import paint_entrance
from game.ui.scene.logo import paint_logo
from game.ui.scene.look import Look
from game.ui.scene.moments import Playing, paint_moment
from game.ui.scene.notices import Card, paint_banner, paint_card
from game.ui.scene.shoal import with_shoal
from game.ui.scene.shot import Flourish, Shot
from game.ui.scene.sketch import Sketcher, sketch_backdrop
from game.ui.scene.stage import Stage

# With calm, a moment is one still, taken at this age.
_STILL = 0.3


class ScenePainter:
    def __init__(self, columns: int, rows: int, look: Look, shot: Shot | None = None) -> None:
        self.shot = shot or Shot()
        self.card: Card | None = None
        self.banner = ""
        self.playing: list[Playing] = []
        self.fit(columns, rows, look)

    def fit(self, columns: int, rows: int, look: Look) -> None:
        self.stage, self.look = Stage.of(columns, rows), look
        self.blocking = Blocking(self.stage, look.calm)
        self._setting = Setting.of(self.shot, self.stage, look)

    def play(self, moment: Flourish, species: str | None = None, variant: str | None = None) -> None:
        if species is None and (fight := self.shot.fight or self.blocking.fight):
            species, variant = fight.species, variant or fight.variant
        others = [each for each in self.playing if each.moment is not moment]
        self.playing = [*others, Playing(moment, self.shot.frame, species or "", variant)]

    @property
    def all_below(self) -> bool:
        """Whether all the quick action is under the water."""
        return self.shot.fight is not None and not self.playing and self.blocking.pose.rise < 0.35

    def paint(self, only_below: bool = False) -> Canvas:
        """With `only_below`, the rows above `stage.keel` are not to be shown."""
        shot, blocking, look = self.shot, self.blocking, self.look
        self.playing = [each for each in self.playing if 0 <= each.age(shot.frame) < 1]
        blocking.follow(
            shot, 0 if look.calm else max((each.jerk(shot.frame) for each in self.playing), default=0)
        )
        setting = self._setting = self._setting.towards(Setting.of(shot, self.stage, look), bool(shot.fight))
        ages = [(each, _STILL if look.calm else each.age(shot.frame)) for each in self.playing]
        if look.sketched:
            canvas = sketch_backdrop(setting).copy()
            sketcher = Sketcher(canvas, blocking, shot)
            sketcher.paint()
            for each, age in ages:
                sketcher.paint_moment(each, age)
        else:
            canvas = with_shoal(setting, blocking, shot).copy()
            Actors(canvas, setting, blocking, shot).paint(only_below)
            for each, age in ages:
                paint_moment(canvas, blocking, each, age)
        if shot.entrance:
            paint_entrance(canvas, setting, shot.entrance, shot.frame)
        if shot.logo:
            paint_logo(canvas, self.stage, look)
        if self.card:
            paint_card(canvas, self.stage, self.card, look, row=1 if self.banner else 0)
        if self.banner:
            paint_banner(canvas, self.banner, look)
        return canvas
