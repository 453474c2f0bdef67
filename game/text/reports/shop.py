"""The shop: tackle, licences, fittings and supplies."""

from game.engine import views
from game.engine.game import Game
from game.text import effects
from game.text.amounts import coins, listed, weight
from game.text.language import say
from game.text.reports.line import Line, Report, joined


def shop(game: Game) -> Report:
    stock = views.shop(game)
    yield say("You have {coins}.", coins=coins(views.status(game).coins))
    for held, level in (stock.rod, stock.lure):
        yield say("In hand: {item}, level {level}.", item=held, level=level)
    for one in stock.tackle:
        yield _tackle(one)
    yield from waters(game)
    for supply in stock.supplies:
        yield Line(
            say(
                "Extra stores for the next voyage, {price}. You have {held}."
                if supply.supply == "stores"
                else "A bandage, {price}. You have {held}.",
                price=coins(supply.offer.price),
                held=supply.held,
            ),
            supply.offer,
        )


def waters(game: Game) -> Report:
    for one in views.shop(game).licences:
        if one.here:
            continue
        text = joined(
            say("{water:cap}, {hours} {hours:hour|hours} away.", water=one.water, hours=one.hours)
            if one.owned
            else say("A licence for {water}, {price}.", water=one.water, price=coins(one.offer.price)),
            say(
                "A fish is worth about {day} by day and {night} by night.",
                day=one.worth[0],
                night=one.worth[1],
            ),
            one.too_heavy and say("{share}% of its species are too heavy for your rod.", share=one.too_heavy),
        )
        yield Line(text, one.offer)


def fittings(game: Game) -> Report:
    stock = views.shop(game)
    yield say("The boat carries {count} {count:fitting|fittings} at once.", count=stock.fitting_places)
    for one in stock.fittings:
        if one.locked_by:
            yield say("{fitting:cap}: opened by the feat “{feat}”.", fitting=one.fitting, feat=one.locked_by)
            continue
        state = say("fitted" if one.fitted else "in the shed") if one.owned else coins(one.offer.price)
        name = say("{fitting:cap}, {state}.", fitting=one.fitting, state=state)
        yield Line(joined(name, say(one.fitting.text)), one.offer)


def goal(next_up: views.Goal) -> Line:
    item = (
        say("{item}, level {level}", item=next_up.item, level=next_up.level)
        if next_up.level
        else next_up.item
    )
    return Line(
        say("Next to buy: {item}, for {price}.", item=item, price=coins(next_up.offer.price)), next_up.offer
    )


def _tackle(one: views.TackleView) -> Line:
    figures = [
        (effects.stat_name(stat), effects.stat_value(stat, before), effects.stat_value(stat, after))
        for stat, (before, after) in one.stats.items()
    ]
    if one.limit:
        figures.insert(0, (effects.stat_name("limit"), weight(one.limit[0]), weight(one.limit[1])))
    changes = listed(
        say("{what} from {before} to {after}", what=what, before=before, after=after)
        for what, before, after in figures
        if before != after
    )
    text = say(
        "{item} to level {level}, {price}: {changes}." if one.in_hand else "{item}, {price}: {changes}.",
        item=one.tackle,
        level=one.level,
        price=coins(one.offer.price),
        changes=changes,
    )
    return Line(text, one.offer)
