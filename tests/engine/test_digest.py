import msgspec
import pytest

from game.engine.state import State, digest
from game.engine.state.base import Part
from tests.support import copy_of, hook, new_game


class Pond(Part, kw_only=True):
    fish: list[str] = msgspec.field(default_factory=list)


class LaterState(State, kw_only=True):
    nerve: int = 1000
    bait: str | None = None
    pond: Pond = msgspec.field(default_factory=Pond)


def later(state, **fields):
    return LaterState(**msgspec.structs.asdict(state), **fields)


def test_an_added_field_at_its_default_changes_no_digest():
    state = new_game().state
    assert (
        digest(later(state)) == digest(later(state, nerve=int("1000"), pond=Pond(fish=[]))) == digest(state)
    )


@pytest.mark.parametrize("fields", [{"nerve": 0}, {"bait": ""}, {"pond": Pond(fish=["roach"])}])
def test_any_other_value_changes_it(fields):
    state = new_game().state
    assert digest(later(state, **fields)) != digest(state)


def test_a_copy_has_the_same_digest_whatever_the_order_of_its_tables():
    hook(game := new_game(), "perch")
    copy = copy_of(game.state)
    copy.skills = dict(reversed(copy.skills.items()))
    assert digest(copy) == game.digest
    copy.fishing.fight.fish.grams += 1
    assert digest(copy) != game.digest
