"""Argument types for numbers, whose errors name the cause."""

import argparse
from collections.abc import Callable

from game.text.language import say


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace("_", "")
        if not (digits.isascii() and digits.isdigit() and len(digits) < 30 and low <= int(digits) <= high):
            raise argparse.ArgumentTypeError(
                say("“{text}” is not a whole number from {low} to {high}", text=text, low=low, high=high)
            )
        return int(digits)

    return read
