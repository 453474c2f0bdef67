"""The price, the badges, the rail and the count, on the screen and in the line mode."""

import pytest
from msgspec.structs import replace

from game.engine import commands, events, views
from game.engine.boons.holding import take_boon
from game.engine.fishing import price
from game.engine.state.fishing import Step
from game.pages.words import named
from game.phrase import Phrase
from game.plain.lines import aloud
from game.plain.situation import Situation
from game.text.narration import Remark
from game.ui.fishing.count import Count
from game.ui.fishing.digits import large
from game.ui.fishing.rail import rail_rows
from game.ui.scene import Colours, Look
from tests import support
from tests.support import CATALOG
from tests.ui.harness import playing

BOONS = support.some_boons(7)
# From 100 coins: 150, 300, 450 and 900.
STEPS = [
    Step(by=BOONS[0], coins=50),
    Step(by="push", times=200),
    Step(by=BOONS[1], nerve=100),
    Step(by=BOONS[2], times=200, faces=[6]),
]
BEATS = price.beats(CATALOG, 100, STEPS)
LOOKS = [Look(), Look(calm=True), Look(Colours.NONE, ascii=True)]


def landed(grandeur, shown=2):
    return events.Landed(
        CATALOG.species["pike"], grams=3000, variant=None, price=900, worth=100, nerve=600, beats=BEATS,
        shown=shown, grandeur=grandeur, blemish=None, hauled=False, heavy=False, held=True, baits=0,
    )  # fmt: skip


def with_boons(game, boons=BOONS[:5]):
    for boon in boons:
        take_boon(game.world, CATALOG.boons[boon])
    support.settle(game)
    return game


def afloat(casts=3):
    game = support.new_game()
    support.lie_at(game).visit.stock = casts
    return with_boons(game)


def waiting(game):
    game.do(commands.SetStance("give"))
    game.do(commands.SetPatient(True))
    game.state.fishing.waiting = True
    return game


def shows(player, amount, look=LOOKS[0]):
    return all(row in player.text for row in large(amount, 3, 40, look.ascii))


def run_out(count):
    frames = []
    while not count.done:
        frames.append((count.advance(), count.price))
    return frames


def test_digits_shrink_to_fit():
    assert large(42, 3, 40, False) == ("▄ ▄ ▄▄▄", "█▄█ ▄▄█", "  █ █▄▄")
    assert large(42, 3, 40, True) == ("     _ ", "|_|  _|", "  | |_ ")
    assert [len(large(1234, 5, room, False)) for room in (40, 20, 10)] == [5, 3, 1]


@pytest.mark.parametrize("grandeur", range(4))
def test_a_count_tells_every_beat_once_however_many_there_are(grandeur):
    beats = price.beats(CATALOG, 100, [Step(by=BOONS[0], coins=7)] * 60)
    told, prices = zip(*run_out(Count(100, beats, grandeur)), strict=True)
    assert tuple(filter(None, told)) == beats
    assert list(prices) == sorted(prices)
    assert prices[-1] == 520


def test_a_grander_count_takes_longer_and_a_plain_fish_takes_no_time():
    lengths = [len(run_out(Count(100, BEATS, grandeur))) for grandeur in range(4)]
    assert lengths == sorted(set(lengths))
    assert run_out(Count(100)) == []


def test_a_calm_count_goes_by_whole_beats():
    assert {shown for _, shown in run_out(Count(100, BEATS, 3, calm=True))} == {100, 150, 300, 450, 900}


async def test_a_click_on_the_push_takes_it_and_the_price_climbs():
    game = waiting(support.facing("surge"))
    push, before = game.state.fishing.fight.terms.dare, views.fight(game).price
    push.times, push.risk = 150, 0
    async with playing(game) as player:
        assert "↓ GIVE LINE     ↑ PUSH ×1.5  risk 0%" in player.text
        assert shows(player, before)
        await player.click("PUSH")
        await player.tick(45)
        assert "coins × 1.5 nerve" in player.text
        assert views.fight(game).price > before
        assert shows(player, views.fight(game).price)


async def test_a_voyages_fight_has_five_rows_and_a_rail_and_the_rest_is_one_key_away():
    async with playing(waiting(with_boons(support.facing("surge", afloat=True))), size=(80, 24)) as player:
        fight, screen = views.fight(player.game), player.screen
        assert (screen.rail.size.height, screen.dashboard.size.height) == (2, 5)
        assert f"Hook {'●' * fight.grip}" in player.text
        assert f"move 1 of {fight.moves[1]}" in player.text
        assert "your move" in player.text
        assert "breath" not in player.text
        await player.press("=")
        await player.tick()
        fetched = views.outcomes(player.game)
        assert f"breath {fight.breath} · safe {fetched.safe}, push {fetched.pushed}" in player.text


