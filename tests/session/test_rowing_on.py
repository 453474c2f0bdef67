"""A lent run after its end: rowing on from a win, and the history."""

import io

from game.engine import commands, events
from game.plain.dialogue import play
from game.saves import SaveFolder, read_save
from game.session.history import history_path
from tests.engine.expedition.support import TOLLS, at_the_lair
from tests.session.lent import CHALLENGE, EXPEDITION, give_up, open_run, play_until
from tests.support import CATALOG, rig


def at_the_last_lair(path):
    session = open_run(path, EXPEDITION)
    rig(session.game, passing=True)
    for toll in TOLLS:
        if session.game.state.expedition.moored:
            session.do(commands.Row())
        at_the_lair(session.game, 2 * toll)
        session.game.state.voyage.named_landed = True
        if toll != TOLLS[-1]:
            session.do(commands.TurnHome())
    return session


def results_in(path):
    return [file.read_bytes() for file in path.glob("challenges/*.txt")]


def history_in(path):
    return read_save(history_path(SaveFolder(path, CATALOG)), CATALOG).journal


def test_the_result_is_written_at_the_win_and_rowing_on_is_saved_and_changes_none(tmp_path):
    session = at_the_last_lair(tmp_path)
    session.do(commands.TurnHome())
    (written,) = results_in(tmp_path)
    assert "tide 1 of the ladder is open" in str(session.opened[0])
    assert session.do(commands.Cast()) is None
    session.do(commands.Onward())
    session.close()
    again = open_run(tmp_path, EXPEDITION)
    assert (again.game.digest, again.outcome, again.notices) == (session.game.digest, [], [])
    again.do(commands.Ashore())
    again.close()
    assert (results_in(tmp_path), again.results.is_unfinished(EXPEDITION)) == ([written], False)
    assert [len(run.legs) for run in history_in(tmp_path).expeditions] == [len(TOLLS) + 1]


def test_the_line_mode_offers_to_row_on(tmp_path):
    said = io.StringIO()
    play(at_the_last_lair(tmp_path), print, io.StringIO("home\nonward\n"), said)
    _, after_the_offer = said.getvalue().split("Type: onward")
    assert f"a toll of {2 * TOLLS[-1]:,}" in after_the_offer
    assert "Type: choose 1" in after_the_offer


def test_the_line_mode_shows_a_lent_angler_no_harbour(tmp_path):
    session, said = open_run(tmp_path), io.StringIO()
    play(session, print, io.StringIO("quests\nshop\n"), said)
    session.close()
    assert said.getvalue().count("That is no part of") == 2


def test_the_history_keeps_every_run_and_the_best_standing_of_each_boon(tmp_path):
    session = open_run(tmp_path)
    play_until(session, lambda state: state.voyage.boons)
    (boon,) = session.game.state.voyage.boons
    session.do(commands.Ashore())
    session.close()
    give_up(tmp_path, CHALLENGE)
    give_up(tmp_path, EXPEDITION)
    journal = history_in(tmp_path)
    assert (len(journal.voyages), len(journal.expeditions), journal.boons[boon]) == (2, 1, "taken")


def test_a_damaged_history_is_left_alone_and_costs_no_result(tmp_path):
    give_up(tmp_path)
    (path := history_path(SaveFolder(tmp_path, CATALOG))).write_text("[broken")
    session = give_up(tmp_path)
    assert "missing from the history" in str(session.notices[0])
    assert (len(results_in(tmp_path)), path.read_text()) == (2, "[broken")


def test_a_lent_angler_hears_of_no_new_species(tmp_path):
    session, heard = open_run(tmp_path), []
    session.game.state.journal.species.clear()
    session.listeners.append(heard.extend)
    play_until(session, lambda state: state.journal.species)
    session.close()
    kinds = set(map(type, heard))
    assert (events.Landed in kinds, events.SpeciesFound in kinds) == (True, False)
