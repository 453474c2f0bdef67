"""Remarks on a voyage."""

from game.engine import effects, events
from game.engine.catalog import Boon, Family
from game.engine.state.voyage import Ending
from game.engine.voyage.stops import STOPS
from game.phrase import N_, Phrase
from game.text.amounts import percent
from game.text.narration.remark import Remark, Tone

_ENDINGS: dict[Ending, tuple[str, Tone]] = {
    "home": (N_("Home. The voyage pays {coins} {coins:coin|coins}."), "great"),
    "wrecked": (N_("Wrecked! You save {coins} {coins:coin|coins} and lose {lost}."), "bad"),
    "drowned": (N_("The boat goes down, and this time so do you."), "bad"),
    "abandoned": (N_("You give up the voyage, and {lost} {lost:coin|coins} with it."), "bad"),
    "finale": (N_("The tide turns and carries you home, with {coins} {coins:coin|coins}."), "great"),
}


def remark(event: events.Event) -> Remark | None:
    match event:
        case events.Embarked(last=True):
            return Remark(Phrase("You set out on the last voyage, the logbook on your knee."), "great")
        case events.Embarked(water, 0):
            return Remark(Phrase("You set out across {water}.", water=water))
        case events.Embarked(water, tide):
            return Remark(Phrase("You set out across {water}, against tide {tide}.", water=water, tide=tide))
        case events.Arrived(kind, row):
            return Remark(Phrase("Stop {row}: {stop}.", row=row, stop=STOPS[kind]), "quiet")
        case events.Tried():
            return Remark(verdict_with_odds(event), "good" if event.passed else "bad")
        case events.Narrated(text, rival):
            return Remark(Phrase(text, rival=rival))
        case events.Affected(change) if change.effect == "spirits":
            return None  # the angler's page has them, and a tantrum has its own remark
        case events.Affected(change) if not effects.EFFECTS[change.effect].has_own_event:
            affected = Phrase("{change:cap}.", change=effects.describe(change))
            if event.source:
                affected = Phrase("{source}: {change}.", source=event.source, change=effects.describe(change))
            return Remark(affected, "good" if effects.is_welcome(change) else "bad")
        # A boon fires too often to be announced. It lights on the rail, and what it changes is told.
        case events.Triggered(source) if not isinstance(source, Boon | Family):
            return Remark(Phrase("At work: {source}.", source=source), "quiet")
        case events.BoonTaken(boon) if boon.level > 1:
            return Remark(Phrase("Boon: {boon}, level {level}.", boon=boon, level=boon.level), "good")
        case events.BoonTaken(boon):
            return Remark(Phrase("Boon: {boon}.", boon=boon), "good")
        case events.PickSkipped():
            return Remark(Phrase("You leave the boons, and see to the boat."), "quiet")
        case events.Released(species, price):
            return Remark(Phrase("Over the side: {fish}, worth {coins}.", fish=species, coins=price), "quiet")
        case events.HandRolled(faces, again):
            rolled = (
                N_("You roll again: {faces}.") if again else N_("You make for the reaches, and roll {faces}.")
            )
            return Remark(Phrase(rolled, faces=" ".join(map(str, faces))))
        case events.ReachRun(reach, run):
            total = run.face + run.pips
            if total >= run.need:
                cost = Phrase("Clear.")
            elif run.fish:
                cost = Phrase(
                    "You lose {fish} {fish:fish|fish}, worth {coins}, and {planks} {planks:plank|planks}.",
                    fish=run.fish,
                    coins=run.jettisoned,
                    planks=run.planks,
                )
            else:
                cost = Phrase("You lose {planks} {planks:plank|planks}.", planks=run.planks)
            ran = Phrase(
                "{reach}: {total} against {need}. {cost}", reach=reach, total=total, need=run.need, cost=cost
            )
            return Remark(ran, "good" if total >= run.need else "bad")
        case events.VoyageEnded(record):
            template, tone = _ENDINGS[record.ending]
            return Remark(Phrase(template, coins=record.coins, lost=record.lost), tone)
    return None


def verdict(tried: events.Tried) -> Phrase:
    """Say whether a check was passed, with the sum of its dice."""
    missed = (
        N_("Nearly! {skill}: {sum}, need {need}")
        if tried.nearly
        else N_("Failed! {skill}: {sum}, need {need}")
    )
    bonus = f" {tried.trial.bonus:+}" if tried.trial.bonus else ""
    return Phrase(
        N_("Passed! {skill}: {sum}, need {need}") if tried.passed else missed,
        skill=tried.trial.ability,
        sum=f"{'+'.join(map(str, tried.faces))}{bonus} = {tried.total}",
        need=tried.trial.need,
    )


def verdict_with_odds(tried: events.Tried) -> Phrase:
    return Phrase("{verdict} ({chance}).", verdict=verdict(tried), chance=percent(tried.trial.chance))
