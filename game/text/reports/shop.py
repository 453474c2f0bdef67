"""The shop: tackle, licences, fittings and supplies."""

from game.engine import views
from game.engine.catalog.base import Stat
from game.engine.game import Game
from game.text import effects
from game.text.amounts import coins, listed, weight
from game.text.language import say
from game.text.reports.base import OfferLine, Report, joined


def shop(game: Game, everything: bool = False) -> Report:
    """Of what is still out of reach, only the next rod, lure and licence, unless asked for everything."""
    stock = views.shop(game)
    yield say("You have {coins}.", coins=coins(views.status(game).coins))
    for slot, (held, level) in (("rod", stock.rod), ("lure", stock.lure)):
        yield say(
            "Your rod: {item}, level {level}." if slot == "rod" else "Your lure: {item}, level {level}.",
            item=held,
            level=level,
        )
        rack = [one for one in stock.tackle if one.slot == slot]
        yield from map(_tackle, rack if everything else rack[: 1 + any(one.in_hand for one in rack)])
    unowned = [one for one in stock.licences if not one.owned]
    yield from map(_licence, unowned if everything else unowned[:1])
    for supply in stock.supplies:
        yield OfferLine(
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
    yield from (_licence(one) for one in views.shop(game).licences if not one.here)


def fittings(game: Game) -> Report:
    stock = views.shop(game)
    yield say("The boat carries {count} {count:fitting|fittings} at once.", count=stock.fitting_places)
    for one in stock.fittings:
        if one.locked_by:
            yield say("{fitting:cap}: opened by the feat “{feat}”.", fitting=one.fitting, feat=one.locked_by)
            continue
        state = say("fitted" if one.fitted else "in the shed") if one.owned else coins(one.offer.price)
        name = say("{fitting:cap}, {state}.", fitting=one.fitting, state=state)
        yield OfferLine(joined(name, say(one.fitting.text)), one.offer)


def goal(next_up: views.Goal) -> OfferLine:
    item = (
        say("{item} to level {level}", item=next_up.item, level=next_up.level)
        if next_up.level
        else next_up.item
    )
    return OfferLine(
        say("Next to buy: {item}, for {price}.", item=item, price=coins(next_up.offer.price)), next_up.offer
    )


def _tackle(one: views.TackleView) -> OfferLine:
    changes = [_before_and_after("limit", *map(weight, one.limit))] if one.limit else []
    changes += [
        _before_and_after(stat, effects.stat_value(stat, before), effects.stat_value(stat, after))
        if before
        else effects.stat(stat, after)
        for stat, (before, after) in one.stats.items()
        if before != after
    ]
    text = say(
        "{item} to level {level}, {price}: {changes}." if one.in_hand else "{item}, {price}: {changes}.",
        item=one.tackle,
        level=one.level,
        price=coins(one.offer.price),
        changes=listed(changes),
    )
    return OfferLine(text, one.offer)


def _licence(one: views.LicenceView) -> OfferLine:
    text = joined(
        say("{water:cap}, {hours} {hours:hour|hours} away.", water=one.water, hours=one.hours)
        if one.owned
        else say("A licence for {water}, {price}.", water=one.water, price=coins(one.offer.price)),
        say("A fish is worth about {day} by day and {night} by night.", day=one.worth[0], night=one.worth[1]),
        one.too_heavy and say("{share}% of its species are too heavy for your rod.", share=one.too_heavy),
    )
    return OfferLine(text, one.offer)


def _before_and_after(what: Stat, before: str, after: str) -> str:
    return say("{what} from {before} to {after}", what=effects.stat_name(what), before=before, after=after)
