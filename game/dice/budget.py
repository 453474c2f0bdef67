"""Cap the work of finding odds in steps, not seconds, so that every machine refuses the same dice."""

# A step is roughly a microsecond.
ODDS_STEPS = 3_000_000
DIVISOR_STEPS = 50_000


class TooHardError(Exception):
    """The budget has run out."""


class Budget:
    def __init__(self, steps: float) -> None:
        self.steps = steps

    def spend(self, steps: float) -> None:
        """Pay for work before starting it."""
        self.steps -= steps
        if self.steps < 0:
            raise TooHardError
