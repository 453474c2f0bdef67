"""`slackwater balance --boons`: prints what each boon adds, and how often the expert takes it."""

import json

from game.balance.builds import BoonReport, Gain
from game.cli.table import print_table
from game.engine.catalog import Catalog
from game.text.language import say


def print_boons(catalog: Catalog, report: BoonReport, as_json: bool) -> None:
    if as_json:
        boons = {
            boon: _figures(gain) | {"taken": report.taken[boon], "offered": report.offered[boon]}
            for boon, gain in report.alone.items()
        }
        pairs = [{"boons": pair, **_figures(gain)} for pair, gain in report.pairs.items()]
        print(json.dumps({"boons": boons, "pairs": pairs}))
        return
    print(say("Held from the start of a voyage on the Lakes; ± is one standard error."), end="\n\n")
    rows = [[say("boon"), say("family"), say("adds"), say("taken"), say("offered")]]
    for boon in catalog.boons.values():
        taken, offered = report.taken[boon.id], report.offered[boon.id]
        families = " + ".join(say(catalog.families[one].name) for one in boon.families)
        share = f"{taken / offered:.0%}" if offered else "-"
        rows.append([say(boon.name), families, _told(report.alone[boon.id]), share, str(offered)])
    print_table(rows, right=(2, 3, 4))
    print()
    rows = [[say("best pairs"), "", say("adds"), say("apart")]]
    for pair, gain in report.pairs.items():
        apart = sum(report.alone[one].mean for one in pair)
        rows.append([*(say(catalog.boons[one].name) for one in pair), _told(gain), f"{apart:+.0%}"])
    print_table(rows, right=(2, 3))


def _figures(gain: Gain) -> dict[str, float]:
    return {"adds": round(gain.mean, 3), "error": round(gain.error, 3)}


def _told(gain: Gain) -> str:
    return f"{gain.mean:+.0%} ± {gain.error:3.0%}"
