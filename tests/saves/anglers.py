"""Small saves for the tests of files."""

from game.saves import read_save
from tests.support import CATALOG, new_game


def angler(name="Ada", coins=0):
    state = new_game(coins=coins).state
    state.angler.name = name
    return state


def saved(folder, *purses, name="Ada"):
    with folder.create(angler(name, purses[0])) as save:
        for coins in purses[1:]:
            save.save(angler(name, coins))
        return save.path


def coins_in(path):
    return read_save(path, CATALOG).angler.coins


def cut(path, size=500):
    path.write_bytes(data := path.read_bytes()[:size])
    return data
