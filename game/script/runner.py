"""Play a script: its lines become commands and ticks."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from game import bots
from game.engine.catalog import Catalog
from game.engine.commands import Proceed, SetPatient
from game.engine.core.command import Command, Refused, known
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.engine.lending import lent_state
from game.engine.state import State
from game.phrase import Phrase, printable
from game.script.challenge.codes import code_of, number_of
from game.script.challenge.loadout import challenge_state
from game.script.directives import Action, Begin, Bot, Challenge, Expect, Lent, Score, Seed, Tick, Until
from game.script.errors import ScriptError, ScriptFailedError
from game.script.expectations import check_expectation, is_met, known_values
from game.script.grammar import LAPSES
from game.script.parser import Line, Script, misplaced_opening
from game.script.until import ticks_until

DEFAULT_NAME = "Angler"

Step = Command | int


def start_game(script: Script, catalog: Catalog, seed: int | None = None, state: State | None = None) -> Game:
    """Make the game that a script begins on. A `seed` given here wins over the script's."""
    if state is not None:
        _refuse_second_angler(script.angler_lines, seed)
    elif challenge := script.opened(Challenge):
        _refuse_second_angler([line for line in script.angler_lines if line.action is not challenge], seed)
        with _errors_at(script.opening[Challenge]):
            state = challenge_state(catalog, challenge.code, challenge.name or DEFAULT_NAME)
    elif lent := script.opened(Lent):
        state = _lent_expedition(script, lent, catalog, seed)
    else:
        state = _new_career(script, catalog, _seed_of(script, seed))
    game = Game(catalog, state)
    _check_keys_and_bots(game, script)
    return game


def steps(game: Game, script: Script | Line) -> Iterator[Step]:
    """Yield the script's commands and counts of ticks. The caller takes each before it asks for the next.

    No command is yielded that the game would refuse: ScriptFailedError is raised instead.
    """
    lines = script.lines if isinstance(script, Script) else [script]
    other_rules = isinstance(script, Script) and script.rules not in (None, game.catalog.rules.number)
    for line in lines:
        if other_rules and isinstance(line.action, Expect) and line.action.key == "digest":
            continue
        with _errors_at(line):
            for step in _steps(game, line.action):
                if isinstance(step, Command) and (reason := game.refusal(step)):
                    raise ScriptFailedError.because(reason)
                yield step


def run(game: Game, script: Script | Line) -> None:
    """Play a script to its end. Raises ScriptFailedError at a refused line or a failed `expect`."""
    for step in steps(game, script):
        game.take(step)


def rules_notice(script: Script, catalog: Catalog, name: str | None = None) -> Phrase | None:
    """Word the warning for a script from other rules, or give None. `name` is that of its angler."""
    if script.rules in (None, catalog.rules.number):
        return None
    numbers = {"theirs": script.rules, "ours": catalog.rules.number}
    if claim := _claim_of(script):
        return Phrase(
            "{claim} That was under rules {theirs:d}; under rules {ours:d} it may play differently.",
            claim=claim,
            **numbers,
        )
    warning = Phrase(
        "This script was written under rules {theirs:d}, and these are rules {ours:d}. "
        "It may play differently, and its digests are not compared.",
        **numbers,
    )
    return Phrase("The angler is {name}. {warning}", name=name, warning=warning) if name else warning


def claim_phrase(name: str, score: int, code: str, expedition: bool, patient: bool) -> Phrase:
    """Say who claims what score."""
    values = {"name": name, "score": score, "code": code}
    if expedition:
        return Phrase("{name} claims {score} in expedition {code}.", **values)
    if patient:
        return Phrase("{name} claims {score} in challenge {code}, in patient mode.", **values)
    return Phrase("{name} claims {score} in challenge {code}.", **values)


def _claim_of(script: Script) -> Phrase | None:
    """Word the script's claim, if it is a lent run's result. Only patient mode writes `go`."""
    opening, score = script.opened(Lent) or script.opened(Challenge), script.opened(Score)
    if not (opening and opening.code and score):
        return None
    name = printable(opening.name or DEFAULT_NAME)
    patient = any(line.action in (SetPatient(True), Proceed()) for line in script.lines)
    return claim_phrase(name, score.coins, opening.code, isinstance(opening, Lent), patient)


def _steps(game: Game, action: Action) -> Iterator[Step]:
    match action:
        case Command():
            yield action
            while isinstance(action, LAPSES) and game.state.clock.lapse and not game.standing_still:
                yield 1
        case Begin(command):
            yield command
        case Tick(ticks):
            yield ticks
        case Until(moment):
            yield from ticks_until(game, moment)
        case Bot(name, ticks, mode):
            known(bots.BOTS, name)
            yield from bots.play(game, name, ticks, cast(bots.Mode, mode))
        case Expect():
            check_expectation(game, action)
        case _:
            raise misplaced_opening()


def _seed_of(script: Script, given: int | None) -> int:
    return (script.opened(Seed) or Seed(0)).number if given is None else given


def _new_career(script: Script, catalog: Catalog, seed: int) -> State:
    if not (design := script.opened(Design)):
        return new_career(catalog, seed, Design(DEFAULT_NAME))
    with _errors_at(script.opening[Design]):
        return new_career(catalog, seed, design)


def _lent_expedition(script: Script, lent: Lent, catalog: Catalog, seed: int | None) -> State:
    others = [line for line in script.angler_lines if line.action is not lent]
    if lent.code:
        _refuse_second_angler(others, seed)
    else:
        _refuse_second_angler([line for line in others if not isinstance(line.action, Seed)], None)
    with _errors_at(script.opening[Lent]):
        number = number_of(lent.code) if lent.code else _seed_of(script, seed)
        return lent_state(catalog, number, lent.tide, lent.name or DEFAULT_NAME, code_of(number))


def _refuse_second_angler(angler_lines: list[Line], seed: int | None) -> None:
    for line in angler_lines:
        if not isinstance(line.action, Seed):
            reason = Phrase("That makes a new angler, but a save or a challenge has given one already.")
        else:
            reason = Phrase("A save or a challenge has its own seed, and takes no other.")
        raise ScriptError.because(reason).at(line.number, line.text)
    if seed is not None:
        raise ScriptError("A save or a challenge has its own seed, and takes no other.")


def _check_keys_and_bots(game: Game, script: Script) -> None:
    """Find a mistyped key or bot now, and not after an hour's play."""
    values = known_values(game)
    for line in script.lines:
        with _errors_at(line, ScriptError):
            if isinstance(line.action, Expect):
                is_met(line.action, values)
            elif isinstance(line.action, Bot):
                known(bots.BOTS, line.action.name)


@contextmanager
def _errors_at(line: Line, refusal: type[ScriptError] = ScriptFailedError) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise refusal.because(refused.phrase).at(line.number, line.text) from None
    except ScriptError as error:
        raise error.at(line.number, line.text) from None
