"""The way home: its odds before turning, and the page on which its dice are accepted or rolled again."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.state.homeward import Run
from game.engine.views import HeldView, HomewardView, ReachView, TurningView
from game.pages.facts import Alert, Fact
from game.pages.page import Entry, Page
from game.pages.voyage import checks
from game.pages.words import Words, bad, good, joined, labelled, quiet, toned
from game.phrase import N_, Phrase
from game.text import amounts
from game.text.language import say

_SOURCES = {
    "boat": N_("boat {count}"),
    "piloting": N_("Piloting {count:+}"),
    "daylight": N_("daylight {count:+}"),
    "aboard": N_("bearings {count:+}"),
}
_WORTH_A_WARNING = Fraction(1, 20)  # the chance of a wreck
_FISH_NAMED = 3


def chance(label: str, way: TurningView) -> Words:
    """Give the odds of arriving with every fish, after a label."""
    return labelled(label, (checks.odds(way.whole), quiet(".")))


def everything(to_a_lock: bool) -> str:
    return say("Everything to the lock:" if to_a_lock else "Everything home:")


def wreck_chance(way: TurningView, ironman: bool) -> str:
    """Give the chance of a wreck, or nothing if it is too small to warn of. An ironman hears of any."""
    risk = 1 - way.arriving
    return amounts.percent(risk) if risk >= _WORTH_A_WARNING or (risk and ironman) else ""


def dice(way: TurningView) -> Words:
    """Count the dice, and say where they come from."""
    count = say("{count} {count:die|dice}", count=way.dice)
    sources = amounts.listed(say(_SOURCES[name], count=count) for name, count in way.handful.items() if count)
    die = f"{way.die} {way.bonus:+}" if way.bonus else way.die
    reroll = f"; {say('a reroll if they fall short')}" if way.rerolls else ""
    return toned(f"{count} ({die})", "bright"), f": {sources}{reroll}"


def needs(reaches: Sequence[ReachView]) -> Words:
    return joined((Phrase("{reach} needs {need}", reach=one.kind, need=one.need) for one in reaches), "; ")


def total(run: Run) -> str:
    return f"{run.face}{run.pips:+}" if run.pips else str(run.face)


def result(run: Run) -> Words:
    """Say what a reach costs."""
    fish = run.fish and say("-{count} {count:fish|fish}", count=run.fish)
    planks = run.planks and say("-{planks} {planks:plank|planks}", planks=run.planks)
    return (
        bad(amounts.listed(filter(None, (fish or "", planks or ""))))
        if fish or planks
        else good(say("no harm"))
    )


def washed_out(fish: Sequence[HeldView]) -> Words:
    """Name the dearest of the fish that are lost, with their prices."""
    named = [
        f"{amounts.fish_name(one.species, one.variant)} ({amounts.number(one.price)})"
        for one in fish[:_FISH_NAMED]
    ]
    if rest := fish[_FISH_NAMED:]:
        named.append(say("{count} more ({coins})", count=len(rest), coins=sum(one.price for one in rest)))
    return bad(amounts.listed(named))


def page(way: HomewardView) -> Page:
    """Offer the dice as they lie, and a reroll if they fall short. The cursor starts on the better bet."""
    label = say("Run for the lock" if way.to_a_lock else "Run for home")
    cost = bad(say("a wreck")) if way.sinks else _loss(way.loss)
    entries = [Entry(label, [cost], _as_they_lie(way), key="run", offer=way.run)]
    if way.sinks or way.washed or any(run.planks for run in way.runs):
        entries.append(_reroll(way))
    placed = [
        Phrase("{reach}: {total} against {need}.", reach=reach.kind, total=total(run), need=run.need)
        for reach, run in zip(way.reaches, way.runs, strict=True)
    ]
    gamble = way.again and (way.sinks or way.again.loss < way.loss)
    return Page("homeward", entries=entries, facts=[joined(placed, " ")], start="reroll" if gamble else "run")


def _loss(coins: int) -> Words:
    return bad(f"-{amounts.coins(coins)}") if coins else ""


def _as_they_lie(way: HomewardView) -> Iterator[Fact]:
    if way.sinks:
        yield Alert(Phrase("This sinks the boat!"))
        return
    if way.washed:
        yield labelled(say("Washed out:"), washed_out(way.washed))
    else:
        yield good(say("Every fish arrives."))
    if planks := sum(run.planks for run in way.runs):
        yield Phrase(
            "It costs {lost} of your {planks} {planks:plank|planks}.", lost=planks, planks=way.hull[0]
        )


def _reroll(way: HomewardView) -> Entry:
    facts: list[Fact] = []
    if again := way.again:
        facts.append(chance(everything(way.to_a_lock), again))
        if again.loss:
            facts.append(Phrase("On average it loses {coins} {coins:coin|coins}.", coins=again.loss))
        if again.arriving < 1:
            facts.append(Alert(Phrase("A wreck: {chance}.", chance=amounts.percent(1 - again.arriving))))
        if not way.sinks:
            facts.append(quiet(say("The new dice stand, even if worse.")))
    label = say("Reroll, free" if way.free_rerolls else "Reroll, for a store")
    return Entry(label, facts=facts, key="reroll", offer=way.reroll, dim=not again)
