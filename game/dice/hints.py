"""Find modifiers that are valid but cannot do what they seem to, as the test in 3d6<=12."""

from collections.abc import Iterator

from game.dice.chain import Chain
from game.dice.dice_terms import DiceTerm
from game.dice.faces import extremes
from game.dice.terms import Arithmetic, Negation, Repeat, Term
from game.phrase import N_, Phrase

_ALWAYS_MET = N_(
    "{dice} counts dice, and every die meets its test. For the chance of a total, use --odds with no test."
)
_NEVER_MET = N_(
    "{dice} counts dice, and no die can meet its test. For the chance of a total, use --odds with no test."
)
_NO_REROLL = N_("{dice} has a reroll that never happens. It tests each die, and no face meets the test.")
_NO_EXPLOSION = N_(
    "{dice} never explodes. A test after the ! says which faces explode; one before it counts dice."
)
_EXPLOSION_REROLLED = N_("{dice} never explodes, as the faces that would are rerolled first.")
_CLAMP_OUT_OF_RANGE = N_(
    "{dice} has a floor or a cap that no die can roll. It limits each die, not the total."
)


def find_hints(term: Term) -> Iterator[Phrase]:
    """Yield the hints for every term of dice in a tree, from left to right."""
    match term:
        case Negation() | Repeat():
            yield from find_hints(term.inner)
        case Arithmetic():
            yield from find_hints(term.left)
            yield from find_hints(term.right)
        case DiceTerm():
            yield from (Phrase(template, dice=term.text) for template in _templates(term))


def _templates(term: DiceTerm) -> Iterator[str]:
    chain, every_face = term.chain, [(term.faces, 1)]
    if term.test:
        if chain.roll_test:
            extra = chain.scores(chain.outcomes, extra=True) if chain.exploding else []
            always, ever = extremes(chain.scores(chain.outcomes) + extra)
        else:
            always, ever = chain.test_bounds(term.test)
        if always or not ever:
            yield _ALWAYS_MET if always else _NEVER_MET
    rerolls = (*chain.reroll.always, *chain.reroll.once) if chain.reroll else ()
    if not all(test.partition(every_face)[0] for test in rerolls):
        yield _NO_REROLL
    if chain.explosion and not chain.exploding:
        yield _EXPLOSION_REROLLED if chain.explosion.trigger.partition(every_face)[0] else _NO_EXPLOSION
    if clamp := chain.roll_clamp or chain.total_clamp:
        low, high = Chain(term.faces, None, chain.explosion if chain.total_clamp else None).bounds()
        if any(limit is not None and not low - chain.penalty <= limit <= high for limit in clamp):
            yield _CLAMP_OUT_OF_RANGE
