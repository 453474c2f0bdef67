"""The small harbour at a lock: what there is time for, and what the next leg asks."""

from collections.abc import Iterator

from game.engine import views
from game.engine.game import Game
from game.engine.state.expedition import Errand, Leg
from game.engine.views import ExpeditionView, LockView
from game.pages.expedition import route
from game.pages.facts import Extra, Fact, speech
from game.pages.page import Entry, Page
from game.pages.words import (
    Sign,
    Words,
    bad,
    gold,
    good,
    joined,
    labelled,
    out_of,
    pips,
    price_tag,
    quiet,
    toned,
)
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

ERRANDS: dict[Errand, str] = {
    "tackle": N_("Tackle"),
    "boat": N_("Fittings"),
    "repairs": N_("Repairs"),
    "lesson": N_("A lesson"),
    "sleep": N_("Sleep"),
}
_KEEPERS = (
    N_("It gets dearer further down. Everything does."),
    N_("Your grandfather paid me in eels. Once."),
    N_("Past here it's salt, and they weigh the fish with a crane."),
    N_("One more gate. I have never met the man who keeps it."),
)


def lock_page(game: Game, run: ExpeditionView, lock: LockView) -> Page:
    left, due, behind = lock.errands_allowed - len(lock.errands), run.next, run.legs[run.next.leg - 2].done
    assert behind
    time = Sign(gold(pips(left, lock.errands_allowed))), Sign(" ")
    errands = Phrase("Time for {count} {count:errand|errands}.", count=left)
    ahead = (
        Phrase(
            "The next leg must bring {coins}; the last brought {last}.", coins=due.short, last=behind.takings
        )
        if due.short
        else Phrase("The purse covers the next toll.")
    )
    onward = Entry(
        say("Row on to {water:acc}", water=run.legs[due.leg - 1].water),
        facts=[*route.next_leg(run), Extra(quiet(say("The lock-keeper fills your stores.")))],
        key="onward",
        offer=lock.onward,
    )
    return Page(
        f"lock {due.leg}",
        entries=[*_errands(game, run, lock), onward, *route.particulars(run)],
        facts=[
            speech(say(_KEEPERS[(due.leg - 2) % len(_KEEPERS)])),
            Sign(_receipt(behind)),
            joined([(*time, errands if left else say("The gates are opening.")), ahead], " "),
        ],
        start="tackle" if left else "onward",
        scrolls=True,
    )


def _receipt(leg: Leg) -> Words:
    """For the screen, where the remark on the sale soon fades. A listener has heard that."""
    receipt = Phrase(
        "Purse {purse} + hold {takings} − toll {toll} = {left}",
        purse=leg.purse,
        takings=leg.takings,
        toll=leg.toll,
        left=leg.purse + leg.takings - leg.toll,
    )
    return toned(receipt, "quiet", takings="good", toll="bad", left="great")


def _errands(game: Game, run: ExpeditionView, lock: LockView) -> Iterator[Entry]:
    chart, rest, rules = views.chart(game), views.rest(game), game.catalog.rules
    assert chart

    def errand(
        name: Errand, note: Words, facts: list[Fact], offer: views.Offer | None = None, typed: str = ""
    ) -> Entry:
        done, late = name in lock.errands, len(lock.errands) >= lock.errands_allowed
        hint = [Sign("", say("See “{command}”.", command=typed))] if typed and (done or not late) else []
        return Entry(
            say(ERRANDS[name]),
            [good(say("done")) if done else note],
            [*facts, *hint],
            key=name,
            offer=offer,
            action="" if offer else f"errand('{name}')",
            verb=Phrase("Buy for {price}", price=amounts.coins(offer.price))
            if offer and offer.price
            else None,
            refusal=Phrase("The gates are opening. There is no time for another errand.")
            if late and not done
            else None,
            dim=(late and not done) or bool(offer and offer.refusal),
        )

    yield errand("tackle", "", list(_tackle(run)), typed="shop")
    hull = (
        labelled(say("Hull"), out_of(*chart.hull)),
        Sign("  ", ", "),
        labelled(say("Wear"), f"{chart.wear}%"),
    )
    mends = Phrase("A new line, and {planks} {planks:plank|planks}.", planks=lock.mended)
    gain = [] if "repairs" in lock.errands else [good(mends if lock.mended else say("A new line."))]
    if chart.hull[0] + lock.sprung < chart.hull[1]:
        gain.append(quiet(say("Spare planks are not replaced.")))
    damage = Sign(
        (bad(Phrase("hull {hull}/{most}", hull=chart.hull[0], most=chart.hull[1])), "  ")
        if lock.sprung
        else ""
    )
    yield errand("repairs", (damage, price_tag(lock.repair)), [hull, *gain], lock.repair)
    weary = Phrase("Fatigue {share}%, and {hours} h awake.", share=rest.fatigue // 10, hours=rest.awake)
    limits = Phrase(
        "At {share}% you are tired, and at {hours} h very drowsy. Both weaken every skill.",
        share=min(rules.body.weary.values()) // 10,
        hours=rules.body.drowsy_hours,
    )
    yield errand("sleep", "", [weary, Extra(quiet(limits))], rest.sleep)
    lesson = Phrase(
        "A lesson here adds {points} to its skill until the expedition ends.", points=rules.expedition.lesson
    )
    learnt = (
        [quiet(say("So far: {skills}.", skills=amounts.listed(say(one.name) for one in run.lessons)))]
        if run.lessons
        else []
    )
    yield errand("lesson", "", [lesson, *learnt], typed="trainers")
    yield errand("boat", "", [say("Stores, bandages and fittings for the boat.")], typed="fittings")


def _tackle(run: ExpeditionView) -> Iterator[Fact]:
    leg = run.legs[run.next.leg - 1]
    yield route.rod_for(leg)
    if leg.too_heavy:
        yield Phrase("{share} of the next water's species outweigh your rod.", share=f"{leg.too_heavy}%")
    elif later := next((one for one in run.legs[run.next.leg :] if one.rod_wanted), None):
        yield route.rod_for(later)
    yield Extra(quiet(say("Any number of rods, lures and upgrades is one errand.")))
