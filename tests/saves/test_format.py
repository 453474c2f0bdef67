"""What a save looks like, and that it holds the whole game."""

import hashlib
import json
import random
import tomllib
import unicodedata

import msgspec
import pytest
import tomli_w

from game.bots import perform, play
from game.engine import commands
from game.engine.game import Game
from game.engine.state.base import LARGEST
from game.saves import SaveError, dump_save, format_2, migrations, parse_save, seal
from tests.saves.editing import FIRST_CAST, FIXTURES, MID_FIGHT, document_of, edited, load
from tests.support import CATALOG, catch, fresh_game, new_game

WHOLE = MID_FIGHT.read_text(encoding="utf-8")


def played_on(state, ticks=600):
    game = Game(CATALOG, state)
    list(perform(game, play(game, "steady", ticks)))
    return game.digest


def reordered(value, dice):
    if isinstance(value, dict):
        return {key: reordered(value[key], dice) for key in dice.sample(list(value), len(value))}
    return [reordered(item, dice) for item in value] if isinstance(value, list) else value


def test_it_begins_with_the_angler_and_ends_with_a_hash_of_the_rest():
    text = dump_save(new_game(coins=1240).state)
    heading = f"format = {migrations.FORMAT}\nrules = {CATALOG.rules.number}\n"
    assert text.startswith(heading + '\n[angler]\nname = "Ada"\ncoins = 1240\n')
    document = tomllib.loads(text)
    assert list(document)[-1] == "seal"
    written = document.pop("seal")["sum"]
    canonical = json.dumps(document, sort_keys=True, separators=(",", ":"))
    assert written == hashlib.sha256(canonical.encode()).hexdigest()


def test_it_reads_well():
    lines = dump_save(load(WHOLE)).splitlines()
    assert max(map(len, lines)) <= 110
    assert any(line.startswith("casting = { value = ") for line in lines)
    assert not any(line.strip(" ,").isdigit() for line in lines)


def test_one_change_is_one_line_of_a_diff_beside_the_seal():
    state = load(WHOLE)
    before = dump_save(state).splitlines()
    state.journal.species["roach"].landed += 1
    state.skills = dict(reversed(state.skills.items()))
    after = dump_save(state).splitlines()
    assert [new.split()[0] for old, new in zip(before, after, strict=True) if old != new] == ["roach", "sum"]


def test_the_main_fixture_is_in_mid_fight_on_a_voyage():
    state = load(WHOLE)
    assert all((state.fishing.fight, state.voyage.hold, state.voyage.boons, state.journal.voyages))
    assert state.journal.rivals[0].name == "Мирон"


@pytest.mark.parametrize(("mode", "patient"), [("career", False), ("voyage", False), ("voyage", True)])
def test_saving_and_loading_at_any_tick_changes_nothing_that_follows(mode, patient):
    def start():
        game = fresh_game(4)
        game.do(commands.SetPatient(patient))
        return game

    straight, broken, dice, stops = start(), start(), random.Random(1), 0
    for step in play(straight, "steady", 2400, mode):
        expected, happened = list(perform(straight, [step])), []
        for piece in [1] * step if isinstance(step, int) else [step]:
            happened += perform(broken, [piece])
            if dice.random() < 0.008:
                broken, stops = Game(CATALOG, load(dump_save(broken.state))), stops + 1
        assert happened == expected
    assert broken.digest == straight.digest
    assert stops > 8


AS_PEOPLE_SAVE = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "big-endian UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "two marks": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "comments": lambda text: ('# Ada\'s "best" [day]...\n' + text.replace("\n", " # [[[{.'\n")).encode(),
    "spacing": lambda text: text.replace(" = ", "\t=   ").replace("\n", "  \n\n ").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "another tool's layout": lambda text: tomli_w.dumps(tomllib.loads(text)).encode(),
    "key order": lambda text: tomli_w.dumps(reordered(tomllib.loads(text), random.Random(1))).encode(),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE)
def test_the_way_it_was_saved_changes_nothing(form):
    state = parse_save(AS_PEOPLE_SAVE[form](WHOLE), CATALOG)
    assert msgspec.json.encode(state) == msgspec.json.encode(load(WHOLE))  # the order of dicts too
    assert list(state.skills) == list(CATALOG.skills)
    assert played_on(state) == played_on(load(WHOLE))


@pytest.mark.parametrize("sealed_as", ["NFC", "NFD"])
def test_accents_split_from_their_letters_are_no_edit(sealed_as):
    state = fresh_game().state
    state.angler.name = unicodedata.normalize(sealed_as, "Алёна")
    assert load(unicodedata.normalize("NFD", dump_save(state))) == state


