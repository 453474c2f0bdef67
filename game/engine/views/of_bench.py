"""The bench and the inn's corner."""

from fractions import Fraction

from game.engine.catalog import Craft, Entry, Grade, Material, Species
from game.engine.catalog.words import Stat
from game.engine.core.world import World
from game.engine.game import Game
from game.engine.harbour import crafting, shanties, wares
from game.engine.harbour.quality import grade_odds, job_minutes
from game.engine.harbour.shop import owns
from game.engine.harbour.strange_mood import CreateArtifact
from game.engine.state.harbour import WARE_KINDS, Artifact, Instrument, Ware, WareKind
from game.engine.views.of_angler import AbilityView, ability
from game.engine.views.of_kit import WareView, ware_view
from game.engine.views.offer import Offer, View, offer

_MAKES: dict[str, WareKind] = {"fly-tying": "fly", "cooking": "dish", "taxidermy": "trophy"}


class JobView(View, frozen=True, kw_only=True):
    subject: Entry  # a material, a species from the creel or for a fly, or a fitting to build
    held: int  # of the material
    favourite: bool
    existing: Grade | None  # of the like work that is in effect already
    gives: dict[Stat, int]  # at plain grade; a better grade gives `Grade.power` % of it
    odds: tuple[tuple[Grade, Fraction], ...]
    offer: Offer
    makes: tuple[WareView, ...]  # for the kit, at each grade


class CraftView(View, frozen=True, kw_only=True):
    sheet: AbilityView
    minutes: int  # that a job takes
    jobs: tuple[JobView, ...]


class InstrumentView(View, frozen=True, kw_only=True):
    instrument: Instrument
    odds: tuple[tuple[Grade, Fraction], ...]
    offer: Offer
    makes: tuple[WareView, ...]  # for the kit, at each grade


class MoodView(View, frozen=True, kw_only=True):
    craft: Craft
    demands: tuple[tuple[Material, int, int], ...]  # held, and wanted
    hours: int
    offer: Offer


class BenchView(View, frozen=True, kw_only=True):
    crafts: tuple[CraftView, ...]
    salvage: tuple[tuple[Material, int], ...]
    dressings: tuple[tuple[Material, Grade, int], ...]  # and the fish that each will last
    meal: tuple[Grade, int] | None  # and its minutes
    gives: dict[Stat, int]  # the dressings and the meal together
    trophies: tuple[tuple[Species, Grade], ...]
    refit: int  # planks for the next voyage
    instruments: tuple[InstrumentView, ...]
    tips_in: int  # ticks of play
    mood: MoodView | None
    artifact: Artifact | None
    kit: tuple[WareView, ...]


def bench(game: Game) -> BenchView:
    world, catalog, made = game.world, game.catalog, game.state.bench
    return BenchView(
        crafts=tuple(
            CraftView(
                sheet=ability(world, craft, "craft"),
                minutes=job_minutes(world, craft),
                jobs=_jobs(world, craft),
            )
            for craft in catalog.crafts
        ),
        salvage=tuple(
            (one, made.salvage[one.id]) for one in catalog.materials.values() if made.salvage.get(one.id)
        ),
        dressings=tuple(
            (catalog.materials[one.material], catalog.grade(one.grade), one.fish) for one in made.dressings
        ),
        meal=(catalog.grade(made.meal.grade), made.meal.minutes) if made.meal else None,
        gives=_gives(world),
        trophies=tuple(
            (catalog.species[name], catalog.grade(grade)) for name, grade in sorted(made.trophies.items())
        ),
        refit=game.state.boat.refit,
        instruments=tuple(
            InstrumentView(
                instrument=instrument,
                odds=_odds(world, "shanties", extra=shanties.instrument_bonus(instrument)),
                offer=offer(world, shanties.Sing(number)),
                makes=_at_each_grade(world, "shanty", None),
            )
            for number, instrument in enumerate(made.instruments, 1)
        ),
        tips_in=shanties.ticks_until_tips(world),
        mood=_mood(world),
        artifact=made.artifact,
        kit=tuple(ware_view(world, kind, made.kit[kind]) for kind in WARE_KINDS if kind in made.kit),
    )


