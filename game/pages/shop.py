"""The shop's pages: tackle, licences and journeys, and the boat's supplies and fittings."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine import views
from game.engine.catalog import Tackle
from game.engine.game import Game
from game.engine.state.angler import TOP_LEVEL
from game.pages.facts import (
    Alert,
    Details,
    Extra,
    Fact,
    Facts,
    Figures,
    Goods,
    Heading,
    Portrait,
    Shift,
    flavour,
    speech,
)
from game.pages.page import Entry, Page
from game.pages.words import (
    Gauge,
    Sign,
    Words,
    good,
    named,
    pips,
    price_tag,
    quiet,
    toned,
)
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
    """Whatever is not of use soon is an extra entry."""
    shop, day = views.shop(game), views.status(game).day
    patter = speech(say(_PATTER[day % len(_PATTER)]))
    stamp = speech(say("The stamp is the dear part. The water comes free."))
    boat = speech(say("Nobody ever came back to say they had too much boat."))
    racks = [entry for ladder in shop.ladders for entry in _rack(game, shop, ladder)]
    return [
        Page("tackle", say("Tackle"), racks, [patter], "shop", start=start(game)),
        Page("waters", say("Waters"), (_water(game, shop, one) for one in shop.licences), [stamp], "shop"),
        Page("boat", say("Boat"), _boat(game, shop), [boat], "shop"),
    ]


def start(game: Game) -> str:
    """Give the key of the next thing to buy, or of the next rod or lure if the purse goes further."""
    shop, next_up = views.shop(game), views.next_goal(game)
    if not next_up:
        return shop.licences[0].water.id
    far = [one.slot for one in shop.ladders if one.first == next_up.offer.command and one.in_reach > 1]
    return next(
        (one.tackle.id for one in shop.tackle if one.slot in far and not one.in_hand), next_up.item.id
    )


def goal(next_up: views.Goal) -> Entry:
    item = (
        say("{item} to level {level}", item=next_up.item, level=next_up.level)
        if next_up.level
        else next_up.item
    )
    price = amounts.coins(next_up.offer.price)
    return Entry(Phrase("Next to buy: {item}, for {price}.", item=item, price=price), offer=next_up.offer)


def _rack(game: Game, shop: views.ShopView, ladder: views.LadderView) -> Iterator[Entry]:
    held, level = ladder.held, pips(ladder.level, TOP_LEVEL)
    rows = [one for one in shop.tackle if one.slot == ladder.slot]
    yield Entry(say("Rods") if ladder.slot == "rod" else say("Lures"), heading=True)
    if ladder.level == TOP_LEVEL:
        facts: Facts = [*_shown(held), say("It is at its top level already.")]
        yield Entry(named(held), [level, good(say("in hand"))], facts, key=held.id)
    else:
        one = rows.pop(0)
        step = Sign(say("level {before} → {after}", before=ladder.level, after=one.level))
        verb = Phrase("Upgrade for {price}", price=amounts.coins(one.offer.price))
        facts = [*_shown(held, step), *_effects(game, one)]
        yield Entry(
            named(held), [level, price_tag(one.offer)], facts, key=held.id, offer=one.offer, verb=verb
        )
    if rows:
        yield _climb(game, ladder, rows[0])
    for one in rows[1:]:
        facts, cells = [*_shown(one.tackle), *_effects(game, one)], ("", price_tag(one.offer))
        key, verb = one.tackle.id, _buy(one.offer)
        yield Entry(
            named(one.tackle), cells, facts, key=key, offer=one.offer, verb=verb, dim=True, extra=True
        )


def _climb(game: Game, ladder: views.LadderView, view: views.TackleView) -> Entry:
    """Build the next rod's or lure's row. Its price includes the upgrades on the way."""
    facts, offer, verb = [*_shown(view.tackle), *_effects(game, view)], view.offer, _buy(view.offer)
    whole, price = sum(ladder.prices), amounts.coins(ladder.offer.price)
    if ladder.level < TOP_LEVEL:
        offer, reached = ladder.offer, ladder.level + max(1, ladder.in_reach)
        verb = (
            Phrase("Buy it and the upgrades for {price}", price=price)
            if reached > TOP_LEVEL
            else Phrase(
                "Bring {tackle} to level {level} for {price}", tackle=ladder.held, level=reached, price=price
            )
        )
        if (short := offer.price - views.status(game).coins) > 0:
            offer = replace(
                offer,
                refusal=Phrase(
                    "The first upgrade on the way needs {price} more.", price=amounts.coins(short)
                ),
            )
        first = Phrase(
            "Its price includes bringing {tackle} to level {level}.", tackle=ladder.held, level=TOP_LEVEL
        )
        facts += ["", quiet(first), Details(quiet(" + ".join(map(amounts.number, ladder.prices))))]
    tag = toned(amounts.number(whole), "great" if ladder.in_reach == len(ladder.prices) else "quiet")
    cells = [
        Sign(Gauge(views.status(game).coins, whole, TOP_LEVEL, "great")),
        Sign(tag, amounts.coins(whole)),
    ]
    return Entry(named(view.tackle), cells, facts, key=view.tackle.id, offer=offer, verb=verb)


def _shown(tackle: Tackle, aside: Words = "") -> Facts:
    return Heading(named(tackle), aside), flavour(tackle.text), Goods(tackle.id)


def _effects(game: Game, view: views.TackleView) -> Facts:
    pay = Shift(
        say("Coins a minute"), *(amounts.number(views.income(game, tackle=one)) for one in (None, view))
    )
    limit = [Shift(say("Heaviest fish"), *map(amounts.weight, view.limit))] if view.limit else []
    stats = [
        Shift(amounts.title(effects.stat_name(stat)), *(effects.stat_value(stat, one) for one in change))
        for stat, change in view.stats.items()
    ]
    if view.slot == "lure" and not view.in_hand:  # it draws other fish, so its pay depends on the water
        return [Figures(stats)]
    return Figures([pay, *limit]), Details(Figures(stats))


def _water(game: Game, shop: views.ShopView, view: views.LicenceView) -> Entry:
    name, pay = named(view.water), views.income(game, view.water)
    facts: list[Fact] = [Heading(name), flavour(view.water.text), Portrait(view.commonest.id), ""]
    if pay:
        facts.append(toned(Phrase("About {pay} coins a minute, with your tackle.", pay=pay), pay="great"))
    if pay and not view.here:
        facts.append(quiet(say("Here: about {pay}.", pay=views.income(game))))
    if view.too_heavy:
        facts.append(Alert(Phrase("{share} of its species outweigh your rod.", share=f"{view.too_heavy}%")))
    if view.here:
        return Entry(name, [good(say("you are here"))], facts, key=view.water.id)
    verb = Phrase("Sail there: {time}", time=amounts.duration(view.hours * 60))
    if view.owned:
        return Entry(
            name, [Sign(toned(say("sail"), "key"))], facts, key=view.water.id, offer=view.offer, verb=verb
        )
    verb = Phrase("Buy its licence for {price}", price=amounts.coins(view.offer.price))
    cells, far = [price_tag(view.offer)], _far_off(shop, view.offer)
    return Entry(name, cells, facts, key=view.water.id, offer=view.offer, verb=verb, extra=far)


def _far_off(shop: views.ShopView, offer: views.Offer) -> bool:
    """Tell whether something is out of reach, and dearer than the next licence."""
    licence = next((one.offer for one in shop.licences if not one.owned), offer)
    return bool(offer.refusal) and offer.price > licence.price


def _boat(game: Game, shop: views.ShopView) -> Iterator[Entry]:
    most, later = game.catalog.rules.shop.supply_limit, "chart" not in views.unfolded(game)
    for one in shop.supplies:
        name, text = map(say, _SUPPLIES[one.supply])
        facts: Facts = [Heading(name), Goods(one.supply), "", Extra(text)]
        cells = pips(one.held, most), price_tag(one.offer)
        yield Entry(name, cells, facts, key=one.supply, offer=one.offer, verb=_buy(one.offer), extra=later)
    fittings = [
        _fitting(shop, one, later) for one in sorted(shop.fittings, key=lambda one: bool(one.locked_by))
    ]
    aboard = sum(one.fitted for one in shop.fittings)
    title = say("Fittings: {count} of {most} aboard", count=aboard, most=shop.fitting_places)
    yield Entry(title, heading=True, extra=all(one.extra for one in fittings))
    yield from fittings


def _fitting(shop: views.ShopView, view: views.FittingView, too_soon: bool) -> Entry:
    fitting, feat = view.fitting, view.locked_by
    facts: list[Fact] = [Heading(named(fitting), say("for voyages")), Goods("boat"), good(say(fitting.text))]
    verb, later = _buy(view.offer), too_soon or bool(feat) or _far_off(shop, view.offer)
    cells: list[Words] = [Sign(say("locked") if feat else ""), price_tag(view.offer)]
    if view.owned:
        verb, later = Phrase("Take it off") if view.fitted else Phrase("Put it aboard"), False
        cells = ["", good(say("aboard")) if view.fitted else quiet(say("ashore"))]
    if feat:
        facts += ["", toned(Phrase("{feat}: {task}", feat=feat, task=Phrase(feat.text)), task="plain")]
    return Entry(named(fitting), cells, facts, key=fitting.id, offer=view.offer, verb=verb, extra=later)


def _buy(offer: views.Offer) -> Phrase:
    return Phrase("Buy for {price}", price=amounts.coins(offer.price))
