#!/usr/bin/env python3
"""Has KataGo measure the points lost a move by players of each rank, on 9x9.

The files hold one game a line, as match.py writes them. A player's rank is their BR or WR, or the
--level in their name. People are grouped with the nearest of tengen's ranks, within two.
"""

import argparse
import random
import re
import statistics
from collections import defaultdict
from pathlib import Path

from gtp import Engine, color_of, vertex_of

RANKS = (30, 25, 20, 18, 15, 12, 10)
SIZE = 9
MOVES = 40  # later moves have little left to lose, and games differ in how many they have
SKIPPED = 2  # match.py's random opening


def group_of(game: str, color: str) -> int | None:
    found = re.search(rf"{color}R\[(\d+)k|P{color}\[[^]]*--level (\d+)k", game)
    if not found:
        return None
    rank = int(found[1] or found[2])
    nearest = min(RANKS, key=lambda ours: abs(ours - rank))
    return nearest if abs(nearest - rank) <= 2 else None


def moves_of(game: str) -> list[str]:
    """The start of the game, up to any pass or second move in a row."""
    moves: list[str] = []
    for color, point in re.findall(r";([BW])\[([a-z]*)\]", game)[:MOVES]:
        if point in ("", "tt") or color != color_of(len(moves)):
            break
        moves.append(vertex_of(point, SIZE))
    return moves


def losses(judge: Engine, moves: list[str]) -> dict[str, list[float]]:
    def white_lead() -> float:
        words = judge.ask("kata-raw-nn 0").split()
        return float(words[words.index("whiteLead") + 1])

    judge.start(SIZE, 7, moves[:SKIPPED])
    lost: dict[str, list[float]] = {"B": [], "W": []}
    before = white_lead()
    for number in range(SKIPPED, len(moves)):
        color = color_of(number)
        judge.ask(f"play {color} {moves[number]}")
        after = white_lead()
        lost[color].append(after - before if color == "B" else before - after)
        before = after
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", help="the GTP command of KataGo")
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--games", type=int, default=100, help="the most for each rank")
    args = parser.parse_args()
    games = [line for path in args.files for line in path.read_text().splitlines()]
    random.Random(1).shuffle(games)

    means: dict[int, list[float]] = defaultdict(list)
    with Engine(args.judge) as judge:
        for game in games:
            groups = {color: group_of(game, color) for color in "BW"}
            wanted = {c: g for c, g in groups.items() if g and len(means[g]) < args.games}
            moves = moves_of(game)
            if wanted and len(moves) >= MOVES // 2 and "AB[" not in game:
                lost = losses(judge, moves)
                for color, group in wanted.items():
                    means[group].append(statistics.mean(lost[color]))
    for rank in RANKS:
        if len(means[rank]) > 1:
            error = statistics.stdev(means[rank]) / len(means[rank]) ** 0.5
            mean = statistics.mean(means[rank])
            print(f"{rank}k: {mean:.2f} +- {error:.2f} points a move in {len(means[rank])} games")


if __name__ == "__main__":
    main()
