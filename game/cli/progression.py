"""`slackwater progression`: when bots reach each goal, and what other prices would do."""

import argparse
import json
from fractions import Fraction

import msgspec

from game.balance.careers import ENDING, ROD_4, Career, play_career
from game.balance.curve import milestones, spread
from game.balance.curve_chart import chart_lines, curve_rows
from game.balance.pacing import load_pacing
from game.balance.timeline import timeline_lines
from game.balance.what_if import Three, WhatIf
from game.balance.workers import run_all
from game.bots import BOTS
from game.cli import expedition_study
from game.cli.arguments import id_list, whole_number
from game.cli.progress import progress_bar
from game.cli.table import print_table
from game.content import load_catalog
from game.engine.core.command import known
from game.phrase import PhrasedError
from game.text.language import say

_price = whole_number(0, 10**12)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bot", type=str.lower, choices=list(BOTS), default="steady", help=say("who plays"))
    add("--seed", type=whole_number(0, 2**62), default=0, metavar="N", help=say("the first career's seed"))
    add("--careers", type=whole_number(1, 100_000), default=10, metavar="N", help=say("how many to play"))
    add("--json", action="store_true", help=say("print one JSON object"))
    add("--landings", action="store_true", help=say("never take a voyage"))
    add(
        "--timeline",
        action="store_true",
        help=say("play on to the ending, and list what is new in the first career"),
    )
    add("--expedition", action="store_true", help=say("play lent expeditions, and not careers"))
    add("--tide", type=whole_number(0, 10), metavar="N", help=say("the tide to play against"))
    add = parser.add_argument_group(say("what if")).add_argument
    for flag, text in (
        ("--rod", say("a rod's price")),
        ("--lure", say("a lure's price")),
        ("--loc", say("a licence's price")),
    ):
        add(flag, type=_prices, action="extend", default=[], metavar="ID=PRICE", help=text)
    add("--rod-upg", type=_three_prices, metavar="A,B,C", help=say("the first rod's upgrades"))
    add("--lure-upg", type=_three_prices, metavar="A,B,C", help=say("the first lure's upgrades"))
    add("--upg-mult", type=_three_shares, metavar="A,B,C", help=say("other upgrades, as shares of the price"))
    add("--start-coins", type=_price, default=0, metavar="N", help=say("the purse at the start"))
    add("--per-day", type=whole_number(1, 1440), metavar="MINUTES", help=say("play in daily sittings"))
    add(
        "--route", type=id_list, metavar="ID,…", help=say("the order of purchases; a career ends at the last")
    )


def main(args: argparse.Namespace) -> int:
    if args.expedition:
        prices = (args.rod, args.lure, args.loc, args.rod_upg, args.lure_upg, args.upg_mult)
        if any((*prices, args.start_coins, args.per_day, args.route, args.landings, args.timeline)):
            raise PhrasedError("--expedition takes only --bot, --seed, --careers, --tide and --json.")
        return expedition_study.main(args)
    if args.tide is not None:
        raise PhrasedError("--tide needs --expedition.")
    what_if = WhatIf(
        rods=dict(args.rod),
        lures=dict(args.lure),
        licences=dict(args.loc),
        rod_upgrades=args.rod_upg,
        lure_upgrades=args.lure_upg,
        upgrade_shares=args.upg_mult,
    )
    catalog, profile = what_if.apply(load_catalog()), BOTS[args.bot]
    wanted = tuple(dict.fromkeys(args.route or ()))
    for goal in wanted:
        known(dict.fromkeys([ROD_4, *catalog.rods, *catalog.lures, *catalog.waters]), goal)
    profile = msgspec.structs.replace(
        profile, route=wanted or profile.route, voyages="never" if args.landings else profile.voyages
    )
    to_the_ending = args.timeline and not args.landings
    careers = [
        Career(
            profile=profile,
            seed=seed,
            what_if=what_if,
            start_coins=args.start_coins,
            per_day=args.per_day,
            until=ENDING if to_the_ending else None,
        )
        for seed in range(args.seed, args.seed + args.careers)
    ]
    with progress_bar() as progress:
        logs = run_all(play_career, careers, progress)
    route = [*profile.route, *([ENDING] if to_the_ending else [])]
    curve = milestones(logs, route, load_pacing().targets)
    # The targets are for the steady bot's own career, at whatever prices.
    judged = args.bot == "steady" and not (args.landings or args.route or args.start_coins)
    if args.json:
        goals = {goal: spread(logs, [goal]) for goal in route}
        print(
            json.dumps(
                msgspec.to_builtins({"bot": args.bot, "careers": len(logs), "goals": goals, "legs": curve})
            )
        )
    else:
        print(
            say(
                "The {bot} bot, over {count} {count:career|careers}, in minutes of play.",
                bot=args.bot,
                count=len(logs),
            )
        )
        print()
        print_table(curve_rows(curve, args.per_day, judged), right=range(1, 5))
        print("", *chart_lines(curve), *(timeline_lines(logs) if args.timeline else ()), sep="\n")
    return 0


def _prices(text: str) -> list[tuple[str, int]]:
    pairs = [item.partition("=") for item in text.split(",")]
    if not all(name.strip() and equals for name, equals, _ in pairs):
        raise argparse.ArgumentTypeError(say("“{text}” is not ID=PRICE, such as carbon=800", text=text))
    return [(name.strip().lower(), _price(price)) for name, _, price in pairs]


def _three(text: str) -> list[str]:
    if len(parts := text.split(",")) != 3:
        raise argparse.ArgumentTypeError(say("“{text}” is not three numbers with commas between", text=text))
    return parts


def _three_prices(text: str) -> Three:
    first, second, third = map(_price, _three(text))
    return first, second, third


def _three_shares(text: str) -> tuple[Fraction, ...]:
    parts = [part.strip() for part in _three(text)]
    if not all(part.replace(".", "", 1).isdecimal() and len(part) < 12 for part in parts):
        raise argparse.ArgumentTypeError(
            say("“{text}” is not three shares, such as 0.15,0.35,0.6", text=text)
        )
    return tuple(Fraction(part) for part in parts)
