import copy
import io
import signal
from datetime import date

import pytest

from game.content import load_catalog
from game.engine import commands, events, views
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.phrase import PhrasedError
from game.plain import play
from game.plain.looks import LOOKS
from game.script import Recorder, parse_line, parse_script, run
from game.session import Session

CATALOG = load_catalog()
TODAY = date(2027, 1, 4)


def new_game(seed=5, **design):
    return Game(CATALOG, new_career(CATALOG, seed, Design("Ada", **design)))


class Listener(io.StringIO):
    """Plays by ear: `script` is a generator that is sent each answer and yields the next line."""

    def __init__(self, script):
        super().__init__()
        self.script, self.heard, self.all = script, None, ""

    def readline(self):
        answer = self.getvalue()[len(self.all) :]
        self.all, started, self.heard = self.getvalue(), self.heard, answer
        try:
            return self.script.send(answer if started is not None else None) + "\n"
        except StopIteration:
            return ""


class Store:
    def save(self, state):
        self.saved = copy.deepcopy(state)


def converse(game, script, on_change=lambda happened: None, recorder=None, today=lambda: TODAY):
    listener, session = Listener(script), Session(game, recorder=recorder)
    session.listeners.append(on_change)
    play(session, pytest.fail, listener, listener, today)
    return listener.getvalue()


def answer_to(line, game=None):
    def script():
        answers.append((yield line))

    answers = []
    converse(game or new_game(), script())
    return answers[0]


def a_fish(game):
    yield ""
    heard = yield ""
    while views.fight(game):
        if "The safe answer: " not in heard:
            heard = yield "look"
        heard = yield heard.split("The safe answer: ")[1].strip()
    return heard


def offered(heard):
    return [line.split("Type: ")[1] for line in heard.splitlines() if "Type: " in line]


def test_a_newcomer_lands_a_fish_with_enter_and_the_advice():
    game, changes = new_game(), []
    heard = converse(game, a_fish(game), changes.extend)
    assert "A bite! Press Enter to strike." in heard
    assert "A new species" in heard
    assert sum(isinstance(event, events.Landed) for event in changes) == 1
    assert all(line.isprintable() for line in heard.splitlines())


def test_a_voyage_can_be_made_by_typing_only_what_is_offered():
    def voyager():
        heard = yield "embark"
        while chart := views.chart(game):
            if chart.fish_here and not (chart.choices or views.pick(game)):
                yield from a_fish(game)
                heard = yield "look"
            heard = yield offered(heard)[0]

    game = new_game()
    heard = converse(game, voyager())
    (voyage,) = views.journal(game).voyages
    assert voyage.rows > 1
    assert voyage.landed
    assert "Route: " in heard


@pytest.fixture(scope="module")
def veteran():
    game = new_game()
    game.do(commands.SetDate(TODAY))
    run(game, parse_script("bot steady 15m\nashore\nuntil over\nrival Bo level 3 records roach:9000"))
    return game


@pytest.mark.parametrize(
    "look", [*LOOKS, "shop all", "trainers heron", "angler line control", "journal roach"]
)
def test_a_look_changes_nothing_and_offers_only_commands_that_work(veteran, look):
    veteran.all_places = True
    before = veteran.digest
    heard = answer_to(look, veteran)
    assert heard.strip()
    assert "You know of no" not in heard
    assert veteran.digest == before
    for command in offered(heard):
        assert command in LOOKS or not veteran.refusal(parse_line(command).action)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("shpo", "Did you mean “shop”?"),
        ("cats", "Did you mean “cast”?"),
        ("buy Fiberglass", "Perhaps you meant: buy fibreglass"),
        ("angler casitng", "Did you mean: casting?"),
        ("help figth", "Type: help fight"),
        ("journal barbel", "You know of no “barbel”."),
        ("reel", "There is no fish on the line."),
        ("patient off", "always patient"),
        ("\x1b[31mred", "There is no command “[31mred”"),
        ("\ufeff  CAST  2. \r", "A bite!"),
        ("с1", "A bite!"),
        ("t 1", "A bite!|It has seen the lure"),
        ("wait dusk", "Night falls"),
        ("help voyage", "embark"),
    ],
)
def test_whatever_is_typed_gets_a_helpful_answer(typed, told):
    heard = answer_to(typed)
    assert any(one in heard for one in told.split("|"))


def test_a_bare_number_never_moves_the_boat():
    game = new_game()
    game.do(commands.Embark())
    assert "type: row 1" in answer_to("1", game)
    assert views.chart(game).row == 0


def test_quit_reads_no_further_and_gives_back_the_pace_of_the_screens():
    game = new_game()
    play(Session(game), pytest.fail, io.StringIO("quit\ncast\n"), io.StringIO())
    assert not views.line(game)
    assert not views.status(game).patient


def test_ctrl_c_at_the_prompt_returns():
    def impatient():
        yield "cast"
        raise KeyboardInterrupt

    assert converse(new_game(), impatient()).endswith("Press Enter to strike.\n\n")


