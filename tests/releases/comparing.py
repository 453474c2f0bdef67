"""Compare what a released save says with the state that it opens as."""

import msgspec

from game.saves.format_2 import KEYS_GONE
from game.saves.retired_ids import RECORDS
from tests.support import CATALOG

# Boons that come to be one add up their levels and earnings. One at its top level is no longer offered.
_BUILD = ("voyage.build.", "voyage.visit.taking.", "voyage.visit.offered.")
# These are held in other units or places, and have tests of their own.
_CONVERTED = (
    "journal.taught",
    *(f"fishing.fight.{key}" for key in ("hold", "nerve", "terms.dare", "terms.frays")),
    "voyage.reaches.need",
    "voyage.homeward.runs",
    "expedition.best",
    "journal.seen",
)


def successors(part, ids):
    """What a list of ids in play becomes."""
    retired = CATALOG.retired.get(part, {})
    return list(
        dict.fromkeys(filter(None, (retired[one].successor if one in retired else one for one in ids)))
    )


def lost_keys(document, state):
    """The keys of a save that the state does not hold as written.

    A key may go with its rule. Outside the records, so may an id that the journal notes as retired.
    """
    noted = {one.partition(".")[2] for one in state.journal.retired}
    merged = any(one.startswith("boons.") for one in state.journal.retired)
    written = {key: table for key, table in document.items() if key not in ("format", "rules", "seal")}
    gone = tuple(f"{key}." for key in (*KEYS_GONE, *_CONVERTED)) + (_BUILD if merged else ())
    return [
        key
        for key, value in differences(written, msgspec.to_builtins(state))
        if not key.startswith(gone)
        and (key.startswith(RECORDS) or not noted & {*key.split("."), *_texts(value)})
    ]


def differences(written, held, key=""):
    """Each key, with its value, that was written and is not held. More may be held."""
    if isinstance(written, dict) and isinstance(held, dict):
        return [
            lost for name in written for lost in differences(written[name], held.get(name), f"{key}{name}.")
        ]
    if isinstance(written, list) and isinstance(held, list | tuple) and len(written) == len(held):
        return [lost for pair in zip(written, held, strict=True) for lost in differences(*pair, key)]
    return [] if written == held else [(key, written)]


def _texts(value):
    if isinstance(value, dict | list):
        return [
            text for one in (value.values() if isinstance(value, dict) else value) for text in _texts(one)
        ]
    return [value]
