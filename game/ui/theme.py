"""The colours of every screen. Stylesheets know each as a variable: GOLD is $gold."""

from textual.theme import Theme

PAPER = "#0e131d"
PANEL = "#1b2130"
SELECTED = "#24425c"
TRACK = "#333a4c"  # the empty part of a gauge
LABEL = "#8790a5"
INK = "#d8dee8"
BRIGHT = "#ffffff"
GOLD = "#f2c661"
KEY = "#76c7de"
GOOD = "#62bd79"
BAD = "#f0705f"
RARE = "#c8b4ff"

TONES = {"plain": INK, "good": GOOD, "bad": BAD, "great": GOLD, "quiet": LABEL}

THEME = Theme(
    name="slackwater",
    primary=KEY,
    accent=GOLD,
    warning=GOLD,
    error=BAD,
    success=GOOD,
    foreground=INK,
    background=PAPER,
    surface=PAPER,
    panel=PANEL,
    variables={
        "paper": PAPER,
        "selected": SELECTED,
        "track": TRACK,
        "label": LABEL,
        "ink": INK,
        "bright": BRIGHT,
        "gold": GOLD,
        "key": KEY,
        "good": GOOD,
        "bad": BAD,
        "rare": RARE,
        "scrollbar": TRACK,
        "scrollbar-background": PAPER,
        "block-cursor-background": SELECTED,
        "block-cursor-foreground": BRIGHT,
    },
)
