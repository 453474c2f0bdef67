"""The bench, and the inn's instruments."""

from collections.abc import Sequence
from fractions import Fraction

from game.engine import views
from game.engine.catalog import Craft, Fitting, Grade
from game.engine.game import Game
from game.text import effects, things
from game.text.amounts import coins, duration, listed, percent, play_time, rank_name
from game.text.language import say
from game.text.reports.base import OfferLine, Report, joined


def bench(game: Game) -> Report:
    """Each craft in a line. Its jobs are told by `jobs`, or the list would outlast any listener."""
    view = views.bench(game)
    yield from _belongings(game, view)
    if mood := view.mood:
        demands = listed(
            say("{material} ({held} of {wanted})", material=material, held=held, wanted=wanted)
            for material, held, wanted in mood.demands
        )
        text = say(
            "The strange mood demands, within {time}: {demands}.",
            time=duration(60 * mood.hours),
            demands=demands,
        )
        yield OfferLine(text, mood.offer)
    for one in view.crafts:
        count = len({job.subject.id for job in one.jobs if not job.offer.refusal})
        yield joined(_craft(game, one), count and say("{count} {count:job|jobs} to do.", count=count))


def jobs(game: Game, craft: Craft) -> Report:
    view = views.bench(game)
    for one in view.crafts:
        if one.sheet.ability is craft:
            yield joined(
                _craft(game, one), one.jobs and say("A job takes {time}.", time=duration(one.minutes))
            )
            # A creel may hold several of one kind, and the command names only the kind.
            yield from {job.subject.id: _job(job) for job in reversed(one.jobs)}.values()
    if craft.id == "shanties":
        yield from _songs(game, view)


def _craft(game: Game, view: views.CraftView) -> str:
    craft, rank = view.sheet.ability, rank_name(game.catalog, view.sheet.rank)
    return joined(say("{craft}: {rank}.", craft=craft, rank=rank), say(craft.does))


def _songs(game: Game, view: views.BenchView) -> Report:
    if view.tips_in:
        yield say("The inn will pay for a song after {time} more of play.", time=play_time(view.tips_in))
    for one in view.instruments:
        name = say("Sing to the {instrument}.", instrument=things.instrument(game.catalog, one.instrument))
        known = say("Familiarity {share}%.", share=one.instrument.familiarity)
        yield OfferLine(joined(name, known, _odds(one.odds)), one.offer)


def _belongings(game: Game, view: views.BenchView) -> Report:
    held = listed(f"{say(material.name)} {count}" for material, count in view.salvage)
    yield (
        say("Salvage: {held}.", held=held)
        if held
        else say("No salvage yet. Some comes up with fish, and from wrecks.")
    )
    for material, grade, fish in view.dressings:
        yield say(
            "On your lure: {material} ({grade}), for {count} more {count:fish|fish}.",
            material=material,
            grade=grade,
            count=fish,
        )
    if view.meal:
        yield say("Your meal ({grade}) lasts {time} more.", grade=view.meal[0], time=duration(view.meal[1]))
    if view.trophies:
        yield say(
            "Trophies: {trophies}.",
            trophies=listed(f"{say(fish.name)} ({say(grade.name)})" for fish, grade in view.trophies),
        )
    if view.refit:
        yield say("The next voyage has {count} more {count:plank|planks} of hull.", count=view.refit)
    if view.artifact:
        yield say("Your artifact: {artifact}.", artifact=things.artifact(game.catalog, view.artifact))


def _job(job: views.JobView) -> OfferLine:
    if isinstance(job.subject, Fitting):
        return OfferLine(
            joined(say("Build: {fitting}.", fitting=job.subject), say(job.subject.text)), job.offer
        )
    text = joined(
        say("{subject:cap}: {gives}.", subject=job.subject, gives=effects.stats(job.gives)),
        job.offer.price and say("Costs {price}.", price=coins(job.offer.price)),
        job.favourite and say("Your favourite material."),
        _odds(job.odds),
    )
    return OfferLine(text, job.offer)


def _odds(odds: Sequence[tuple[Grade, Fraction]]) -> str:
    return say(
        "Odds: {odds}.",
        odds=listed(f"{say(grade.name)} {percent(chance)}" for grade, chance in odds if chance),
    )
