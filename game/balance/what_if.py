"""A catalog with other prices."""

from fractions import Fraction
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.catalog import Catalog, Tackle
from game.engine.core.arithmetic import rounded
from game.engine.core.command import known

T = TypeVar("T", bound=Tackle)
Three = tuple[int, int, int]


class WhatIf(Struct, frozen=True, kw_only=True):
    rods: dict[str, int] = {}
    lures: dict[str, int] = {}
    licences: dict[str, int] = {}
    rod_upgrades: Three | None = None  # of the first rod
    lure_upgrades: Three | None = None
    upgrade_shares: tuple[Fraction, Fraction, Fraction] | None = None  # of the price of bought tackle

    def apply(self, catalog: Catalog) -> Catalog:
        """Return the catalog at these prices. Raises Refused for an id that the catalog lacks."""
        waters = {
            name: replace(known(catalog.waters, name), licence=price) for name, price in self.licences.items()
        }
        return replace(
            catalog,
            rods=self._repriced(catalog.rods, self.rods, self.rod_upgrades),
            lures=self._repriced(catalog.lures, self.lures, self.lure_upgrades),
            waters=catalog.waters | waters,
        )

    def _repriced(
        self, rack: dict[str, T], prices: dict[str, int], first_upgrades: Three | None
    ) -> dict[str, T]:
        rack = rack | {name: replace(known(rack, name), price=price) for name, price in prices.items()}
        first, *bought = rack.values()
        if first_upgrades:
            rack[first.id] = replace(first, upgrades=first_upgrades)
        for tackle in bought if self.upgrade_shares else ():
            costs = (
                rounded(tackle.price * share.numerator, share.denominator)
                for share in self.upgrade_shares or ()
            )
            rack[tackle.id] = replace(tackle, upgrades=tuple(costs))
        return rack
