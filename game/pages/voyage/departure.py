"""Before a voyage: what one is, who waits at the end of it, and what the boat takes."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine import commands, views
from game.engine.catalog import Rod, Species
from game.engine.game import Game
from game.engine.views import DepartureView
from game.pages import kit
from game.pages.facts import Details, Extra, Fact
from game.pages.page import Entry, Page
from game.pages.voyage import aboard, body, summary
from game.pages.words import Sign, Words, bad, gold, good, joined, labelled, named, price_tag, quiet, toned
from game.phrase import Phrase
from game.text import amounts
from game.text.language import say

_TO_THE_SHOP = "app.place('shop')"


def departure_page(game: Game) -> Page:
    status, past, line = views.status(game), views.journal(game).voyages, views.line(game)
    if status.epitaph:
        return Page(
            "drowned", entries=[Entry(say("Name an heir"), action="heir")], facts=[say(status.epitaph)]
        )
    if views.fight(game):
        return aboard.fight_page()
    warnings = aboard.leaving(line is not None and line.phase == "bite")
    warnings += body.before_setting_out(views.body(game))
    # The last voyage leads once it is open; until then it is only a promise.
    ordered = sorted(views.departures(game), key=lambda one: not one.last or bool(one.offer.refusal))
    entries = [
        _setting_out(departure, tide, warnings)
        for departure in ordered
        for tide in reversed(range(len(departure.tides) + 1))
    ]
    if wanted := ordered[0].rod_wanted:
        entries.append(_stronger_rod(game, ordered[0].quarry, *wanted))
    if "expedition" in views.unfolded(game):
        entries.append(_expedition(game))
    if views.pack(game).practised:
        entries.append(kit.packing_entry(game))
    supplies = [say("Stores, bandages and fittings for the boat.")]
    entries.append(Entry(say("Fit out at the shop"), facts=supplies, action=_TO_THE_SHOP, extra=True))
    if past:
        opening = labelled(say("Last time:"), summary.in_brief(game.catalog, status.name, past[0]))
    else:
        opening = _first_time(status.ironman)
    return Page("departure", entries=entries, facts=[opening], scrolls=True)


def _stronger_rod(game: Game, quarry: Species, rod: Rod, level: int) -> Entry:
    """Sell the next level of the rod in hand if that rod will do, and otherwise lead to the shop."""
    needed = Phrase("{rod} at level {level} would hold {fish:acc}.", rod=named(rod), level=level, fish=quarry)
    step = next((one for one in views.shop(game).tackle if one.in_hand and one.tackle.id == rod.id), None)
    if not step:
        return Entry(f"{say('Get a stronger rod')}…", facts=[needed], action=_TO_THE_SHOP)
    price = Sign(price_tag(step.offer), amounts.coins(step.offer.price))
    return Entry(say("Raise the rod to level {level}", level=step.level), [price], [needed], offer=step.offer)


def _expedition(game: Game) -> Entry:
    """Offer the expedition. It is promised from the second licence, and opens with the third."""
    refusal = views.outset(game).offer.refusal
    facts: list[Fact] = [
        say("The long run over several waters, which can be lost."),
        Sign("", say("See “{command}”.", command="route")),
    ]
    return Entry(f"{say('Expedition')}…", facts=facts, action="route", refusal=refusal, dim=bool(refusal))


def _first_time(ironman: bool) -> Words:
    about = say(
        "A voyage is a chart of stops: fishing, boons, strangers, bad water. The hold is sold at home, "
        "and the further you go, the more of it may wash out on the way back."
    )
    stakes = say(
        "A wreck loses the hold, and can drown you."
        if ironman
        else "A wreck loses the hold, never your tackle or skills."
    )
    return joined([about, stakes], " ")


def _setting_out(departure: DepartureView, tide: int, warnings: list[Fact]) -> Entry:
    """Offer a voyage. A listener hears the prospects once, and of each tide only what it adds."""
    facts = list(_prospects(departure))
    if tide:
        newest, *older = reversed(departure.tides[:tide])
        facts += [] if departure.last else [quiet(say("Only the last voyage opens the next tide."))]
        adds = Phrase("Tide {number} adds this. {tide}", number=tide, tide=newest.words)
        tides = [labelled(f"{say(one.name)}:", bad(say(one.words))) for one in (newest, *older)]
        facts = [Extra(*facts), Sign(tides[0], adds), Extra(*tides[1:])]
    return Entry(
        say("The last voyage") if departure.last else say("Set out"),
        [Sign(say("tide {tide}", tide=tide) if tide else "")],
        [*warnings, *facts],
        offer=replace(departure.offer, command=commands.Embark(tide, departure.last)),
        dim=bool(departure.offer.refusal),
    )


def _prospects(departure: DepartureView) -> Iterator[Fact]:
    quarry = departure.quarry
    yield Phrase("{rows} {rows:stop|stops}, with {fish} at the end.", rows=departure.rows, fish=quarry)
    if departure.rod_holds_it:
        yield good(Phrase("Your rod will hold {fish:acc}.", fish=quarry))
    else:
        heavy = Phrase(
            "It weighs up to {weight}, and your rod holds {limit}. "
            "The fight will be desperate: one slip loses it.",
            weight=amounts.weight(quarry.weight.maximum or 0),
            limit=amounts.weight(departure.rod_limit),
        )
        yield gold(heavy)
    if not departure.page_found:
        yield toned(say("Land it for a page of the logbook."), "rare")
    fitted = amounts.listed(say(one.name) for one in departure.fittings) or say("none")
    hull, hold = departure.hull, departure.hold_size
    yield Details(
        Phrase("Planks {hull}, hold {hold}. Fittings: {fitted}.", hull=hull, hold=hold, fitted=fitted)
    )