@pytest.mark.parametrize(
    ("grip", "safe", "push"), [(3, "costs 1 pip", "risk"), (1, "loses it", "to lose it")]
)
async def test_the_badges_say_what_they_would_cost_the_hook(grip, safe, push):
    game = waiting(support.facing("surge"))
    game.state.fishing.fight.grip, game.state.fishing.fight.terms.frays = grip, 1
    async with playing(game) as player:
        row = next(line for line in player.lines if "PUSH" in line)
        assert f"GIVE LINE {safe}" in row
        assert push in row
    assert list(Situation(game).after([]))[-1].endswith(f"safe {safe}. The safe answer: give")


async def test_a_fight_at_a_landing_has_five_rows_of_text_too():
    async with playing(waiting(support.facing("surge", quirks=["spitter"])), size=(80, 24)) as player:
        below = player.lines[player.screen.scene.region.bottom : -1]
        assert sum(bool(line.strip()) for line in below) == 5
        assert "Spitter" in below[-1]


async def test_a_desperate_fight_says_why():
    game = waiting(support.facing("surge"))
    game.state.fishing.fight.fish.grams = game.world.rod_limit + 1
    async with playing(game) as player:
        assert "too heavy for your rod" in player.text


@pytest.mark.parametrize("look", LOOKS)
async def test_a_grand_catch_is_counted_boon_by_boon_with_its_dice(look):
    async with playing(afloat(), look=look) as player:
        player.app.session.settle([landed(grandeur=2)])
        await player.tick(2)
        assert shows(player, 100, look)
        for beat, figure in zip(BEATS, ("+50 coins", "", "+1 nerve", "[6] "), strict=True):
            await player.tick(11)
            assert "900" not in player.text
            assert figure in "".join(player.lines[:-8]), "it jumps into the picture"
            assert player.screen.till.count.told[-1] == beat
        await player.tick(11)
        assert shows(player, 900, look)
        assert "worth 900" in player.text


async def test_a_key_skips_the_count_and_still_does_its_job():
    async with playing(afloat()) as player:
        player.app.session.settle([landed(grandeur=3)])
        await player.tick(10)
        await player.press("=")
        await player.tick()
        assert shows(player, 900)
        assert player.screen.dashboard.details


async def test_a_late_heave_does_not_open_the_chart_over_a_count():
    async with playing(afloat(casts=0)) as player:
        await player.press("escape")
        water = player.screen
        player.app.session.settle([landed(grandeur=0)])
        await player.press("space")
        assert (player.screen, water.till.counting) == (water, True)
        await player.tick(7)
        await player.press("space")
        assert type(player.screen).__name__ == "ChartScreen"


async def test_a_screen_that_the_catch_calls_for_waits_for_its_count():
    async with playing(afloat()) as player:
        water, found = player.screen, events.PageFound(next(iter(CATALOG.pages.values())), False)
        player.app.session.settle([landed(grandeur=1), found])
        await player.tick(40)
        assert player.screen is water
        await player.tick(45)
        assert type(player.screen).__name__ == "LogbookScreen"


def test_the_rail_names_any_boon_in_full_and_says_which_sleeps():
    held = views.build(afloat())
    for boon in CATALOG.boons.values():
        one = replace(held, cards=(replace(held.cards[0], boon=boon, now=None),))
        words = "".join(row.plain[5:] for row in rail_rows(CATALOG, one, 79, Look()))
        assert words.replace(" ", "") == named(boon).replace(" ", "")
    sleeping = replace(held, cards=(replace(held.cards[0], asleep=True),))
    assert "asleep" in rail_rows(CATALOG, sleeping, 79, Look())[1].plain


def test_an_older_saves_boons_all_fit_the_rail():
    held = views.build(afloat())
    many = replace(held, boons=held.boons * 3, cards=held.cards * 3)
    top, _ = rail_rows(CATALOG, many, 79, LOOKS[2])
    assert top.plain.count("◆") == 15
    assert top.cell_len <= 79


@pytest.mark.parametrize(("grandeur", "whole"), [(0, False), (1, True)])
def test_the_line_mode_tells_the_count(grandeur, whole):
    told = " ".join(map(aloud, Situation(afloat()).news([landed(grandeur)])))
    assert f"{named(CATALOG.boons[BOONS[2]])} rolls 6, ×2; 150 coins × 6 nerve = 900" in told
    assert ("+50 coins; Push ×2" in told) == whole


async def test_long_news_in_a_fight_leaves_the_price_and_the_tension_in_view():
    game = waiting(with_boons(support.facing("lull", afloat=True)))
    game.state.fishing.fight.telling = False
    async with playing(game) as player:
        player.app.session.latest = [Remark(Phrase("The news goes on. " * 12), "bad")]
        await player.tick(1)
        assert "The news goes on." in player.text
        assert "Tension" in player.text
        assert shows(player, views.fight(game).price)
