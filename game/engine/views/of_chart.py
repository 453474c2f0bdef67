"""A voyage under way: its chart, its boat, and the stop where it lies."""

from game.engine.angler.conditions import Bandage
from game.engine.catalog import (
    Ability,
    Boon,
    Fitting,
    Ground,
    Influence,
    Quirk,
    Scene,
    Species,
    WaterRule,
)
from game.engine.catalog.voyage import Choice
from game.engine.core import chart as charting
from game.engine.core import effects
from game.engine.core.daytime import HOUR, minutes_until
from game.engine.core.situations import held_boons, hold_size, hull_size, rod_limit
from game.engine.core.world import World
from game.engine.effects.boat import may_sink
from game.engine.events import Change, Trial
from game.engine.expedition.legs import RunForLair
from game.engine.fishing import grounds, hold
from game.engine.game import Game
from game.engine.harbour.time_skips import Wait
from game.engine.state.voyage import Stop, StopKind
from game.engine.views.of_body import BodyView, body
from game.engine.views.of_expedition import TollView, toll
from game.engine.views.of_grounds import GroundView, ground_view
from game.engine.views.of_homeward import HeldView, ReachView, TurningView, held_fish, reach_view, turning_at
from game.engine.views.of_kit import KitView, kit
from game.engine.views.offer import Offer, View, offer
from game.engine.voyage import (
    endings,
    homeward,
    requirements,
    sailing,
    scenes,
    stops,
    trials,
    water_rules,
)
from game.engine.voyage.scene_drawing import scene_at
from game.phrase import Phrase


class StopView(View, frozen=True, kw_only=True):
    row: int  # 0 is the landing
    lane: int
    kind: StopKind | None  # none beyond sight
    links: tuple[int, ...]  # lanes of the next row
    visited: bool
    here: bool
    ground: Ground | None  # if it is in sight
    marked: bool  # by the water's rule
    closed: bool
    home: bool  # row 0 is, but not on an expedition


class WayView(View, frozen=True, kw_only=True):
    lane: int
    kind: StopKind
    offer: Offer
    ground: GroundView | None  # none if fog hides which it is
    marked: bool  # by the water's rule
    closed: bool
    may_sink: bool  # the water's rule would take the last plank
    calls_for: tuple[Ability, ...]  # the skills that its scene tests


class ChoiceView(View, frozen=True, kw_only=True):
    label: str  # prose
    trial: Trial | None
    takes: tuple[Change, ...]
    success: tuple[Change, ...]
    failure: tuple[Change, ...]
    leads_on: bool  # to a sequel
    may_sink: bool  # its worst outcome takes the last plank
    done: bool
    offer: Offer
    near_miss: tuple[Change, ...]  # what it brings besides the failure
    requires: Phrase | None
    closed: bool  # for want of that
    fish_taken_worth: int  # coins


class ChartView(View, frozen=True, kw_only=True):
    stops: tuple[StopView, ...]
    row: int
    rows: int
    new_to_dice: bool  # has never rolled for the way home
    here: StopKind | None  # none before the first stop, and while rowing
    ways: tuple[WayView, ...]
    leg_minutes: int
    quarry: Species
    quarry_held: bool  # by the rod
    tides: tuple[Influence, ...]
    hull: tuple[int, int]
    stores: int
    light_changes_in: int  # minutes until dusk, or by night until dawn
    night: bool
    bandage: Offer
    hold: tuple[HeldView, ...]  # the cheapest first
    hold_size: int
    overfull: bool
    worth: int  # what the hold and the salvage would fetch
    fish_here: int  # the casts left
    boons: tuple[Boon, ...]
    fittings: tuple[Fitting, ...]
    scene: Scene | None
    rival: str  # for the blank in a rival's scene
    awaits_answer: bool
    choices: tuple[ChoiceView, ...]
    swim: Trial  # after a wreck: it saves fish, and in ironman the angler
    ironman: bool
    home: Offer
    fighting: bool
    biting: bool
    waits: tuple[tuple[int, Offer], ...]  # in minutes: an hour, and until the light changes
    ground: Ground | None  # where the boat lies
    marked: bool  # the water's rule holds here
    water_rule: WaterRule | None  # none on a chart that it does not mark
    rule_changes_in: int | None  # minutes
    low_water: bool
    lair_rule: Quirk | None
    toll: TollView | None  # on an expedition
    body: BodyView
    kit: KitView
    unfished: bool  # rowing on would pass this ground by
    reaches: tuple[ReachView, ...]  # the nearest to the landing first
    begin_home: Offer
    run_for_lair: Offer
    picking: bool  # boons are on offer
    typical: int  # the price of the water's typical fish
    turning: TurningView  # for home, from here...
    turning_next: TurningView | None  # ...and from a row on, in the light that there will be
    turning_far: TurningView | None  # for an expedition's lock, after every stop


