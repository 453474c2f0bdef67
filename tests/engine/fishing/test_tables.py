from fractions import Fraction
from itertools import pairwise

import pytest

from game.engine import views
from game.engine.fishing.tables import (
    draw_species,
    draw_variant,
    draw_weight,
    ground_table,
    present_table,
    price_of,
    table,
    worth,
)
from game.engine.state.journal import SpeciesRecord
from tests.support import CATALOG, hook, lie_at, new_game, settle

LIGHTS = [(water, night) for water in CATALOG.waters for night in (False, True)]
SWAMP = ("glowfin", "moonfish", "emberfin", "violetlure", "spiritfin")


def knowing(species, water, night=False):
    game = new_game(water=water)
    game.state.clock.minute = 600 * night
    game.state.journal.species = {name: SpeciesRecord(landed=100, grams=1, minute=0) for name in species}
    settle(game)
    return game


def test_the_swamps_landing():
    assert table(CATALOG, "swamp", night=False) == dict(zip(SWAMP, (4, 32, 3, 6, 7), strict=True))
    assert table(CATALOG, "swamp", night=True) == dict(zip(SWAMP, (4, 28, 3, 10, 3), strict=True))
    assert [CATALOG.species[name].price for name in SWAMP] == [79, 48, 154, 496, 239]


def test_the_worth_of_each_water():
    day, night = ({water: worth(CATALOG, water, dark) for water in CATALOG.waters} for dark in (False, True))
    assert (round(day["lakes"]), round(night["lakes"])) == (194, 249)
    assert (round(day["swamp"], 1), round(night["swamp"], 1)) == (Fraction("133.9"), Fraction("162.5"))
    for light in (day, night):
        assert light["river"] < light["lakes"] < light["sea"] < light["ocean"]


def test_a_species_price_is_the_mean_of_what_its_fish_fetch():
    world, violetlure = new_game(water="swamp").world, CATALOG.species["violetlure"]
    prices = [price_of(world, violetlure, draw_weight(world, violetlure)) for _ in range(1000)]
    assert sum(prices) / 1000 == pytest.approx(496, rel=0.02)


@pytest.mark.parametrize(("water", "night"), LIGHTS)
@pytest.mark.parametrize("row", [0, 9])
def test_every_species_of_a_table_shows_within_3000_draws(water, night, row):
    game = knowing(CATALOG.species, water, night)  # so that no dry spell helps
    if row:
        lie_at(game, row=min(row, CATALOG.waters[water].passage.rows - 1))
    missing = set(present_table(game.world))
    for _ in range(3000):
        missing.discard(draw_species(game.world).id)
        if not missing:
            break
    assert not missing


def test_every_species_lives_in_some_table_or_lair():
    deepest = {
        water.id: max(row for row, kinds in enumerate(water.passage.recipe, 1) if "ground" in kinds)
        for water in CATALOG.waters.values()
    }
    drawn = {name for water, night in LIGHTS for name in table(CATALOG, water, night)} | {
        name
        for ground in CATALOG.grounds.values()
        for water, night in LIGHTS
        if ground.tables.get(water)
        for name in ground_table(CATALOG, ground.id, water, night, deepest[water])
    }
    lairs = {CATALOG.named_fish(water)[0].id for water in CATALOG.waters} | {CATALOG.last_fish.id}
    assert drawn | lairs == set(CATALOG.species)
    assert not drawn & lairs


@pytest.mark.parametrize("water", list(CATALOG.waters))
def test_a_missing_species_ends_a_dry_spell(water):
    weights = table(CATALOG, water, night=False)
    rarest = min(weights, key=weights.get)
    world = knowing(weights.keys() - {rarest}, water).world
    for _ in range(5):
        assert any(draw_species(world).id == rarest for _ in range(CATALOG.rules.cast.dry_spell + 1))


def test_even_a_jonah_meets_each_variant_in_time():
    world = new_game(background="wreck-diver").world
    drawn = [draw_variant(world) for _ in range(3000)]
    for variant in CATALOG.variants.values():
        places = [0, *(place for place, one in enumerate(drawn, 1) if one == variant), 3000]
        # A rarer variant can take its turn by one fish.
        assert max(b - a for a, b in pairwise(places)) <= variant.within + 1


def test_a_variant_multiplies_the_price():
    game = new_game(water="lakes", rod="carbon")
    hook(game, "pike", 4200)
    prices = []
    for variant in (None, *CATALOG.variants):
        game.state.fishing.fight.fish.variant = variant
        prices.append(views.stake(game)[0])
    factors = [one.price / 100 for one in CATALOG.variants.values()]
    assert [price / prices[0] for price in prices[1:]] == pytest.approx(factors, rel=0.01)
