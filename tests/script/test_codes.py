from datetime import date, timedelta

import pytest

from game.content import load_catalog
from game.engine import views
from game.engine.core.situations import rod_limit
from game.engine.game import Game
from game.saves import dump_save, parse_save
from game.script import ScriptError
from game.script.challenge.codes import clean_code, code_of, daily_code
from game.script.challenge.loadout import challenge_state

CODES = [daily_code(date(2027, 1, 1) + timedelta(days)) for days in range(30)]
SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_each_day_has_its_own_code():
    assert len(set(CODES)) == len(CODES)


@pytest.mark.parametrize("typed", ["010a-bc1", "OIOA BCl", " 01-0А_ВС1"])
def test_a_code_reads_the_same_however_it_is_typed(typed):
    code = code_of(int("010abc1", 32))
    assert code.startswith("010A-BC1")
    assert clean_code(typed + code[-1].lower()) == code


def test_any_one_wrong_sign_or_swapped_pair_is_caught():
    code = CODES[0].replace("-", "")
    slips = {code[:at] + sign + code[at + 1 :] for at in range(8) for sign in SIGNS}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(7)}
    for slip in slips - {code}:
        with pytest.raises(ScriptError, match="slip"):
            clean_code(slip)


def test_a_code_gives_everyone_the_same_start():
    ada, bo = (challenge_state(load_catalog(), CODES[0], name) for name in ("Ada", "Bo"))
    bo.angler.name = "Ada"
    assert ada == bo


def test_every_water_comes_up_with_a_loadout_that_fits_it():
    catalog, waters = load_catalog(), set()
    for code in CODES:
        game = Game(catalog, challenge_state(catalog, code, "Ada"))
        waters.add(water := game.state.angler.water)
        assert game.state.voyage
        assert not views.water(game).gentle
        assert game.world.tally("landed") >= max(catalog.rules.bait.after, catalog.rules.quirks.after)
        assert all(game.world.unlocked(boon.feat) for boon in catalog.boons.values())
        named = catalog.named_fish(water)[0]
        assert rod_limit(catalog, game.state, game.world.stats) >= named.weight.maximum
        assert len(views.chart(game).reaches) == 3
        assert parse_save(dump_save(game.state).encode(), catalog) == game.state
    assert waters == set(catalog.waters)
