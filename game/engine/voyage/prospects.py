"""Whether a boon could still do anything on the rest of the chart."""

from game.engine.catalog import Boon
from game.engine.catalog.base import Bend, Modifier, Rule, Trigger
from game.engine.catalog.boons import stuffs_made, stuffs_spent, stuffs_used
from game.engine.expedition.tolls import legs_beyond
from game.engine.modifiers import influences
from game.engine.state.voyage import Stop, Voyage
from game.engine.voyage.chart import present_stop
from game.engine.voyage.stuffs import STUFFS
from game.engine.world import World

# What must lie ahead for a trigger point, a situation, a measure, a stat or an effect to matter.
# All that is not listed needs only a fish, and the lair has one.
_WANTS: dict[str, tuple[str, ...]] = {
    "ground": (
        *(
            "ground",
            "fished",
            "stock",
            "rare",
            "size",
            "luck",
            "rarer",
            "gild",
            "gleaming",
            "cheap",
            "tempted",
        ),
        *("alike", "here", "twin", "frightened", "quirky", "calm"),
    ),
    "bait": ("baited", "baits", "bait-take", "bait-worth"),
    "check": ("passed", "failed", "checks", "edge"),
    "pick": ("boon", "skipped", "offers"),
    "camp": ("camp",),
}
_WANTED_BY = {word: want for want, words in _WANTS.items() for word in words}
_NO_CHECKS = ("ground", "shrine", "lair", "peddler")


class Prospects:
    """What the rest of this voyage can hold."""

    def __init__(self, world: World) -> None:
        catalog, kinds = world.catalog, {stop.kind for stop in stops_ahead(world.voyage)}
        later = legs_beyond(world)
        if later:
            kinds |= {"ground", "encounter", "shrine", "lair"}
        waters = {water.id for water in (world.water, *later)}
        natives = [one for one in catalog.species.values() if one.water in waters]
        hunters = any(one.predator for one in natives) and world.tally("landed") >= world.rules.bait.after
        self._fish = bool(kinds)
        self._ahead = {
            "ground": "ground" in kinds,
            "bait": "ground" in kinds and hunters,
            "check": bool(kinds.difference(_NO_CHECKS)),
            "pick": "ground" in kinds or "shrine" in kinds,
            "camp": "camp" in kinds,
        }
        self._moves = {
            move
            for one in natives
            if one.lair or "ground" in kinds
            for temper in (one.temper, *one.phases)
            for move in temper.moves
        }
        sources = influences(catalog, world.state)
        self._used = {stuff for one in sources for stuff in stuffs_used(one, STUFFS)}
        self._spent = {stuff for one in sources for stuff in stuffs_spent(one)}

    def allow(self, boon: Boon) -> bool:
        """Every rule of it must have a chance to act, and what it only makes must have a use."""
        if not self._fish or (boon.dice.keys() == {"checks"} and not self._ahead["check"]):
            return False
        made = set(stuffs_made(boon, STUFFS))
        only_makes = made and all(isinstance(one, Trigger) and set(one.effects) <= made for one in boon.rules)
        if only_makes and not made & {"planks", *self._used}:
            return False
        if all(isinstance(one, Trigger) and one.stuff and one.stuff not in self._spent for one in boon.rules):
            return False
        return all(map(self._can_act, boon.rules))

    def _can_act(self, rule: Rule) -> bool:
        words: list[str | None] = [rule.when, *(one for one in (rule.per, *rule.needs) if one not in STUFFS)]
        moves = rule.moves if isinstance(rule, Trigger | Bend) else ()
        if isinstance(rule, Trigger):
            words += [rule.on, *(effect for effect in rule.effects if effect not in STUFFS)]
            moves = (rule.on,) if rule.on in ("surge", "run", "leap") else moves
        elif isinstance(rule, Modifier):
            words.append(rule.stat)
        if moves and self._moves.isdisjoint(moves):
            return False
        return all(self._ahead[_WANTED_BY[word]] for word in words if word in _WANTED_BY)


def stops_ahead(voyage: Voyage) -> list[Stop]:
    """Those that can still be reached."""
    reached = [present_stop(voyage)]
    for stop in voyage.stops:
        if any(stop.row == one.row + 1 and stop.lane in one.links for one in reached):
            reached.append(stop)
    return reached[1:]
