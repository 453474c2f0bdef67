import pytest

from game.engine import commands, views
from game.engine.angler import body
from game.engine.core.arithmetic import raised
from game.engine.fishing import gauges
from tests.support import CATALOG, facing, new_game

GROWTH = CATALOG.rules.growth
POINTS = GROWTH.attribute_top - GROWTH.attribute_start


def stamina_drained(game):
    fight = game.state.fishing.fight
    fight.stamina = fight.endurance
    gauges.drain(game.world, fight, 1)
    return fight.endurance - fight.stamina


def breath_regained(game):
    game.state.body.breath_spent = 10_000
    body.breathe(game.world, 1)
    return 10_000 - game.state.body.breath_spent


IN_PLAY = {
    "strength": stamina_drained,
    "agility": lambda game: raised(CATALOG.rules.cast.window, game.world.stats["window"]),
    "endurance": breath_regained,
    "wits": lambda game: raised(CATALOG.variants["shiny"].chance, game.world.stats["luck"]),
}


@pytest.mark.parametrize("attribute", CATALOG.attributes)
def test_every_point_gives_what_the_sheet_shows(attribute):
    def shown():
        return next(one for one in views.angler(game).attributes if one.attribute.id == attribute).gives

    game = new_game()
    game.state.angler.points = POINTS
    for _ in range(POINTS):
        before, shown_before = game.world.stats.copy(), shown()
        game.do(commands.SpendPoints(attribute))
        gained = {stat: game.world.stats[stat] - before[stat] for stat in shown_before}
        assert gained == {stat: now - shown_before[stat] for stat, now in shown().items()}
        assert any(gained.values())


@pytest.mark.parametrize("attribute", CATALOG.attributes)
def test_every_point_changes_something_in_play(attribute):
    """The time to strike is in whole ticks, so Agility is felt by fives."""
    game, felt = facing("surge"), []
    for value in range(GROWTH.attribute_start, GROWTH.attribute_top + 1, 5 if attribute == "agility" else 1):
        game.state.attributes[attribute].value = value
        game.world.refresh()
        felt.append(IN_PLAY[attribute](game))
    assert felt == sorted(set(felt))
