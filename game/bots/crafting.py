"""How a bot works at the bench, and when it spends its kit."""

from collections.abc import Iterator

from game.bots.profiles import Profile
from game.engine import views
from game.engine.catalog import Material
from game.engine.commands import Command
from game.engine.game import Game

_WORTH_A_JOB = 10  # it holds this many times the price
_SPARE_SALVAGE = 2  # kept for the kit
_LOW_SPIRITS = -40
_SUPPLIES = {"stores": 1, "bandages": 1}


def at_the_bench(game: Game) -> Iterator[views.Offer]:
    """Choose one of the nightly jobs, which help at a landing too."""
    bench = views.bench(game)
    if not bench.tips_in:
        yield max(bench.instruments, key=lambda one: one.instrument.familiarity).offer
    if bench.mood:
        yield bench.mood.offer
        return
    kept = _SPARE_SALVAGE if views.past_voyages(game) else 0
    if len(bench.dressings) < game.catalog.rules.bench.dressings and sum(n for _, n in bench.salvage) > kept:
        jobs = next(craft.jobs for craft in bench.crafts if craft.sheet.ability.id == "fly-tying")
        yield from (job.offer for job in jobs if isinstance(job.subject, Material) and not job.existing)


def pack(game: Game, profile: Profile) -> Command | None:
    """Fill the kit before a voyage, and lay in a bandage and some stores."""
    if not profile.tends:
        return None
    packing, coins = views.pack(game).offer, views.status(game).coins
    offers = [packing]
    offers += [one.offer for one in views.shop(game).supplies if one.held < _SUPPLIES[one.supply]]
    return next(
        (one.command for one in offers if not one.refusal and one.price * _WORTH_A_JOB <= coins), None
    )


def use_kit(game: Game, chart: views.ChartView) -> Command | None:
    """Use the kit between stops. The fly and the dish wait for the richer half of the chart."""
    fishing_next = any(way.kind == "ground" for way in chart.ways) and not chart.awaits_answer
    for ware, offer in views.kit(game).wares:
        if offer.refusal:
            continue
        if ware.kind == "shanty":
            due = views.body(game).spirits <= _LOW_SPIRITS
        elif ware.kind == "trophy":
            due = chart.here == "shrine" or 2 * chart.row > chart.rows
        else:
            due = fishing_next and 2 * (chart.row + max(1, ware.rows)) >= chart.rows + 2
        if due:
            return offer.command
    return None
