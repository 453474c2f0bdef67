from datetime import date
from inspect import getmembers, isclass
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import commands as do
from game.engine.creation import Design
from game.script import ScriptError, help_chapters, parse_line, parse_script, spell
from game.script.directives import Begin, Bot, Expect, Seed, Tick, Until

LINES = {
    "expedition tide 2 charter bounty": do.BeginExpedition(2, "bounty"),
    "run lair": do.RunForLair(),
    "onward": do.Onward(),
    "aim 2": do.Aim(2),
    "cast": do.Cast(),
    "cast 3": do.Cast(3),
    "twitch": do.Twitch(),
    "strike": do.Strike(),
    "reel": do.SetStance("reel"),
    "give": do.SetStance("give"),
    "lean left": do.SetStance("left"),
    "lean right": do.SetStance("right"),
    "heave": do.Heave(),
    "haul": do.Haul(),
    "go": do.Proceed(),
    "patient on": do.SetPatient(True),
    "patient off": do.SetPatient(False),
    "ashore": do.Ashore(),
    "wait 6h1m": do.Wait(361),
    "stop": do.StopWaiting(),
    "sleep": do.Sleep(),
    "travel lakes": do.Travel("lakes"),
    "date 2027-01-04": do.SetDate(date(2027, 1, 4)),
    "buy fibreglass": do.Buy("fibreglass"),
    "buy stores": do.Provision("stores"),
    "buy bandages": do.Provision("bandages"),
    "upgrade lure": do.Upgrade("lure"),
    "climb rod": do.Climb("rod"),
    "fit spyglass": do.Fit("spyglass"),
    "unfit spyglass": do.Fit("spyglass", on=False),
    "train casting at anglers-guild": do.Train("casting", "anglers-guild"),
    "learn tease": do.Learn("tease"),
    "learn tease at lamp-shrine": do.Learn("tease", "lamp-shrine"),
    "carry tease": do.Carry("tease"),
    "shelve tease": do.Carry("tease", on=False),
    "join ferry-guild": do.Join("ferry-guild"),
    "oath": do.TakeOath(),
    "spend wits": do.SpendPoints("wits"),
    "spend wits 3": do.SpendPoints("wits", 3),
    "craft fly-tying silk": do.Work("fly-tying", "silk"),
    "build lugsail": do.Build("lugsail"),
    "pack": do.Pack(),
    "use dish": do.Use("dish"),
    "sing 2": do.Sing(2),
    "create": do.CreateArtifact(),
    "open pond": do.OpenPlace("pond"),
    "redraw 1": do.Redraw(1),
    "embark": do.Embark(),
    "embark tide 2 last": do.Embark(2, last=True),
    "row": do.Row(),
    "row 2": do.Row(2),
    "choose 1": do.Choose(1),
    "skip": do.Skip(),
    "reshuffle": do.RedrawBoons(),
    "release 4": do.Release(4),
    "bandage": do.Bandage(),
    "home": do.TurnHome(),
    "begin home": do.BeginHome(),
    "reroll": do.Reroll(),
    "run home": do.RunHome(),
    'rename "Ada  #1"': do.Rename("Ada  #1"),
    "heir Бо boat": do.Inherit("Бо", "boat"),
    "rival Bo level 3": do.AddRival("Bo", 3, ()),
    "rival Bo level 3 records perch:900,pike:4200": do.AddRival("Bo", 3, (("perch", 900), ("pike", 4200))),
    "unrival Bo": do.DropRival("Bo"),
    "new Ada": Design("Ada"),
    "new Ada poacher ironman reflexes 0": Design("Ada", "poacher", reflexes=0, ironman=True),
    "new Ada skills casting,luring perks jonah": Design("Ada", None, ("casting", "luring"), ("jonah",)),
    "tick 30": Tick(30),
    "until bite": Until("bite"),
    "begin wait 7h": Begin(do.Wait(420)),
    "bot steady 10m": Bot("steady", 12_000),
    "bait": do.Bait(),
    "keep": do.Keep(),
    "name 2 Mabel": do.NameFish(2, "Mabel"),
    "free 2": do.FreeFish(2),
    "deliver pell": do.Deliver("pell"),
    "raise boatyard": do.Raise("boatyard"),
    "call boatyard": do.Call("boatyard"),
    "tie worm": do.Tie("worm"),
    "bot steady 2m fish": Bot("steady", 2400, "fish"),
    "expect coins >= 100": Expect("coins", ">=", "100"),
}
CLEAN = 'seed 7\nnew "Ada Lovelace" poacher\ncast\ntick 1.5s\nbuy oak-strakes\nexpect coins >= 0\n'


