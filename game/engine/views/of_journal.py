"""The journal."""

from game.engine.catalog import Entry, Feat, LogbookPage, Move, Quirk, Species, Tackle, Variant
from game.engine.core.daytime import day_and_minute
from game.engine.fishing.lures import known_taste
from game.engine.game import Game
from game.engine.identity import Heirloom
from game.engine.state import Account
from game.engine.state.expedition import ExpeditionRecord
from game.engine.state.journal import Rival
from game.engine.state.voyage import VoyageRecord
from game.engine.state.world import TICKS_A_SECOND
from game.engine.views.offer import View


class SpeciesView(View, frozen=True, kw_only=True):
    """While it is missing, show its clue and silhouette; once rumoured, also its name and where it lives."""

    species: Species
    landed: int
    rumoured: bool
    mastered: bool
    record: int | None  # grams
    record_at: tuple[int, int] | None  # the day, and minutes since its midnight
    variants: tuple[Variant, ...]
    rivals: tuple[tuple[str, int], ...]  # names and grams, the heaviest first
    taste: Tackle | None  # once it is known


class FeatView(View, frozen=True, kw_only=True):
    feat: Feat
    progress: int
    earned: bool
    opens: tuple[Entry, ...]  # boons, fittings and backgrounds


class JournalView(View, frozen=True, kw_only=True):
    species: tuple[SpeciesView, ...]  # by water
    moves: tuple[Move, ...]  # those met
    pages: tuple[tuple[Species, LogbookPage | None], ...]
    feats: tuple[FeatView, ...]
    voyages: tuple[VoyageRecord, ...]  # the latest first
    expeditions: tuple[ExpeditionRecord, ...]  # likewise
    rivals: tuple[Rival, ...]
    # (seconds of play, earned, fish landed, the sum of all skills)
    history: tuple[tuple[int, int, int, int], ...]
    ledger: dict[Account, int]
    tides_won: int
    retired: tuple[tuple[Entry, Entry | None], ...]  # what the career held, and what took its place
    quirks: tuple[Quirk, ...]  # those met


def journal(game: Game) -> JournalView:
    catalog, kept = game.catalog, game.state.journal
    return JournalView(
        species=tuple(_species(game, species) for species in _by_water(game)),
        moves=tuple(move for move in catalog.moves.values() if move.id in kept.moves),
        quirks=tuple(quirk for quirk in catalog.quirks.values() if quirk.id in kept.quirks),
        pages=logbook(game),
        feats=tuple(
            FeatView(
                feat=feat,
                progress=min(feat.at, game.world.tally(feat.tally)),
                earned=feat.id in kept.feats,
                opens=catalog.opened_by(feat),
            )
            for feat in catalog.feats.values()
        ),
        voyages=past_voyages(game),
        expeditions=tuple(reversed(kept.expeditions)),
        rivals=tuple(kept.rivals),
        history=_history(game),
        ledger=dict(sorted(game.state.ledger.items())),
        tides_won=game.world.tally("tides"),
        retired=tuple(
            (old, catalog.recorded(part, old.successor) if old.successor else None)
            for part, entries in catalog.retired.items()
            for old in entries.values()
            if old.name and f"{part}.{old.id}" in kept.retired
        ),
    )


def logbook(game: Game) -> tuple[tuple[Species, LogbookPage | None], ...]:
    """List each named fish, with its page once that is found."""
    pages, found = game.catalog.pages, game.state.journal.pages
    return tuple((one, pages[one.id] if one.id in found else None) for one in _by_water(game) if one.lair)


def past_voyages(game: Game) -> tuple[VoyageRecord, ...]:
    """List past voyages, the latest first."""
    return tuple(reversed(game.state.journal.voyages))


def heirlooms(game: Game) -> dict[Heirloom, tuple[Entry, ...]]:
    """Say what each heirloom would bring an heir."""
    catalog, state = game.catalog, game.state
    return {
        "rod": (catalog.rods[state.angler.rod],),
        "lure": (catalog.lures[state.angler.lure],),
        "boat": tuple(catalog.fittings[name] for name in state.boat.fittings),
    }


def _by_water(game: Game) -> list[Species]:
    waters = list(game.catalog.waters)
    return sorted(game.catalog.species.values(), key=lambda one: (waters.index(one.water), one.lair))


def _history(game: Game) -> tuple[tuple[int, int, int, int], ...]:
    """List the samples, brought up to this moment."""
    state = game.state
    seconds, skills = state.clock.played // TICKS_A_SECOND, sum(one.value for one in state.skills.values())
    earlier = (sample for sample in state.journal.history if sample[0] < seconds)
    return (*earlier, (seconds, state.angler.earned, game.world.tally("landed"), skills))


def _species(game: Game, species: Species) -> SpeciesView:
    kept = game.state.journal
    record = kept.species.get(species.id)
    landed = record.landed if record else 0
    rivals = [(rival.name, rival.records[species.id]) for rival in kept.rivals if species.id in rival.records]
    return SpeciesView(
        species=species,
        landed=landed,
        taste=known_taste(game.world, species),
        rumoured=species.id in kept.rumours,
        mastered=landed >= game.catalog.rules.fight.mastered and not species.lair,
        record=record.grams if record else None,
        record_at=day_and_minute(game.catalog, record.minute) if record else None,
        variants=tuple(game.catalog.variants[name] for name in record.variants) if record else (),
        rivals=tuple(sorted(rivals, key=lambda rival: -rival[1])),
    )
