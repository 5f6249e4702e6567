#!/usr/bin/env python3
"""Times each feature through the shell, the line mode, the screen and GTP, with nothing cached.

The two collections have a game on each line. The small input is a game of the first and 100 of its
games; the large one is a game of the second and all of them. A time is from the program's start to
its end, or on the screen to the last of its output.
"""

import argparse
import fcntl
import os
import random
import re
import select
import shlex
import statistics
import struct
import subprocess
import tempfile
import termios
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

QUIET = 0.15  # seconds without output or work, after which the screen has settled
END, ENTER = "\033OF", "\r"
MOST_IN_ARCHIVE = 10000
PROBLEM = "AW[aa][ab][bb][cb][db][eb][fb][fa]AB[ac][bc][cc][dc][ec][fc][gc][gb][ga][ca]"


@dataclass
class Feature:
    name: str
    shell: str = ""  # the arguments
    start: str = ""  # the arguments for the next two
    lines: str = ""  # with ; between them
    keys: str | None = None  # with a space wherever the screen has to settle
    gtp: str = ""


LOAD = "loadsgf game.sgf"
FEATURES = [
    Feature("Open a record", "show game.sgf", "game.sgf", "last;board", END, f"{LOAD};showboard"),
    Feature("List a collection", "show games.sgf", "games.sgf", "list", ""),
    Feature("List an archive", "show games.zip/0.sgf", "games.zip", "list", ""),
    Feature("Count", "score game.sgf", gtp=f"{LOAD};final_score"),
    Feature("Estimate", "", "game.sgf", "last;estimate", f"{END} t"),
    Feature("A 5k's move", "", "--size SIZE --level 5k", "e5", ENTER, f"{LOAD} 21;genmove b"),
    Feature("Hint", "", "--size SIZE --two-players", "hint", "i"),
    Feature("What if", "", "game.sgf", "what-if a2", f"/ {ENTER}"),
    Feature("Review", "review game.sgf", "game.sgf", "review", "e"),
    Feature("Rank", "rank game.sgf"),
    Feature("Index and search", "find game.sgf games.sgf", "game.sgf", "search", "*"),
    Feature("Joseki, openings", "", "edit --size SIZE", "joseki", "b c"),
    Feature("Page of figures", "diagram game.sgf -o a.html", "game.sgf", "save a.html", "y p \r"),
    Feature("Turn and save", "", "game.sgf", "rotate;keep;save a.sgf", "% r k w \r"),
    Feature("Drill", "", "game.sgf", "drill", "!"),
    Feature("Solve", "solve problem.sgf", "problem.sgf", "solve aSIZE"),
    Feature("Lessons", "", "learn", "1", ENTER),
    Feature("Today's puzzle", "", "", "daily", "z"),
    Feature("Open a table", "", "table t --size SIZE", "status", ""),
]


def make_inputs(folder: Path, games: list[bytes], seed: int) -> str:
    """Returns the size of the board."""
    counted = [game for game in games if re.search(rb"RE\[.\+\d", game) and game.count(b";") > 30]
    game = random.Random(seed).choice(counted)
    folder.mkdir()
    (folder / "game.sgf").write_bytes(game)
    (folder / "games.sgf").write_bytes(b"\n".join(games))
    with zipfile.ZipFile(folder / "games.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number, each in enumerate(games[:MOST_IN_ARCHIVE]):
            archive.writestr(f"{number}.sgf", each)
    found = re.search(rb"SZ\[(\d+)", game)
    size = found[1].decode() if found else "19"
    (folder / "problem.sgf").write_text(f"(;SZ[{size}]{PROBLEM})")
    return size


def is_working(process: int) -> bool:
    return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] in "RD"


def settle(terminal: int, process: int) -> float:
    """Returns when the last output came."""
    last = time.monotonic()
    while True:
        if select.select([terminal], [], [], QUIET)[0]:
            os.write(terminal, b"\033[0n" * os.read(terminal, 1 << 16).count(b"\033[5n"))
            last = time.monotonic()
        elif not is_working(process):
            return last


def time_screen(command: list[str], keys: str, folder: Path, env: dict[str, str]) -> float:
    terminal, other = os.openpty()
    fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    total, started = 0.0, time.monotonic()
    with subprocess.Popen(command, stdin=other, stdout=other, cwd=folder, env=env) as process:
        for step in ["", *filter(None, keys.split(" "))]:
            os.write(terminal, step.encode())
            total += settle(terminal, process.pid) - started
            started = time.monotonic()
        process.kill()
    os.close(terminal)
    os.close(other)
    return total


def time_run(command: list[str], lines: str, folder: Path, env: dict[str, str]) -> float:
    started = time.monotonic()
    text = lines.replace(";", "\n") + "\n"
    subprocess.run(
        command, input=text, text=True, capture_output=True, cwd=folder, env=env, check=True
    )
    return time.monotonic() - started


def time_once(
    options: argparse.Namespace, feature: Feature, face: str, inputs: Path, size: str
) -> float:
    def command(arguments: str) -> list[str]:
        return [options.tengen, *shlex.split(arguments.replace("SIZE", size))]

    with tempfile.TemporaryDirectory() as home:
        folder = Path(home)
        for path in inputs.iterdir():
            (folder / path.name).hardlink_to(path)
        settings = folder / ".config/tengen/tengen.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"pause = off\nrank = 5k\nlibrary = {folder}/games.sgf\n")
        env = {"HOME": home, "TENGEN_TABLES": home, "LC_ALL": "C.UTF-8", "TERM": "xterm-256color"}
        if face == "Screen":
            return time_screen(command(feature.start), feature.keys or "", folder, env)
        arguments, lines = {
            "Shell": (command(feature.shell), ""),
            "Lines": (command(f"{feature.start} --plain"), feature.lines),
            "GTP": (command("gtp --level 5k"), feature.gtp),
            "Peer": (shlex.split(options.peer), feature.gtp),
        }[face]
        return time_run(arguments, lines.replace("SIZE", size), folder, env)


def describe(
    options: argparse.Namespace, feature: Feature, inputs: list[list[tuple[Path, str]]]
) -> str:
    faces = {"Shell": feature.shell, "Lines": feature.lines, "Screen": feature.keys is not None}
    faces |= {"GTP": feature.gtp, "Peer": feature.gtp and options.peer}
    cells = [feature.name]
    for face, applies in faces.items():
        times = [
            statistics.median(time_once(options, feature, face, *each) for each in runs)
            for runs in (inputs if applies else [])
        ]
        cells.append("/".join(f"{1000 * each:.0f}" for each in times))
    return "\t".join(cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tengen", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("collections", type=Path, nargs=2)
    parser.add_argument("--peer", default="", help="a GTP command to time beside ours")
    parser.add_argument("--seed", type=int, default=1, help="chooses the games")
    parser.add_argument(
        "--runs", type=int, default=3, help="each on another game; the median is printed"
    )
    parser.add_argument("--only", default="", help="the features with this in their name")
    options = parser.parse_args()
    print("Milliseconds, small and large\tShell\tLines\tScreen\tGTP\tPeer")
    with tempfile.TemporaryDirectory() as top:
        first, second = (path.read_bytes().splitlines() for path in options.collections)
        inputs = []
        for name, games in (("small", first[:100]), ("large", second)):
            folders = {options.seed + run: Path(top, f"{name}{run}") for run in range(options.runs)}
            inputs.append([(at, make_inputs(at, games, seed)) for seed, at in folders.items()])
        for feature in (each for each in FEATURES if options.only in each.name):
            print(describe(options, feature, inputs), flush=True)


if __name__ == "__main__":
    main()
