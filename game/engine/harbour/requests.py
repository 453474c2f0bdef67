"""The people's requests: which are open, counting fish towards them, and handing them in."""

from game.engine import events
from game.engine.catalog import Person, Request
from game.engine.catalog.home import Wanted
from game.engine.core import ledger
from game.engine.core.chart import ground_here
from game.engine.core.command import Command, Refused, known, need_harbour
from game.engine.core.listening import hears
from game.engine.core.world import World
from game.engine.fishing.lures import owned_lures
from game.engine.harbour.techniques import grant


class Deliver(Command, frozen=True):
    """Tell a person that their fish is caught."""

    person: str

    def check(self, world: World) -> None:
        person = known(world.catalog.people, self.person)
        need_harbour(world)
        if not (request := open_request(world, person)):
            raise Refused("{person} has asked for nothing just now.", person=person)
        if not is_met(world, request):
            raise Refused("You have not caught it yet.")

    def apply(self, world: World) -> None:
        state, request = world.state, open_request(world, world.catalog.people[self.person])
        assert request
        state.journal.favours.append(request.id)
        state.journal.requested.pop(request.id)
        world.emit(events.RequestDone(world.catalog.people[self.person], request, pay_for(world, request)))
        ledger.earn(world, "quests", pay_for(world, request))
        for material, count in request.materials.items():
            state.bench.salvage[material] = state.bench.salvage.get(material, 0) + count
        if request.technique:
            grant(world, world.catalog.techniques[request.technique])


def story_of(world: World, person: Person) -> list[Request]:
    return [request for request in world.catalog.requests.values() if request.person == person.id]


def next_request(world: World, person: Person) -> Request | None:
    return next((one for one in story_of(world, person) if one.id not in world.state.journal.favours), None)


def has_spoken(world: World, person: Person) -> bool:
    """Say whether a person has come forward. They come forward one at a time, and never to a lent angler."""
    return world.tally("landed") >= person.after and not world.state.angler.challenge


def open_request(world: World, person: Person) -> Request | None:
    """Find a person's open request.

    Nobody asks for what cannot yet be done: it waits for its licence and its lure.
    """
    if not has_spoken(world, person) or not (request := next_request(world, person)):
        return None
    lures = [lure.id for lure in owned_lures(world.catalog, world.state)]
    waters = {request.licence, world.catalog.species[request.wants.species].water}
    ready = waters <= {*world.state.angler.licences} and request.wants.lure in (None, *lures)
    return request if ready else None


def is_met(world: World, request: Request) -> bool:
    return world.state.journal.requested.get(request.id, 0) >= request.wants.count


def pay_for(world: World, request: Request) -> int:
    return world.rules.harbour.request_pay[request.licence]


@hears(events.Landed)
def hear(world: World, event: events.Landed) -> None:
    caught = world.state.journal.requested
    for person in world.catalog.people.values():
        if world.tally("landed") == person.after and has_spoken(world, person):
            world.emit(events.PersonSpoke(person))
    for request in world.catalog.requests.values():
        if request.wants.species != event.species.id or is_met(world, request):
            continue
        person = world.catalog.people[request.person]
        if open_request(world, person) is request and _suits(world, request.wants, event):
            caught[request.id] = caught.get(request.id, 0) + 1
            world.emit(events.RequestCaught(person, request, caught[request.id]))


def _suits(world: World, wants: Wanted, catch: events.Landed) -> bool:
    ground = ground_here(world.catalog, world.state)
    return (
        wants.lure in (None, None if catch.baits else world.state.angler.lure_tied)
        and wants.light in (None, "night" if world.night else "day")
        and wants.ground in (None, ground.id if ground else None)
        and catch.baits >= wants.baited
        and catch.nerve >= wants.nerve
    )
