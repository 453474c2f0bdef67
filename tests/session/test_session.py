from game.engine import commands, views
from game.engine.creation import Design
from game.saves import SaveError, SaveFolder, dump_save, read_save
from game.session import Session, careers
from tests import support
from tests.ui.harness import playing


class Disk:
    def __init__(self):
        self.saved, self.full = [], False

    def save(self, state):
        if self.full:
            raise SaveError("The disk is full.")
        self.saved.append(support.copy_of(state))


def test_a_catch_is_saved_before_any_screen_hears_of_it():
    game, disk, seen = support.new_game(), Disk(), []
    session = Session(game, disk)
    session.listeners.append(lambda happened: seen.append([state.angler.coins for state in disk.saved]))
    support.hook(game, game.state.fishing.shadows[0].species, 100)
    while fight := views.fight(game):
        session.do(support.safely(fight))
        session.tick()
    assert [game.state.angler.coins] in seen
    assert len(disk.saved) == 1, "the give and take of a fight writes nothing"


def test_a_refusal_is_shown_and_saves_nothing():
    session = Session(support.new_game(), disk := Disk())
    assert session.do(commands.Upgrade("rod")) is None
    assert "more coins" in str(session.latest[0].phrase)
    assert not disk.saved


async def test_a_failed_write_warns_until_one_succeeds_and_play_goes_on():
    session = Session(support.new_game(coins=10_000), disk := Disk())
    disk.full = True
    async with playing(session) as player:
        session.do(commands.Upgrade("rod"))
        await player.press("space")
        assert "The disk is full." in player.text
        assert player.game.state.fishing.line
        disk.full = False
        await player.press("ctrl+c")
    assert disk.saved[-1].fishing.line
    assert session.warning is None


def test_an_heir_does_not_take_the_name_of_another_angler(tmp_path):
    folder = SaveFolder(tmp_path, support.CATALOG)
    careers.begin(folder, Design("Ada"), patient=False, seed=1).close()
    session = careers.begin(folder, Design("Bea", ironman=True), patient=False, seed=1)
    for heir, called in (("Bea", "Bea"), ("Ada", "Ada 2")):
        session.game.state.angler.epitaph = 0
        session.do(commands.Inherit(heir))
        assert sorted(entry.name for entry in folder.entries()) == ["Ada", called]
    session.close()


def test_the_player_is_told_of_a_career_that_was_set_aside(tmp_path):
    session = careers.begin(SaveFolder(tmp_path, support.CATALOG), Design("Ada"), patient=False, seed=1)
    session.store.path.write_bytes(dump_save(support.new_game(coins=9).state).encode())
    session.do(commands.Sleep())
    session.close()
    (notice,) = session.notices
    assert "held another career" in str(notice)


def test_play_that_cannot_be_saved_is_copied_elsewhere_on_leaving(tmp_path, rescued):
    session = careers.begin(SaveFolder(tmp_path, support.CATALOG), Design("Ada"), patient=False, seed=1)
    session.store.path.write_text("damaged")
    session.do(commands.Sleep())
    session.close()
    (copy,) = rescued()
    assert read_save(copy, support.CATALOG) == session.game.state
    assert (session.unsaved, str(copy) in str(*session.notices)) == (True, True)
