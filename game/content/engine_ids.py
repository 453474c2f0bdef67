"""The ids that the engine's code names, which the assets must therefore have.

A test reads the engine's source, and fails if it names an id that is not listed here.
"""

ENGINE_IDS = {
    "backgrounds": ("angler",),
    "conditions": ("drowsy", "madness", "rage", "strange-mood", "tantrum", "trance", "winded"),
    "crafts": ("boatwright", "cooking", "fly-tying", "gaffing", "shanties", "taxidermy"),
    "grounds": ("open-water",),
    "skills": (
        "casting",
        "heaving",
        "hooking",
        "line-control",
        "luring",
        "medical",
        "mercantile",
        "piloting",
        "reeling",
        "rowing",
        "stealth",
        "swimming",
        "watercraft",
    ),
    "variants": ("golden", "shiny"),
    "weathers": ("fog", "rain", "storm"),
}
