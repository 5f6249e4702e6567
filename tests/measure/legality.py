#!/usr/bin/env python3
"""Compares tengen's legal moves, stones and captures with GNU Go's, over random games."""

import argparse
import random
import sys

from gtp import COLUMNS, Engine, color_of

KO_RULES = {"simple": "--simple-ko", "superko": "--positional-superko"}
QUESTIONS = ("list_stones black", "list_stones white", "captures black", "captures white")


def compare_game(ours: Engine, theirs: Engine, size: int, rng: random.Random) -> int:
    """Returns the number of points compared. Small boards and long games make many kos."""
    points = [f"{COLUMNS[x]}{y + 1}" for x in range(size) for y in range(size)]
    moves: list[str] = []
    compared = 0
    for engine in (ours, theirs):
        engine.start(size, 7.5, moves)
    while len(moves) < 5 * len(points):
        color = color_of(len(moves))
        legal = [point for point in points if ours.ask(f"is_legal {color} {point}") == "1"]
        if set(legal) != set(theirs.ask(f"all_legal {color}").split()):
            sys.exit(f"{ours.command}: legal moves differ on {size}x{size} after {moves}")
        compared += len(points)
        moves.append(rng.choice(legal) if legal else "PASS")
        for engine in (ours, theirs):
            engine.ask(f"play {color} {moves[-1]}")
        for question in QUESTIONS:
            if set(ours.ask(question).split()) != set(theirs.ask(question).split()):
                sys.exit(f"{ours.command}: {question} differs on {size}x{size} after {moves}")
    return compared


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tengen", help="the program's path")
    parser.add_argument("--gnugo", default="gnugo")
    parser.add_argument("--games", type=int, default=100, help="under each ko rule")
    args = parser.parse_args()
    rng = random.Random(1)
    for rule, option in KO_RULES.items():
        with (
            Engine(f"{args.tengen} gtp --ko {rule}") as ours,
            Engine(f"{args.gnugo} --mode gtp {option}") as theirs,
        ):
            sizes = [(5, 5, 6, 7, 9)[game % 5] for game in range(args.games)]
            compared = sum(compare_game(ours, theirs, size, rng) for size in sizes)
        print(f"ko {rule}: all of {compared} points in {args.games} games agree")


if __name__ == "__main__":
    main()
