"""A lock: what it sells, what there is to pay with, and what the next leg asks."""

from collections.abc import Iterator

from game.engine import views
from game.engine.catalog import Boon, Rod, Skill
from game.engine.game import Game
from game.engine.views import ExpeditionView, LockView, LockWareView
from game.pages.expedition import route, toll
from game.pages.facts import Extra, Fact
from game.pages.page import Entry, Page
from game.pages.voyage import build
from game.pages.voyage.boat import boon_name
from game.pages.words import Sign, Toned, Words, gold, good, joined, named, out_of, price_tag, quiet
from game.phrase import Phrase
from game.text import amounts, effects
from game.text.language import say


def lock_page(game: Game, run: ExpeditionView, lock: LockView) -> Page:
    """List the wares, whose `subject` is a LockWareView, and then the way on."""
    ahead = run.legs[run.next.leg - 1]
    onward = Entry(
        say("Row on to {water:acc}", water=ahead.water),
        facts=[*route.prospects(ahead), Extra(quiet(say("The lock-keeper fills your stores.")))],
        key="onward",
        offer=lock.onward,
    )
    wares = (_ware(game, run, lock, ware) for ware in lock.wares)
    return Page(f"lock {run.next.leg}", entries=[*wares, onward], facts=_header(run))


def receipt(run: ExpeditionView) -> Phrase:
    behind = run.legs[run.next.leg - 2].done
    assert behind
    return Phrase(
        "The hold fetches {takings}, and the toll takes {toll}.", takings=behind.takings, toll=behind.toll
    )


def _header(run: ExpeditionView) -> Iterator[Words]:
    due = run.next
    purse = Toned(Phrase("{coins} to spend.", coins=due.purse), "great", bold=True)
    asked = Phrase(
        "Next is {water}, with a toll of {toll}.",
        water=run.legs[due.leg - 1].water,
        toll=due.toll,
    )
    yield purse, " ", asked
    yield toll.hardship(due.hardship)


def _ware(game: Game, run: ExpeditionView, lock: LockView, ware: LockWareView) -> Entry:
    label, facts = _about(game, run, lock, ware)
    return Entry(
        label,
        [good(say("bought")) if ware.sold else price_tag(ware.offer)],
        facts,
        key=ware.kind,
        offer=None if ware.sold else ware.offer,
        verb=Phrase("Buy for {price}", price=amounts.coins(ware.offer.price)),
        subject=ware,
        dim=bool(ware.offer.refusal),
        extra=ware.sold,
    )


def _about(game: Game, run: ExpeditionView, lock: LockView, ware: LockWareView) -> tuple[Words, list[Fact]]:
    """Name a ware, and say what it would do."""
    gains = good(joined((effects.stat(*gain) for gain in ware.gains.items()), ", "))
    match ware.subject:
        case Boon() as boon:
            assert ware.card
            rule = joined(build.card_words(ware.card), " ")
            if ware.kind == "boon":
                return boon_name(game.catalog, boon), [rule]
            raising = quiet(say("Raise it to level {level}.", level=ware.card.boon.level))
            return (Sign(good("↑ ")), named(boon)), [rule if ware.sold else (raising, " ", rule)]
        case Rod() as rod:
            holds = Phrase("Holds fish of up to {weight}.", weight=amounts.weight(rod.limit[-1]))
            needed = next(
                (route.too_heavy(leg) for leg in run.legs[run.next.leg - 1 :] if not leg.quarry_held), ""
            )
            return named(rod), [joined([holds, needed], " "), gains]
        case Skill() as skill:
            lesson = quiet(say("One lesson at each lock, and it lasts the expedition."))
            return f"{named(skill)} +{lock.lesson}", [gains if ware.gains else say(skill.does), Sign(lesson)]
    if ware.kind == "repairs":
        chart = views.chart(game)
        assert chart
        mends = Phrase("Mends {planks} {planks:plank|planks}.", planks=lock.sprung)
        label = say("Repairs"), Sign(" ", ", "), out_of(*chart.hull)
        return label, [mends] if lock.sprung else []
    rest, rules = views.rest(game), game.catalog.rules.body
    weary = Phrase("Fatigue {share}%, and {hours} h awake.", share=rest.fatigue // 10, hours=rest.awake)
    limits = Phrase(
        "At {share}% you are tired, and at {hours} h very drowsy. Both weaken every skill.",
        share=min(rules.weary.values()) // 10,
        hours=rules.drowsy_hours,
    )
    return say("A bed"), [(gold(weary), " ", quiet(limits))]
