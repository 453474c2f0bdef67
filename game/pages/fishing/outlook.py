"""What there is to work towards: the day's quests and the next purchase, or the state of a voyage."""

from game.engine import views
from game.engine.game import Game
from game.pages.expedition import toll
from game.pages.voyage.ways import casts_left
from game.pages.words import DOT, Words, gold, good, joined, quiet, toned
from game.phrase import Phrase
from game.text import amounts, things
from game.text.language import say


def open_quests(game: Game) -> list[Words]:
    """Today's quests in brief, the nearest to done first."""
    today = views.quests(game).today if "quests" in views.unfolded(game) else ()
    still = sorted(
        (one for one in today if not one.done), key=lambda one: -one.quest.progress / one.quest.goal
    )
    if today and not still:
        return [good(say("all done"))]
    return [
        (quiet(things.quest(one, short=True)), toned(f" {one.quest.progress}/{one.quest.goal}", "bright"))
        for one in still
    ]


def next_purchase(game: Game, coins: int) -> Words:
    if not (goal := views.next_goal(game)):
        return ""
    item = amounts.title(
        say("{item} level {level}", item=goal.item, level=goal.level) if goal.level else say(goal.item.name)
    )
    if coins >= goal.offer.price:
        return gold(Phrase("You can buy: {item}", item=_next_tackle_in_reach(game, goal) or item))
    share = f"{100 * coins // goal.offer.price}%"
    return toned(Phrase("To buy: {item} · {share}", item=item, share=share), "quiet", share="great")


def _next_tackle_in_reach(game: Game, goal: views.Goal) -> str:
    """Name the next rod or lure, if the goal is on the way to it and the purse goes that far."""
    shop = views.shop(game)
    slots = [one.slot for one in shop.ladders if one.held is goal.item and one.in_reach == len(one.prices)]
    return next((say(one.tackle.name) for one in shop.tackle if one.slot in slots and not one.in_hand), "")


def afloat(chart: views.ChartView) -> Words:
    """The ground and the casts left there, the hold and the hull."""
    hull, most = chart.hull
    hold = Phrase(
        "Hold {count}/{size}, worth {coins}", count=len(chart.hold), size=chart.hold_size, coins=chart.worth
    )
    parts: list[Words] = [
        toned(hold, "bad" if chart.overfull else "quiet"),
        quiet(Phrase("Planks {hull}/{most}", hull=hull, most=most)),
    ]
    if chart.toll:
        parts[0] = toned(
            Phrase("Hold {count}/{size}", count=len(chart.hold), size=chart.hold_size),
            "bad" if chart.overfull else "quiet",
        )
        parts.append(toll.standing(chart.toll))
    return joined([say(chart.ground.name) if chart.ground else "", casts_left(chart), *parts], DOT)


def stop_number(chart: views.ChartView) -> Words:
    return quiet(Phrase("Stop {row} of {rows}", row=chart.row, rows=chart.rows))
