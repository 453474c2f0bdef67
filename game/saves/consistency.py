"""Check that the fields of a loaded state agree with each other.

Each check is something that play itself keeps true, so that whatever loads can be played on and saved again.
"""

from collections.abc import Container, Hashable, Iterable

from game.engine.angler.skills.growth import class_points
from game.engine.catalog import Catalog
from game.engine.state import State
from game.engine.state.expedition import MOST_LEGS
from game.engine.state.harbour import RAREST_TARGET
from game.engine.state.voyage import Boat, Voyage
from game.saves.errors import SaveError, excerpt


def check_consistency(catalog: Catalog, state: State) -> None:
    _check_angler(catalog, state)
    _check_boat("boat", state.boat)
    _check_repeats(state)
    _check_words(catalog, state)
    _check_kit(catalog, state)
    _check_quests(state)
    _check_fishing(catalog, state)
    _check_one_thing_at_a_time(state)
    if state.voyage:
        _check_chart(state.voyage)
        _check_voyage(catalog, state.voyage)
        _check_way_home(state, state.voyage)
    _check_expedition(catalog, state)
    for place, record in enumerate(state.journal.voyages, 1):
        _at_most(f"journal.voyages[{place}].tide", record.tide, len(catalog.tides))


def _check_angler(catalog: Catalog, state: State) -> None:
    for skill in catalog.skills:
        _present(f"skills.{skill}", skill in state.skills)
    low, high = catalog.rules.growth.class_points
    if not low <= (points := class_points(catalog, state.upbringing.perks)) <= high:
        raise SaveError(
            "{key} come to {points} points; it must be from {low} to {high}.",
            key="upbringing.perks",
            points=points,
            low=low,
            high=high,
        )
    for technique in state.angler.carried:
        _among("angler.carried", technique, "angler.techniques", state.angler.techniques)
    _at_most("angler.carried", len(state.angler.carried), len(catalog.rules.techniques.places))


def _check_boat(key: str, boat: Boat) -> None:
    _once(f"{key}.fittings", boat.fittings)
    _once(f"{key}.fitted", boat.fitted)
    for fitting in boat.fitted:
        _among(f"{key}.fitted", fitting, f"{key}.fittings", boat.fittings)


def _check_repeats(state: State) -> None:
    upbringing, bench, journal = state.upbringing, state.bench, state.journal
    named = (*upbringing.primary, *upbringing.major, *upbringing.minor)
    _once("upbringing.primary + major + minor", named)
    _once("upbringing.perks", upbringing.perks)
    _once("upbringing.traits", upbringing.traits)
    _once("angler.licences", state.angler.licences)
    _once("angler.schools", state.angler.schools)
    _once("angler.techniques", state.angler.techniques)
    _once("angler.carried", state.angler.carried)
    _once("bench.creel", (catch.species for catch in bench.creel))
    _once("bench.dressings", (dressing.material for dressing in bench.dressings))
    _once("journal.rivals", (rival.name for rival in journal.rivals))
    for part in ("moves", "pages", "feats", "flags", "rumours"):
        _once(f"journal.{part}", getattr(journal, part))
    for species, record in journal.species.items():
        _once(f"journal.species.{species}.variants", record.variants)


def _check_kit(catalog: Catalog, state: State) -> None:
    wares = {f"bench.kit.{kind}": ware for kind, ware in state.bench.kit.items() if kind != "shanty"}
    if state.voyage and state.voyage.fly:
        wares["voyage.fly"] = state.voyage.fly
    for key, ware in wares.items():
        _present(f"{key}.species", ware.species is not None)
        if ware.species and catalog.species[ware.species].lair:
            raise SaveError("{key} cannot be a named fish.", key=f"{key}.species")


def _check_words(catalog: Catalog, state: State) -> None:
    last = {name: len(words) - 1 for name, words in catalog.words.items()}
    _at_most("angler.epitaph", state.angler.epitaph or 0, last["epitaphs"])
    for place, instrument in enumerate(state.bench.instruments, 1):
        _at_most(f"bench.instruments[{place}].kind", instrument.kind, last["instrument-kinds"])
        _at_most(f"bench.instruments[{place}].make", instrument.make, last["instrument-makes"])
    if state.bench.artifact:
        _at_most("bench.artifact.name", state.bench.artifact.name, last["artifact-names"])


