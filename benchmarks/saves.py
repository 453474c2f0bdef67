"""Saves under strain: python benchmarks/saves.py [kills] [limits] [career] [crowd] [fuzz] [values]

kills   200 SIGKILLs at random moments of a process that saves after every catch
limits  time and memory to refuse files past the limits
career  the size of a 40-hour save and the time to load it; making the career takes minutes
crowd   a folder of 500 late saves, once seen: its list, the title, and a new name in it
fuzz    garbled saves, each of which must be refused in words or load
values  every value of the fixtures changed in turn: refused by name, or played on; minutes too

It needs a Unix, for signals and for the children's peak memory. The exit status is 1 if a target is missed.
"""

import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from game.bots import perform, play
from game.content import load_catalog
from game.engine import events
from game.engine.creation import Design, new_career
from game.engine.game import Game
from game.phrase import printable
from game.saves import SaveError, SaveFolder, dump_save, parse_save, read_save, write_save

CATALOG = load_catalog()
FIXTURES = Path(__file__).parent.parent / "tests" / "saves" / "fixtures"
HOUR = 72_000  # ticks
CROWD = 500
KILLS = 200
FUZZ_SECONDS = 10
NEARLY_1_MB = 999_000


def new_game() -> Game:
    return Game(CATALOG, new_career(CATALOG, 1, Design("Ada")))


def kills(scratch: Path) -> bool:
    folder = SaveFolder(scratch, CATALOG)
    with folder.create(new_game().state) as save:
        path = save.path
    dice, worst, drafts, unloadable = random.Random(1), 0, 0, 0
    for kill in range(KILLS):
        (reader, writer), began = os.pipe(), time.time_ns()
        if not (child := os.fork()):
            try:
                _fish_and_save(folder, path, writer)
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader) as reports:
            # Most of a save is spent before the disk is touched, so three kills in four wait for a draft.
            caught = [reports.readline() for _ in range(dice.randint(2, 3) if kill % 4 else 1)]
            time.sleep(dice.uniform(0, 0.002 if kill % 4 else 0.03))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            caught += reports.readlines()
        drafts += any(draft.stat().st_mtime_ns >= began for draft in scratch.rglob("*.tmp"))
        try:
            worst = max(worst, int(caught[-1]) - read_save(path, CATALOG).journal.tally.get("landed", 0))
        except SaveError:
            unloadable += 1
    print(
        f"kills: {KILLS}; {unloadable} left a save that does not load; at most {worst} catch lost; "
        f"a half-made draft lay beside it after {drafts}"
    )
    return not unloadable and worst <= 1


def _fish_and_save(folder: SaveFolder, path: Path, reports: int) -> None:
    save = folder.open(path)
    game = Game(CATALOG, save.state)

    def report() -> None:
        os.write(reports, b"%d\n" % game.world.tally("landed"))

    sys.addaudithook(lambda call, given: call == "open" and str(given[0]).endswith(".tmp") and report())
    for event in perform(game, play(game, "steady", HOUR, "fish")):
        if isinstance(event, events.Landed):
            report()
            save.save(game.state)


