"""What there is to work towards: the day's quests and the next purchase, or the state of a voyage."""

from game.engine import views
from game.engine.game import Game
from game.pages.words import DOT, Words, gold, good, joined, quiet, toned
from game.phrase import Phrase
from game.text import amounts, things
from game.text.language import say


def open_quests(game: Game) -> list[Words]:
    """Today's quests in brief, the nearest to done first."""
    today = views.quests(game).today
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
        return gold(Phrase("You can buy: {item}", item=item))
    share = f"{100 * coins // goal.offer.price}%"
    return toned(Phrase("Next: {item} · {share}", item=item, share=share), "quiet", share="great")


def afloat(chart: views.ChartView) -> Words:
    """The hold, the hull, and the fish left at this stop."""
    hull, most = chart.hull
    hold = Phrase(
        "Hold {count}/{size}, worth {coins}", count=len(chart.hold), size=chart.hold_size, coins=chart.worth
    )
    parts = [
        toned(hold, "bad" if chart.overfull else "quiet"),
        quiet(Phrase("Hull {hull}/{most}", hull=hull, most=most)),
    ]
    return joined([*parts, fish_left(chart)], DOT)


def fish_left(chart: views.ChartView) -> Words:
    left = Phrase("{count} {count:fish|fish} left here", count=chart.fish_here)
    return quiet(left) if chart.fish_here else ""


def stop_number(chart: views.ChartView) -> Words:
    return quiet(Phrase("Stop {row} of {rows}", row=chart.row, rows=chart.rows))
