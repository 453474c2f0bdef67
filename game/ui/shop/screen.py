"""The chandlery: tackle, licences and journeys, fittings and stores."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from game.engine import views
from game.engine.catalog import Rod, Tackle
from game.engine.events import Event
from game.engine.state.angler import TOP_LEVEL
from game.phrase import N_, Phrase
from game.text import amounts, effects
from game.text.language import say
from game.ui import theme
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.scene import Look, portrait
from game.ui.widgets import Row, notes, styled
from game.ui.widgets.list_detail import Item, Page, speech
from game.ui.widgets.notes import Notes
from game.ui.widgets.pictures import goods_picture, tackle_picture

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


class ShopScreen(ListDetailScreen):
    HELP_TEXT = (
        N_("The shop opens on the cheapest thing that moves you on, so buying it is one more key."),
        N_("A rod or lure is sold only when the one before it is at level 4."),
        N_("Buy a licence, then choose it again to sail there. A journey counts as a rest."),
    )

    def pages(self) -> Sequence[Page]:
        shop = views.shop(self.game)
        tackle = speech(say(_PATTER[views.status(self.game).day % len(_PATTER)]))
        waters = speech(say("The stamp is the dear part. The water comes free."))
        boat = speech(say("Nobody ever came back to say they had too much boat."))
        return (
            Page("tackle", say("Tackle"), "shop", tackle, list(self._tackle_rows(shop))),
            Page("waters", say("Waters"), "shop", waters, [self._water_row(one) for one in shop.licences]),
            Page("boat", say("Boat"), "shop", boat, list(self._boat_rows(shop))),
        )

    def opening(self) -> str | None:
        if water := views.second_water(self.game):
            return water.id
        goal = views.next_goal(self.game)
        return goal.item.id if goal else "waters"

    def after(self, item: Item, happened: list[Event]) -> None:
        """When this rack has nothing more within reach, the cursor moves on to a goal that is."""
        here, goal = self.list_detail.item, views.next_goal(self.game)
        spent = not here or not here.offer or here.offer.refusal
        if self.list_detail.page.key == "tackle" and spent and goal and not goal.offer.refusal:
            self.list_detail.go_to(goal.item.id)
        elif self.list_detail.page.key == "tackle" and here and not here.offer:
            self.list_detail.menu.step(1)

    def _tackle_rows(self, shop: views.ShopView) -> Iterator[Row]:
        for slot, title, (held, level) in (("rod", say("Rods"), shop.rod), ("lure", say("Lures"), shop.lure)):
            yield Row(title, heading=True)
            if level == TOP_LEVEL:
                item = Item(held.id, partial(self._explain_finished, held))
                yield Row(notes.named(held), notes.pips(level, level), notes.good(say("in hand")), value=item)
            for one in (one for one in shop.tackle if one.slot == slot):
                verb = (
                    Phrase("Upgrade for {price}", price=amounts.coins(one.offer.price))
                    if one.in_hand
                    else _buy(one.offer)
                )
                item = Item(one.tackle.id, partial(self._explain_tackle, one, held), verb, one.offer)
                state = notes.pips(level, TOP_LEVEL) if one.in_hand else say("locked") if one.lock else ""
                yield Row(
                    notes.named(one.tackle), state, notes.price_tag(one.offer), value=item, dim=bool(one.lock)
                )

    def _explain_finished(self, tackle: Tackle) -> Notes:
        yield notes.heading(notes.named(tackle), say("level {level}", level=TOP_LEVEL))
        yield notes.flavour(tackle.text)
        yield from tackle_picture(tackle, self.shell.look)
        yield say("It is as good as it will ever be.")
        if isinstance(tackle, Rod):
            yield notes.good(say("Holds fish of up to {weight}.", weight=amounts.weight(tackle.limit[-1])))
        yield from notes.gains({stat: levels[-1] for stat, levels in tackle.stats.items()})

    def _explain_tackle(self, view: views.TackleView, held: Tackle) -> Notes:
        step = say("level {before} → {after}", before=view.level - 1, after=view.level)
        yield notes.heading(notes.named(view.tackle), step if view.in_hand else "")
        yield notes.flavour(view.tackle.text)
        yield from tackle_picture(view.tackle, self.shell.look)
        yield "" if view.in_hand else notes.quiet(say("In place of: {tackle}", tackle=held))
        rows = [notes.change(say("Heaviest fish"), *map(amounts.weight, view.limit))] if view.limit else []
        for stat, (before, after) in view.stats.items():
            values = effects.stat_value(stat, before), effects.stat_value(stat, after)
            rows.append(notes.change(amounts.title(effects.stat_name(stat)), *values))
        yield notes.figures(rows, right=(1, 3))
        yield from self._savings(view.offer)

    def _water_row(self, view: views.LicenceView) -> Row:
        hours, explain = amounts.duration(view.hours * 60), partial(self._explain_water, view)
        if view.here:
            return Row(
                notes.named(view.water),
                "",
                notes.good(say("you are here")),
                value=Item(view.water.id, explain),
            )
        verb = Phrase("Sail there: {time}", time=hours) if view.owned else _buy(view.offer)
        tag = Text(say("sail"), theme.KEY) if view.owned else notes.price_tag(view.offer)
        item = Item(view.water.id, explain, verb, view.offer)
        return Row(notes.named(view.water), notes.quiet(hours), tag, value=item)

    def _explain_water(self, view: views.LicenceView) -> Notes:
        yield notes.heading(notes.named(view.water), say("licensed") if view.owned else say("licence"))
        yield notes.flavour(view.water.text)
        yield from portrait(view.commonest.id, self.shell.look)
        yield ""
        day, night = (Text(amounts.coins(worth), theme.GOLD) for worth in view.worth)
        rows: list[tuple[str, str | Text]] = [(say("A catch by day"), day), (say("A catch by night"), night)]
        rows.append((say("Catches in 10 minutes"), amounts.number(view.water.pace)))
        if not view.here:
            rows.append((say("Journey"), amounts.duration(view.hours * 60)))
        yield notes.figures(rows)
        if view.too_heavy:
            yield ""
            yield notes.warning(
                Phrase("{share} of its species outweigh your rod.", share=f"{view.too_heavy}%")
            )
        if not view.owned:
            yield from self._savings(view.offer)

    def _boat_rows(self, shop: views.ShopView) -> Iterator[Row]:
        most = self.game.catalog.rules.shop.supply_limit
        for supply in shop.supplies:
            item = Item(
                supply.supply,
                partial(_explain_supply, supply, most, self.shell.look),
                _buy(supply.offer),
                supply.offer,
            )
            name = say(_SUPPLIES[supply.supply][0])
            yield Row(name, notes.pips(supply.held, most), notes.price_tag(supply.offer), value=item)
        aboard = sum(one.fitted for one in shop.fittings)
        yield Row(
            say("Fittings: {count} of {most} aboard", count=aboard, most=shop.fitting_places), heading=True
        )
        for one in sorted(shop.fittings, key=lambda one: bool(one.locked_by)):
            if one.owned:
                verb = Phrase("Take it off") if one.fitted else Phrase("Put it aboard")
                cells = "", notes.good(say("aboard")) if one.fitted else notes.quiet(say("ashore"))
            else:
                verb, cells = (
                    _buy(one.offer),
                    (say("locked") if one.locked_by else "", notes.price_tag(one.offer)),
                )
            item = Item(one.fitting.id, partial(self._explain_fitting, one), verb, one.offer)
            yield Row(notes.named(one.fitting), *cells, value=item, dim=bool(one.locked_by))

    def _explain_fitting(self, view: views.FittingView) -> Notes:
        yield notes.heading(notes.named(view.fitting), say("for voyages"))
        yield from goods_picture("boat", self.shell.look)
        yield notes.good(say(view.fitting.text))
        yield ""
        if feat := view.locked_by:
            yield styled(Phrase("{feat}: {task}", feat=feat, task=Phrase(feat.text)), task=theme.INK)
        elif not view.owned:
            rank = amounts.rank_name(self.game.catalog, view.fitting.rank)
            yield notes.quiet(say("Or build it at the bench, as a boatwright ranked {rank}.", rank=rank))
            yield from self._savings(view.offer)

    def _savings(self, offer: views.Offer) -> Notes:
        if (coins := views.status(self.game).coins) < offer.price:
            yield ""
            yield notes.quiet(say("In the purse"))
            yield notes.progress(coins, offer.price, colour=theme.GOLD)


def _buy(offer: views.Offer) -> Phrase:
    return Phrase("Buy for {price}", price=amounts.coins(offer.price))


def _explain_supply(view: views.SupplyView, most: int, look: Look) -> Notes:
    name, text = _SUPPLIES[view.supply]
    yield notes.heading(say(name), say("{done}/{whole}", done=view.held, whole=most))
    yield from goods_picture(view.supply, look)
    yield ""
    yield say(text)