@pytest.fixture
def _ctrl_c():
    """A job in the background inherits an ignored SIGINT."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("_ctrl_c")
def test_ctrl_c_while_time_runs_stops_between_ticks():
    class Interrupting:
        failure = None

        def command(self, command): ...

        def ticks(self, count):
            signal.raise_signal(signal.SIGINT)

    game, store = new_game(), Store()
    play(Session(game, store, Interrupting()), pytest.fail, io.StringIO("cast\nstrike\n"), io.StringIO())
    assert views.line(game).age == 1
    assert store.saved.fishing.line.age == 1


def test_a_terminal_without_unicode_still_gets_its_answer():
    stdout = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    play(
        Session(new_game()),
        pytest.fail,
        io.TextIOWrapper(io.BytesIO(b"\xff\nshpo\n"), encoding="utf-8"),
        stdout,
    )
    assert b"Did you mean ?shop?" in stdout.buffer.getvalue()


def test_a_recording_replays_to_the_same_game(tmp_path):
    game, again = new_game(), new_game()
    recorder = Recorder(tmp_path / "play.txt", game)
    converse(game, a_fish(game), recorder=recorder)
    recorder.close()
    run(again, parse_script(recorder.path.read_text()))
    assert again.digest == game.digest


def test_a_drowned_angler_is_told_how_to_go_on():
    game = new_game(ironman=True)
    game.state.angler.epitaph = 0
    heard = answer_to("look", game)
    answer_to(heard.rpartition(": ")[2].strip(), game)
    assert views.status(game).name == "Robin"


def test_the_bench_names_the_crafts_and_keeps_their_jobs_until_asked():
    game = new_game()
    game.state.bench.salvage = {"feather": 1}
    assert "craft fly-tying feather" not in answer_to("bench", game)
    assert "Type: craft fly-tying feather" in answer_to("bench fly", game)
    assert "Type: sing 3" in answer_to("bench shanties", game)


def test_each_change_is_saved_before_it_is_told():
    def script():
        yield "cast"
        assert store.saved.fishing.line == game.state.fishing.line is not None

    game, store, listener = new_game(), Store(), Listener(script())
    play(Session(game, store), pytest.fail, listener, listener)
    assert "A bite!" in listener.getvalue()


def test_a_save_that_fails_is_reported_and_play_goes_on():
    class FullDisk:
        def save(self, state):
            raise PhrasedError("The disk is full.")

    game, warned = new_game(), []
    play(Session(game, FullDisk()), warned.append, io.StringIO("cast\nstrike\n"), io.StringIO())
    assert warned == ["The disk is full."] * 2
    assert views.fight(game)


def test_midnight_brings_new_quests_but_not_under_a_redraw():
    def night_owl():
        heard.append((yield "quests"))
        days.append(date(2027, 1, 5))
        yield "redraw 1"
        assert game.state.quests.served == ["2027-01-04"]
        heard.append((yield "quests"))

    game, days, heard = new_game(), [TODAY], []
    converse(game, night_owl(), today=lambda: days[-1])
    assert game.state.quests.served == ["2027-01-04", "2027-01-05"]
    assert "by your own calendar" in heard[0]
    assert heard[0] != heard[1]
    assert "Type: redraw 1" in heard[1]


def test_a_line_is_answered_where_some_named_signals_cannot_be_asked_about(monkeypatch):
    """On Windows, `signal.Signals` has members for which `getsignal` raises."""
    getsignal = signal.getsignal

    def as_on_windows(number):
        if number != signal.SIGINT:
            raise ValueError("signal number out of range")
        return getsignal(number)

    monkeypatch.setattr(signal, "valid_signals", lambda: {signal.SIGINT})
    monkeypatch.setattr(signal, "getsignal", as_on_windows)
    assert "A bite!" in answer_to("cast")


def test_more_adds_the_details_that_a_list_leaves_out():
    prose = CATALOG.rods["fibreglass"].text
    assert prose not in answer_to("shop")
    assert prose in answer_to("shop MORE")
    assert "buy ocean" not in answer_to("shop")
    assert "buy ocean" in answer_to("shop more")
    assert "buy ocean" in answer_to("shop all")


@pytest.mark.parametrize("look", ["shop", "trainers", "rest", "angler", "bench", "quests"])
def test_a_place_is_read_out_in_a_few_lines_with_no_ornaments(veteran, look):
    heard = answer_to(look, veteran)
    assert len(heard.splitlines()) <= 25
    assert len(heard.split()) <= 350
    assert not set(heard) & set("▲◆●○━─█░→←")


def test_a_fitting_that_is_put_on_or_taken_off_says_so():
    game = new_game()
    game.state.boat.fittings = ["oak-strakes"]
    assert answer_to("fit oak-strakes", game).startswith("Put aboard: Oak strakes.")
    assert answer_to("unfit oak-strakes", game).startswith("Taken off: Oak strakes.")
