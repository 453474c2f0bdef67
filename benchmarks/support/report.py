"""Prints figures beside their aims, a row at a time."""

from collections.abc import Iterable

_LABEL, _AIM, _CELL = 48, 14, 9


def heading(title: str, columns: Iterable[object] = ()) -> None:
    print(f"\n{title:{_LABEL}}{'aim':{_AIM}}", *(f"{one!s:>{_CELL - 1}} " for one in columns), sep="")


def row(
    label: str,
    figures: Iterable[float | None],
    form: str = ".1f",
    *,
    least: float | None = None,
    most: float | None = None,
) -> None:
    """Print one row. A figure outside its aim is marked `!`, and one with no sample is `-`."""

    def cell(figure: float | None) -> str:
        if figure is None:
            return "- "
        missed = (least is not None and figure < least) or (most is not None and figure > most)
        return f"{figure:{form}}{'!' if missed else ' '}"

    low, high = ("" if bound is None else f"{bound:{form}}" for bound in (least, most))
    aim = f"{low}-{high}" if low and high else f">= {low}" if low else f"<= {high}" if high else ""
    print(f"{label:{_LABEL}}{aim:{_AIM}}", *(f"{cell(one):>{_CELL}}" for one in figures), sep="", flush=True)
