from datetime import date, timedelta

import pytest

from game.engine import commands, events
from game.engine.core import ledger
from game.engine.harbour.quests.drawing import rarity_for, scale_for
from game.engine.state.harbour import Quest
from tests.support import CATALOG, catch, fight_out, hook, lone_shadow, new_game, only, refused, settle

TODAY = date(2031, 3, 1)


def on_day(number=0):
    return commands.SetDate(TODAY + timedelta(days=number))


def drawn(earned, water, rod, days=15):
    game, quests = new_game(water=water, rod=rod), []
    game.state.angler.earned = earned
    for day in range(days):
        game.do(on_day(day))
        assert len({quest.kind for quest in game.state.quests.today}) == 3
        quests += game.state.quests.today
    return quests


def given(*quests, **angler):
    game = new_game(**angler)
    game.do(on_day())
    game.state.quests.today = list(quests)
    return game


@pytest.mark.parametrize(
    ("earned", "scale"),
    [(0, 1), (3931, 1), (3932, 2), (10_000, 3), (50_000, 7), (200_000, 16), (600_000, 30), (10**12, 30)],
)
def test_the_scale(earned, scale):
    assert scale_for(CATALOG.rules.quests, earned) == scale


def test_the_rarity_asked_for():
    assert [rarity_for(scale) for scale in (1, 8, 9, 30)] == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("earned", "water", "rod", "coins", "casts", "rarity"),
    [
        (0, "river", "grandfather", {150: 38, 250: 63, 400: 100}, {9, 12, 17}, 1),
        (50_000, "swamp", "carbon", {1050: 263, 1750: 438, 2800: 700}, {16, 21, 31}, 1),
        (200_000, "sea", "titanium", {2400: 600, 4000: 1000, 6400: 1600}, {27, 34, 51}, 2),
    ],
)
def test_goals_follow_the_scale_and_suit_the_tackle(earned, water, rod, coins, casts, rarity):
    for quest in drawn(earned, water, rod):
        assert quest.reward > 0
        match quest.kind:
            case "earn":
                assert coins[quest.goal] == quest.reward
            case "cast":
                assert quest.goal in casts
            case "species":
                species = CATALOG.species[quest.species]
                assert (3 <= quest.goal <= 5, species.water, species.from_row) == (True, water, 0)
                assert species.weight.mean < CATALOG.rods[rod].limit[0]
            case "heavy":
                assert 0 < quest.least < CATALOG.rods[rod].limit[0]
            case "rare":
                assert (quest.goal, quest.least) == (1, rarity)
            case "shiny":
                assert quest.goal == 1


def test_a_species_quest_allows_for_the_fish_that_the_lure_draws():
    def asked(lure):
        game, species = new_game(), set()
        game.state.angler.lure = lure
        for day in range(15):
            game.do(on_day(day))
            species |= {quest.species for quest in game.state.quests.today}
        return species

    # Bread brings chub in a minute or two, which is no day's work.
    assert "chub" in asked("worm") - asked("bread")


def test_all_six_kinds_are_drawn():
    quests = drawn(0, "river", "grandfather") + drawn(50_000, "swamp", "carbon")
    assert {quest.kind for quest in quests} == {"earn", "cast", "species", "heavy", "rare", "shiny"}


def test_a_weak_rod_on_a_great_water_still_gets_quests():
    assert len(drawn(0, "ocean", "grandfather", days=3)) == 9


def test_a_date_among_the_last_sixty_gives_nothing_new():
    game = new_game()
    for day in range(60):
        assert only(events.QuestsDrawn, game.do(on_day(day)))
    before = game.digest
    assert (game.do(on_day(0)), game.digest) == ([], before)
    game.do(on_day(60))
    assert only(events.QuestsDrawn, game.do(on_day(0)))


def test_a_step_back_of_one_day_changes_nothing():
    game = given(Quest(kind="cast", goal=9, progress=4, reward=1))
    before = game.digest
    assert (game.do(on_day(-1)), game.do(on_day(0)), game.digest) == ([], [], before)
    assert only(events.QuestsDrawn, game.do(on_day(1)))


@pytest.mark.parametrize("ahead", [TODAY + timedelta(days=3650), date.max])
def test_quests_go_on_after_a_clock_that_was_years_ahead(ahead):
    game = new_game()
    game.do(commands.SetDate(ahead))
    assert [len(game.do(on_day(day))) for day in (0, -1, 0, 1, 2)] == [1, 0, 0, 1, 1]


def test_one_redraw_a_day():
    game = new_game()
    game.do(on_day())
    old = game.state.quests.today[1]
    game.do(commands.Redraw(2))
    assert game.state.quests.today[1].kind != old.kind
    assert refused(game, commands.Redraw(1)) == "You can swap only one quest a day."
    game.do(on_day(1))
    assert game.refusal(commands.Redraw(1)) is None


def test_a_licence_redraws_only_what_is_tied_to_a_water():
    casting = Quest(kind="cast", goal=9, reward=1)
    game = given(Quest(kind="species", goal=3, reward=1, water="river", species="dace"), casting, coins=500)
    game.do(commands.Buy("lakes"))
    redrawn, kept = game.state.quests.today
    assert redrawn.water in (None, "lakes")
    assert (kept, game.state.quests.redrawn) == (casting, False)


@pytest.mark.parametrize(("progress", "redrawn"), [(0, 2), (2, 2), (3, 1)])
def test_a_licence_leaves_a_half_done_quest_and_tells_of_the_others_once(progress, redrawn):
    dace = Quest(kind="species", goal=5, progress=progress, reward=1, water="river", species="dace")
    game = given(dace, Quest(kind="heavy", goal=1, reward=1, water="river", least=900), coins=500)
    assert only(events.QuestsDrawn, game.do(commands.Buy("lakes"))) == [events.QuestsDrawn(redrawn)]
    assert (dace in game.state.quests.today) == (redrawn == 1)


@pytest.mark.parametrize(
    ("terms", "wrong", "right"),
    [
        ({"kind": "species", "species": "dace"}, ("roach", 300, None), ("dace", 300, None)),
        ({"kind": "heavy", "water": "river", "least": 900}, ("chub", 899, None), ("chub", 900, None)),
        ({"kind": "rare", "least": 1}, ("roach", 300, None), ("barbel", 900, None)),
        ({"kind": "shiny"}, ("roach", 300, None), ("roach", 300, "shiny")),
    ],
)
def test_what_counts_towards_a_quest(terms, wrong, right):
    game = given(Quest(goal=1, reward=70, **terms))
    for (species, grams, variant), done in ((wrong, 0), (right, 1), (right, 0)):
        hook(game, species, grams)
        game.state.fishing.fight.fish.variant = variant
        assert len(only(events.QuestDone, fight_out(game))) == done


def test_all_three_add_a_bonus_and_rewards_are_not_earnings():
    game = given(
        Quest(kind="cast", goal=1, reward=100),
        Quest(kind="earn", goal=50, reward=20),
        Quest(kind="species", goal=1, reward=3, water="river", species="roach"),
    )
    lone_shadow(game, "roach")
    (landed,) = only(events.Landed, catch(game))
    assert game.state.ledger["quests"] == 103
    assert game.state.angler.earned == game.state.quests.today[1].progress == landed.price
    assert game.state.skills["casting"].uses > 1
    ledger.earn(game.world, "voyages", 50)
    assert len(only(events.AllQuestsDone, settle(game))) == 1
    assert game.state.ledger["quests"] == 123 + game.state.quests.bonus > 123
    assert refused(game, commands.Redraw(1)) == "That one is done."
