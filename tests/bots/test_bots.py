import ast
from pathlib import Path

import pytest

import game.bots
from game.bots import BOTS, forks, perform, play
from game.engine import commands, events, views
from game.engine.game import Game
from tests.support import CATALOG, MINUTE, copy_of, fresh_game, new_game, only


def let_play(game, bot, ticks, mode="career"):
    return list(perform(game, play(game, bot, ticks, mode)))


def test_the_bots_are_the_ones_that_the_game_was_tuned_to():
    stated = {name: (bot.reaction, bot.glance, bot.lapses, bot.jumpy) for name, bot in BOTS.items()}
    assert stated == {
        "novice": ((9, 16), 5, 12, 10),
        "steady": ((6, 11), 3, 6, 4),
        "expert": ((4, 6), 2, 1, 1),
        "neighbour": ((6, 11), 3, 6, 4),
    }


def test_a_bot_reads_nothing_of_the_state_but_the_seed():
    for path in Path(game.bots.__file__).parent.glob("*.py"):
        source = path.read_text(encoding="utf-8").replace("game.state.chance.seed", "seed")
        reached = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
        assert not reached & {"state", "world"}, path.name


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_has_no_memory(bot):
    whole, pieces = new_game(3, water="lakes", rod="carbon"), new_game(3, water="lakes", rod="carbon")
    let_play(whole, bot, 20 * 71, "fish")
    for _ in range(20):
        pieces = Game(CATALOG, copy_of(pieces.state))
        let_play(pieces, bot, 71, "fish")
    assert whole.state.angler.earned > 0
    assert pieces.digest == whole.digest


def test_a_bot_that_only_fishes_buys_nothing_and_stays_put():
    game = new_game(coins=5000)
    happened = let_play(game, "steady", 4 * MINUTE, "fish")
    assert only(events.Landed, happened)
    assert not only(events.Bought | events.Upgraded | events.RestEnded | events.Embarked, happened)


def test_a_bot_on_voyages_lands_nothing_at_the_landing():
    happened = let_play(new_game(), "steady", 8 * MINUTE, "voyage")
    assert only(events.VoyageEnded, happened)
    assert all(catch.held for catch in only(events.Landed, happened))


def test_a_bot_answers_in_patient_mode():
    game = fresh_game()
    game.do(commands.SetPatient(True))
    assert len(only(events.Landed, let_play(game, "novice", MINUTE))) >= 2


def test_a_drowned_bot_names_an_heir_only_in_a_career():
    game = fresh_game(ironman=True)
    game.state.angler.epitaph = 0
    assert let_play(game, "steady", MINUTE, "fish") == []
    assert only(events.Inherited, let_play(game, "steady", 100))


def test_the_novice_lands_most_of_its_first_ten_fish():
    landed = 0
    for seed in range(5):
        game = fresh_game(seed)
        ends = (
            one
            for one in perform(game, play(game, "novice", 9 * MINUTE))
            if only(events.Landed | events.Lost, [one])
        )
        landed += sum(isinstance(next(ends), events.Landed) for _ in range(10))
    assert landed >= 0.85 * 50


def test_what_the_expert_expects_of_a_lure_does_not_depend_on_the_one_that_is_tied():
    game = new_game(water="ocean", rod="titanium")
    game.state.angler.lure = "spinner"
    game.state.journal.rumours = list(CATALOG.species)
    game.do(commands.Embark())

    def expected():
        grounds = [way.ground for way in views.chart(game).ways]
        return [forks._pay_with(game, ground, lure) for ground in grounds for lure in CATALOG.lures.values()]

    before = expected()
    game.do(commands.Tie("wobbler"))
    assert expected() == before
