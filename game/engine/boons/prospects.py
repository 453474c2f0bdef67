"""Whether a boon could still do anything on the rest of the chart."""

from functools import cache
from typing import NamedTuple

from game.engine.boons.stuffs import STUFFS
from game.engine.catalog import Boon, Catalog
from game.engine.catalog.base import Bend, Modifier, Rule, Stuff, Trigger
from game.engine.catalog.boons import stuffs_spent
from game.engine.core.chart import present_stop
from game.engine.core.route import legs_beyond
from game.engine.core.world import World
from game.engine.state.voyage import Stop, Voyage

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


class _Needs(NamedTuple):
    """What a boon must have if every rule of it is to act."""

    ahead: set[str]  # keys of _WANTS
    moves: list[tuple[str, ...]]  # one of each group
    user_of: set[Stuff]  # if it does nothing but make these, something that uses one
    spender_of: set[Stuff]  # if it acts only when these are spent, something that spends one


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
        self._catalog = catalog
        ahead = {
            "ground": "ground" in kinds,
            "bait": "ground" in kinds and hunters,
            "check": bool(kinds.difference(_NO_CHECKS)),
            "pick": "ground" in kinds or "shrine" in kinds,
            "camp": "camp" in kinds,
        }
        self._ahead = {want for want, is_ahead in ahead.items() if is_ahead}
        self._moves = {
            move
            for one in natives
            if one.lair or "ground" in kinds
            for temper in (one.temper, *one.phases)
            for move in temper.moves
        }
        sources = world.influences.sources
        self._used = {"planks", *(stuff for one in sources for stuff in one.uses)}
        self._spent = {stuff for one in sources for stuff in stuffs_spent(one)}

    def allow(self, boon: Boon) -> bool:
        """Every rule of it must have a chance to act, and what it only makes must have a use."""
        needs = _needs_of(self._catalog, boon.id)
        if not self._fish or not needs.ahead <= self._ahead or any(map(self._moves.isdisjoint, needs.moves)):
            return False
        if needs.user_of and needs.user_of.isdisjoint(self._used):
            return False
        return not (needs.spender_of and needs.spender_of.isdisjoint(self._spent))


@cache  # every boon is weighed for every pick
def _needs_of(catalog: Catalog, boon_id: str) -> _Needs:
    boon = catalog.boons[boon_id]
    ahead = {_WANTED_BY[word] for rule in boon.rules for word in _words_of(rule) if word in _WANTED_BY}
    only_triggers = boon.triggers if len(boon.triggers) == len(boon.rules) else ()
    only_makes = only_triggers and all(set(one.effects) <= boon.makes for one in only_triggers)
    spent = [one.stuff for one in only_triggers if one.stuff]
    return _Needs(
        ahead=ahead | {"check"} if boon.dice.keys() == {"checks"} else ahead,
        moves=[moves for rule in boon.rules if (moves := _moves_of(rule))],
        user_of=boon.makes if only_makes else set(),
        spender_of=set(spent) if len(spent) == len(only_triggers) else set(),
    )


def _words_of(rule: Rule) -> list[str | None]:
    words: list[str | None] = [rule.when, *(one for one in (rule.per, *rule.needs) if one not in STUFFS)]
    if isinstance(rule, Trigger):
        words += [rule.on, *(effect for effect in rule.effects if effect not in STUFFS)]
    elif isinstance(rule, Modifier):
        words.append(rule.stat)
    return words


def _moves_of(rule: Rule) -> tuple[str, ...]:
    if isinstance(rule, Trigger) and rule.on in ("surge", "run", "leap"):
        return (rule.on,)
    return rule.moves if isinstance(rule, Trigger | Bend) else ()


def stops_ahead(voyage: Voyage) -> list[Stop]:
    """Those that can still be reached."""
    here, reached = present_stop(voyage), []
    linked = {(here.row + 1, lane) for lane in here.links}
    for stop in voyage.stops:
        if (stop.row, stop.lane) in linked:
            reached.append(stop)
            linked.update([(stop.row + 1, lane) for lane in stop.links])
    return reached
