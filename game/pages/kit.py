"""The kit: what each ware does, packing it in harbour, and spending it on a voyage."""

from collections.abc import Iterator

from game.engine import catalog, views
from game.engine.game import Game
from game.engine.harbour.wares import dish_of
from game.engine.state.harbour import WARE_KINDS, WareKind
from game.engine.views import ChartView, KitView, WareView
from game.pages.facts import Extra, Fact, Figures, Heading
from game.pages.page import Entry
from game.pages.words import DOT, Sign, Words, gold, good, joined, named, out_of, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_KINDS: dict[WareKind, str] = {
    "fly": N_("Fly"),
    "dish": N_("Dish"),
    "trophy": N_("Trophy"),
    "shanty": N_("Shanty"),
}
_PURPOSES: dict[WareKind, str] = {
    "fly": N_("Calls its fish to a ground."),
    "dish": N_("A boon for some stops."),
    "trophy": N_("A second boon at a shrine, or coins from a peddler."),
    "shanty": N_("Free rerolls on the way home."),
}
_NO_SALVAGE, _NO_CATCH = N_("needs salvage"), N_("needs a catch, and its price")
# The craft that makes each, and what it lacks when it cannot.
_MAKERS: dict[WareKind, tuple[str, str]] = {
    "fly": ("fly-tying", _NO_SALVAGE),
    "dish": ("cooking", _NO_CATCH),
    "trophy": ("taxidermy", _NO_CATCH),
    "shanty": ("shanties", N_("the inn will hear one later")),
}
_PLANKS_DO = N_("They take the hull's first blows.")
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
    return ware.dish.words if ware.dish else Phrase(_PURPOSES[ware.kind])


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


def packing_entry(game: Game, at_the_bench: bool = False) -> Entry:
    """What is in the kit, and what one key would add. The bench has room to say what each thing does."""
    kit, packing = views.kit(game), views.pack(game)
    slots, time = (
        list(_slots(game, kit, packing)),
        amounts.duration(packing.minutes) if packing.minutes else "",
    )
    price = amounts.coins(packing.offer.price)
    verb = (
        Phrase("Make the rest, for {price}", price=price) if packing.offer.price else Phrase("Make the rest")
    )
    facts: list[Fact] = []
    if at_the_bench:
        facts.append(Heading(say("For the next voyage"), time))
        for name, state, does in slots:
            facts += [(toned(name, "bright"), Sign(" ", ": "), state), Extra(quiet(does))]
    else:
        facts.append(Figures([slot[:2] for slot in slots]))
        facts += [Extra(joined([verb, time], DOT))] if packing.jobs else []
    offer, cells = packing.offer if packing.jobs else None, [out_of(count(kit), SLOTS)]
    return Entry(say("Pack the kit"), cells, facts, key="kit", offer=offer, verb=verb if offer else None)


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
        facts = [say(_PLANKS_DO)]
        yield Entry(say("Spare planks"), [str(kit.planks)], facts, key="planks", action="back")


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
            gets = say(
                "A boon by chance, and then you choose another." if ware.gift else "You choose another boon."
            )
            entries.append(Entry(say("Leave your trophy"), [Sign(gold("◆"))], [good(gets)], offer=offer))
    return entries


def _slots(game: Game, kit: KitView, packing: views.PackingView) -> Iterator[tuple[str, Words, str]]:
    """For each place in the kit: its name; what is in it, would be made or is lacking; and what that does."""
    packed, planned = {ware.kind: ware for ware, _ in kit.wares}, {one.id: to for one, to in packing.jobs}
    for kind, (craft, lack) in _MAKERS.items():
        ware, fish = packed.get(kind), game.catalog.species.get(planned.get(craft, ""))
        dish = ware.dish if ware else dish_of(game.catalog, fish) if fish and kind == "dish" else None
        state = _lacking(lack)
        if craft in planned:
            state = _to_make(dish or fish)
        elif ware:
            state = Sign("● "), good(subject_of(ware) or measure(ware)), quiet(f", {say(ware.grade.name)}")
        yield say(_KINDS[kind]), state, say(dish.words if dish else _PURPOSES[kind])
    state = _to_make(None) if "boatwright" in planned else _lacking(_NO_SALVAGE)
    yield say("Planks"), (Sign("● "), good(str(kit.planks))) if kit.planks else state, say(_PLANKS_DO)


def _to_make(thing: catalog.Entry | None) -> Words:
    return Sign(gold("+ ")), gold(say("to make: {thing}", thing=named(thing)) if thing else say("to make"))


def _lacking(what: str) -> Words:
    return Sign(quiet("○ ")), quiet(say(what))
