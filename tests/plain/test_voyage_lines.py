"""The water, the chart and the journal, as a listener hears them."""

from game.engine import commands, events, views
from game.pages.voyage.stop import stop_page
from game.session import Session
from game.text.language import say
from game.text.narration.angler import RUSTING
from tests.engine.voyage.test_homeward import far_out
from tests.plain.test_dialogue import answer_to, converse
from tests.support import CATALOG, fresh_game, hook, lie_at, new_game, row_to, stow, tick_until


def biting(game):
    game.do(commands.Cast())
    tick_until(game, events.Bit)
    return game


def test_a_choice_that_could_sink_the_boat_is_read_with_its_warning():
    game = new_game()
    voyage = lie_at(game, "the-nixies-comb")
    assert "sink" not in answer_to("look", game)
    voyage.damage = views.chart(game).hull[1] - 1
    choices = [line for line in answer_to("look", game).splitlines() if "Type: choose" in line]
    assert ["This could sink the boat!" in line for line in choices[:3]] == [True, True, False]


def test_a_cost_in_kind_is_read_as_a_price():
    scene = next(one for one in CATALOG.scenes.values() if {"fish": 1} in [c.takes for c in one.choices])
    lie_at(game := new_game(), scene.id)
    stow(game, 10)
    assert "Cost: 1 fish, worth 10." in answer_to("look", game)


def test_a_fresh_ground_tells_of_its_fish_and_not_yet_of_the_ways_on():
    game = new_game()
    game.do(commands.Embark())
    heard = answer_to("row 1", game)
    assert ("casts left" in heard, "Row on" in heard) == (True, False)
    assert "Row on" in answer_to("look", game)


def test_the_rules_of_the_water_and_the_lair_are_told_on_setting_out():
    game = new_game()
    heard, chart = answer_to("voyage", game), views.chart(game)
    assert say(chart.water_rule.words) in heard
    assert say(chart.lair_rule.words) in heard


def test_leaving_a_bite_is_warned_of_before_and_told_after():
    game = biting(new_game())
    assert "A fish is biting! This leaves it behind." in answer_to("chart", game)
    assert "leave the fish that was biting" in answer_to("embark", game)
    row_to(game, "ground")
    assert answer_to("chart", biting(game)).count("A fish is biting!") == len(views.chart(game).ways) + 1
    assert "leave the fish that was biting" in answer_to("row 1", game)
    assert "was biting" not in answer_to("strike", biting(new_game()))


def test_with_a_fish_on_the_chart_offers_only_the_fight():
    row_to(game := new_game(), "ground")
    hook(game, "roach")
    assert [entry.action for entry in stop_page(CATALOG, views.chart(game)).entries] == ["fish"]
    assert "Row on" not in answer_to("chart", game)


def test_a_week_of_waiting_brings_one_notice_of_rust():
    def idler():
        for _ in range(7):
            yield "wait 24h"

    game = fresh_game()
    game.all_places = True
    for number, skill in enumerate(game.state.skills.values()):
        skill.unused = 80 * number  # so that they rust on different days
    session = Session(game)
    assert converse(game, idler()).count("rusty") == 1
    for _ in range(9):
        session.do(commands.Wait(24 * 60))
        while views.lapse(game):
            session.tick(20)
    assert session.messages.count(RUSTING) == 1


def test_a_fork_says_what_the_next_stop_would_risk_and_warns_of_a_wreck():
    assert "wreck" not in answer_to("look", far_out(needs=(1, 1, 1), row=4))
    heard = answer_to("look", far_out(needs=(1, 1, 12), row=4, planks=1))
    assert "Everything home from here: 100%. From the next stop: 0%." in heard
    assert "A wreck on the way home from there: 100%." in heard
