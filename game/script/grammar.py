"""The whole language, as one table. Parsing, spelling and the help all come from it."""

from typing import get_args

from game.engine import commands as do
from game.engine.creation import Design
from game.engine.state.journal import Place
from game.phrase import N_
from game.script.directives import (
    Action,
    Begin,
    Bot,
    Challenge,
    Expect,
    Lent,
    Rules,
    Score,
    Seed,
    Tick,
    Until,
)
from game.script.form import Form
from game.script.until import UNTIL_TARGETS

BEGIN = "begin"
LAPSES = (do.Wait, do.Travel, do.Row, do.RunForLair)
SYNONYMS = {"voyage": "embark"}

CHAPTERS: dict[str, tuple[Form, ...]] = {
    N_("Opening a script"): (
        Form("seed number:N", Seed, N_("The seed of a new career.")),
        Form(
            "new name:NAME [background:ID] [ironman] [reflexes reflexes:N] "
            "[skills skills:IDS] [perks perks:IDS]",
            Design,
            N_("Make the angler."),
        ),
        Form("rules number:N", Rules, N_("The rules under which the script was written.")),
        Form("challenge code:CODE [as name:NAME]", Challenge, N_("Start on a challenge's voyage.")),
        Form(
            "expedition lent [tide tide:N] [code code:CODE] [as name:NAME]",
            Lent,
            N_("Start on an expedition, with a lent angler."),
        ),
        Form("score coins:N [locks locks:N]", Score, N_("The score that a challenge's result claims.")),
    ),
    N_("Fishing"): (
        Form("aim place:N", do.Aim, N_("Aim at a shadow; 1 is the nearest.")),
        Form("cast [place:N]", do.Cast, N_("Cast at a shadow.")),
        Form("twitch", do.Twitch, N_("Twitch the lure to hurry a fish.")),
        Form("strike", do.Strike, N_("Set the hook, or bring the lure back.")),
        Form("reel", do.SetStance, N_("Reel in, until you say otherwise."), stance="reel"),
        Form("give", do.SetStance, N_("Give line, until you say otherwise."), stance="give"),
        Form("lean stance:left|right", do.SetStance, N_("Lean the rod to one side.")),
        Form("heave", do.Heave, N_("Heave, once for each move.")),
        Form("haul", do.Haul, N_("Haul in a fish that holds no surprises.")),
        Form("bait", do.Bait, N_("Put the fish just landed back on the hook, for a predator.")),
        Form("tie lure:ID", do.Tie, N_("Tie on any lure that you own.")),
        Form("patient on:SWITCH", do.SetPatient, N_("In patient mode the fish waits for your answer.")),
        Form("go", do.Proceed, N_("In patient mode, go on as you are.")),
        Form("ashore", do.Ashore, N_("Give up any cast, fight or voyage, and its hold.")),
    ),
    N_("Passing time"): (
        Form("tick [ticks:TICKS]", Tick, N_("Let play time pass: 30 ticks, 1.5s or 2m.")),
        Form(f"until moment:{'|'.join(UNTIL_TARGETS)}", Until, N_("Let play time pass until it is so.")),
        Form("wait minutes:HOURS", do.Wait, N_("Let game time pass: 7h, 90m or 6h30m.")),
        Form("stop", do.StopWaiting, N_("Cut short a wait that has only begun.")),
        Form("sleep", do.Sleep, N_("Sleep for a night.")),
        Form("travel water:ID", do.Travel, N_("Sail to another water.")),
        Form("date day:DATE", do.SetDate, N_("The calendar date, which brings the day's quests.")),
    ),
    N_("In harbour"): (
        Form("buy supply:stores|bandages", do.Provision, N_("Buy one more for the boat's locker.")),
        Form("buy item:ID", do.Buy, N_("Buy a rod, a lure, a licence or a fitting.")),
        Form("upgrade slot:rod|lure", do.Upgrade, N_("Raise it by a level.")),
        Form("climb slot:rod|lure", do.Climb, N_("Buy your way to the next one, as far as the purse goes.")),
        Form("fit fitting:ID", do.Fit, N_("Put a fitting on the boat."), on=True),
        Form("unfit fitting:ID", do.Fit, N_("Take a fitting off."), on=False),
        Form("train skill:ID at school:ID", do.Train, N_("Take a lesson.")),
        Form("join school:ID", do.Join, N_("Join a school.")),
        Form(
            "learn technique:ID [at school:ID]",
            do.Learn,
            N_("Learn a technique, by default where it is cheapest."),
        ),
        Form("carry technique:ID", do.Carry, N_("Carry a technique that you know."), on=True),
        Form("shelve technique:ID", do.Carry, N_("Set a technique aside."), on=False),
        Form("oath", do.TakeOath, N_("Take the Masters' oath.")),
        Form("spend attribute:ID [points:N]", do.SpendPoints, N_("Spend points on an attribute.")),
        Form("craft craft:ID subject:ID", do.Work, N_("Work on a material or a catch, or tie a fish's fly.")),
        Form("pack", do.Pack, N_("Make whatever the kit for a voyage lacks.")),
        Form("build fitting:ID", do.Build, N_("Build a fitting from salvage.")),
        Form("sing [instrument:N]", do.Sing, N_("Sing at the inn, to one of its instruments.")),
        Form("create", do.CreateArtifact, N_("Make what a strange mood demands.")),
        Form("deliver person:ID", do.Deliver, N_("Bring someone the fish that they asked for.")),
        Form("raise work:ID", do.Raise, N_("Build one of the harbour's works, or enlarge it.")),
        Form(
            f"open place:{'|'.join(get_args(Place))}", do.OpenPlace, N_("Show a place before its turn comes.")
        ),
        Form("redraw number:N", do.Redraw, N_("Swap one of the day's quests.")),
    ),
    N_("On a voyage"): (
        Form("embark [tide tide:N] [last]", do.Embark, N_("Set out on a voyage.")),
        Form("row [way:N]", do.Row, N_("Row on; 1 is the topmost way.")),
        Form("choose number:N", do.Choose, N_("Answer what you have met, take a boon, or buy at a lock.")),
        Form("skip", do.Skip, N_("Leave the boons on offer, for something small.")),
        Form("reshuffle", do.RedrawBoons, N_("Pay stores for other boons to pick from.")),
        Form("release [number:N]", do.Release, N_("Let a fish out of the hold; 1 is the cheapest.")),
        Form("call work:ID", do.Call, N_("Have the help of one of the harbour's works.")),
        Form("use kind:fly|dish|trophy|shanty", do.Use, N_("Spend something from the kit.")),
        Form("bandage", do.Bandage, N_("Bind a wound.")),
        Form("home", do.TurnHome, N_("Turn for home, rolling again if the dice fall short.")),
        Form("begin home", do.BeginHome, N_("Turn for home and roll; then “reroll” or “run home”.")),
        Form("reroll", do.Reroll, N_("On the way home, pay a store to roll again.")),
        Form("run home", do.RunHome, N_("Run for home with the dice as they lie.")),
    ),
    N_("On an expedition"): (
        Form(
            "expedition [tide tide:N] [charter charter:ID]",
            do.BeginExpedition,
            N_("Set out. “home” runs from a lair to its lock, and “row” leaves the lock."),
        ),
        Form("run lair", do.RunForLair, N_("With the toll covered, go straight to the lair.")),
        Form("onward", do.Onward, N_("After a win, row on against tolls that double.")),
    ),
    N_("Names"): (
        Form("keep", do.Keep, N_("Keep the fish just landed for the pond, and give up its price.")),
        Form("name number:N name:NAME", do.NameFish, N_("Name a fish of the pond.")),
        Form("free number:N", do.FreeFish, N_("Let a fish of the pond go.")),
        Form("rename name:NAME", do.Rename, N_("Change the angler's name.")),
        Form("heir name:NAME [heirloom:rod|lure|boat]", do.Inherit, N_("Carry on after a drowning.")),
        Form("rival name:NAME level level:N", do.AddRival, N_("Keep a rival."), records=()),
        Form(
            "rival name:NAME level level:N records records:RECORDS",
            do.AddRival,
            N_("Keep a rival, with records in grams: perch:900,pike:4200."),
        ),
        Form("unrival name:NAME", do.DropRival, N_("Drop a rival.")),
    ),
    N_("Bots and checks"): (
        Form(
            "bot name:ID ticks:TIME [mode:career|fish|voyage|expedition]",
            Bot,
            N_("A bot plays on for this long."),
        ),
        Form("expect key:ID [operator:OP] [value:VALUE]", Expect, N_("Stop the script unless this is so.")),
    ),
}

FORMS = [form for forms in CHAPTERS.values() for form in forms]
VERBS = {form.verb: [other for other in FORMS if other.verb == form.verb] for form in FORMS}


def spell(action: Action) -> str:
    """Write the line that reads back as this command or directive."""
    if isinstance(action, Begin):
        return f"{BEGIN} {spell(action.command)}"
    return next(line for form in FORMS if (line := form.write(action)))


def help_chapters() -> dict[str, list[tuple[str, str]]]:
    """List each chapter's lines as (how to write it, what it does), untranslated."""
    chapters = {name: [(form.usage, form.text) for form in forms] for name, forms in CHAPTERS.items()}
    chapters["Passing time"].append(
        (f"{BEGIN} wait|travel|row …", N_("Only start it, and leave the ticks to later lines."))
    )
    return chapters
