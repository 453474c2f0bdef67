"""Turn a run of shots into pictures. It needs no app, so it can be tested and filmed on its own."""

from game.ui.scene.actors import Actors
from game.ui.scene.backdrop import BackdropSpec
from game.ui.scene.canvas import Canvas
from game.ui.scene.captions import Card, paint_banner, paint_card
from game.ui.scene.entrance import paint_entrance
from game.ui.scene.flourishes import ActiveFlourish, paint_flourish
from game.ui.scene.logo import paint_logo
from game.ui.scene.look import Look
from game.ui.scene.pops import POP_FRAMES, Pop, paint_pop, paint_tags
from game.ui.scene.positions import Positions
from game.ui.scene.shoal import with_shoal
from game.ui.scene.shot import Flourish, Shot
from game.ui.scene.sketch import Sketcher, sketch_backdrop
from game.ui.scene.stage import Stage

# With calm, a flourish is one still, taken at this age.
_STILL = 0.3


class ScenePainter:
    def __init__(self, columns: int, rows: int, look: Look, shot: Shot | None = None) -> None:
        self.shot = shot or Shot()
        self.card: Card | None = None
        self.banner = ""
        self.flourishes: list[ActiveFlourish] = []
        self.pops: list[Pop] = []
        self.fit(columns, rows, look)

    def fit(self, columns: int, rows: int, look: Look) -> None:
        self.stage, self.look = Stage.of(columns, rows), look
        self.positions = Positions(self.stage, look.calm)
        self._spec = BackdropSpec.of(self.shot, self.stage, look)

    def play(self, flourish: Flourish, species: str | None = None, variant: str | None = None) -> None:
        if species is None and (fight := self.shot.fight or self.positions.fight):
            species, variant = fight.species, variant or fight.variant
        others = [each for each in self.flourishes if each.flourish is not flourish]
        self.flourishes = [*others, ActiveFlourish(flourish, self.shot.frame, species or "", variant)]

    @property
    def all_below(self) -> bool:
        """Tell whether all the quick action is under the water."""
        busy = self.flourishes or self.pops
        return self.shot.fight is not None and not busy and self.positions.pose.rise < 0.35

    def paint(self, only_below: bool = False) -> Canvas:
        """Paint the current shot. With `only_below`, the rows above `stage.keel` are not to be shown."""
        shot, positions, look = self.shot, self.positions, self.look
        self.flourishes = [each for each in self.flourishes if 0 <= each.age(shot.frame) < 1]
        self.pops = [each for each in self.pops if 0 <= shot.frame - each.start < POP_FRAMES]
        positions.follow(
            shot, 0 if look.calm else max((each.jerk(shot.frame) for each in self.flourishes), default=0)
        )
        spec = self._spec = self._spec.towards(BackdropSpec.of(shot, self.stage, look), bool(shot.fight))
        ages = [(each, _STILL if look.calm else each.age(shot.frame)) for each in self.flourishes]
        if look.sketched:
            canvas = sketch_backdrop(spec).copy()
            sketcher = Sketcher(canvas, positions, shot)
            sketcher.paint()
            for each, age in ages:
                sketcher.paint_flourish(each, age)
        else:
            canvas = with_shoal(spec, positions, shot).copy()
            Actors(canvas, spec, positions, shot).paint(only_below)
            for each, age in ages:
                paint_flourish(canvas, positions, each, age)
        if not (shot.fight or shot.line or self.pops):
            paint_tags(canvas, positions, look)
        if shot.entrance:
            paint_entrance(canvas, spec, shot.entrance, shot.frame)
        if shot.logo:
            paint_logo(canvas, self.stage, look)
        if self.card:
            paint_card(canvas, self.stage, self.card, look, row=1 if self.banner else 0)
        for pop in self.pops:
            paint_pop(canvas, pop, shot.frame, look)
        if self.banner:
            paint_banner(canvas, self.banner, look)
        return canvas
