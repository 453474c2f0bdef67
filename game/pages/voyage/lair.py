"""What is said on arriving at a named fish's lair."""

from game.engine.views import ChartView
from game.engine.voyage.stops import STOPS
from game.pages.facts import scene_setting
from game.pages.words import Colour, Toned, Words
from game.text import amounts
from game.text.language import say


def entrance(chart: ChartView) -> list[Words]:
    """Tell the fish's name, how it comes, and the rule that it keeps on this chart."""
    name = Toned(amounts.title(say(chart.quarry.name)), Colour(STOPS["lair"].colour), bold=True)
    told: list[Words] = [name, say(chart.quarry.entrance)]
    if rule := chart.lair_rule:
        told.append((Toned(f"{say(rule.name)}: ", "great", bold=True), say(rule.words)))
        told += [scene_setting(say(rule.flavour))] if rule.flavour else []
    return told