def read(line):
    return parse_line(line).action


def meaning(text):
    script = parse_script(text)
    return script.opened(Seed), script.opened(Design), [line.action for line in script.lines]


def test_every_line_reads_and_spells_back():
    assert {line: read(line) for line in LINES} == LINES
    assert [spell(action) for action in LINES.values()] == list(LINES)


def test_every_command_of_the_game_has_a_line():
    every = {kind for _, kind in getmembers(do, isclass)} - {do.Command}
    assert every - set(map(type, LINES.values())) == set()


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(st.sampled_from("aZя \"'\\#“”«»‘’,=!<\u200b\xa0"), max_size=8))
def test_any_name_survives_its_quotes(name):
    assert read(spell(do.Inherit(name, "lure"))) == do.Inherit(name, "lure")


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("tick", Tick(1)),
        ("tick 1.5s", Tick(30)),
        ("tick 1,5 s", Tick(30)),
        ("tick 1m30s", Tick(1800)),
        ("wait 361m", do.Wait(361)),
        ("wait 1.5h", do.Wait(90)),
        ("wait 6 hours 1 min", do.Wait(361)),
        ("voyage last tide 1", do.Embark(1, last=True)),
        ("new O'Brien ironman", Design("O'Brien", ironman=True)),
        ("new ironman", Design("ironman")),
        ("new Ada perks jonah, night-owl", Design("Ada", perks=("jonah", "night-owl"))),
        ("expect coins>=100", Expect("coins", ">=", "100")),
        ("expect coins = 5", Expect("coins", "==", "5")),
        ("expect digest 00ff", Expect("digest", "==", "00ff")),
        ("expect fighting", Expect("fighting", "==", "true")),
    ],
)
def test_other_ways_to_write_it(line, action):
    assert read(line) == action


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN + "\x1a",
        CLEAN.replace("\n", "  # it's \"so\n\n\t "),
        CLEAN.upper().replace("ADA LOVELACE", "Ada Lovelace"),
        CLEAN.replace(" ", "\xa0\u200b").replace("Ada\xa0\u200b", "Ada "),
        CLEAN.replace('"Ada Lovelace"', "“Ada Lovelace”").replace("-", "–").replace(">=", "≥"),
        CLEAN.replace('"Ada Lovelace"', "«Ada Lovelace»"),
        CLEAN.replace('"', "'"),
    ],
)
def test_a_script_as_people_type_it_means_the_same(typed):
    assert meaning(typed) == meaning(CLEAN)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("strke", "Did you mean “strike”?"),
        ("xyzzy", "There is no command “xyzzy”"),
        ("\x1b[32mcast", "“[32mcast”: It holds a control character, U+001B."),
        ("cast\x00", "U+0000"),
        ("lean up", "“up” does not belong here. Write: lean left|right"),
        ("train casting", "Something is missing. Write: train SKILL at SCHOOL"),
        ("cast 1 2", "“2” does not belong here"),
        ("cast -1", "not a whole number"),
        ("cast ²", "not a whole number"),
        ("wait 7", "not a span of time"),
        ("wait 30s", "not a span of time"),
        ("tick 1,500s", "not a span of time"),
        ("tick 99999999", "24 hours at most"),
        ("bot steady 1000h", "50 hours at most"),
        ("date 01/02/2027", "year, month and day"),
        ("date 2027-02-30", "not a date"),
        ('rename "Ada', "not closed"),
        ("begin sleep", "goes before wait, travel, row or home"),
        ("seed 1", "can only open a script"),
        ("rules 1", "Line 1 has said that already"),
        ("x" * 5000, "4,000 characters at most"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(ScriptError) as raised:
        parse_script(f"rules 1\ncast\n\n{line}\nstrike")
    assert str(raised.value).startswith("Line 4, ")
    assert cause in str(raised.value)


def test_the_manual_shows_every_line():
    manual = (Path(__file__).parents[2] / "docs" / "scripts.md").read_text(encoding="utf-8")
    usages = [usage for entries in help_chapters().values() for usage, _ in entries]
    assert [usage for usage in usages if f"`{usage}`" not in manual.replace("\\|", "|")] == []
