"""The kit: what the crafts have made for a voyage."""

from game.engine.catalog import Craft, Dish, Grade, Species
from game.engine.core.world import World
from game.engine.fishing.tables import price_by_weight
from game.engine.game import Game
from game.engine.harbour import packing, wares
from game.engine.harbour.crafting import Work
from game.engine.harbour.kit import Use, shanty_spirits
from game.engine.harbour.quality import job_minutes
from game.engine.state.harbour import WARE_KINDS, Ware, WareKind
from game.engine.views.offer import Offer, View, offer


class WareView(View, frozen=True, kw_only=True):
    """Something in the kit, or that a job could make. The figures of other kinds are 0."""

    kind: WareKind
    grade: Grade
    species: Species | None
    dish: Dish | None = None
    rows: int = 0  # more stops for which a dish lasts
    grams: int = 0  # of the fish that a fly calls
    coins: int = 0  # that fish's price where the boat lies, or a trophy's at a peddler
    gift: bool = False  # a shrine gives a boon for the trophy, besides the pick
    rerolls: int = 0
    spirits: int = 0


class KitView(View, frozen=True, kw_only=True):
    wares: tuple[tuple[WareView, Offer], ...]  # each with the offer to use it
    planks: int  # spare
    fly: Species | None  # tied on, for the next ground
    eaten: tuple[Dish, int] | None  # and the stops that it will last after this one


class PackingView(View, frozen=True, kw_only=True):
    """What `Pack` would do."""

    jobs: tuple[tuple[Craft, str], ...]  # each with the id of its subject; none for a shanty
    minutes: int
    practised: bool  # the angler has worked at the bench before
    offer: Offer


def kit(game: Game) -> KitView:
    world, catalog, voyage, made = game.world, game.catalog, game.state.voyage, game.state.bench.kit
    eaten = voyage.eaten if voyage else None
    return KitView(
        wares=tuple(
            (ware_view(world, kind, made[kind]), offer(world, Use(kind)))
            for kind in WARE_KINDS
            if kind in made
        ),
        planks=max(0, voyage.refit - voyage.damage) if voyage else game.state.boat.refit,
        fly=wares.fish_of(catalog, voyage.fly) if voyage and voyage.fly else None,
        eaten=(catalog.dishes[eaten.dish], eaten.stops) if eaten else None,
    )


def pack(game: Game) -> PackingView:
    world, crafts = game.world, game.catalog.crafts
    jobs = [
        (job.craft, job.subject) if isinstance(job, Work) else ("shanties", "") for job in packing.jobs(world)
    ]
    return PackingView(
        jobs=tuple((crafts[craft], subject) for craft, subject in jobs),
        minutes=sum(job_minutes(world, craft) for craft, subject in jobs if subject),
        practised=world.tally("jobs") + world.tally("shanties") > 0,
        offer=offer(world, packing.Pack(), packing.price(world)),
    )


def ware_view(world: World, kind: WareKind, ware: Ware) -> WareView:
    catalog, rules, number = world.catalog, world.rules.kit, ware.grade
    grade = catalog.grade(number)
    if kind == "shanty":
        rerolls, spirits = rules.shanty_rerolls[number], shanty_spirits(world, number)
        return WareView(kind=kind, grade=grade, species=None, rerolls=rerolls, spirits=spirits)
    fish = wares.fish_of(catalog, ware)
    if kind == "fly":
        grams = wares.called_grams(world, fish, number)
        return WareView(kind=kind, grade=grade, species=fish, grams=grams, coins=price_by_weight(fish, grams))
    if kind == "dish":
        dish = wares.dish_of(catalog, fish)
        return WareView(kind=kind, grade=grade, species=fish, dish=dish, rows=rules.dish_rows[number])
    coins = wares.trophy_price(world, fish, number)
    return WareView(kind=kind, grade=grade, species=fish, coins=coins, gift=number >= rules.trophy_gift)
