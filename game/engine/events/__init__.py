"""Everything that can happen. Import the package and name events through it: `events.Landed`."""

from game.engine.events.angler import *
from game.engine.events.base import *
from game.engine.events.expedition import *
from game.engine.events.fishing import *
from game.engine.events.harbour import *
from game.engine.events.home import *
from game.engine.events.voyage import *
