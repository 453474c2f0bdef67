"""Turn a save of format 2 into one of format 3, in which a price is coins × nerve and the hook has pips."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.saves.errors import SaveError
from game.saves.parsing import Document

Table = dict[str, Any]

# Keys that went with their rules. A path passes through lists.
KEYS_GONE = (
    "fishing.marks",
    *(f"fishing.fight.{key}" for key in ("slips", "pushes", "terms.caution", "terms.techniques")),
    *(f"voyage.{key}" for key in ("wear", "rowed_past", "build.stuffs", "build.last_shares")),
    *(f"voyage.homeward.{key}" for key in ("jettison", "rerolled", "lightened", "jettisoned")),
    *(f"{build}.credits.made" for build in ("voyage.build", "journal.voyages", "journal.expeditions")),
)
_PIPS, _WHOLE_HOOK = 3, 1000
_HARDEST_REACH = 5  # the needs of rules 2 were for more dice
_LICENCES_FOR_A_RUN = 3
_LOCK_PRICES = {"repairs": 20, "sleep": 15}  # % of the toll


def from_format_2(document: Document) -> None:
    for key in KEYS_GONE:
        _remove(document, *key.split("."))
    with _reading("fishing.fight"):
        if fight := document.get("fishing", {}).get("fight"):
            _convert_fight(fight)
    if voyage := document.get("voyage"):
        with _reading("voyage"):
            _convert_way_home(voyage)
    if expedition := document.get("expedition"):
        with _reading("expedition, voyage"):
            _convert_expedition(expedition, document["voyage"])
    with _reading("journal, voyage"):
        _fill_journal(document.setdefault("journal", {}), voyage or {})
    with _reading("journal, angler, bench"):
        _keep_places(document)


@contextmanager
def _reading(key: str) -> Iterator[None]:
    """Name the tables at fault, since this step runs before any check and may meet anything."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError):
        raise SaveError("A value in {key} is missing, or is of the wrong kind.", key=key) from None


def _convert_fight(fight: Table) -> None:
    """Convert a fight. It has no plan, so it goes on by distance, as at a landing."""
    hold, won = fight.pop("hold"), fight.get("nerve", 0)
    fight["grip"], fight["most_grip"] = max(1, -(-_PIPS * hold // _WHOLE_HOOK)), _PIPS
    fight["nerve"], fight["steps"] = 100 + won, [{"by": "push", "nerve": won}] if won else []
    rules = fight.get("terms", {})
    rules.pop("frays", None)
    if push := rules.get("dare"):
        push |= {
            "times": 100 + push.pop("nerve"),
            "tear": min(1, push["tear"]),
            "sets": min(1, push.get("sets", 0)),
        }
        push.pop("ends", None)


def _convert_way_home(voyage: Table) -> None:
    # A chart of format 1 had no reaches.
    reaches = voyage["reaches"] = voyage.get("reaches") or [{"kind": "sandbar", "row": 1, "need": 3}]
    for reach in reaches:
        reach["need"] = min(reach["need"], _HARDEST_REACH)
    if homeward := voyage.get("homeward"):
        behind = [dict(reach) for reach in reversed(reaches) if reach["row"] <= len(voyage["path"])]
        homeward["reaches"] = behind[len(homeward.pop("runs", [])) :]


def _convert_expedition(expedition: Table, voyage: Table) -> None:
    """Convert an expedition. Its legs have no hardships, and its lock has only repairs and a bed left."""
    if best := expedition.pop("best", None):
        voyage["best"] = best
    if expedition.get("moored"):
        toll = expedition["done"][-1]["toll"]
        expedition["wares"] = [
            {"kind": kind, "price": max(1, toll * share // 100)} for kind, share in _LOCK_PRICES.items()
        ]


def _fill_journal(journal: Table, voyage: Table) -> None:
    """Work out from the records what the journal now keeps by itself."""
    voyages, expeditions = journal.get("voyages", []), journal.get("expeditions", [])
    boons = {boon: "taken" for one in (*voyages, voyage) for boon in one.get("boons", [])}
    for run in sorted(expeditions, key=lambda one: one["ending"] == "won"):
        boons |= {one["boon"]: "won" if run["ending"] == "won" else "taken" for one in run.get("credits", [])}
    if boons:
        journal["boons"] = boons
    met = [scene for one in (*voyages, voyage) for scene in one.get("met", [])]
    if seen := list(dict.fromkeys(reversed([*met, *journal.get("seen", [])])))[::-1]:
        journal["seen"] = seen


def _keep_places(document: Document) -> None:
    """Open each place that has been used, and those where a visit left no trace."""
    journal, angler, bench = (document.get(key, {}) for key in ("journal", "angler", "bench"))
    tally, taught = journal.get("tally", {}), journal.get("taught", [])
    used = {
        **dict.fromkeys(("rest", "angler", "quests", "trainers", "people", "feats"), True),
        "chart": "nerve" in taught or tally.get("voyages") or "voyage" in document,
        "bench": tally.get("jobs") or tally.get("shanties") or bench.get("salvage") or bench.get("kit"),
        "pond": journal.get("pond"),
        "works": journal.get("works") or journal.get("favours"),
        "expedition": tally.get("expeditions") or len(angler.get("licences", [])) >= _LICENCES_FOR_A_RUN,
        "journal": True,
    }
    if not angler.get("challenge"):
        journal["taught"] = [*taught, *(place for place in used if used[place] and place not in taught)]


def _remove(value: object, name: str, *inner: str) -> None:
    """Remove the key at the end of a path, from every table that the path reaches."""
    for table in value if isinstance(value, list) else [value]:
        if isinstance(table, dict) and inner:
            _remove(table.get(name), *inner)
        elif isinstance(table, dict):
            table.pop(name, None)
