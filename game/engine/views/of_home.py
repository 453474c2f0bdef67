"""The harbour's people and its works."""

from game.engine.catalog import (
    Boon,
    Ground,
    Material,
    Person,
    Request,
    Species,
    Tackle,
    Technique,
    Water,
    Work,
)
from game.engine.core import effects
from game.engine.core.world import World
from game.engine.events import Change
from game.engine.game import Game
from game.engine.harbour import requests, works
from game.engine.views.offer import Offer, View, offer


class RequestView(View, frozen=True, kw_only=True):
    request: Request
    species: Species
    lure: Tackle | None  # that it must be caught on
    taste: Tackle | None  # that draws it, which whoever asks for it knows
    ground: Ground | None
    caught: int
    coins: int
    materials: tuple[tuple[Material, int], ...]
    technique: Technique | None
    boons: tuple[Boon, ...]  # that it opens
    offer: Offer


class PersonView(View, frozen=True, kw_only=True):
    person: Person
    remark: str  # prose, on what the angler has done; or none
    done: tuple[Request, ...]
    steps: int  # in the whole story
    open: RequestView | None
    waits_for: Water | Tackle | None  # before the next request


class WorkView(View, frozen=True, kw_only=True):
    work: Work
    level: int
    materials: tuple[tuple[Material, int, int], ...]  # held and wanted, until it is built
    trophies: int  # on the wall
    does: tuple[Change, ...]
    would_do: tuple[Change, ...]  # a level up
    offer: Offer | None  # to raise it, or on a voyage to call on it


class WorksView(View, frozen=True, kw_only=True):
    works: tuple[WorkView, ...]
    calls: int  # for each voyage, or left on this one


def people(game: Game) -> tuple[PersonView, ...]:
    """List the people who have spoken up."""
    world = game.world
    return tuple(
        _person(world, one) for one in game.catalog.people.values() if requests.has_spoken(world, one)
    )


def harbour_works(game: Game) -> WorksView:
    """List the works; on a voyage, only those that are built."""
    world, afloat = game.world, game.state.voyage is not None
    shown = [one for one in game.catalog.works.values() if not afloat or works.level_of(world, one)]
    calls = works.calls_left(world) if afloat else works.calls_a_voyage(world)
    return WorksView(works=tuple(_work(world, one) for one in shown), calls=calls)


def harbour_changes(game: Game) -> frozenset[str]:
    """Give the ids of the works built and the requests done, for the harbour's pictures."""
    return frozenset({*game.state.journal.works, *game.state.journal.favours})


def _person(world: World, person: Person) -> PersonView:
    story, request = requests.story_of(world, person), requests.open_request(world, person)
    remarks = [one.text for one in person.remarks if world.tally(one.tally) >= one.at]
    coming = None if request else requests.next_request(world, person)
    return PersonView(
        person=person,
        remark=remarks[-1] if remarks else "",
        done=tuple(one for one in story if one.id in world.state.journal.favours),
        steps=len(story),
        open=_request(world, request) if request else None,
        waits_for=_lacking(world, coming) if coming else None,
    )


def _lacking(world: World, request: Request) -> Water | Tackle:
    catalog = world.catalog
    for water in (request.licence, catalog.species[request.wants.species].water):
        if water not in world.state.angler.licences:
            return catalog.waters[water]
    return catalog.lures[request.wants.lure or world.state.angler.lure]


def _request(world: World, request: Request) -> RequestView:
    catalog, wants = world.catalog, request.wants
    species = catalog.species[wants.species]
    return RequestView(
        request=request,
        species=species,
        lure=catalog.lures.get(wants.lure or ""),
        taste=catalog.lures.get(species.taste or ""),
        ground=catalog.grounds.get(wants.ground or ""),
        caught=world.state.journal.requested.get(request.id, 0),
        coins=requests.pay_for(world, request),
        materials=tuple((catalog.materials[name], count) for name, count in request.materials.items()),
        technique=catalog.techniques.get(request.technique or ""),
        boons=tuple(boon for boon in catalog.boons.values() if boon.request == request.id),
        offer=offer(world, requests.Deliver(request.person)),
    )


def _work(world: World, work: Work) -> WorkView:
    level, bench = works.level_of(world, work), world.state.bench
    sale: Offer | None = offer(world, works.Call(work.id))
    if not world.state.voyage:
        sale = (
            offer(world, works.Raise(work.id), works.price_of(world, work))
            if level < len(work.levels)
            else None
        )
    wanted = () if level else work.materials.items()
    return WorkView(
        work=work,
        level=level,
        materials=tuple(
            (world.catalog.materials[name], bench.salvage.get(name, 0), count) for name, count in wanted
        ),
        trophies=len(bench.trophies),
        does=effects.preview(world, work.levels[level - 1]) if level else (),
        would_do=effects.preview(world, work.levels[level]) if level < len(work.levels) else (),
        offer=sale,
    )
