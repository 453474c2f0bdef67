"""Game time as days, hours and minutes."""

from game.engine.catalog import Catalog
from game.phrase import Phrase

HOUR = 60
DAY = 24 * HOUR


def day_and_minute(catalog: Catalog, minute: int) -> tuple[int, int]:
    """Give the day, from 1, and the minutes since its midnight, for a minute of the career."""
    days, time_of_day = divmod(catalog.rules.time.start + minute, DAY)
    return days + 1, time_of_day


def is_night(catalog: Catalog, minute: int) -> bool:
    time = catalog.rules.time
    return not time.dawn <= (time.start + minute) % DAY < time.dusk


def minutes_until(catalog: Catalog, minute: int, time_of_day: int) -> int:
    """Give the minutes until a time of day next comes, from 1 to a whole day."""
    return (time_of_day - catalog.rules.time.start - minute - 1) % DAY + 1


def duration_phrase(minutes: int) -> Phrase:
    """Give a length of game time in words: "1 h 30 min"."""
    hours, rest = divmod(minutes, HOUR)
    if hours and rest:
        return Phrase("{hours} h {minutes} min", hours=hours, minutes=rest)
    return Phrase("{hours} h", hours=hours) if hours else Phrase("{minutes} min", minutes=rest)
