"""Who the bots are. Their reactions and error rates are fixed; pacing is reached by tuning the game."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

ROUTE = (
    "rod-4",
    "fibreglass",
    "worm",
    "lakes",
    "carbon",
    "wobbler",
    "swamp",
    "spinner",
    "titanium",
    "sea",
    "ocean",
)


class Profile(Struct, frozen=True, kw_only=True):
    """Times are in ticks of 50 ms."""

    glance: int  # it looks at the water this often, which adds half of it to every reaction
    pause: int  # between fish it decides this often
    reaction: tuple[int, int]
    lapses: int  # % of tells and bites that it notices late...
    lapse: int  # ...by this much
    jumpy: int  # % of nibbles that it strikes at
    # reel: never leaves the reel. table: whatever the badge calls safe. careful: that, but it reads quirks.
    # sound: takes the pushes that clearly pay. bold: weighs each push. greedy: takes them all.
    fighting: Literal["reel", "table", "careful", "sound", "bold", "greedy"]
    twitches: bool
    picks_shadows: bool = False  # at a landing too, and it ties lures to suit a ground
    # sensible: weighs each card for its usual play. farsighted: would change its play to suit it.
    picks: Literal["none", "random", "sensible", "farsighted"] = "sensible"
    misjudges: int = 20  # % at most by which it is wrong about what a card will bring
    tends: bool = True  # the bench, the schools and attribute points
    voyages: Literal["never", "sensible", "reckless"] = "sensible"
    route: tuple[str, ...] = ROUTE
    takes_requests: bool = False  # and builds the harbour's works


BOTS = {
    "novice": Profile(
        glance=5,
        pause=60,
        reaction=(9, 16),
        lapses=12,
        lapse=12,
        jumpy=10,
        fighting="careful",
        twitches=False,
        tends=False,
    ),
    "steady": Profile(
        glance=3, pause=30, reaction=(6, 11), lapses=6, lapse=12, jumpy=4, fighting="sound", twitches=True
    ),
    "expert": Profile(
        glance=2,
        pause=10,
        reaction=(4, 6),
        lapses=1,
        lapse=12,
        jumpy=1,
        fighting="bold",
        twitches=True,
        picks_shadows=True,
        picks="farsighted",
        misjudges=0,
    ),
}
BOTS["neighbour"] = replace(BOTS["steady"], takes_requests=True)
