"""What people call the angler. It has no other effect."""

from game.engine import events
from game.engine.catalog import Catalog
from game.engine.core.listening import hears
from game.engine.core.ranks import rank_of
from game.engine.core.world import World
from game.engine.state import State

_OCCASIONS = (events.SkillsChecked, events.RankReached, events.Joined, events.VoyageEnded)


def profession_of(catalog: Catalog, state: State) -> str:
    titles = list(catalog.professions)
    if state.angler.office:
        return titles[-1]
    best = dict.fromkeys(titles, 0)
    for ability in (*catalog.skills.values(), *catalog.crafts.values()):
        best[ability.group] = max(best[ability.group], rank_of(catalog, state, ability.id) or 0)
    highest = max(best.values())
    if not highest:
        return titles[0]
    return (
        state.angler.profession
        if best[state.angler.profession] == highest
        else max(best, key=best.__getitem__)
    )


@hears(*_OCCASIONS)
def hear(world: World, event: events.Event) -> None:
    angler = world.state.angler
    in_the_order = any(world.catalog.schools[school].kind == "order" for school in angler.schools)
    if in_the_order and world.tally("homecomings") >= world.rules.lessons.office_homecomings:
        angler.office = True
    if (profession := profession_of(world.catalog, world.state)) != angler.profession:
        angler.profession = profession
        world.emit(events.ProfessionChanged(world.catalog.professions[profession]))
