"""Choose the picture for the stop where the boat lies."""

from game.engine.views import ChartView, StatusView
from game.ui.fishing.shots import scenery_of
from game.ui.scene.vignette import Sight

# For a scene that names no picture, by its kind.
_USUAL = {
    "hazard": "rapids rocks",
    "wreck": "hulk",
    "camp": "bank tent campfire",
    "peddler": "barge sailor",
    "rival": "rowboat rival",
}
_LIGHT_STEP = 20  # minutes
_ANYONE = "rowboat man"
_SHRINE = "bank shrine reeds"


def sight_of(chart: ChartView, status: StatusView) -> Sight | None:
    """Choose a stop's picture. None where the water itself is the picture, or the story is over."""
    if chart.scene:
        picture = chart.scene.picture or _USUAL.get(chart.scene.kind, _ANYONE)
    elif any(stop.here and stop.kind == "shrine" for stop in chart.stops):
        # While rowing to it too: once there, its cards leave a small screen no room for a picture.
        picture = _SHRINE
    else:
        return None
    minute = status.time_of_day // _LIGHT_STEP * _LIGHT_STEP
    return Sight(picture, scenery_of(status), minute, status.weather.id)
