"""Weights, times, numbers and names, as a player reads them."""

from collections.abc import Iterable
from fractions import Fraction

from game.engine.catalog import Catalog, Entry, Species, Variant, influence
from game.engine.core.daytime import duration_phrase
from game.engine.core.ranks import title_of
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import Phrase
from game.text.language import say


def number(amount: int) -> str:
    return say("{amount}", amount=amount)


def decimal(value: Fraction, places: int) -> str:
    scaled = int(abs(value) * 10**places + Fraction(1, 2))
    whole, decimals = divmod(scaled, 10**places)
    sign = "-" if value < 0 and scaled else ""
    if not places:
        return f"{sign}{whole}"
    return sign + say("{whole}.{decimals}", whole=whole, decimals=f"{decimals:0{places}}")


def percent(chance: Fraction, places: int = 0) -> str:
    """Word a chance. Only the impossible is 0%, and only the certain 100%."""
    least = Fraction(1, 10**places)
    if 0 < chance * 100 < least:
        return f"<{decimal(least, places)}%"
    if 100 - least < chance * 100 < 100:
        return f">{decimal(100 - least, places)}%"
    return f"{decimal(chance * 100, places)}%"


def coins(amount: int) -> str:
    return say("{count} {count:coin|coins}", count=amount)


def weight(grams: int) -> str:
    """Word a weight in three figures at most, rounded down so that no fish is overstated."""
    if grams < 1000:
        return say("{grams} g", grams=grams)
    whole, rest = divmod(grams, 1000)
    decimals = f"{rest:03}"[: max(0, 3 - len(str(whole)))].rstrip("0")
    kilos = say("{whole}.{decimals}", whole=whole, decimals=decimals) if decimals else number(whole)
    return say("{kilos} kg", kilos=kilos)


def duration(minutes: int) -> str:
    """Word a length of game time."""
    return say(duration_phrase(minutes))


def play_time(ticks: int) -> str:
    seconds = -(-ticks // TICKS_A_SECOND)
    return say("{seconds} s", seconds=seconds) if seconds < 60 else duration((seconds + 30) // 60)


def clock(time_of_day: int) -> str:
    return f"{time_of_day // 60 % 24:02}:{time_of_day % 60:02}"


def title(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    return ", ".join(items)


def rank_name(catalog: Catalog, rank: int | None) -> str:
    return say("Untried") if rank is None else say(rank_phrase(*title_of(catalog, rank)))


def rank_phrase(rank: Entry, beyond: int) -> Phrase:
    return Phrase("{rank} +{beyond}", rank=rank, beyond=beyond) if beyond else Phrase(rank.name)


def fish_name(species: Species, variant: Variant | None = None) -> str:
    return say(fish_phrase(species, variant))


def fish_phrase(species: Species, variant: Variant | None = None) -> Phrase:
    """Name a fish for a blank in a sentence, where a translation may have to decline it."""
    return Phrase("{variant} {fish}", variant=variant, fish=species) if variant else Phrase(species.name)


def hundredths(points: int) -> str:
    """Write 160 as "1.6", and 105 as "1.05"."""
    return say("{amount}", amount=influence.decimal(points))
