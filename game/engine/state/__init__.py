"""The whole state of a career. A save is exactly this, so a field's name is part of the save format."""

from typing import Literal

from game.engine.state import ids
from game.engine.state.angler import Angler, AttributeState, Body, CraftState, SkillState, Upbringing
from game.engine.state.base import Part, Signed
from game.engine.state.expedition import Expedition, Won
from game.engine.state.fishing import Fishing
from game.engine.state.harbour import Bench, Quests
from game.engine.state.hashing import digest as digest
from game.engine.state.journal import Journal
from game.engine.state.voyage import Boat, Voyage
from game.engine.state.world import Chance, Clock

Account = Literal[
    "catches",
    "voyages",
    "expeditions",  # their prizes; while one lasts, also all that sets its purse apart
    "salvage",
    "quests",
    "tips",
    "tackle",
    "licences",
    "boat",
    "schools",
    "bench",
    "deals",
    "unexplained",  # coins that were edited in, or granted for a what-if
]


class State(Part, kw_only=True):
    angler: Angler
    upbringing: Upbringing
    clock: Clock
    chance: Chance
    ledger: dict[Account, Signed] = {}
    body: Body
    attributes: dict[ids.Attribute, AttributeState]
    skills: dict[ids.Skill, SkillState]
    crafts: dict[ids.Craft, CraftState] = {}  # only those ever practised
    fishing: Fishing
    boat: Boat
    voyage: Voyage | None = None
    expedition: Expedition | None = None
    won: Won | None = None
    bench: Bench
    quests: Quests
    journal: Journal
