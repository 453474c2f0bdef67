"""The words that content may use in its rules. Whatever reads one ends in `assert_never`, or is tested."""

from typing import Literal

# Every number that tackle, skills, boons, fittings, weather or tides can move. All start at 0.
Stat = Literal[
    "bite",  # % sooner that fish take
    "twitch",  # % more of the wait that a twitch cuts
    "size",  # % heavier fish
    "luck",  # % more shiny and golden fish
    "rare",  # % more weight in the table for each step of rarity
    "reach",  # metres of cast
    "accuracy",  # % less scatter
    "calm",  # % less often that a wary fish bolts; it also stays longer
    "insight",  # names a shadow when above 20 × its rarity
    "window",  # % longer to strike
    "hook",  # % more pips on the hook
    "pips",  # more on the hook
    "reel",  # % line speed
    "margin",  # % more pull that the line takes
    "pull",  # % stronger fish
    "tire",  # % faster that fish tire
    "tell",  # % longer tells
    "snag",  # % longer for a fish to reach a snag
    "heave",  # % more line from a heave
    "critical",  # points of chance of a critical heave
    "breath",  # more heaves in the chest
    "wind",  # % faster that breath returns
    "limit",  # % more weight that the rod holds
    "gaff",  # centimetres from the boat at which a heavy fish is landed; a pip a metre against a named one
    "nerve",  # % more that a push gains
    "daring",  # points less risk in a push
    "second-chance",  # above 0, a push slips only if its risk comes up twice
    "steady",  # above 0, a slip costs no nerve
    "twice",  # above 0 a boon's dice are rolled twice and the better kept
    "dark",  # above 0, it counts as night for boons
    "moves",  # more in each fight of a voyage
    "shadows",  # more at each fishing ground
    "flock",  # % more weight in the table for the kinds in the hold
    "quirky",  # points more chance that a fish has a quirk
    "bait-take",  # points more chance that live bait is taken
    "stamina",  # % less fatigue
    "recovery",  # % faster that conditions pass
    "stock",  # more fish at each fishing ground
    "hold",  # places in the hold
    "hull",  # planks
    "stores",  # stores on setting out
    "armour",  # less damage from each blow, down to 1
    "pace",  # % faster between stops
    "sight",  # rows seen on the chart
    "home",  # dice for the way home
    "home-pips",  # on each of those dice
    "rerolls",  # on the way home, besides the one that costs a store
    "checks",  # bonus on every other check
    "appetite",  # % more stores eaten
    "spare",  # fish saved from a wreck
    "offers",  # more boons at each pick
    "haggle",  # % on what a hold fetches, and off a peddler's prices
    "toll",  # % more at each lock of an expedition
]
Stats = dict[Stat, int]

Situation = Literal[
    "day",
    "night",
    "rain",  # or a storm
    "fog",
    "deep",  # past the middle of the chart
    "damaged",  # half the hull or less
    "laden",  # the hold at least half full
    "afflicted",  # under any condition
    "first-cast",  # nothing has been landed at this ground
    # The rest are about the hooked fish.
    "heavy",  # half the rod's limit or more
    "named",
    "fresh",  # it has over half its stamina
    "near",  # it is over half way in
    "far",
    "opening",  # this is its first move
    "puzzle",  # a quirk has changed the safe answer to this move
    "nervy",  # nerve of ×2 or more
    "timid",  # no push has been tried
    "scarred",  # there has been a slip
    "loose",  # the hook is on its last pip
    "common",  # its rarity is 0
    "rare",  # or 2 and more
    "quirky",
    "baited",  # it took live bait
    "tempted",  # it likes the lure that is tied on
    "unhurried",  # it took without a twitch
    "new-kind",  # there is none of its kind in the hold
    "same-kind",  # as the last fish put in the hold
    "biggest",  # it is heavier than any in the hold
]

Measure = Literal[
    "fish",  # in the hold
    "kinds",  # species in the hold
    "depth",  # stops out
    "planks",  # left in the hull
    "stores",
    "streak",  # fights in a row without a slip, 5 at most
    "grown",  # how far this boon has grown, by the `grow` effect
    "shadows",  # still in sight
    "barred",  # stops of the next row to which no way leads
    # The rest are about the hooked fish.
    "alike",  # others of its species in the hold
    "safes",  # safe answers so far
    "pushes",  # that have come off
    "pips",  # left on the hook
    "quirks",
    "twitches",  # that brought it to the lure
    "metres",  # out, where it was hooked
]

# The moments of a fight at which a price can move.
Moment = Literal["hooked", "safe", "push", "slip", "landed"]

TriggerPoint = Literal[
    Moment,  # at "landed", situations and measures still see the fish, which is now in the hold
    "round",  # of a named fish has ended, and another begins
    "six",  # a boon's die has shown one
    "lost",
    "released",  # a fish went overboard
    "arrive",
    "ground",
    "fished",  # a ground was fished to its end
    "camp",
    "shrine",
    "wreck",  # a sunken boat was reached
    "failed",  # a check
    "boon",  # one was taken
    "skipped",  # a pick
]

# The rolls whose dice an influence can change.
Throw = Literal["checks", "home"]

# What the career counts, for feats and admissions.
Tally = Literal[
    "casts",
    "landed",
    "clean",
    "night-catches",
    "storm-catches",
    "shiny",
    "golden",
    "species",
    "mastered",
    "trances",
    "dares",  # pushes that came off
    "predators",  # landed on live bait
    "criticals",
    "feints",
    "snapped",
    "voyages",
    "homecomings",
    "wrecks",
    "full-holds",  # came home with one
    "close-shaves",  # came home on two planks or fewer
    "checks",  # passed
    "long-shots",  # passed at one chance in three or worse
    "calmed",
    "deals",
    "boons",
    "pages",
    "tides",
    "tolls",  # paid
    "expeditions",  # that have ended
    "expeditions-won",
    "expedition-tides",  # the highest won
    "lessons",
    "jobs",
    "masterworks",
    "shanties",
    "quests",
    "level",
]
