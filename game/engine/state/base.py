"""Field types that carry their own limits, so that the state describes what a valid save is."""

from typing import Annotated

from msgspec import Meta, Struct

LARGEST = 10**15
LARGEST_FEW = 10_000
LARGEST_POSITIVE = 10**9
LARGEST_SEED = 2**63 - 1


class Part(Struct, kw_only=True, forbid_unknown_fields=True):
    """A piece of the state: integers, strings and booleans, in lists and tables.

    No rule may depend on the order of a dict, because a save's keys can come in any order.
    """


Count = Annotated[int, Meta(ge=0, le=LARGEST)]
Signed = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Few = Annotated[int, Meta(ge=0, le=LARGEST_FEW)]
Positive = Annotated[int, Meta(ge=1, le=LARGEST_POSITIVE)]
Gauge = Annotated[int, Meta(ge=0, le=1000)]
GradeNumber = Annotated[int, Meta(ge=0, le=5)]
# A player's own words.
Text = Annotated[str, Meta(min_length=1, max_length=1000, extra={"text": True})]

# `ref` names the part of the catalog that must hold the id.
AttributeId = Annotated[str, Meta(extra={"ref": "attributes"})]
BackgroundId = Annotated[str, Meta(extra={"ref": "backgrounds"})]
BoonId = Annotated[str, Meta(extra={"ref": "boons"})]
CharterId = Annotated[str, Meta(extra={"ref": "charters"})]
ConditionId = Annotated[str, Meta(extra={"ref": "conditions"})]
CraftId = Annotated[str, Meta(extra={"ref": "crafts"})]
DishId = Annotated[str, Meta(extra={"ref": "dishes"})]
FeatId = Annotated[str, Meta(extra={"ref": "feats"})]
FittingId = Annotated[str, Meta(extra={"ref": "fittings"})]
FlagId = Annotated[str, Meta(extra={"ref": "flags"})]
GroundId = Annotated[str, Meta(extra={"ref": "grounds"})]
HardshipId = Annotated[str, Meta(extra={"ref": "hardships"})]
LureId = Annotated[str, Meta(extra={"ref": "lures"})]
MaterialId = Annotated[str, Meta(extra={"ref": "materials"})]
MoveId = Annotated[str, Meta(extra={"ref": "moves"})]
PageId = Annotated[str, Meta(extra={"ref": "pages"})]
PerkId = Annotated[str, Meta(extra={"ref": "perks"})]
ProfessionId = Annotated[str, Meta(extra={"ref": "professions"})]
QuirkId = Annotated[str, Meta(extra={"ref": "quirks"})]
ReachId = Annotated[str, Meta(extra={"ref": "reaches"})]
RequestId = Annotated[str, Meta(extra={"ref": "requests"})]
RetiredId = Annotated[str, Meta(extra={"ref": "retired_ids"})]
RodId = Annotated[str, Meta(extra={"ref": "rods"})]
SceneId = Annotated[str, Meta(extra={"ref": "scenes"})]
SchoolId = Annotated[str, Meta(extra={"ref": "schools"})]
SkillId = Annotated[str, Meta(extra={"ref": "skills"})]
SpeciesId = Annotated[str, Meta(extra={"ref": "species"})]
TechniqueId = Annotated[str, Meta(extra={"ref": "techniques"})]
TraitId = Annotated[str, Meta(extra={"ref": "traits"})]
VariantId = Annotated[str, Meta(extra={"ref": "variants"})]
WaterId = Annotated[str, Meta(extra={"ref": "waters"})]
WeatherId = Annotated[str, Meta(extra={"ref": "weathers"})]
WorkId = Annotated[str, Meta(extra={"ref": "works"})]
