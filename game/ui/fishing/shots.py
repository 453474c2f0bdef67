"""Turns the views into a Shot, which is what the scene paints."""

from game.engine.game import Game
from game.engine.views import FightView, StatusView, WaterView
from game.ui.scene import CastLine, Fight, Shadow, Shot

# By the safe answer, which is to lean away from the lamp.
_LAMP_SWINGS = {"left": 1, "right": -1}


def scenery_of(status: StatusView) -> str:
    return "slack" if status.last_voyage else status.water.id


def shot_of(game: Game, status: StatusView, water: WaterView, frame: int) -> Shot:
    line, lapse = water.line, status.lapse
    hunters = {each.number for each in water.shadows if each.baits}
    return Shot(
        frame=frame,
        scenery=scenery_of(status),
        site="" if lapse and lapse.kind != "wait" else _site_of(water),
        minute=status.time_of_day,
        weather=status.weather.id,
        afloat=status.on_voyage or (lapse is not None and lapse.kind != "wait"),
        under_sail=lapse is not None and lapse.kind == "journey",
        rod=status.rod,
        lure=status.lure,
        shadows=tuple(
            Shadow(
                id=each.number,
                distance=each.distance,
                depth=each.depth,
                size=each.size,
                aimed=each.aimed and not water.fight and not line,
                engaged=line is not None and line.target == each.number and line.phase != "flying",
                quirks=0 if each.species and each.species.lair else len(each.quirks),
                hunter=each.number in hunters,
                tag=str(each.price) if each.price else "",
            )
            for each in (() if lapse else water.shadows)
        ),
        line=CastLine(line.phase, line.distance, line.depth, line.progress, line.target in hunters)
        if line
        else None,
        fight=_fight(game, water.fight) if water.fight else None,
    )


def _site_of(water: WaterView) -> str:
    """A ground, a lair or, at any other stop, the offing."""
    if place := water.ground or water.lair_of:
        return place.id
    return "" if water.stock is None else "offing"


def _fight(game: Game, fight: FightView) -> Fight:
    rules = game.catalog.rules.fight
    return Fight(
        species=fight.species.id,
        variant=fight.variant.id if fight.variant else None,
        distance=1000 * fight.distance // fight.start,
        hooked_at=fight.start // 1000,
        depth=fight.species.depth,
        tension=fight.tension,
        strain=(fight.tension >= rules.taut) + (fight.tension >= rules.red),
        stance=fight.stance,
        move="lull" if fight.hauling or fight.dark else fight.move.id,
        telling=fight.telling and not fight.hauling,
        doubtful=fight.doubtful,
        progress=fight.progress,
        side=0 if fight.dark else fight.side,
        snag=fight.snag,
        stamina=fight.stamina,
        trance=fight.trance,
        lamp=_LAMP_SWINGS.get(fight.sound, 0) if fight.dark else None,
    )
