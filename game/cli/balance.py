"""`slackwater balance`: checks the content, and prints each water's worth and the invariants."""

import argparse
import json

from game.balance.builds import report_boons
from game.balance.invariants import Finding, Measured, measure, table_findings
from game.balance.pacing import load_pacing
from game.cli.arguments import whole_number
from game.cli.balance_boons import print_boons
from game.cli.progress import progress_bar
from game.cli.table import print_table
from game.content import load_catalog
from game.engine.catalog import Catalog
from game.engine.fishing.tables import worth
from game.text.language import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=say("print one JSON object"))
    parser.add_argument(
        "--samples",
        type=whole_number(0, 10_000),
        default=8,
        metavar="N",
        help=say("days and nights that the bot fishes at each water; 0 checks the tables alone"),
    )
    parser.add_argument(
        "--boons",
        action="store_true",
        help=say("print what each boon adds, over that many voyages, and how often the expert takes it"),
    )


def main(args: argparse.Namespace) -> int:
    catalog = load_catalog()
    if args.boons:
        with progress_bar() as progress:
            report = report_boons(max(2, args.samples), progress)  # an error needs two
        print_boons(catalog, report, args.json)
        return 0
    measured = Measured({}, [])
    if args.samples:
        with progress_bar() as progress:
            measured = measure(catalog, load_pacing(), range(args.samples), progress)
    findings = table_findings(catalog) + measured.findings
    if args.json:
        print(json.dumps(_report(catalog, measured, findings)))
    else:
        _print(catalog, measured, findings)
    return 0 if all(finding.holds for finding in findings) else 1


def _counts(catalog: Catalog) -> dict[str, int]:
    return {
        "species": len(catalog.species),
        "boons": len(catalog.boons),
        "duos": sum(boon.partner is not None for boon in catalog.boons.values()),
        "encounters": sum(scene.kind == "encounter" for scene in catalog.scenes.values()),
        "techniques": len(catalog.techniques),
        "fittings": len(catalog.fittings),
        "feats": len(catalog.feats),
        "grounds": len(catalog.grounds),
        "quirks": sum(not quirk.fish for quirk in catalog.quirks.values()),
        "requests": len(catalog.requests),
    }


def _report(catalog: Catalog, measured: Measured, findings: list[Finding]) -> dict[str, object]:
    waters: dict[str, dict[str, float]] = {
        name: {
            "day": round(float(worth(catalog, name, False)), 1),
            "night": round(float(worth(catalog, name, True)), 1),
        }
        for name in catalog.waters
    }
    for name, (day, night) in measured.rates.items():
        waters[name] |= {"day_per_minute": round(day), "night_per_minute": round(night)}
    invariants = [{"claim": say(finding.claim), "holds": finding.holds} for finding in findings]
    return {"waters": waters, "content": _counts(catalog), "invariants": invariants}


def _print(catalog: Catalog, measured: Measured, findings: list[Finding]) -> None:
    sound = say(
        "The content is sound. Species: {species}, boons: {boons}, encounters: {encounters}, "
        "fittings: {fittings}, feats: {feats}.",
        **_counts(catalog),
    )
    print(sound, end="\n\n")
    groups = [say("worth of a catch"), *([say("coins a minute")] if measured.rates else [])]
    rows = [["", *(head for group in groups for head in (f"{group}: {say('day')}", say("night")))]]
    for name, water in catalog.waters.items():
        worths = (f"{float(worth(catalog, name, night)):.1f}" for night in (False, True))
        rows.append([say(water.name), *worths, *(f"{rate:.0f}" for rate in measured.rates.get(name, ()))])
    print_table(rows, right=range(1, 5))
    marks = {True: say("holds"), False: say("FAILS")}
    print("", *(f"{marks[finding.holds]:8}{say(finding.claim)}" for finding in findings), sep="\n")
