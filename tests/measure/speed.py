#!/usr/bin/env python3
"""Times tengen and KataGo on one network, in turns: evaluations a second of CPU inside searches of
the same middle games, and the time and memory to the first move."""

import argparse
import re
import shlex
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from gtp import Engine, color_of

SEARCH_SECONDS = 2.0


def middle_game(tengen: str, size: int, seed: int) -> list[str]:
    with Engine(f"{tengen} gtp --network built-in --level 5k --seed {seed}") as player:
        player.start(size, 7.5, [])
        return [player.ask(f"genmove {color_of(number)}") for number in range(size * size // 3)]


def cpu_seconds(process: int) -> float:
    """Of all its threads, by the number that Linux gives to a process's own clock."""
    return time.clock_gettime(~process << 3 | 2)


def katago_rate(command: str, size: int, moves: list[str], log: Path) -> float:
    options = f"maxVisits=1000000,maxTime={SEARCH_SECONDS},logSearchInfo=true,logFile={log}"
    log.unlink(missing_ok=True)
    with Engine(f"exec {command} -override-config {options}") as katago:
        katago.start(size, 7.5, moves)
        before = cpu_seconds(katago.process.pid)
        katago.ask(f"genmove {color_of(len(moves))}")
        used = cpu_seconds(katago.process.pid) - before
    return int(re.findall(r"NN rows: (\d+)", log.read_text())[0]) / used


def tengen_rate(command: list[str], size: int, seed: int) -> float:
    options = ["--size", str(size), "--seed", str(seed), "--playouts", "1"]
    report = subprocess.run(command + options, check=True, capture_output=True, text=True).stdout
    return float(re.findall(r"([\d.]+) evaluations/s", report)[0])


def time_start(command: str) -> str:
    started = time.monotonic()
    with Engine(f"exec {command}") as engine:
        engine.start(19, 7.5, [])
        engine.ask("genmove b")
        seconds = time.monotonic() - started
        status = Path(f"/proc/{engine.process.pid}/status").read_text()
    kilobytes = int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return f"{seconds:.2f} s, {kilobytes / 1024:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network")
    parser.add_argument("--tengen", required=True, help="the program")
    parser.add_argument("--katago", required=True, action="append", help="gtp and its -config")
    parser.add_argument("--sizes", type=int, nargs="+", default=[9, 19])
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    network = shlex.quote(args.network)
    peers = [f"{katago} -model {network}" for katago in args.katago]
    with tempfile.TemporaryDirectory() as folder:
        ours = f"env XDG_CACHE_HOME={folder} {args.tengen}"
        for when in ("first", "cached"):
            command = f"{ours} gtp --network {network} --playouts 1"
            print(f"tengen's start, {when}: {time_start(command)}")
        for number, peer in enumerate(peers, 1):
            print(f"KataGo {number}'s start: {time_start(peer)}")
        bench = shlex.split(f"{ours} bench --network {network}")
        for size in args.sizes:
            rounds = []
            for seed in range(args.rounds):
                moves = middle_game(args.tengen, size, seed)
                theirs = [katago_rate(peer, size, moves, Path(folder, "log")) for peer in peers]
                rounds.append([tengen_rate(bench, size, seed), *theirs])
            rate, *theirs = (statistics.median(column) for column in zip(*rounds, strict=True))
            listed = " and ".join(f"{their:.1f}" for their in theirs)
            print(f"{size}x{size}: {rate:.1f} against {listed}: {rate / max(theirs):.1f} times")


if __name__ == "__main__":
    main()
