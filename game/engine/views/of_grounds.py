"""What the angler knows of a fishing ground before rowing to it."""

from game.engine.catalog import Ground, Influence, Skill, Species, Tackle
from game.engine.core.chart import ground_here
from game.engine.core.world import World
from game.engine.fishing import lures, tables
from game.engine.views.offer import View


class DwellerView(View, frozen=True, kw_only=True):
    """A species in the journal that lives at a ground."""

    species: Species
    share: int  # % of the shadows, with the lure that is tied
    weight: int  # in the table, with no lure drawing it
    taste: Tackle | None  # if it is known
    too_big: bool  # as a rule, for the rod


class GroundView(View, frozen=True, kw_only=True):
    ground: Ground
    casts: int
    lure: Tackle | None  # the one that is tied, if there is another to tie
    dwellers: tuple[DwellerView, ...]  # the dearest first
    strangers: int  # species there that are not in the journal
    tests: tuple[Skill, ...]  # fishing it out is practice for these


def ground_view(world: World, ground: Ground, row: int, night: bool, marked: bool) -> GroundView:
    weights = tables.drawn_weights(
        world, tables.ground_table(world.catalog, ground.id, world.water.id, night, row)
    )
    catalog, angler = world.catalog, world.state.angler
    journal, whole = world.state.journal, sum(weights.values())
    known = [catalog.species[name] for name in weights if name in journal.species or name in journal.rumours]
    return GroundView(
        ground=ground,
        casts=max(1, ground.casts + _more_casts(world, ground, night, marked)),
        lure=catalog.lures[angler.lure_tied] if len(lures.owned_lures(catalog, world.state)) > 1 else None,
        dwellers=tuple(
            DwellerView(
                species=species,
                share=100 * weights[species.id] // whole,
                weight=weights[species.id]
                // (catalog.rules.cast.taste if species.taste == angler.lure_tied else 1),
                taste=lures.known_taste(world, species),
                too_big=species.weight.mean > tables.safe_weight(world),
            )
            for species in sorted(known, key=lambda one: -one.price)
        ),
        strangers=len(weights) - len(known),
        tests=tuple(catalog.tested_at(ground)),
    )


def _more_casts(world: World, ground: Ground, night: bool, marked: bool) -> int:
    """Say what the boat brings with it, and what that place will add instead of this one."""

    def of_place(ground: Ground | None, night: bool, marked: bool) -> int:
        sources: list[Influence | None] = [ground, world.water_rule if marked else None]
        return sum(
            modifier.add
            for source in filter(None, sources)
            for modifier in source.modifiers
            if modifier.stat == "stock" and modifier.when in (None, "night" if night else "day")
        )

    here = of_place(ground_here(world.catalog, world.state), world.night, world.voyage.visit.marked)
    return world.stats["stock"] - here + of_place(ground, night, marked)
