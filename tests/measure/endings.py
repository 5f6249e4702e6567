#!/usr/bin/env python3
"""Has KataGo check how tengen's games against itself ended. Give it match.py's SGF files.

A fault is a game that did not end, a resignation by the leader, a loss by a side that led when it
last passed, or a winner by tengen's count other than KataGo's.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from gtp import Engine, color_of, vertex_of

CLEAR_LEAD = 1.0  # points; a smaller one is within the judge's error


def lead(judge: Engine, size: int, komi: float, moves: list[str]) -> float:
    """For the side to move, by a search."""
    judge.start(size, komi, moves)
    words = judge.ask(f"kata-search_analyze {color_of(len(moves))}").split()
    return float(words[words.index("scoreLead") + 1])


def check(record: str, judge: Engine, tengen: Engine) -> str:
    """How the game ended; a fault starts with a capital."""
    root = dict(re.findall(r"(SZ|KM|RE)\[([^]]*)\]", record))
    size, komi = int(root["SZ"]), float(root["KM"])
    moves = [vertex_of(point, size) for point in re.findall(r";[BW]\[([a-z]*)\]", record)]
    if root["RE"].endswith("+R"):
        return "Resigned ahead" if lead(judge, size, komi, moves) > CLEAR_LEAD else "resigned"
    if moves[-2:] != ["PASS", "PASS"]:
        return "Did not end"
    for engine in (judge, tengen):
        engine.start(size, komi, moves)
    winner = tengen.ask("final_score")[0]
    if winner != judge.ask("final_score")[0]:
        return "Wrong winner"
    losers_pass = len(moves) - (1 if color_of(len(moves) - 2) == winner else 2)
    return (
        "Passed ahead" if lead(judge, size, komi, moves[:losers_pass]) > CLEAR_LEAD else "counted"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tengen", help="its GTP command")
    parser.add_argument("judge", help="the GTP command of KataGo")
    parser.add_argument("files", type=Path, nargs="+")
    args = parser.parse_args()
    endings: Counter[str] = Counter()
    with Engine(args.judge) as judge, Engine(args.tengen) as tengen:
        for path in args.files:
            ending = check(path.read_text(), judge, tengen)
            endings[ending] += 1
            if ending[0].isupper():
                print(f"{path}: {ending}", flush=True)
    print(f"{len(args.files)} games: {dict(endings)}")


if __name__ == "__main__":
    main()