def chart(game: Game) -> ChartView | None:
    world, catalog, state = game.world, game.catalog, game.state
    if not (voyage := state.voyage):
        return None
    depth, scene = world.depth, scenes.present_scene(world)
    ways, size = charting.ways_on(voyage), hull_size(catalog, state, world.stats)
    rowing = state.clock.lapse is not None and state.clock.lapse.kind == "row"
    night_then = world.night == (_minutes_of_this_light(world) > sailing.leg_minutes(world))
    return ChartView(
        stops=_stops(world),
        row=depth,
        rows=voyage.stops[-1].row,
        new_to_dice="homeward" not in state.journal.taught,
        here=charting.present_stop(voyage).kind if depth and not rowing else None,
        ways=tuple(_way(world, number, stop) for number, stop in enumerate(ways, 1)),
        leg_minutes=sailing.leg_minutes(world),
        quarry=(quarry := stops.quarry(world, voyage.last)),
        quarry_held=rod_holds(world, quarry),
        tides=tuple(catalog.tides.values())[: voyage.tide],
        hull=(size - voyage.damage, size),
        stores=voyage.stores,
        light_changes_in=(light := _minutes_of_this_light(world)),
        night=world.night,
        bandage=offer(world, Bandage()),
        hold=held_fish(world),
        hold_size=hold_size(catalog, world.stats),
        overfull=hold.overfull(world),
        worth=hold.sale_price(world, voyage.hold) + voyage.salvage,
        fish_here=grounds.casts_left(world),
        boons=tuple(held_boons(catalog, state)),
        fittings=tuple(catalog.fittings[name] for name in state.boat.fitted),
        scene=scene,
        rival=voyage.visit.rival or "",
        awaits_answer=scenes.awaits_answer(world),
        choices=tuple(
            _choice(world, scene, number, choice)
            for number, choice in enumerate(scenes.choices_of(world, scene), 1)
        )
        if scene
        else (),
        reaches=tuple(reach_view(world, reach) for reach in voyage.reaches),
        run_for_lair=offer(world, RunForLair()),
        picking=bool(voyage.visit.offered),
        typical=world.water.typical,
        begin_home=offer(world, homeward.BeginHome()),
        turning=turning_at(game, depth, world.night),
        turning_next=turning_at(game, depth + 1, night_then) if ways else None,
        turning_far=turning_at(game, voyage.stops[-1].row, world.night) if state.expedition else None,
        swim=endings.swim_trial(world),
        ironman=state.angler.ironman,
        home=offer(world, homeward.TurnHome()),
        fighting=state.fishing.fight is not None,
        biting=state.fishing.line is not None and state.fishing.line.phase == "bite",
        waits=tuple((minutes, offer(world, Wait(minutes))) for minutes in (HOUR, light)),
        ground=None if rowing else charting.ground_here(catalog, state),
        marked=voyage.visit.marked,
        water_rule=world.water_rule if any(stop.marked for stop in voyage.stops) else None,
        rule_changes_in=water_rules.changes_in(world),
        low_water=water_rules.is_low_water(world),
        lair_rule=catalog.quirks.get(voyage.lair_rule or ""),
        toll=toll(game),
        body=body(game),
        kit=kit(game),
        unfished=grounds.is_unfished(world),
    )


