"""List the ids that a save can hold.

A release records them once, with `python -m tests.releases.ids > tests/releases/N/ids.json`.
"""

import json

from game.content import load_catalog
from game.saves.shapes import state_shape, unwrap


def parts_in(shape):
    """The parts of the catalog whose ids a value of this shape can hold."""
    shape, marks = unwrap(shape)
    inner = [field.type for field in getattr(shape, "fields", ())] + list(getattr(shape, "item_types", ()))
    inner += filter(None, (getattr(shape, name, None) for name in ("item_type", "key_type", "value_type")))
    return {marks["ref"]} if "ref" in marks else set().union(*map(parts_in, inner))


SAVED_PARTS = sorted(parts_in(state_shape()) - {"retired_ids"})

if __name__ == "__main__":
    print(json.dumps({part: sorted(getattr(load_catalog(), part)) for part in SAVED_PARTS}, indent=1))
