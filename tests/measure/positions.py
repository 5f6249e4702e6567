#!/usr/bin/env python3
"""Scores a GTP engine on a folder of labelled positions, described by its expected.tsv.

With the columns dead, either and label, the positions are finished games and the engine names the
dead stones. With load_before_move, to_play, good, bad and theme, it chooses a move.
"""

import argparse
import csv
import time
from collections import defaultdict
from pathlib import Path

from gtp import Engine


def points(cell: str) -> set[str]:
    return set(cell.upper().split()) - {"-"}


def judge_dead(engine: Engine, path: Path, row: dict[str, str]) -> tuple[str, str]:
    """The position's group, and what was wrong, if anything."""
    engine.ask(f"loadsgf {path}")
    found = points(engine.ask("final_status_list dead"))
    missed = points(row["dead"]) - found
    killed = found - points(row["dead"]) - points(row["either"])
    group = "maintainer" if row["label"].startswith("maintainer") else "other"
    return group, f"missed {sorted(missed)}, killed {sorted(killed)}" if missed or killed else ""


def judge_move(engine: Engine, path: Path, row: dict[str, str]) -> tuple[str, str]:
    engine.ask(f"loadsgf {path} {row['load_before_move'].strip('-')}")
    move = engine.ask(f"reg_genmove {row['to_play']}").upper()
    good, bad = points(row["good"]), points(row["bad"])
    passed = (not good or move in good) and move not in bad
    return row["theme"], "" if passed else f"played {move}; good {row['good']}, bad {row['bad']}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="a GTP command")
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    with (args.folder / "expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))

    results: dict[str, list[bool]] = defaultdict(list)
    slowest = 0.0
    with Engine(args.engine) as engine:
        for row in rows:
            started = time.monotonic()
            judge = judge_dead if "dead" in row else judge_move
            group, fault = judge(engine, args.folder / row["file"], row)
            slowest = max(slowest, time.monotonic() - started)
            results[group].append(not fault)
            if fault:
                print(f"{row['file']}: {fault}", flush=True)
    for group, passes in sorted(results.items()):
        print(f"{group}: {sum(passes)} of {len(passes)}")
    print(f"all: {sum(map(sum, results.values()))} of {len(rows)}; slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
