import pytest

from game import bots
from game.content import load_catalog
from game.engine.game import Game
from game.saves import dump_save, parse_save
from game.script import ScriptError, ScriptFailedError, parse_line, parse_script, run, start_game
from game.script.report import career_report
from tests.support import CATALOG, MINUTE, copy_of, new_game

HOOKED = "seed 7\nnew Ada\ncast\nuntil bite\nstrike\n"


def play(text, **start):
    script = parse_script(text)
    game = start_game(script, load_catalog(), **start)
    run(game, script)
    return game


def test_a_fish_is_hooked_by_waiting_for_its_bite():
    assert play(HOOKED).state.fishing.fight
    assert not play(HOOKED + "until move\nuntil tell\nuntil over").state.fishing.fight


def test_the_seed_is_0_unless_given_and_the_callers_wins():
    assert play("").state.chance.seed == 0
    assert play("seed 7").state.chance.seed == 7
    assert play("seed 7", seed=0).state.chance.seed == 0


def test_a_wait_runs_to_its_end_unless_it_is_only_begun():
    assert play("wait 6h1m").state.clock.minute == 361
    assert play("begin wait 7h").state.clock.minute == 0
    assert play("begin wait 7h\nuntil over").digest == play("wait 7h").digest
    assert 0 < play("begin wait 7h\ntick 2s\nstop\ntick").state.clock.minute < 420


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nstrike", "Line 2, “strike”: Cast first."),
        ("until bite", "No bite can come"),
        ("until tell", "There is no fish on the line."),
        ("patient on\ncast\nuntil over", "Patient mode is waiting"),
        ("expect coins > 0", "Not so: coins is 0."),
        ("expect digest 0123", "Not so: digest is "),
        ("new Ada wizard", "Line 1, “new Ada wizard”: There is no “wizard”."),
    ],
)
def test_a_script_stops_with_its_reason(text, message):
    with pytest.raises(ScriptFailedError, match=message):
        play(text)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expect cions > 1", "Did you mean “coins”"),
        ("expect voyages > 1", "Did you mean “voyages.made”"),
        ("expect coins > 1,000", "a plain number"),
        ("expect water > river", "not a number"),
        ("expect fighting = maybe", "true or false"),
        ("bot nobody 1m", "Choose from: .*steady"),
    ],
)
def test_a_senseless_line_is_found_before_anything_is_played(line, cause):
    with pytest.raises(ScriptError, match=cause) as raised:
        start_game(parse_script(f"strike\n{line}"), load_catalog())
    assert (type(raised.value), raised.value.line) == (ScriptError, 2)


def test_every_key_of_the_report_can_be_expected():
    game = play(HOOKED + "tick 33")
    report = career_report(game)
    casting = report["skills"]["casting"]
    wanted = {key: value for key, value in report.items() if not isinstance(value, dict | list)}
    wanted |= {f"skills.casting.{key}": value for key, value in casting.items()}
    for key, value in wanted.items():
        run(game, parse_line(f'expect {key} == "{value}"'))
        with pytest.raises(ScriptFailedError):
            run(game, parse_line(f'expect {key} != "{value}"'))


@pytest.mark.parametrize("opening", ["new Bo", "seed 3"])
def test_a_loaded_angler_cannot_be_made_again(opening):
    with pytest.raises(ScriptError, match=r"Line 1.*save"):
        play(opening, state=play("").state)


def test_digests_are_not_compared_under_other_rules():
    rules = load_catalog().rules.number
    play(f"rules {rules + 1}\nexpect digest 0123")
    with pytest.raises(ScriptFailedError):
        play(f"rules {rules}\nexpect digest 0123")
    with pytest.raises(ScriptFailedError):
        play(f"rules {rules + 1}\nexpect coins > 0")


def test_a_script_split_at_any_line_by_a_save_ends_on_the_same_digest():
    lines = ["cast", "until bite", "strike", "tick 1.5s", "give", "bot steady 15s fish", "ashore"]
    lines += ["begin wait 7h", "tick 33", "until over", "bot steady 30s voyage", "bot steady 10s"]
    whole = play("\n".join(["seed 7", *lines])).digest
    for cut in range(len(lines)):
        saved = dump_save(play("\n".join(["seed 7", *lines[:cut]])).state)
        state = parse_save(saved.encode(), load_catalog())
        assert play("\n".join(lines[cut:]), state=state).digest == whole, lines[cut]


@pytest.mark.parametrize("mode", ["voyage", "expedition"])
def test_play_cut_by_a_save_after_any_step_ends_on_the_same_digest(mode):
    whole = new_game(water="swamp", rod="carbon")
    cut = Game(CATALOG, copy_of(whole.state))
    for number, step in enumerate(bots.play(whole, "novice", 3 * MINUTE, mode)):
        assert cut.take(step) == whole.take(step)
        through_a_file = number % 40 == 0
        state = parse_save(dump_save(cut.state).encode(), CATALOG) if through_a_file else copy_of(cut.state)
        cut = Game(CATALOG, state)
    assert cut.digest == whole.digest
