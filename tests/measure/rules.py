#!/usr/bin/env python3
"""Compares tengen's legal moves and counts with KataGo's, under each rule set."""

import argparse
import random
import sys

from gtp import COLUMNS, Engine, color_of

# KataGo's name for each of our rule sets.
RULES = {
    "chinese": "chinese-kgs",
    "aga": "aga",
    "nz": "new-zealand",
    "tromp-taylor": "tromp-taylor",
}
SIZES = (5, 5, 6, 7)


def legal_for_katago(katago: Engine, points: list[str], size: int) -> set[str]:
    """Its play accepts more than its rules do, but its policy has no value for an illegal move."""
    words = katago.ask("kata-raw-nn 0").split()
    policy = words[words.index("policy") + 1 :]
    return {p for p in points if policy[(size - int(p[1:])) * size + COLUMNS.index(p[0])] != "NAN"}


def compare_game(ours: Engine, katago: Engine, size: int, rng: random.Random) -> int:
    """Returns the number of points compared. Small boards and long games make many kos."""
    points = [f"{COLUMNS[x]}{y + 1}" for x in range(size) for y in range(size)]
    moves: list[str] = []
    for engine in (ours, katago):
        engine.start(size, 7, moves)
    while len(moves) < 4 * len(points) and moves[-2:] != ["PASS", "PASS"]:
        color = color_of(len(moves))
        legal = [point for point in points if ours.ask(f"is_legal {color} {point}") == "1"]
        if set(legal) != legal_for_katago(katago, points, size):
            sys.exit(f"{ours.command}: legal moves differ on {size}x{size} after {moves}")
        moves.append(rng.choice(legal) if legal else "PASS")
        for engine in (ours, katago):
            engine.ask(f"play {color} {moves[-1]}")
    return len(moves) * len(points)


def counts_agree(ours: Engine, katago: Engine, handicap: int) -> bool:
    """Of a 9x9 game that KataGo plays out against itself."""
    for engine in (ours, katago):
        engine.start(9, 0 if handicap else 7, [])
        if handicap:
            engine.ask(f"fixed_handicap {handicap}")
    moves = ["none"] * (handicap > 0)
    while [move.upper() for move in moves[-2:]] != ["PASS", "PASS"]:
        color = color_of(len(moves))
        moves.append(katago.ask(f"genmove {color}"))
        ours.ask(f"play {color} {moves[-1]}")
    scores = [engine.ask("final_score").removesuffix(".0") for engine in (ours, katago)]
    return scores[0] == scores[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tengen", help="the program's path")
    parser.add_argument("katago", help="its GTP command, with resigning turned off")
    parser.add_argument("--games", type=int, default=12, help="of each kind, under each rule set")
    args = parser.parse_args()
    rng = random.Random(1)
    for name, its_name in RULES.items():
        with Engine(f"{args.tengen} gtp --rules {name}") as ours, Engine(args.katago) as katago:
            katago.ask(f"kata-set-rules {its_name}")
            games = range(args.games)
            compared = sum(compare_game(ours, katago, SIZES[i % len(SIZES)], rng) for i in games)
            agreed = sum(counts_agree(ours, katago, i % 2 * 2) for i in games)
        print(f"{name}: all of {compared} points agree, and {agreed} of {args.games} counts")


if __name__ == "__main__":
    main()
