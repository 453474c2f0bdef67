"""Everything that a player can do. Import the module and name commands through it: `commands.Cast()`."""

# mypy: implicit-reexport
from game.engine.angler.attributes import SpendPoints
from game.engine.angler.conditions import Bandage
from game.engine.angler.skills.rest_check import TakeOath
from game.engine.ashore import Ashore
from game.engine.boons.picks import RedrawBoons, Skip
from game.engine.core.command import Command
from game.engine.expedition.legs import BeginExpedition, Onward, RunForLair
from game.engine.fishing.answers import Haul, Heave, Proceed, SetPatient, SetStance
from game.engine.fishing.bait import Bait
from game.engine.fishing.hold import Release
from game.engine.fishing.line import Cast, Strike, Twitch
from game.engine.fishing.lures import Tie
from game.engine.fishing.shadows import Aim
from game.engine.harbour.crafting import Build, Work
from game.engine.harbour.kit import Use
from game.engine.harbour.packing import Pack
from game.engine.harbour.pond import FreeFish, Keep, NameFish
from game.engine.harbour.quests.daily import Redraw, SetDate
from game.engine.harbour.requests import Deliver
from game.engine.harbour.schools import Join, Train
from game.engine.harbour.shanties import Sing
from game.engine.harbour.shop import Buy, Climb, Fit, Provision, Upgrade
from game.engine.harbour.sleep import Sleep
from game.engine.harbour.strange_mood import CreateArtifact
from game.engine.harbour.teaching import OpenPlace
from game.engine.harbour.techniques import Carry, Learn
from game.engine.harbour.time_skips import StopWaiting, Travel, Wait
from game.engine.harbour.works import Call, Raise
from game.engine.identity import AddRival, DropRival, Inherit, Rename
from game.engine.voyage.homeward import BeginHome, Reroll, RunHome, TurnHome
from game.engine.voyage.sailing import Embark, Row
from game.engine.voyage.scenes import Choose