def test_another_encoding_is_not_guessed():
    line = WHOLE[: WHOLE.index("Мирон")].count("\n") + 1
    with pytest.raises(SaveError, match=f"Line {line} is not UTF-8"):
        parse_save(WHOLE.encode("cp1251"), CATALOG)


def test_a_save_cut_at_any_byte_is_refused_or_loads_as_the_whole_did():
    state = fresh_game().state
    state.angler.name = "Алёна"
    data = dump_save(state).encode()
    for size in range(len(data) - 1):
        with pytest.raises(SaveError, match="cut short"):
            parse_save(data[:size], CATALOG)
    assert parse_save(data[:-1], CATALOG) == state


def test_a_cut_is_noticed_even_where_a_tool_has_moved_the_seal_up():
    document = document_of(MID_FIGHT)
    journal = document.pop("journal")
    text = tomli_w.dumps({**document, "journal": {**journal, "tally": journal.pop("tally")}})
    assert not load(text).angler.edited
    assert load(text.replace('name = "Ada"', 'name = "Eve"')).angler.edited
    for cut in (text[:-2], text[: text.rindex("\n[")] + "\n", text[: text.rindex("\n", 0, -1) + 1]):
        with pytest.raises(SaveError, match="cut short"):
            load(cut)


def test_a_change_by_hand_marks_the_angler_for_good_and_balances_the_ledger():
    text = dump_save(new_game(coins=10).state).replace("coins = 10\n", "coins = 5000\n")
    state = load(text)
    assert (state.angler.coins, state.angler.edited, sum(state.ledger.values())) == (5000, True, 5000)
    again = dump_save(state)
    assert load(again).angler.edited
    assert load(again.replace("edited = true", "edited = false")).angler.edited


def test_a_save_that_play_has_pushed_past_a_limit_still_loads():
    game = new_game(coins=LARGEST)
    game.state.clock.played = game.state.fishing.arrivals = LARGEST
    catch(game)
    assert game.state.angler.coins > LARGEST
    state = load(dump_save(game.state))
    assert (state.angler.coins, state.angler.edited) == (LARGEST, False)


def test_a_newer_format_is_refused_by_name_whatever_it_holds():
    known = migrations.FORMAT
    with pytest.raises(SaveError, match=f"format {known + 1}, and this game reads up to format {known}"):
        load(edited(FIRST_CAST, {("format",): known + 1, ("submarine",): {"depth": 3}}))


def test_a_save_from_later_rules_loads_if_it_can_and_otherwise_blames_them():
    later = msgspec.structs.replace(CATALOG, rules=msgspec.structs.replace(CATALOG.rules, number=99))
    state = fresh_game().state
    assert load(dump_save(state, later)) == state
    state.angler.rod = "harpoon"
    with pytest.raises(SaveError, match=r"^It was written under rules 99, .* there is no “harpoon”"):
        load(dump_save(state, later))
    with pytest.raises(SaveError, match=r"^angler.rod: there is no “harpoon”"):
        load(dump_save(state))


def test_old_formats_go_through_each_step_in_turn(monkeypatch):
    def doubloons_become_crowns(document):
        document["angler"]["crowns"] = 2 * document["angler"].pop("doubloons")

    def crowns_become_coins(document):
        document["angler"]["coins"] = document["angler"].pop("crowns") + 1

    monkeypatch.setattr(migrations, "FORMAT", 3)
    monkeypatch.setattr(migrations, "STEPS", {1: doubloons_become_crowns, 2: crowns_become_coins})
    old = document_of(FIRST_CAST)
    del old["seal"], old["angler"]["coins"]
    old["angler"]["doubloons"] = 20
    state = load(tomli_w.dumps({**old, "seal": seal.seal_for(old)}))
    assert (state.angler.coins, state.angler.edited) == (41, False)
    assert load(dump_save(state)) == state
    with pytest.raises(SaveError, match="not a valid save of format 1"):
        load(edited(FIRST_CAST, {}))


def test_a_key_that_went_with_its_rule_is_removed_from_an_old_save_only(monkeypatch):
    gone = {("voyage", "leeway"): 3, ("voyage", "stops", 1, "depth"): 2}
    monkeypatch.setattr(
        format_2, "KEYS_GONE", (*format_2.KEYS_GONE, "voyage.leeway", "voyage.stops.depth", "kite.string")
    )
    assert load(edited(MID_FIGHT, gone)).voyage == load(WHOLE).voyage
    with pytest.raises(SaveError, match=r"voyage\.leeway is not a key"):
        load(dump_save(load(WHOLE)).replace("[voyage]\n", "[voyage]\nleeway = 3\n"))


def test_every_old_format_has_a_step_and_a_fixture():
    assert sorted(migrations.STEPS) == list(range(1, migrations.FORMAT))
    formats = {document_of(path)["format"] for path in FIXTURES.glob("*.toml")}
    assert formats >= set(migrations.STEPS)