def _way(world: World, number: int, stop: Stop) -> WayView:
    ground = None if water_rules.is_hidden(world, stop) else charting.ground_at(world.catalog, stop)
    night = world.night == (_minutes_of_this_light(world) > sailing.leg_minutes(world))
    marked = water_rules.is_marked(world, stop)
    tolls = world.water_rule.triggers if marked else ()
    kinds = () if water_rules.is_hidden(world, stop) else stops.STOPS[stop.kind].scenes
    scene = scene_at(world, stop, kinds, night) if kinds else None
    return WayView(
        calls_for=tuple(map(world.catalog.ability, scene.skills)) if scene else (),
        lane=stop.lane,
        kind=stop.kind,
        offer=offer(world, sailing.Row(number)),
        ground=ground_view(world, ground, stop.row, night, marked) if ground else None,
        marked=marked,
        closed=water_rules.is_closed(world, stop),
        may_sink=any(may_sink(world, one) for due in tolls for one in effects.preview(world, due.effects)),
    )


def _minutes_of_this_light(world: World) -> int:
    time = world.rules.time
    return minutes_until(world.catalog, world.state.clock.minute, time.dawn if world.night else time.dusk)


def rod_holds(world: World, species: Species) -> bool:
    return (species.weight.maximum or 0) <= rod_limit(world.catalog, world.state, world.stats)


def _stops(world: World) -> tuple[StopView, ...]:
    voyage = world.voyage
    horizon = world.depth + max(1, world.rules.voyage.sight + world.stats["sight"] + voyage.revealed)
    here = charting.present_stop(voyage)

    def seen(stop: Stop) -> StopView:
        in_sight = stop.row <= horizon or stops.STOPS[stop.kind].always_in_sight
        hidden = water_rules.is_hidden(world, stop)
        return StopView(
            row=stop.row,
            lane=stop.lane,
            kind=stop.kind if in_sight and not (hidden and stop.row > world.depth + 1) else None,
            links=tuple(stop.links),
            visited=stop.row == 0 or voyage.path[stop.row - 1 : stop.row] == [stop.lane],
            here=stop is here,
            home=not world.state.expedition,
            ground=charting.ground_at(world.catalog, stop) if in_sight and not hidden else None,
            marked=voyage.visit.marked if stop is here else water_rules.is_marked(world, stop),
            closed=stop.row > world.depth and water_rules.is_closed(world, stop),
        )

    return tuple(map(seen, voyage.stops))


def _choice(world: World, scene: Scene, number: int, choice: Choice) -> ChoiceView:
    success = effects.preview(world, choice.success.effects)
    failure = effects.preview(world, choice.failure.effects) if choice.failure else ()
    return ChoiceView(
        label=choice.label,
        trial=trials.scene_trial(world, scene, choice) if choice.check else None,
        takes=tuple(Change(supply, -count, -count) for supply, count in choice.takes.items()),
        fish_taken_worth=sum(one.price for one in hold.cheapest_first(world)[: choice.takes.get("fish", 0)]),
        success=success,
        failure=failure,
        may_sink=any(may_sink(world, one) for one in success + failure),
        leads_on=choice.success.then is not None,
        done=number in world.voyage.visit.chosen,
        offer=offer(world, scenes.Choose(number), scenes.cost_of(world, choice)),
        near_miss=effects.preview(
            world, effects.half_the_gains(world, choice.success.effects) if choice.check else {}
        ),
        requires=requirements.describe(world.catalog, choice.requires) if choice.requires else None,
        closed=choice.requires is not None and not requirements.is_met(world, choice.requires),
    )