def limits(scratch: Path) -> bool:
    def filled(piece: str) -> str:
        return piece * (NEARLY_1_MB // len(piece))

    keys = ".a" * 11
    files = {
        "50 MB": "#" * 50_000_000,
        "nested arrays": "a = " + filled("["),
        "nested tables": "a = " + filled("{a="),
        "a dotted key": filled("a.") + "a = 1",
        "a dotted header": "[" + filled('"a".') + "a]",
        "many tables": "".join(f"[t{n}{keys}]\n" for n in range(30_000)),
        "tables just within the count": "".join(f"[t{n}{keys}]\n" for n in range(2_800)),
        "many numbers": "a = [" + filled("1,") + "]",
        "a huge number": "a = " + filled("9"),
        "a huge hex number": "a = 0x" + filled("f"),
        "escapes": 'a = "' + filled("\\n") + '"',
        "quotes": filled('"'),
        "an open string": 'a = """' + filled('""x'),
        "comments": filled("#\n"),
        "blank lines": filled("\n"),
        "spaces": filled(" "),
    }
    met = True
    for name, text in files.items():
        (path := scratch / "absurd.toml").write_text(text + '\n[seal]\nsum = "0"\n')
        start = time.perf_counter()
        command = [sys.executable, "-c", _MEASURED, "saves", "show", str(path)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        seconds, (cpu, megabytes) = time.perf_counter() - start, map(float, done.stdout.split())
        met &= done.returncode == 2 and "Cannot load" in done.stderr and seconds < 2 and megabytes < 200
        cost = f"{seconds:.2f} s ({cpu:.2f} CPU)  {megabytes:.0f} MB"
        print(f"limits: {name:<30} status {done.returncode}  {cost}")
    return met


# A child's peak memory starts from its parent's, so it is forked from a small process.
_MEASURED = """
import os, sys
if not (child := os.fork()):
    from game.cli import main
    sys.exit(main(sys.argv[1:]))
_, status, used = os.wait4(child, 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(os.waitstatus_to_exitcode(status))
"""


def career(scratch: Path) -> bool:
    game, path = new_game(), scratch / "career.toml"
    for _ in range(40 * 6):
        for _ in perform(game, play(game, "steady", HOUR // 6)):
            pass
        write_save(path, game.state)
        assert read_save(path, CATALOG) == game.state
    size = path.stat().st_size
    print(
        f"career: {game.state.clock.played / HOUR:.1f} hours, {game.world.tally('landed')} fish, "
        f"{game.world.tally('voyages')} voyages; {size / 1000:.1f} KB"
    )
    return time_to_load(path) < 0.1 and size < 100_000


def time_to_load(path: Path) -> float:
    with SaveFolder(path.parent, CATALOG).open(path) as save:

        def autosave() -> None:
            save.state.clock.played += 1
            save.save(save.state)

        _timed("saves", autosave)
    return _timed("loads", lambda: Game(CATALOG, read_save(path, CATALOG)))


def _timed(name: str, action: Callable[[], object]) -> float:
    walls, cpus = [], []
    for _ in range(30):
        wall, cpu = time.perf_counter(), time.process_time()
        action()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    wall, cpu = statistics.median(walls), statistics.median(cpus)
    print(
        f"career: {name} in {1000 * wall:.0f} ms ({1000 * cpu:.0f} CPU), at best {1000 * min(walls):.0f} ms"
    )
    return wall


def crowd(scratch: Path) -> bool:
    state = read_save(Path(__file__).parent.parent / "saves" / "examples" / "late.toml", CATALOG)
    (folder := scratch / "saves").mkdir()
    for number in range(CROWD):
        state.angler.name = f"Angler {number}"
        (folder / f"angler-{number}.toml").write_text(dump_save(state), encoding="utf-8")
    os.environ.update(
        SLACKWATER_SAVES=str(folder), SLACKWATER_CACHE=str(scratch / "cache"), SLACKWATER_SETTINGS=os.devnull
    )
    game = [sys.executable, "-m", "game", "--lang", "en"]
    print(
        f"crowd: {CROWD} saves, listed for the first time in {_until([*game, 'saves'], b'They are')[0]:.1f} s"
    )
    met = True
    for name, words, sign in (
        ("saves list", ["saves", "list"], b"They are"),
        ("saves list --json", ["saves", "list", "--json"], b"}]}\r\n"),
        ("the title", [], b"Continue"),
        ("a new name", ["play", "Newcomer {}"], b"Newcomer"),
    ):
        runs = [_until([*game, *(word.format(run) for word in words)], sign) for run in range(5)]
        wall, cpu = map(statistics.median, zip(*runs, strict=True))
        print(f"crowd: {name:<18} {wall:.2f} s ({cpu:.2f} CPU)")
        met &= wall < 1
    return met


def _until(command: list[str], sign: bytes) -> tuple[float, float]:
    """The seconds, and the seconds of CPU, until a command on an 80×24 terminal has shown `sign`."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    start, shown = time.perf_counter(), b""
    environment = os.environ | {"TERM": "xterm-256color"}
    child = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    os.close(theirs)
    while sign not in shown:
        shown = shown[-len(sign) :] + os.read(ours, 1 << 16)
    seconds = time.perf_counter() - start
    os.kill(child.pid, signal.SIGKILL)
    used = os.wait4(child.pid, 0)[2]
    os.close(ours)
    return seconds, used.ru_utime + used.ru_stime


def fuzz(_: Path) -> bool:
    dice, samples = random.Random(1), [path.read_bytes() for path in sorted(FIXTURES.glob("*.toml"))]
    scraps = b"[ ] { } . , = \" ''' \\ # - 0 99999999999999999999 nan 1e9 2027-01-04 \xff \\u001b".split()
    tried = loaded = unprintable = 0
    end = time.process_time() + FUZZ_SECONDS
    while time.process_time() < end:
        data = bytearray(dice.choice(samples))
        for _edit in range(dice.randint(1, 3)):
            at, source = dice.randrange(len(data)), dice.randrange(len(data))
            scrap = dice.choice([dice.choice(scraps), dice.randbytes(1), b"", data[source : source + 30]])
            data[at : at + dice.choice([0, 1, 1, 8])] = scrap
        tried += 1
        try:
            dump_save(parse_save(bytes(data), CATALOG))
            loaded += 1
        except SaveError as error:
            unprintable += printable(str(error)) != str(error)
    print(f"fuzz: {tried} garbled saves; {loaded} loaded; {unprintable} refusals had control characters")
    return not unprintable


def values(_: Path) -> bool:
    from tests.saves import editing

    tried = played = 0
    for path in sorted(FIXTURES.glob("*.toml")):
        for place in editing.one_of_each_kind(editing.document_of(path)):
            for value in editing.other_values(editing.document_of(path), place):
                tried += 1
                played += editing.is_refused_by_name_or_plays_on(path, place, value) == "played"
    print(f"values: {tried} changes; {played} loaded and played on, the rest were refused by name")
    return True


def main() -> int:
    parts, met = {part.__name__: part for part in (kills, limits, career, crowd, fuzz, values)}, True
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            met &= parts[name](Path(scratch))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
