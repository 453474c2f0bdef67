"""The quest board's page: the day's three quests, and the bonus for all of them."""

from game.engine import views
from game.engine.game import Game
from game.pages import home
from game.pages.facts import Extra, Facts, Heading, Portrait, scene_setting
from game.pages.page import Entry, Page
from game.pages.words import Gauge, Ink, Sign, gold, good, only_aloud, pips, progress, quiet
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.language import say

SWAPPING = N_("You may swap one a day for another. Its progress is lost.")


def pages(game: Game) -> list[Page]:
    board = views.quests(game)
    done, count = sum(one.done for one in board.today), len(board.today)
    entries = [_quest(game, number, one) for number, one in enumerate(board.today)]
    if entries:
        adds = Phrase("The harbour adds {price}.", price=amounts.coins(board.bonus))
        facts: Facts = [Heading(say("Finish all three")), "", adds]
        cells = pips(done, count), _reward(board.bonus, done == count)
        entries += [Entry("", heading=True), Entry(say("All three"), cells, facts, key="bonus")]
    else:
        entries = [Entry(say("Nothing is posted"), facts=[say("Look again tomorrow.")], key="none", dim=True)]
    swapping = only_aloud(say(SWAPPING) if any(not one.redraw.refusal for one in board.today) else "")
    caption = (
        say("No more until tomorrow, by your own calendar. The gull looks impressed.")
        if count and done == count
        else say("Three quests a day, by your own calendar.")
    )
    others = home.pages(game)
    title = say("Today") if others else ""
    return [Page("quests", title, entries, [scene_setting(caption), swapping], "quay"), *others]


def _quest(game: Game, number: int, view: views.QuestView) -> Entry:
    quest = view.quest
    ink: Ink = "good" if view.done else "key"
    pay = Phrase(
        "Done, and paid: {price}." if view.done else "It pays {price}.", price=amounts.coins(quest.reward)
    )
    facts: Facts = [Heading(things.quest(view)), "", progress(quest.progress, quest.goal, 20, ink), pay]
    if view.species:
        habitat = quiet(things.habitat(game.catalog, view.species))
        facts = [*facts, Extra("", Portrait(view.species.id), habitat)]
    return Entry(
        Sign(things.quest(view, short=True), things.quest(view)),
        [Gauge(quest.progress, quest.goal, 8, ink), _reward(quest.reward, view.done)],
        facts,
        key=str(number),
        offer=None if view.done else view.redraw,
        verb=None if view.done else Phrase("Swap it (once a day)"),
        subject=view,
    )


def _reward(coins: int, paid: bool) -> Sign:
    return Sign(good(say("paid")) if paid else gold(amounts.number(coins)))
