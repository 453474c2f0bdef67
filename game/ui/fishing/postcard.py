"""A career at a glance: the angler on their water, over the heaviest fish that they have landed there."""

from msgspec.structs import replace

from game.engine import views
from game.engine.game import Game
from game.ui.fishing.shots import shot_of
from game.ui.scene import Shot
from game.ui.scene.tableau import Sitter


def postcard(game: Game) -> tuple[Shot, Sitter | None]:
    """For a Tableau."""
    status = views.status(game)
    shot = replace(shot_of(game, status, views.water(game), frame=0), shadows=(), line=None, fight=None)
    landed = [
        one for one in views.journal(game).species if one.record and one.species.water == status.water.id
    ]
    best = max(landed, key=lambda one: one.record or 0, default=None)
    return shot, Sitter(best.species.id) if best else None