def _gives(world: World) -> dict[Stat, int]:
    catalog, made = world.catalog, world.state.bench
    pieces = [(catalog.materials[one.material].dressing, one.grade) for one in made.dressings]
    if made.meal:
        pieces.append((world.rules.bench.meal, made.meal.grade))
    total: dict[Stat, int] = {}
    for gives, grade in pieces:
        for stat, amount in gives.items():
            total[stat] = total.get(stat, 0) + amount * catalog.grade(grade).power // 100
    return total


def _jobs(world: World, craft: str) -> tuple[JobView, ...]:
    catalog, made, rules = world.catalog, world.state.bench, world.rules.bench

    def job(subject: Entry, gives: dict[Stat, int], sale: Offer) -> JobView:
        favourite = subject.id == world.state.upbringing.favourite
        held, odds = made.salvage.get(subject.id, 0), _odds(world, craft, favourite)
        return JobView(
            subject=subject,
            held=held,
            favourite=favourite,
            existing=_existing(world, craft, subject),
            gives=gives,
            odds=odds,
            offer=sale,
            makes=_at_each_grade(world, _MAKES[craft], subject.id) if isinstance(subject, Species) else (),
        )

    if craft in crafting.FROM_A_CATCH:
        gives = rules.meal if craft == "cooking" else rules.trophy
        return tuple(
            job(
                catalog.species[one.species],
                gives,
                offer(world, crafting.Work(craft, one.species), one.price),
            )
            for one in reversed(made.creel)
        )
    if craft not in crafting.FROM_SALVAGE:
        return ()
    jobs = [
        job(
            one,
            one.dressing if craft == "fly-tying" else {"hull": rules.refit},
            offer(world, crafting.Work(craft, one.id)),
        )
        for one in catalog.materials.values()
        if made.salvage.get(one.id)
    ]
    if craft == "fly-tying" and jobs:
        jobs += [job(one, {}, offer(world, crafting.Work(craft, one.id))) for one in wares.known_fish(world)]
    if craft == "boatwright":
        jobs += [
            job(fitting, {}, offer(world, crafting.Build(fitting.id)))
            for fitting in catalog.fittings.values()
            if world.unlocked(fitting.feat) and not owns(world, fitting)
        ]
    return tuple(jobs)


def _at_each_grade(world: World, kind: WareKind, species: str | None) -> tuple[WareView, ...]:
    grades = range(len(world.catalog.grades))
    return tuple(ware_view(world, kind, Ware(grade=grade, species=species)) for grade in grades)


def _existing(world: World, craft: str, subject: Entry) -> Grade | None:
    made = world.state.bench
    grade = {
        "fly-tying": {one.material: one.grade for one in made.dressings}.get(subject.id),
        "cooking": made.meal.grade if made.meal else None,
        "taxidermy": made.trophies.get(subject.id),
    }.get(craft)
    return None if grade is None else world.catalog.grade(grade)


def _odds(
    world: World, craft: str, favourite: bool = False, extra: int = 0
) -> tuple[tuple[Grade, Fraction], ...]:
    return tuple(zip(world.catalog.grades.values(), grade_odds(world, craft, favourite, extra), strict=True))


def _mood(world: World) -> MoodView | None:
    made = world.state.bench
    if not made.mood:
        return None
    return MoodView(
        craft=world.catalog.crafts[made.mood.craft],
        demands=tuple(
            (world.catalog.materials[name], made.salvage.get(name, 0), count)
            for name, count in sorted(made.mood.demands.items())
        ),
        hours=made.mood.hours,
        offer=offer(world, CreateArtifact()),
    )
