"""The kit: what each ware does, packing it in harbour, and spending it on a voyage."""

from collections.abc import Iterator

from game.engine import views
from game.engine.game import Game
from game.engine.harbour.wares import dish_of
from game.engine.state.harbour import WARE_KINDS, WareKind
from game.engine.views import ChartView, KitView, WareView
from game.pages.facts import Extra, Fact, Figures
from game.pages.page import Entry
from game.pages.words import Sign, Words, gold, good, named, out_of, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_KINDS: dict[WareKind, str] = {
    "fly": N_("Fly"),
    "dish": N_("Dish"),
    "trophy": N_("Trophy"),
    "shanty": N_("Shanty"),
}
_PLANKS = N_("Spare planks")
_WHEN: dict[WareKind, str] = {
    "fly": N_("It comes at this ground, or else at the next."),
    "dish": N_("Eating also eases fatigue."),
    "shanty": N_("Or sing it now instead: +{spirits} spirits."),
}
SLOTS = len(WARE_KINDS) + 1  # with the planks


def subject_of(ware: WareView) -> str:
    """The dish, or the fish; nothing for a shanty."""
    thing = ware.dish or ware.species
    return named(thing) if thing else ""


def purpose(ware: WareView) -> Phrase:
    """What a ware does on a voyage, at any grade."""
    if ware.dish:
        return ware.dish.words
    if ware.kind == "fly":
        return Phrase("Calls one fish to a ground: {fish}.", fish=ware.species)
    if ware.kind == "trophy":
        return Phrase("A second pick of boons at a shrine, or coins from a peddler.")
    return Phrase("Rerolls on the way home, that cost no store.")


def measure(ware: WareView) -> str:
    """What its grade makes of it."""
    if ware.kind == "fly":
        return f"{amounts.weight(ware.grams)}, ~{amounts.number(ware.coins)}"
    if ware.kind == "dish":
        return say("{rows} {rows:stop|stops}", rows=ware.rows)
    if ware.kind == "trophy":
        coins = amounts.number(ware.coins)
        return say("{price}; +1 boon", price=coins) if ware.gift else amounts.coins(ware.coins)
    return say("{count} {count:reroll|rerolls}", count=ware.rerolls)


def count(kit: KitView) -> int:
    return len(kit.wares) + bool(kit.planks)


def packing_entry(game: Game, *opening: Fact) -> Entry:
    """What is in the kit, and what one key would add. It is the same at the bench and on setting out."""
    kit, packing = views.kit(game), views.pack(game)
    rows = list(_slots(game, kit, packing))
    price, time = amounts.coins(packing.offer.price), amounts.duration(packing.minutes)
    verb = (
        Phrase("Make the rest: {price}, {time}", price=price, time=time)
        if packing.minutes
        else Phrase("Sing")
    )
    offer = packing.offer if packing.jobs else None
    facts = [*opening, Figures(rows), *([Extra(toned(verb, "bright"))] if offer and not opening else [])]
    return Entry(
        say("Pack the kit"),
        [out_of(count(kit), SLOTS)],
        facts,
        key="kit",
        offer=offer,
        verb=verb if offer else None,
    )


def ware_entries(kit: KitView) -> Iterator[Entry]:
    """On a voyage: what is left to spend, and what is at work."""
    for ware, offer in kit.wares:
        label = ": ".join(filter(None, (say(_KINDS[ware.kind]), subject_of(ware))))
        facts: list[Fact] = [toned(purpose(ware), "bright"), f"{named(ware.grade)}: {measure(ware)}"]
        if ware.kind in _WHEN:
            facts.append(quiet(say(_WHEN[ware.kind], spirits=ware.spirits)))
        yield Entry(label, facts=facts, key=ware.kind, offer=offer, dim=bool(offer.refusal))
    if kit.fly:
        called = Phrase("The fly is on. At the next ground it will call: {fish}.", fish=kit.fly)
        yield Entry(say(_KINDS["fly"]), [Sign(good(say("tied on")))], [called], key="tied", action="back")
    if kit.eaten:
        dish, stops = kit.eaten
        lasts = good(say("{rows} {rows:stop|stops}", rows=stops) if stops else say("this stop"))
        yield Entry(named(dish), [lasts], [dish.words], key="eaten", action="back")
    if kit.planks:
        facts = [say("They are part of the hull, and take the first blows.")]
        yield Entry(say(_PLANKS), [str(kit.planks)], facts, key="planks", action="back")


def trophy_entries(chart: ChartView) -> list[Entry]:
    """Among a stop's own choices, where the trophy is wanted."""
    entries = []
    for ware, offer in chart.kit.wares if chart.kit else ():
        if ware.kind != "trophy" or offer.refusal:
            continue
        if chart.here == "peddler":
            facts: list[Fact] = [good(amounts.coins(ware.coins))]
            entries.append(Entry(say("Sell your trophy"), [Sign(gold("+"))], facts, offer=offer))
        else:
            gets = say("A boon by chance, and then another pick." if ware.gift else "Another pick of boons.")
            entries.append(Entry(say("Leave your trophy"), [Sign(gold("◆"))], [good(gets)], offer=offer))
    return entries


def _slots(game: Game, kit: KitView, packing: views.PackingView) -> Iterator[tuple[str, Words]]:
    """A row for each place in the kit: what is in it, or what would be made, or what is lacking."""
    packed, planned = {ware.kind: ware for ware, _ in kit.wares}, {one.id: to for one, to in packing.jobs}
    salvage, catch = N_("needs salvage"), N_("needs a catch, and its price")
    makers: dict[WareKind, tuple[str, str]] = {
        "fly": ("fly-tying", salvage),
        "dish": ("cooking", catch),
        "trophy": ("taxidermy", catch),
        "shanty": ("shanties", N_("the inn will hear one later")),
    }
    for kind, (craft, lack) in makers.items():
        ware, fish = packed.get(kind), game.catalog.species.get(planned.get(craft, ""))
        if craft in planned:
            thing = dish_of(game.catalog, fish) if fish and kind == "dish" else fish
            yield say(_KINDS[kind]), _to_make(named(thing) if thing else "")
        elif ware:
            yield (
                say(_KINDS[kind]),
                (Sign("● "), good(subject_of(ware) or measure(ware)), quiet(f", {say(ware.grade.name)}")),
            )
        else:
            yield say(_KINDS[kind]), (Sign(quiet("○ ")), quiet(say(lack)))
    if kit.planks:
        yield say("Planks"), (Sign("● "), good(str(kit.planks)))
    else:
        yield (
            say("Planks"),
            _to_make("") if "boatwright" in planned else (Sign(quiet("○ ")), quiet(say(salvage))),
        )


def _to_make(thing: str) -> Words:
    return Sign(gold("+ ")), gold(say("to make: {thing}", thing=thing) if thing else say("to make"))