def _check_quests(state: State) -> None:
    for place, quest in enumerate(state.quests.today, 1):
        key = f"quests.today[{place}]"
        _present(f"{key}.species", quest.kind != "species" or quest.species is not None)
        _present(f"{key}.water", quest.kind not in ("species", "heavy") or quest.water is not None)
        if quest.kind == "rare":
            _at_most(f"{key}.least", quest.least, RAREST_TARGET)


def _check_fishing(catalog: Catalog, state: State) -> None:
    fishing = state.fishing
    if line := fishing.line:
        if line.target is None:
            _present("fishing.line.target", not line.nibbled and line.phase not in ("nibble", "bite"))
        else:
            shadows = [shadow.number for shadow in fishing.shadows]
            _among("fishing.line.target", line.target, "fishing.shadows", shadows)
    if fight := fishing.fight:
        _at_most("fishing.fight.phase", fight.phase, len(catalog.species[fight.fish.species].phases))
        _at_most("fishing.fight.grip", fight.grip, fight.most_grip)
        _present("fishing.fight.grip", fight.grip > 0)
        _at_most("fishing.fight.step", fight.step, len(fight.plan) - 1 if fight.plan else fight.step)
        _at_most("fishing.fight.stamina", fight.stamina, fight.endurance)
        _at_most("fishing.fight.distance", fight.distance, 2 * fight.start)
    _needs("fishing.waiting", fishing.waiting, "fishing.fight", fight or line)


def _check_one_thing_at_a_time(state: State) -> None:
    lapse, fishing, drowned = state.clock.lapse, state.fishing, state.angler.epitaph is not None
    doings: dict[str, object] = {
        "fishing.line": fishing.line,
        "fishing.fight": fishing.fight,
        "clock.lapse": lapse,
        "angler.epitaph": drowned,
    }
    _not_together(doings)
    _not_together({"angler.epitaph": drowned, "voyage": state.voyage})
    if not lapse:
        return
    if lapse.kind == "journey":
        _present("clock.lapse.to", lapse.to is not None)
        _not_together({"clock.lapse.to": lapse.to, "voyage": state.voyage})
    else:
        _not_together({"clock.lapse.to": lapse.to, f'clock.lapse.kind = "{lapse.kind}"': True})
    if lapse.kind == "row":
        _needs('clock.lapse.kind = "row"', True, "voyage.path", state.voyage and state.voyage.path)
        _not_together({'clock.lapse.kind = "row"': True, "fishing.shadows": fishing.shadows})


def _check_chart(voyage: Voyage) -> None:
    stops = voyage.stops
    rows = [stop.row for stop in stops]
    lairs = [stop for stop in stops if stop.kind == "lair"]
    if len(stops) < 2 or rows != sorted(rows) or rows.count(0) != 1 or lairs != stops[-1:]:
        raise SaveError("{key} must run row by row from one landing to one lair.", key="voyage.stops")
    _once("voyage.stops", (f"row = {stop.row}, lane = {stop.lane}" for stop in stops))
    links = {(stop.row, stop.lane): stop.links for stop in stops}
    for place, stop in enumerate(stops, 1):
        key = f"voyage.stops[{place}].links"
        _once(key, stop.links)
        dead_end = not stop.links and stop.kind != "lair"
        if dead_end or any((stop.row + 1, lane) not in links for lane in stop.links):
            raise SaveError("{key} must lead to stops in the next row.", key=key)
    ways = stops[0].links
    for row, lane in enumerate(voyage.path, 1):
        if lane not in ways:
            raise SaveError("{key} leaves the chart at row {row}.", key="voyage.path", row=row)
        ways = links[row, lane]


def _check_way_home(state: State, voyage: Voyage) -> None:
    rows = [reach.row for reach in voyage.reaches]
    if rows[:1] != [1] or rows != sorted(rows):
        raise SaveError("{key} must begin at row 1, and go outwards.", key="voyage.reaches")
    _at_most("voyage.skipped", voyage.skipped, len(voyage.path))
    if not (homeward := voyage.homeward):
        return
    for key, busy in (
        ("fishing.fight", state.fishing.fight),
        ("fishing.line", state.fishing.line),
        ("clock.lapse", state.clock.lapse),
        ("voyage.homeward.runs", homeward.runs),
    ):
        _not_together({"voyage.homeward": homeward, key: busy})
    if not 0 < len(homeward.reaches) <= len(homeward.hand) or homeward.hand != sorted(
        homeward.hand, reverse=True
    ):
        raise SaveError(
            "{key} needs a reach ahead, and a die for each, highest first.", key="voyage.homeward"
        )


