#!/usr/bin/env python3
"""Compares tengen's reviews of 9x9 games with KataGo's count of the points that each move loses.

The file holds one game a line. KataGo's counts are kept in the output folder, for the next run.
"""

import argparse
import json
import random
import re
import subprocess
import time
from pathlib import Path

from gtp import Engine, Game, color_of, vertex_of

SIZE = 9
KOMI = 7.5
FEWEST_MOVES = 20


def moves_of(game: str) -> list[str]:
    """Up to the first pass; none if the colours do not alternate from an empty board."""
    moves: list[str] = []
    for color, point in re.findall(r";([BW])\[([a-z]*)\]", game):
        if color != color_of(len(moves)) or "AB[" in game:
            return []
        if point in ("", "tt"):
            break
        moves.append(vertex_of(point, SIZE))
    return moves


def losses(judge: Engine, moves: list[str]) -> list[float]:
    def lead_of_mover(number: int) -> float:
        words = judge.ask(f"kata-search_analyze {color_of(number)} rootInfo true").split()
        return float(words[words.index("scoreLead", words.index("rootInfo")) + 1])

    judge.start(SIZE, KOMI, [])
    leads = [lead_of_mover(0)]
    for number, move in enumerate(moves):
        judge.ask(f"play {color_of(number)} {move}")
        leads.append(lead_of_mover(number + 1))
    return [leads[number] + leads[number + 1] for number in range(len(moves))]


def mistakes(program: str, record: Path) -> list[list[int]]:
    """Worst first: the index of each, and those of the moves that missed the same chance."""
    report = subprocess.run(
        [program, "review", record], capture_output=True, text=True, check=True
    ).stdout
    entries = re.findall(r"^Move (\d+):.*\n(?:  .* also at (moves? .*))?", report, re.MULTILINE)
    return [[int(n) - 1 for n in [first, *re.findall(r"\d+", rest)]] for first, rest in entries]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of tengen")
    parser.add_argument("judge", help="the GTP command of KataGo")
    parser.add_argument("file", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    lines = args.file.read_text().splitlines()
    random.Random(args.seed).shuffle(lines)
    games = [moves for moves in map(moves_of, lines[: 10 * args.games]) if moves[FEWEST_MOVES:]]

    found = named = 0
    called: list[float] = []
    seconds: list[float] = []
    with Engine(args.judge) as judge:
        for index, moves in enumerate(games[: args.games]):
            record = args.out / f"{args.seed}-{index + 1:03}.sgf"
            record.write_text(Game(SIZE, KOMI, moves).sgf("Black", "White", "?"))
            counts = record.with_suffix(".json")
            if not counts.exists():
                counts.write_text(json.dumps(losses(judge, moves)))
            lost = json.loads(counts.read_text())
            started = time.monotonic()
            ours = mistakes(args.program, record)
            seconds.append(time.monotonic() - started)
            worst = lost.index(max(lost))
            found += any(worst == entry[0] for entry in ours[:3])
            named += any(worst in entry for entry in ours[:3])
            called += [lost[entry[0]] for entry in ours]
            print(
                f"{index + 1} games: its worst move is among our three in {found}, "
                f"or named with them in {named}; "
                f"of our {len(called)} mistakes, {sum(loss > 0 for loss in called)} lose points "
                f"and {sum(loss >= 2 for loss in called)} two or more; "
                f"{sum(seconds) / len(seconds):.1f} s a game, at most {max(seconds):.1f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
