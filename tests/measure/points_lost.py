#!/usr/bin/env python3
"""Has KataGo measure how the players of each band of ranks play moves 21 to 140 of even games.

A move's loss is the change in the raw network's lead, and a near move is within three lines of the
move before. The files hold one game a line, as match.py writes them. A player's rank is their BR or
WR, or else the --level in their name; tengen's levels are reported one by one.
"""

import argparse
import random
import re
import statistics
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from gtp import COLUMNS, Engine, color_of, vertex_of

BANDS = ((30, 21), (20, 16), (15, 11), (10, 6), (5, 1), (0, -3))  # in kyu, where 1d is 0
BLUNDER = 10  # points
NEAR = 3  # lines
KOMI = 7.5


@dataclass
class Move:
    loss: float
    near: bool


def kyu_name(kyu: int) -> str:
    return f"{kyu}k" if kyu > 0 else f"{1 - kyu}d"


def group_of(game: str, color: str) -> tuple[int, str] | None:
    """A key that sorts from the weakest, and the name."""
    person = re.search(rf"{color}R\[(\d+) ?([kd])", game)
    found = person or re.search(rf"P{color}\[[^]]*--level (\d+)([kd])", game)
    if not found:
        return None
    kyu = int(found[1]) if found[2] == "k" else 1 - int(found[1])
    if not person:
        return -kyu, kyu_name(kyu)
    for weakest, strongest in BANDS:
        if weakest >= kyu >= strongest:
            return -weakest, f"{kyu_name(weakest)}-{kyu_name(strongest)}"
    return None


def moves_of(game: str, size: int, limit: int) -> list[str]:
    """The start of the game, up to any pass or second move in a row."""
    moves: list[str] = []
    for color, point in re.findall(r";([BW])\[([a-z]*)\]", game)[:limit]:
        if point in ("", "tt") or color != color_of(len(moves)):
            break
        moves.append(vertex_of(point, size))
    return moves


def is_near(first: str, second: str) -> bool:
    across = abs(COLUMNS.index(first[0]) - COLUMNS.index(second[0]))
    return max(across, abs(int(first[1:]) - int(second[1:]))) <= NEAR


def judged(judge: Engine, size: int, moves: list[str], skipped: int) -> dict[str, list[Move]]:
    def white_lead() -> float:
        words = judge.ask("kata-raw-nn 0").split()
        return float(words[words.index("whiteLead") + 1])

    judge.start(size, KOMI, moves[:skipped])
    sides: dict[str, list[Move]] = {"B": [], "W": []}
    before = white_lead()
    for number in range(skipped, len(moves)):
        color = color_of(number)
        judge.ask(f"play {color} {moves[number]}")
        after = white_lead()
        loss = after - before if color == "B" else before - after
        sides[color].append(Move(loss, is_near(moves[number], moves[number - 1])))
        before = after
    return sides


def summary(sides: list[list[Move]]) -> str:
    moves = [move for side in sides for move in side]
    means = [statistics.mean(move.loss for move in side) for side in sides]
    return (
        f"{statistics.mean(move.loss for move in moves):.2f} "
        f"+- {statistics.stdev(means) / len(means) ** 0.5:.2f} points a move, "
        f"{statistics.mean(move.loss >= BLUNDER for move in moves):.1%} lose {BLUNDER}, "
        f"{statistics.mean(move.near for move in moves):.1%} near, {len(sides)} players"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", help="the GTP command of KataGo")
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--size", type=int, default=19, help="the moves are scaled by the area")
    parser.add_argument("--players", type=int, default=60, help="the most for each band")
    args = parser.parse_args()
    skipped, last = (round(number * args.size**2 / 19**2) for number in (20, 140))
    games = [line for path in args.files for line in path.read_text().splitlines()]
    random.Random(1).shuffle(games)

    players: dict[tuple[int, str], list[list[Move]]] = defaultdict(list)
    with Engine(args.judge) as judge:
        for game in games:
            groups = {color: group_of(game, color) for color in "BW"}
            wanted = {c: g for c, g in groups.items() if g and len(players[g]) < args.players}
            if not wanted or "AB[" in game or f"SZ[{args.size}]" not in game:
                continue
            moves = moves_of(game, args.size, last)
            if len(moves) >= last // 2:
                sides = judged(judge, args.size, moves, skipped)
                for color, group in wanted.items():
                    players[group].append(sides[color])
    for (_, name), found in sorted(players.items()):
        if len(found) > 1:
            print(f"{name}: {summary(found)}")


if __name__ == "__main__":
    main()
