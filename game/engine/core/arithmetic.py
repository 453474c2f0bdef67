"""Whole-number arithmetic. Floats would give wrong prices, and digests that differ between machines."""


def rounded(numerator: int, denominator: int) -> int:
    """Divide, rounding halves up, unlike `round`."""
    return (2 * numerator + denominator) // (2 * denominator)


def percent(amount: int, share: int) -> int:
    """Take `share` percent of an amount, rounded."""
    return (amount * share + 50) // 100


def raised(amount: int, by: int) -> int:
    """Give an amount made `by` percent larger. However negative `by` is, a tenth is left."""
    return amount * (100 + by) // 100 if by > -90 else amount // 10


def hastened(duration: int, by: int) -> int:
    """Say what a duration or a strain comes to at `by` percent more speed or strength."""
    return duration * 100 // (100 + by) if by > -90 else duration * 10


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value
