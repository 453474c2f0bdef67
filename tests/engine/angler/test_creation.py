import pytest

from game.engine import commands, events, views
from game.engine.angler.skills.practice import practise
from game.engine.core.command import Refused
from game.engine.creation import Design, check_design, new_career
from tests.support import CATALOG, fresh_game, hook, new_game, only, refused, settle

TWELVE = tuple(CATALOG.skills)[-12:]


def starts(skills, **design):
    states = [fresh_game(seed, **design).state for seed in range(12)]
    return {state.skills[skill].value for state in states for skill in skills}


def test_the_default_background():
    primary, major = ("casting", "hooking", "reeling"), ("line-control", "luring", "watercraft")
    minor = ("heaving", "stealth", "rowing", "piloting", "mercantile", "medical")
    assert starts(primary) == {28, 29, 30, 31}
    assert starts(major) == {18, 19, 20, 21}
    assert starts(minor) == {13, 14, 15, 16}
    assert starts(CATALOG.skills.keys() - {*primary, *major, *minor}) == {3, 4, 5, 6}
    sheet = views.angler(fresh_game())
    assert (sheet.level, sheet.class_points, sheet.reflexes) == (1, 0, 2)
    assert fresh_game().state.angler.schools == ["anglers-guild"]


def test_the_peasant_starts_everything_low():
    assert starts(CATALOG.skills, background="peasant") == {3, 4, 5, 6}


@pytest.mark.parametrize("background", list(CATALOG.backgrounds))
def test_every_background_starts_at_level_one_within_the_points(background):
    sheet = views.angler(fresh_game(background=background))
    assert sheet.level == 1
    assert -12 <= sheet.class_points <= 40


def test_a_feat_opens_a_background():
    design = Design("Ada", "wreck-diver")
    with pytest.raises(Refused, match="A long swim"):
        check_design(CATALOG, design, feats=[])
    assert check_design(CATALOG, design, feats=["a-long-swim"]).id == "wreck-diver"


def test_ones_own_background():
    game = fresh_game(skills=TWELVE, perks=("quick-wrists",))
    assert game.state.upbringing.primary == TWELVE[:3]
    assert game.world.stats["reel"] > fresh_game(skills=TWELVE).world.stats["reel"]
    assert views.angler(game).class_multiplier > 1


@pytest.mark.parametrize(
    ("design", "reason"),
    [
        (Design(" "), "A name has"),
        (Design("Ada", reflexes=5), "Reflexes run from 0 to 4"),
        (Design("Ada", "pirate"), "There is no “pirate”"),
        (Design("Ada", skills=TWELVE[:11]), "each once"),
        (Design("Ada", skills=(*TWELVE[:11], TWELVE[0])), "each once"),
        (Design("Ada", "angler", skills=TWELVE), "not both"),
        (Design("Ada", skills=TWELVE, perks=("jonah", "born-lucky")), "does not go with"),
        (Design("Ada", skills=TWELVE, perks=("jonah", "jonah")), "only once"),
        (
            Design("Ada", skills=TWELVE, perks=tuple(k for k, v in CATALOG.perks.items() if v.points < 0)),
            "from -12 to 40",
        ),
    ],
)
def test_a_design_that_breaks_the_rules_is_refused(design, reason):
    with pytest.raises(Refused, match=reason):
        new_career(CATALOG, 1, design)


def test_traits_never_clash_and_all_turn_up():
    rolled = [fresh_game(seed).state.upbringing.traits for seed in range(80)]
    assert {trait for traits in rolled for trait in traits} == set(CATALOG.traits)
    assert not any(set(CATALOG.traits[one].excludes) & set(traits) for traits in rolled for one in traits)


def test_slow_reflexes_make_tells_long():
    def tell(reflexes):
        game = new_game(reflexes=reflexes)
        hook(game, "roach")
        return game.state.fishing.fight.length

    assert tell(0) < tell(2) < tell(4)


def test_an_attribute_is_trained_by_one_activity_and_helps_another():
    game = new_game()
    reel = game.world.stats["reel"]
    for _ in range(10 * CATALOG.rules.growth.attribute_practice):
        practise(game.world, "climbing", 1)
    assert {event.attribute.id for event in only(events.AttributeRose, settle(game))} == {"strength"}
    assert game.world.stats["reel"] > reel


def test_points_are_spent_on_attributes():
    game = new_game()
    game.state.angler.points, game.state.attributes["wits"].value = 5, 97
    for points in (0, 6):
        assert "You have 5 points" in refused(game, commands.SpendPoints("strength", points))
    assert refused(game, commands.SpendPoints("wits", 4)) == "Wits stops at 100."
    game.do(commands.SpendPoints("wits", 3))
    assert (game.state.angler.points, game.state.attributes["wits"].value) == (2, 100)
