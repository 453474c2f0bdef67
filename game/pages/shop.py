"""The shop's pages: tackle, licences and journeys, and the boat's supplies and fittings."""

from collections.abc import Iterator

from game.engine import views
from game.engine.catalog import Rod, Tackle
from game.engine.game import Game
from game.engine.state.angler import TOP_LEVEL
from game.pages.facts import (
    Alert,
    Extra,
    Fact,
    Facts,
    Figures,
    Goods,
    Heading,
    Portrait,
    Shift,
    flavour,
    gains,
    speech,
)
from game.pages.page import Entry, Page
from game.pages.words import Sign, Words, gold, good, named, out_of, pips, price_tag, progress, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts, effects
from game.text.language import say

_PATTER = (
    N_("Your grandfather owed me fourpence. I don't mention it."),
    N_("Buy it for the fish you want, not the fish you have."),
    N_("It catches anglers. With luck it will go on to fish."),
    N_("No refunds. The last one came back with a pike on it."),
)
_SUPPLIES = {
    "stores": (
        N_("Extra stores"),
        N_("Food and water for the next voyage, on top of what the boat carries."),
    ),
    "bandages": (N_("Bandages"), N_("One cures every wound at once. Use it from the angler's sheet.")),
}


def pages(game: Game) -> list[Page]:
    shop, status = views.shop(game), views.status(game)
    patter = speech(say(_PATTER[status.day % len(_PATTER)]))
    stamp = speech(say("The stamp is the dear part. The water comes free."))
    boat = speech(say("Nobody ever came back to say they had too much boat."))
    return [
        Page("tackle", say("Tackle"), _racks(shop, status.coins), [patter], "shop", start=_start(game, shop)),
        Page("waters", say("Waters"), (_water(one, status.coins) for one in shop.licences), [stamp], "shop"),
        Page("boat", say("Boat"), _boat(game, shop, status.coins), [boat], "shop"),
    ]


def _start(game: Game, shop: views.ShopView) -> str:
    next_up = views.next_goal(game)
    return next_up.item.id if next_up else shop.licences[0].water.id


def goal(next_up: views.Goal) -> Entry:
    item = (
        say("{item} to level {level}", item=next_up.item, level=next_up.level)
        if next_up.level
        else next_up.item
    )
    price = amounts.coins(next_up.offer.price)
    return Entry(Phrase("Next to buy: {item}, for {price}.", item=item, price=price), offer=next_up.offer)


def _racks(shop: views.ShopView, coins: int) -> Iterator[Entry]:
    for slot, title, (held, level) in (("rod", say("Rods"), shop.rod), ("lure", say("Lures"), shop.lure)):
        yield Entry(title, heading=True)
        if level == TOP_LEVEL:
            yield Entry(named(held), [pips(level, level), good(say("in hand"))], _finished(held), key=held.id)
        for place, one in enumerate(one for one in shop.tackle if one.slot == slot):
            upgrade = Phrase("Upgrade for {price}", price=amounts.coins(one.offer.price))
            state = pips(level, TOP_LEVEL) if one.in_hand else Sign(say("locked") if one.lock else "")
            yield Entry(
                named(one.tackle),
                [state, price_tag(one.offer)],
                [*_tackle(one, held), _savings(one.offer, coins)],
                key=one.tackle.id,
                offer=one.offer,
                verb=upgrade if one.in_hand else _buy(one.offer),
                dim=bool(one.lock),
                extra=place > (level < TOP_LEVEL),
            )


def _finished(tackle: Tackle) -> Facts:
    yield Heading(named(tackle), say("level {level}", level=TOP_LEVEL))
    yield flavour(tackle.text)
    yield Goods(tackle.id)
    yield say("It is at its top level already.")
    if isinstance(tackle, Rod):
        yield good(say("Holds fish of up to {weight}.", weight=amounts.weight(tackle.limit[-1])))
    yield Extra(*gains({stat: levels[-1] for stat, levels in tackle.stats.items()}))


