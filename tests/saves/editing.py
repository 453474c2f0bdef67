"""Changing a save as a person or a tool might, and playing on from it."""

import contextlib
import datetime
import re
import tomllib
from inspect import getmembers, isfunction, signature
from itertools import islice
from pathlib import Path

import tomli_w
from msgspec import inspect

from game.bots import play
from game.engine import commands, views
from game.engine.core.command import Refused
from game.engine.game import Game
from game.saves import SaveError, as_rival, dump_save, parse_save
from game.saves.shapes import bounds, state_shape, unwrap
from game.text import careers
from game.text.language import say
from game.text.narration import narrate
from tests.support import CATALOG, fresh_game

FIXTURES = Path(__file__).parent / "fixtures"
MID_FIGHT = FIXTURES / "format-1-mid-fight.toml"
FIRST_CAST = FIXTURES / "format-1-first-cast.toml"
SCENE = FIXTURES / "format-1-scene.toml"
UNDER_SAIL = FIXTURES / "format-1-under-sail.toml"
REMOVED = object()
ODD_NAMES = [
    "[/",
    "[@click=app.quit]x[/]",
    "../../x",
    "C:\\x",
    "CON",
    "nul.txt",
    "{name}",
    'a "b" #c',
    "Алёна",
    "釣り人",
    "x" * 500,
]
_FUNCTIONS = [view for _, view in getmembers(views, isfunction)]
VIEWS = [view for view in _FUNCTIONS if list(signature(view).parameters) == ["game"]]
_HOST = fresh_game()


def document_of(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def load(text, catalog=CATALOG):
    return parse_save(text.encode(), catalog)


def edited(path, changes):
    """The text of a save with {(key, …): value} changed, and its old seal."""
    document = document_of(path)
    for (*way, last), value in changes.items():
        holder = _at(document, way)
        if value is not REMOVED:
            holder[last] = value
        elif isinstance(holder, list) or last in holder:
            del holder[last]
    return tomli_w.dumps(document)


def one_of_each_kind(document):
    """A place for every field of the state that these tables reach, whether written or left out."""

    def walk(value, shape, place):
        shape, _ = unwrap(shape)
        match shape:
            case inspect.StructType():
                inner = [(field.name, field.type) for field in shape.fields]
            case inspect.DictType():
                inner = [(name, shape.value_type) for name in list(value)[:1]]
            case inspect.ListType():
                inner = [(index, shape.item_type) for index in sorted({0, len(value) - 1}) if value]
            case inspect.TupleType():
                inner = list(enumerate(shape.item_types))
            case _:
                inner = []
        for key, item in inner:
            yield (*place, key)
            if isinstance(value, list) or key in value:
                yield from walk(value[key], item, (*place, key))

    return list(walk(document, state_shape(), ()))


def other_values(document, place):
    """Values at the edges of what the field takes, and some that it must not."""
    shape, marks = unwrap(_shape_at(place))
    wrong = [REMOVED, "\x1b[2J?", float("nan")]
    match shape:
        case inspect.IntType():
            low, high = bounds(shape)
            return [low, low + 1, high, high + 1, *wrong]
        case inspect.BoolType():
            return [True, False, *wrong]
        case inspect.LiteralType():
            return [*shape.values, *wrong]
        case inspect.StrType() if "ref" in marks:
            ids = list(getattr(CATALOG, marks["ref"]))
            return [*sorted({min(ids), max(ids), ids[len(ids) // 2], ids[-1]}), *wrong]
        case inspect.StrType():
            return ["", "[/", "{x}", "x" * 500, *wrong]
        case inspect.ListType():
            holder = _at(document, place[:-1])
            return [[], 2 * holder.get(place[-1], []), holder.get(place[-1], [])[::-1], *wrong]
    return [{}, *wrong]


def is_refused_by_name_or_plays_on(path, place, value):
    try:
        state = load(edited(path, {place: value}))
    except SaveError as error:
        message = str(error)
    else:
        play_on(Game(CATALOG, state))
        return "played"
    # A clash between two values may name either, but it names a key.
    assert re.search(rf"\b{place[0]}\b|\w\.\w", message), message
    assert message.isprintable()
    return "refused"


def play_on(game):
    """Through the fight or the scene at hand, home, and through a day at the landing; then save again."""
    look_everywhere(game)
    _let_a_bot_play(game, 500)
    load(dump_save(game.state), game.catalog)
    chores = [commands.TurnHome(), commands.Ashore(), commands.SetDate(datetime.date(2030, 1, 1))]
    for command in (*chores, commands.Sing(), commands.Sleep(), commands.CreateArtifact(), commands.Embark()):
        with contextlib.suppress(Refused):
            _tell(game.do(command))
    look_everywhere(game)
    load(dump_save(game.state), game.catalog)


def look_everywhere(game):
    for view in VIEWS:
        view(game)
    careers.summary(game)
    as_rival(CATALOG, game.state).check(_HOST.world)


def _let_a_bot_play(game, ticks):
    most = 4 * ticks
    steps = play(game, "steady", ticks)
    for step in islice(steps, most):
        _tell(game.tick(step) if isinstance(step, int) else game.do(step))
    assert next(steps, None) is None, "time has stopped"


def _tell(happened):
    for remark in filter(None, map(narrate, happened)):
        say(remark.phrase)


def _at(document, way):
    for key in way:
        document = document[key]
    return document


def _shape_at(place):
    shape = state_shape()
    for key in place:
        match unwrap(shape)[0]:
            case inspect.StructType(fields=fields):
                shape = next(field.type for field in fields if field.name == key)
            case inspect.DictType(value_type=shape) | inspect.ListType(item_type=shape):
                pass
            case inspect.TupleType(item_types=shapes):
                shape = shapes[key]
    return shape
