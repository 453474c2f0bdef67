"""The water, the chart and the journal, as a listener hears them."""

from msgspec.structs import replace

from game.engine import commands, events, views
from game.pages.voyage.stop import stop_page
from game.session import Session
from game.text.amounts import hundredths
from game.text.narration.angler import RUSTING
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


def test_the_chart_gives_a_price_only_where_there_are_fish():
    game = new_game()
    game.do(commands.Embark())
    assert "Fish here" not in (heard := answer_to("chart", game))
    assert "Pick a first ground" in heard
    for _ in range(3):
        row_to(game, "ground")
    chart, heard = views.chart(game), answer_to("chart", game)
    assert (
        f"{chart.fish_here} casts left. prices ×{hundredths(100 * chart.richness // chart.wholesale)}".lower()
        in heard.lower()
    )


def test_a_fresh_ground_tells_of_its_fish_and_not_yet_of_the_ways_on():
    game = new_game()
    game.do(commands.Embark())
    heard = answer_to("row 1", game)
    assert ("casts left" in heard, "Row on" in heard) == (True, False)
    assert "Row on" in answer_to("look", game)


def test_the_rules_of_the_water_and_the_lair_are_told_on_setting_out():
    game = new_game()
    heard, chart = answer_to("voyage", game), views.chart(game)
    assert chart.water_rule.text in heard
    assert chart.lair_rule.text in heard


def test_leaving_a_bite_is_warned_of_before_and_told_after():
    game = biting(new_game())
    assert "A fish is biting! This leaves it behind." in answer_to("chart", game)
    assert "leave the fish that was biting" in answer_to("embark", game)
    row_to(game, "ground")
    assert answer_to("chart", biting(game)).count("A fish is biting!") == len(views.chart(game).ways) + 2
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
    for number, skill in enumerate(game.state.skills.values()):
        skill.unused = 80 * number  # so that they rust on different days
    session = Session(game)
    assert converse(game, idler()).count("rusty") == 1
    for _ in range(9):
        session.do(commands.Wait(24 * 60))
        while views.lapse(game):
            session.tick(20)
    assert session.messages.count(RUSTING) == 1


def test_a_fork_warns_when_the_way_home_from_the_next_stop_is_poor():
    game = new_game(water="lakes")
    voyage = lie_at(game, row=7)
    stow(game, 100)
    voyage.reaches = [replace(one, kind="sandbar", need=1) for one in voyage.reaches]
    assert "Way home from there" not in answer_to("look", game)
    voyage.reaches[-1] = replace(voyage.reaches[-1], kind="grindstones", need=12)
    assert "Way home from there: 0%." in answer_to("look", game)