def _tackle(view: views.TackleView, held: Tackle) -> Facts:
    step = say("level {before} → {after}", before=view.level - 1, after=view.level)
    yield Heading(named(view.tackle), Sign(step if view.in_hand else ""))
    yield flavour(view.tackle.text)
    yield Goods(view.tackle.id)
    yield "" if view.in_hand else Extra(quiet(say("In place of: {tackle}", tackle=held)))
    rows = [Shift(say("Heaviest fish"), *map(amounts.weight, view.limit))] if view.limit else []
    for stat, (before, after) in view.stats.items():
        values = effects.stat_value(stat, before), effects.stat_value(stat, after)
        rows.append(Shift(amounts.title(effects.stat_name(stat)), *values))
    yield Figures(rows)


def _water(view: views.LicenceView, coins: int) -> Entry:
    name, facts = named(view.water), [*_licence(view), _savings(view.offer, coins)]
    if view.here:
        return Entry(name, ["", good(say("you are here"))], facts, key=view.water.id)
    hours = amounts.duration(view.hours * 60)
    verb = Phrase("Sail there: {time}", time=hours) if view.owned else _buy(view.offer)
    tag = Sign(toned(say("sail"), "key")) if view.owned else price_tag(view.offer)
    licence = Sign(quiet(hours), say("licensed") if view.owned else say("licence"))
    return Entry(name, [licence, tag], facts, key=view.water.id, offer=view.offer, verb=verb)


def _licence(view: views.LicenceView) -> Facts:
    yield Heading(named(view.water), say("licensed") if view.owned else say("licence"))
    yield flavour(view.water.text)
    yield Portrait(view.commonest.id)
    yield ""
    day, night = (gold(amounts.number(worth)) for worth in view.worth)
    rows: list[tuple[str, Words]] = [(say("A catch, day / night"), (day, " / ", night))]
    rows.append((say("Catches in 10 minutes"), amounts.number(view.water.pace)))
    if not view.here:
        rows.append((say("Journey"), amounts.duration(view.hours * 60)))
    yield Figures(rows)
    if view.too_heavy:
        yield ""
        yield Alert(Phrase("{share} of its species outweigh your rod.", share=f"{view.too_heavy}%"))


def _boat(game: Game, shop: views.ShopView, coins: int) -> Iterator[Entry]:
    most = game.catalog.rules.shop.supply_limit
    for one in shop.supplies:
        name, text = map(say, _SUPPLIES[one.supply])
        facts: Facts = [Heading(name, out_of(one.held, most)), Goods(one.supply), "", Extra(text)]
        cells = pips(one.held, most), price_tag(one.offer)
        yield Entry(name, cells, facts, key=one.supply, offer=one.offer, verb=_buy(one.offer))
    aboard = sum(one.fitted for one in shop.fittings)
    yield Entry(
        say("Fittings: {count} of {most} aboard", count=aboard, most=shop.fitting_places), heading=True
    )
    yield from (
        _fitting(game, one, coins) for one in sorted(shop.fittings, key=lambda one: bool(one.locked_by))
    )


def _fitting(game: Game, view: views.FittingView, coins: int) -> Entry:
    fitting = view.fitting
    facts: list[Fact] = [
        Heading(named(fitting), say("for voyages")),
        Goods("boat"),
        good(say(fitting.text)),
        "",
    ]
    verb = _buy(view.offer)
    cells: list[Words] = [Sign(say("locked") if view.locked_by else ""), price_tag(view.offer)]
    if view.owned:
        verb = Phrase("Take it off") if view.fitted else Phrase("Put it aboard")
        cells = ["", good(say("aboard")) if view.fitted else quiet(say("ashore"))]
    if feat := view.locked_by:
        facts.append(toned(Phrase("{feat}: {task}", feat=feat, task=Phrase(feat.text)), task="plain"))
    elif not view.owned:
        rank = amounts.rank_name(game.catalog, fitting.rank)
        facts.append(Extra(quiet(say("Or build it at the bench, as a boatwright ranked {rank}.", rank=rank))))
        facts.append(_savings(view.offer, coins))
    return Entry(
        named(fitting), cells, facts, key=fitting.id, offer=view.offer, verb=verb, dim=bool(view.locked_by)
    )


def _savings(offer: views.Offer, coins: int) -> Extra:
    if coins >= offer.price:
        return Extra()
    return Extra("", quiet(say("In the purse")), progress(coins, offer.price, ink="great"))


def _buy(offer: views.Offer) -> Phrase:
    return Phrase("Buy for {price}", price=amounts.coins(offer.price))
