"""An angler who is still being made."""

from collections.abc import Collection
from fractions import Fraction

from game.engine.angler.skills import growth
from game.engine.catalog import Catalog
from game.engine.core.command import Refused
from game.engine.creation import Design, check_design
from game.engine.views.offer import View
from game.phrase import Phrase


class DesignView(View, frozen=True, kw_only=True):
    class_points: int
    class_multiplier: Fraction
    uses_counted: int  # % of them, at these reflexes
    tells: int  # % longer, at these reflexes
    refusal: Phrase | None


def design(catalog: Catalog, wanted: Design, feats: Collection[str] | None = None) -> DesignView:
    rules, background = catalog.rules.growth, catalog.backgrounds.get(wanted.background or "")
    points = growth.class_points(catalog, background.perks if background else wanted.perks)
    reflexes = rules.reflexes if wanted.reflexes is None else wanted.reflexes
    refusal = None
    try:
        check_design(catalog, wanted, feats)
    except Refused as refused:
        refusal = refused.phrase
    return DesignView(
        class_points=points,
        class_multiplier=growth.class_multiplier(rules, points),
        uses_counted=100 * growth.counted(rules, rules.reflex_divisor, reflexes) // rules.reflex_divisor,
        tells=(reflexes - rules.reflexes) * rules.reflex_tell,
        refusal=refusal,
    )
