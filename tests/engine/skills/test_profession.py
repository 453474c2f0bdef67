from game.engine import commands, events
from game.engine.core.ranks import rank_of
from tests.support import CATALOG, new_game, only, rest


def changes(happened):
    return [event.profession.id for event in only(events.ProfessionChanged, happened)]


def test_a_field_skill_shows_a_rank():
    ranks = [
        rank_of(CATALOG, new_game(skills={"wisp": value}).state, "wisp") for value in (6, 7, 99, 100, 200)
    ]
    assert ranks == [0, 1, 14, 15, 30]


def test_with_nothing_above_dabbling_an_angler_is_a_peasant():
    game = new_game(background="peasant", skills={"swimming": 6})
    assert game.state.angler.profession == "peasant"
    game.state.skills["swimming"].uses = 100
    assert changes(rest(game)) == ["diver"]


def test_a_tie_keeps_the_present_profession_and_rank_counts_not_points():
    game = new_game(skills={"casting": 34, "swimming": 39}, xp={"cooking": 4499})  # all rank 5
    assert changes(rest(game)) == []
    game.state.skills["swimming"].value = 40
    assert changes(rest(game)) == ["diver"]
    game.state.skills["casting"].value = 46
    assert changes(rest(game)) == []


def test_a_craft_can_be_the_profession():
    game = new_game(xp={"shanties": 3499})
    assert changes(game.do(commands.Sing())) == ["singer"]


def test_an_office_overrides_every_rank():
    game = new_game(skills={"casting": 100})
    game.state.journal.tally |= {"pages": 1, "homecomings": CATALOG.rules.lessons.office_homecomings}
    assert changes(rest(game)) == []
    stats = game.world.stats
    assert changes(game.do(commands.Join("slack-tide-order"))) == ["bailiff"]
    assert game.world.stats == stats


def test_peasants_are_teal_and_officers_purple():
    def channels(profession):
        return tuple(bytes.fromhex(CATALOG.professions[profession].colour[1:]))

    red, green, blue = channels("peasant")
    assert 2 * red < min(green, blue)
    red, green, blue = channels("bailiff")
    assert green < red < blue
