"""Dice notation: reading it, rolling it and working out its exact odds. docs/dice.md has every form."""

# mypy: implicit-reexport
from game.dice.errors import DiceError
from game.dice.expression import Expression, parse
from game.dice.odds import Odds
from game.dice.rolls import Choice, Chooser, Cubed, Die, Fate, Roll, Stream, Throw
