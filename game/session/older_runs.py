"""What release 2 stored of lent runs: only their moves, which later rules cannot play again."""

from collections.abc import Callable

from msgspec.structs import replace

from game.bots import play
from game.engine.catalog import Catalog
from game.engine.game import Game
from game.engine.state import State
from game.script.arguments import TICKS_AN_HOUR
from game.script.challenge.contest import LONGEST_HOURS
from game.script.challenge.result import Claim

Progress = Callable[[int, int], None]  # takes the count done, and the total
ENDING = ".unfinished"
_ATTEMPTS = 12
_AT_A_LOCK = ("buy", "upgrade", "fit", "unfit", "train", "repair", "sleep", "row")


def locks_passed(claim: Claim) -> int:
    """Count the locks that the moves show. A way home played by hand counts once something follows it."""
    passed, way = 0, "out"
    for words in claim.words():
        verb = "".join(words[1:2] if words[:1] == ["begin"] else words[:1])
        if words == ["begin", "home"]:
            way = "home"
        elif (verb == "home" and way != "moored") or (verb in _AT_A_LOCK and way == "home"):
            passed, way = passed + 1, "moored"
        if verb == "row":
            way = "out"
    return passed


def is_believable(catalog: Catalog, claim: Claim) -> bool:
    """Say whether a result is of older rules, and its moves could have earned what it claims."""
    result = claim.result
    has_fished = any(words == ["strike"] for words in claim.words())
    rowed = any("row" in words for words in claim.words())
    return (
        claim.has_score
        and result.rules < catalog.rules.number
        and (result.locks is not None) == claim.contest.expedition
        and (has_fished or (not result.locks and (rowed or not result.coins)))
        # The last way home may have been played by hand, with nothing after it.
        and (result.locks or 0) <= min(len(catalog.waters), locks_passed(claim) + has_fished)
    )


def at_lock(catalog: Catalog, claim: Claim, lock: int, progress: Progress) -> State | None:
    """Have the expert bot bring a new run to a lock, so that its build, tackle and purse suit the rules.

    It plays against no tide, so as to get there. None if it fails every time.
    """
    progress(furthest := 0, lock)
    for attempt in range(_ATTEMPTS):
        game = Game(catalog, replace(claim.contest, tide=0).start(catalog, claim.result.name))
        game.state.chance.seed += attempt
        for step in play(game, "expert", LONGEST_HOURS * TICKS_AN_HOUR, "voyage"):
            game.take(step)
            expedition, voyage = game.state.expedition, game.state.voyage
            if not (expedition and voyage):
                break
            if expedition.moored and len(expedition.done) > furthest:
                progress(furthest := len(expedition.done), lock)
            if expedition.moored and len(expedition.done) == lock:
                voyage.tide, voyage.damage = claim.contest.tide, 0
                return game.state
    return None
