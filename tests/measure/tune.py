#!/usr/bin/env python3
"""Proposes values for engine/search/tuning.h by self-play (SPSA).

Each round plays one opening twice between two variants whose constants are nudged in opposite
directions, and moves the constants toward the winner. Confirm the proposal with match.py.
"""

import argparse
import math
import random
import subprocess

from gtp import Engine, Game, opening

NUDGE = 0.45  # in natural logarithms: every constant is positive, and is tuned by ratio
STEP = 0.03


def assignments(logs: dict[str, float]) -> str:
    return " ".join(f"{name}={math.exp(log):.3g}" for name, log in logs.items())


def play_pair(args: argparse.Namespace, commands: list[str], seed: int, judge: Engine) -> int:
    """From 1, if the first wins both games, to -1."""
    wins = 0
    with Engine(commands[0]) as first, Engine(commands[1]) as second:
        for black, white, colour in ((first, second, "B"), (second, first, "W")):
            game = Game(args.size, 7.5, opening(args.size, 2, seed))
            game.play(black, white)
            wins += game.result(judge)[0] == colour
    return wins - 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", help="the path of tests/measure/variant")
    parser.add_argument("names", nargs="+", help="the constants to tune")
    parser.add_argument("--limit", default="--playouts 500", help="the engines' options")
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    listing = subprocess.run([args.variant], capture_output=True, text=True, check=True).stdout
    defaults = dict(line.split("=") for line in listing.split())
    logs = {name: math.log(float(defaults[name])) for name in args.names}
    rng = random.Random(args.seed)
    with Engine(f"{args.variant} gtp") as judge:
        for done in range(1, args.rounds + 1):
            signs = {name: rng.choice((-1, 1)) for name in logs}
            sides = [
                {name: log + side * signs[name] * NUDGE for name, log in logs.items()}
                for side in (1, -1)
            ]
            commands = [f"{args.variant} {assignments(side)} gtp {args.limit}" for side in sides]
            balance = play_pair(args, commands, rng.randrange(1 << 30), judge)
            for name in logs:
                logs[name] += STEP * balance * signs[name]
            if done % 25 == 0 or done == args.rounds:
                print(f"{done}: {assignments(logs)}", flush=True)


if __name__ == "__main__":
    main()
