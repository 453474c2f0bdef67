"""`slackwater progression --expedition`: how often bots win a lent expedition, and where they lose."""

import argparse
import json

import msgspec

from game.balance.expeditions import LentRun, play_lent, summarize
from game.balance.workers import run_all
from game.bots import BOTS
from game.cli.progress import progress_bar
from game.cli.table import print_table
from game.content import load_catalog
from game.text import amounts
from game.text.language import say


def main(args: argparse.Namespace) -> int:
    catalog, tide = load_catalog(), args.tide or 0
    runs = [LentRun(BOTS[args.bot], seed, tide) for seed in range(args.seed, args.seed + args.careers)]
    with progress_bar() as progress:
        found = summarize(catalog, run_all(play_lent, runs, progress))
    if args.json:
        print(json.dumps({"bot": args.bot, "tide": tide, "expeditions": msgspec.to_builtins(found)}))
        return 0
    values = {"bot": args.bot, "won": found.won, "runs": found.runs, "tide": tide}
    print(say("The {bot} bot won {won} of {runs} lent expeditions at tide {tide}.", **values))
    if found.minutes:
        print(say("A win took a median of {minutes} min.", minutes=round(found.minutes)))
    heading = [say("Water"), say("Toll"), say("Median takings"), say("Reached"), say("Short"), say("Wrecked")]
    rows = [
        [
            amounts.title(say(catalog.waters[leg.water].name)),
            *map(amounts.number, (leg.toll, leg.takings, leg.reached, leg.short, leg.wrecked)),
        ]
        for leg in found.legs
    ]
    print()
    print_table([heading, *rows], right=range(1, 6))
    leading = (f"{say(catalog.families[name].name)} {count}" for name, count in found.families.items())
    print(
        "",
        say("Wins by the family that earned most: {families}.", families=amounts.listed(leading)),
        sep="\n",
    )
    return 0
