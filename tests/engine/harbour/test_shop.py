import pytest

from game.bots import play
from game.engine import commands, events, views
from game.engine.game import Game
from tests.support import CATALOG, lie_at, new_game, only, refused

# The price, and then the three upgrades.
RACKS = {
    "rod": {
        "grandfather": [20, 50, 100],
        "fibreglass": [150, 23, 53, 90],
        "carbon": [500, 75, 175, 300],
        "titanium": [30_000, 4_500, 10_500, 18_000],
    },
    "lure": {
        "bread": [15, 40, 80],
        "worm": [100, 15, 35, 60],
        "wobbler": [2_000, 300, 700, 1_200],
        "spinner": [22_000, 3_300, 7_700, 13_200],
    },
}


def pay(game, command, price):
    """It is refused one coin short, and then takes the whole purse."""
    game.state.angler.coins = price - 1
    assert refused(game, command) == "You need 1 more coin."
    game.state.angler.coins = price
    game.do(command)
    assert game.state.angler.coins == 0


@pytest.mark.parametrize("slot", RACKS)
@pytest.mark.parametrize("mercantile", [0, 100])
def test_the_whole_rack_at_prices_that_never_move(slot, mercantile):
    game = new_game(skills={"mercantile": mercantile})
    for item, prices in RACKS[slot].items():
        if len(prices) == 4:
            pay(game, commands.Buy(item), prices[0])
        for price in prices[-3:]:
            pay(game, commands.Upgrade(slot), price)
        assert "the top" in refused(game, commands.Upgrade(slot))


def test_licences():
    game = new_game(skills={"mercantile": 100})
    for water, price in {"lakes": 500, "swamp": 10_000, "sea": 100_000, "ocean": 300_000}.items():
        pay(game, commands.Buy(water), price)
    assert game.state.angler.licences == ["river", "lakes", "swamp", "sea", "ocean"]
    assert refused(game, commands.Buy("lakes")) == "You have that already."


def test_tackle_is_sold_only_when_the_one_before_is_at_level_four():
    game = new_game(coins=10**6)
    game.state.angler.rod_level = 3
    assert refused(game, commands.Buy("fibreglass")) == "First bring Grandfather's rod to level 4."
    game.do(commands.Upgrade("rod"))
    assert refused(game, commands.Buy("carbon")) == "First bring Fibreglass rod to level 4."
    assert only(events.Bought, game.do(commands.Buy("fibreglass")))
    assert refused(game, commands.Buy("grandfather")) == "You have that already."


def test_every_step_of_tackle_is_better_than_the_last():
    limits = [limit for rod in CATALOG.rods.values() for limit in rod.limit]
    bites = [bite for lure in CATALOG.lures.values() for bite in lure.stats["bite"]]
    assert limits == sorted(set(limits))
    assert bites == sorted(set(bites))


def test_a_boat_carries_only_a_few_fittings():
    game = new_game(coins=10**6)
    assert "A long swim" in refused(game, commands.Buy("cork-floats"))
    game.state.journal.feats = list(CATALOG.feats)
    *fitted, spare = list(CATALOG.fittings)[: CATALOG.rules.shop.fittings + 1]
    for fitting in (*fitted, spare):
        game.do(commands.Buy(fitting))
    assert "Take one off first" in refused(game, commands.Fit(spare))
    game.do(commands.Fit(fitted[0], on=False))
    game.do(commands.Fit(spare))
    assert game.state.boat.fitted == [*fitted[1:], spare]


def test_stores_bought_ashore_go_on_the_next_voyage():
    game, most = new_game(coins=10**4), CATALOG.rules.shop.supply_limit
    for _ in range(most):
        game.do(commands.Provision("stores"))
    assert refused(game, commands.Provision("stores")) == "You have no room for more of those."
    assert lie_at(game).stores == CATALOG.rules.voyage.stores + most
    assert refused(game, commands.Upgrade("rod")) == "Not on a voyage. Turn for home first."


@pytest.mark.parametrize(
    ("coins", "rod", "level", "left"),
    [
        (20, "grandfather", 2, 0),
        (169, "grandfather", 3, 99),
        (319, "grandfather", 4, 149),
        (999, "fibreglass", 1, 679),
    ],
)
def test_a_climb_goes_as_far_as_the_purse_and_stops_at_the_next_rod(coins, rod, level, left):
    game = new_game(coins=coins, rod="grandfather")
    angler, shown = game.state.angler, views.shop(game).ladders[0].offer
    game.do(shown.command)
    assert (angler.rod, angler.rod_level, angler.coins) == (rod, level, left)
    assert shown.price == coins - left


def test_a_climb_that_would_buy_nothing_is_refused():
    game = new_game(coins=19, rod="grandfather")
    assert refused(game, commands.Climb("rod")) == "You need 1 more coin."
    game.state.angler.rod, game.state.angler.rod_level = "titanium", 4
    assert "the top" in refused(game, commands.Climb("rod"))


@pytest.mark.parametrize(
    ("water", "rod", "lure"),
    [
        ("river", "grandfather", "bread"),
        ("lakes", "fibreglass", "worm"),
        ("swamp", "carbon", "wobbler"),
        ("sea", "titanium", "spinner"),
        ("ocean", "titanium", "spinner"),
    ],
)
def test_a_licence_says_within_a_fifth_what_the_steady_bot_earns_there(water, rod, lure):
    seeds, minutes, earned, promised = range(4), 24, 0, 0
    for seed in seeds:
        state = new_game(seed, water=water, rod=rod).state
        state.angler.lure = lure
        game = Game(CATALOG, state)
        promised += minutes * views.income(game)
        for step in play(game, "steady", minutes * 60 * 20, "fish"):
            game.take(step)
        earned += state.angler.coins
    assert promised == pytest.approx(earned, rel=0.2)
