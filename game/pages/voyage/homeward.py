"""The way home: its reaches and odds before turning, and the page on which it is played."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.state.homeward import Run
from game.engine.views import DieView, HomewardView, JetsamView, ReachView, TurningView
from game.engine.voyage.home_solver import Odds
from game.pages.facts import Alert, Extra, Fact
from game.pages.page import Entry, Page
from game.pages.voyage import checks
from game.pages.words import Sign, Toned, Words, bad, good, joined, labelled, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_SOURCES = {
    "boat": N_("boat {count}"),
    "piloting": N_("Piloting {count:+}"),
    "daylight": N_("daylight {count:+}"),
    "aboard": N_("bearings {count:+}"),
    "laden": N_("laden {count:+}"),
}


def chances(arriving: Fraction, whole: Fraction) -> Words:
    """The odds of arriving, and of arriving with every fish if those are worse."""
    every = quiet(say("with every fish {chance}", chance=amounts.percent(whole))) if whole < arriving else ""
    return joined([checks.odds(arriving), every], quiet(", "))


def dice(way: TurningView) -> str:
    return say("{count} {count:die|dice}", count=way.dice) + (f" {way.pips:+}" if way.pips else "")


def handful(way: TurningView) -> Words:
    """The dice, and where they come from."""
    sources = amounts.listed(say(_SOURCES[name], count=count) for name, count in way.handful.items() if count)
    return toned(f"{dice(way)} ({way.die})", "bright"), quiet(f": {sources}")


def name(reach: ReachView) -> str:
    return say(reach.kind.name)


def wants(reach: ReachView) -> Words:
    return Toned(say("need {need}", need=reach.need), "bright", bold=True)


def knock(reach: ReachView) -> Words:
    return quiet(say("{knock} {knock:plank|planks} for each pip short", knock=reach.kind.knock))


def reach_in_full(reach: ReachView, row: int) -> Words:
    """`row` is the boat's. A reach beyond it says where it begins to count."""
    foul = bad(say("foul!")) if reach.kind.foul else ""
    beyond = quiet(say("from stop {row}", row=reach.row)) if reach.row > row else ""
    return joined([(f"{name(reach)}: ", wants(reach)), knock(reach), beyond, foul], quiet(", "))


def planks(lost: int) -> str:
    return say("-{planks} {planks:plank|planks}", planks=lost)


def result(run: Run) -> Words:
    return bad(planks(run.planks)) if run.planks else good(say("no harm"))


def total(run: Run) -> str:
    return f"{run.face}{run.pips:+}" if run.pips else str(run.face)


def page(way: HomewardView) -> Page:
    """The cursor starts on the sensible answer, or on running for home if nothing is left to decide."""
    entries = [*(_die(way, number, die) for number, die in enumerate(way.dice, 1)), _reroll(way)]
    entries += [*(_jetsam(way, fish) for fish in way.jetsam), _rest(way)]
    advised = next(entry.key for entry in entries if entry.offer == way.advised)
    ahead = way.reaches[way.at :]
    facts = [
        labelled(say("Ahead:"), joined((reach_in_full(reach, reach.row) for reach in ahead), "; ")),
        Phrase(
            "Planks {planks}, stores {stores}, fish {fish}.",
            planks=way.hull[0],
            stores=way.stores,
            fish=way.fish,
        ),
    ]
    return Page(
        "homeward",
        entries=entries,
        facts=facts,
        start="rest" if way.odds.whole == 1 and not way.to_a_lock else advised,
    )


def goal(to_a_lock: bool) -> str:
    return say("To the lock:") if to_a_lock else say("Home:")


def _odds(way: HomewardView, odds: Odds) -> Words:
    return labelled(goal(way.to_a_lock), chances(*odds))


def _die(way: HomewardView, number: int, die: DieView) -> Entry:
    reach, repeats = way.reaches[way.at], number > 1 and way.dice[number - 2].run == die.run
    label = say("{total} on {reach}", total=total(die.run), reach=reach.kind)
    facts: list[Fact] = [_odds(way, die.odds)]
    if die.run.planks >= way.hull[0]:
        facts = [Alert(Phrase("This sinks the boat!"))]
    return Entry(label, [result(die.run)], facts, key=f"die {number}", offer=die.offer, extra=repeats)


def _reroll(way: HomewardView) -> Entry:
    label = say("Reroll, free" if way.free_rerolls else "Reroll, for a store")
    facts: list[Fact] = []
    if way.reroll_odds:
        facts = [_odds(way, way.reroll_odds), Extra(say("All the dice in hand, once at each reach."))]
    return Entry(label, _cell(way.reroll_odds), facts, key="reroll", offer=way.reroll, extra=not facts)


def _jetsam(way: HomewardView, fish: JetsamView) -> Entry:
    label = say("Throw the heaviest, +{pips}" if fish.heaviest else "Throw a fish, +{pips}", pips=fish.pips)
    kind = amounts.title(amounts.fish_name(fish.species, fish.variant))
    facts = [
        labelled(goal(way.to_a_lock), checks.odds(fish.odds.arriving)),
        (f"{kind}, ", bad(amounts.coins(fish.price))),
        Extra(say("One fish at each reach.")),
    ]
    key = "heaviest" if fish.heaviest else "light"
    return Entry(label, _cell(fish.odds), facts, key=key, offer=fish.offer)


def _rest(way: HomewardView) -> Entry:
    label = say("Run for the lock") if way.to_a_lock else say("Run for home")
    return Entry(label, _cell(way.odds), _rest_facts(way), key="rest", offer=way.rest)


def _rest_facts(way: HomewardView) -> Iterator[Fact]:
    yield _odds(way, way.odds)
    yield say(
        "Your catch is safe. The dice are placed for you."
        if way.odds.whole == 1 and not way.to_a_lock
        else "The rest is played for you, sensibly."
    )


def _cell(odds: Odds | None) -> list[Words]:
    return [Sign(checks.odds(odds.arriving))] if odds else []