def _check_voyage(catalog: Catalog, voyage: Voyage) -> None:
    _at_most("voyage.tide", voyage.tide, len(catalog.tides))
    _once("voyage.boons", voyage.boons)
    _once("voyage.visit.offered", voyage.visit.offered)
    if voyage.visit.taking:
        _among("voyage.visit.taking", voyage.visit.taking, "voyage.visit.offered", voyage.visit.offered)
        _needs("voyage.visit.taking", voyage.visit.taking, "voyage.boons", voyage.boons)
    for boon in voyage.build.levels:
        _among("voyage.build.levels", boon, "voyage.boons", voyage.boons)
    for ability in voyage.visit.tested:
        if ability not in catalog.skills and ability not in catalog.crafts:
            raise SaveError("{key}: there is no “{id}”.", key="voyage.visit.tested", id=excerpt(ability))


def _check_expedition(catalog: Catalog, state: State) -> None:
    _once("journal.tide_records", (one.background for one in state.journal.tide_records))
    for place, record in enumerate(state.journal.expeditions, 1):
        _at_most(f"journal.expeditions[{place}].length", record.length, len(catalog.waters))
    if won := state.won:
        _not_together({"won": won, "voyage": state.voyage})
        _check_chart(won.voyage)
        _check_voyage(catalog, won.voyage)
        _at_most("won.expedition.lair_rules", len(won.expedition.lair_rules), len(won.expedition.done))
        _at_most("won.expedition.done", len(won.expedition.done), len(won.expedition.lair_rules))
        _at_most("won.expedition.done", len(won.expedition.done), len(catalog.waters))
        _at_most("won.expedition.beyond", won.expedition.beyond, 0)
    if not (expedition := state.expedition):
        return
    for place, ware in enumerate(expedition.wares, 1):
        subject = {"boon": ware.boon, "level": ware.boon, "tackle": ware.rod, "lesson": ware.skill}
        _present(f"expedition.wares[{place}].{ware.kind}", subject.get(ware.kind, "") is not None)
    _at_most("expedition.beyond", expedition.beyond, len(expedition.lair_rules) - 1)
    _at_most("expedition.lair_rules", len(expedition.lair_rules), MOST_LEGS)
    _needs("expedition", True, "voyage", state.voyage)
    _at_most("expedition.lair_rules", len(expedition.lair_rules), len(catalog.waters) + expedition.beyond)
    _at_most("expedition.done", len(expedition.done), len(expedition.lair_rules) - 1)
    _needs("expedition.moored", expedition.moored, "expedition.done", expedition.done)
    _check_boat("expedition.left.boat", expedition.left.boat)
    if voyage := state.voyage:
        _not_together({"expedition": True, "voyage.last": voyage.last})
        busy = voyage.homeward or voyage.visit.stock or state.fishing.shadows or state.fishing.fight
        _not_together({"expedition.moored": expedition.moored, "voyage.homeward, fishing": busy})


def _present(key: str, present: bool) -> None:
    if not present:
        raise SaveError("{key} is missing.", key=key)


def _among(key: str, value: object, other: str, values: Container[object]) -> None:
    if value not in values:
        raise SaveError("{key} has “{id}”, which is not in {other}.", key=key, id=str(value), other=other)


def _at_most(key: str, value: int, most: int) -> None:
    if value > most:
        raise SaveError("{key} can be at most {most} here.", key=key, most=most)


def _needs(key: str, value: object, other: str, other_value: object) -> None:
    if value and not other_value:
        raise SaveError("{key} needs {other}.", key=key, other=other)


def _not_together(values: dict[str, object]) -> None:
    given = [key for key, value in values.items() if value]
    if len(given) > 1:
        raise SaveError("{key} cannot go with {other}.", key=given[0], other=given[1])


def _once(key: str, items: Iterable[Hashable]) -> None:
    seen = set()
    for item in items:
        if item in seen:
            raise SaveError("{key} has “{id}” twice.", key=key, id=excerpt(str(item)))
        seen.add(item)
