from contextlib import asynccontextmanager

from game.engine.creation import new_career
from game.ui.new_angler.screen import NewAnglerScreen
from tests.ui.harness import catalog, playing


@asynccontextmanager
async def making(feats=()):
    made = []
    async with playing() as player:
        player.app.push_screen(NewAnglerScreen(feats), made.append)
        await player.settle()
        yield player, made


async def test_a_name_and_enter_start_the_default_career():
    async with making() as (player, made):
        await player.press(*"[/sd", "left", "a", "enter")
    assert [(design.name, design.background, design.ironman) for design in made] == [
        ("[/sad", "angler", False)
    ]


async def test_a_locked_background_shows_its_feat_and_one_that_is_opened_can_be_taken():
    async with making({"a-civil-tongue"}) as (player, made):
        await player.press("down", "enter", "end", "enter")
        assert catalog().feats["five-pages"].name in player.text
        await player.press("up", "enter", "enter")
    assert [design.background for design in made] == ["foundling"]


async def test_a_background_of_ones_own_shows_its_multiplier_as_it_changes():
    async with making() as (player, made):
        await player.press("down", "right", "right", "enter", "end", "enter", "right")
        assert "Your own, class multiplier ×0.92" in player.text
        await player.press("enter")
        assert "×0.92" not in player.text
        await player.press("right", "end", "enter", "up", "enter", "home", "enter")
    state = new_career(catalog(), 1, made[0])
    assert state.upbringing.primary == ("siren", "hooking", "reeling")
    assert (state.upbringing.perks, state.upbringing.reflexes, state.angler.ironman) == (
        ["quick-wrists"],
        3,
        True,
    )


async def test_too_many_drawbacks_are_refused_with_the_reason():
    async with making() as (player, made):
        await player.press("down", "left", *["up", "enter"] * 5, "tab", "enter")
        assert "it must" in player.text
    assert not made
