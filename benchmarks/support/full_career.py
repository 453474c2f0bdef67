"""A journal with every list at its limit, as hundreds of hours would leave it."""

from copy import deepcopy
from functools import cache
from itertools import cycle, islice

from msgspec.structs import replace

from benchmarks.support.careers import ROOT
from game.balance.careers import LONGEST, MINUTE
from game.bots import play
from game.content import load_catalog
from game.engine.game import Game
from game.engine.state import State
from game.engine.state.journal import MOST_RIVALS, POND_PLACES, Journal, Resident, Rival, SpeciesRecord
from game.saves import read_save
from game.script.challenge.codes import code_of
from game.script.challenge.contest import Contest

_RECORDS = ("boons", "expeditions", "history", "pond", "rivals", "species", "voyages")
_SAMPLES, _SECONDS = 120, 400 * 3600


def fill(state: State) -> None:
    for name in _RECORDS:
        setattr(state.journal, name, deepcopy(getattr(_full_journal(), name)))


@cache
def _full_journal() -> Journal:
    catalog = load_catalog()
    journal = read_save(ROOT / "saves" / "examples" / "late.toml", catalog).journal
    lent = Game(catalog, Contest(code_of(1), expedition=True).start(catalog, "Ada"))
    for step in play(lent, "expert", LONGEST * MINUTE, "voyage"):
        lent.take(step)
        if lent.state.journal.expeditions:
            break
    journal.expeditions = [lent.state.journal.expeditions[0]] * catalog.rules.expedition.kept
    journal.voyages = list(islice(cycle(journal.voyages), catalog.rules.voyage.kept))
    journal.boons = dict.fromkeys(catalog.boons, "won")
    record = SpeciesRecord(landed=5000, grams=900, minute=1, variants=list(catalog.variants), taste=True)
    journal.species = {name: replace(record) for name in catalog.species}
    records = dict.fromkeys(catalog.species, 1000)
    journal.rivals = [Rival(name=f"Rival {number}", records=records) for number in range(MOST_RIVALS)]
    kinds = islice(cycle(one.id for one in catalog.species.values() if not one.lair), POND_PLACES)
    journal.pond = [Resident(species=kind, grams=900, nickname=place) for place, kind in enumerate(kinds)]
    journal.history = [(at, 900 * at, at // 20, 900) for at in range(0, _SECONDS, _SECONDS // _SAMPLES)]
    return journal
