#!/usr/bin/env python3
"""Plays two GTP commands against each other.

Each opening is played twice, with the colours swapped; at a handicap there is no opening. Every
game is saved as SGF and logged in the output folder, so the same command resumes an interrupted
match or extends a finished one.
"""

import argparse
import json
import math
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from gtp import Engine, Game, GtpError, opening


@dataclass
class Outcome:
    """One game. Pairs are the first engine's, then the second's."""

    result: str
    points: float  # for the first engine: 1, 0.5 or 0
    seconds: list[float]
    turns: list[int]


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a share of wins."""
    z = 1.96
    middle = share + z * z / (2 * games)
    half = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return max(0, middle - half) / (1 + z * z / games), (middle + half) / (1 + z * z / games)


def summary(outcomes: list[Outcome]) -> str:
    games = len(outcomes)
    points = sum(outcome.points for outcome in outcomes)
    low, high = wilson_interval(points / games, games)
    pace = [
        sum(outcome.seconds[side] for outcome in outcomes)
        / max(1, sum(outcome.turns[side] for outcome in outcomes))
        for side in (0, 1)
    ]
    return (
        f"{points:g}-{games - points:g}, {points / games:.0%} (95%: {low:.0%} to {high:.0%}); "
        f"{pace[0]:.3f} s and {pace[1]:.3f} s a move"
    )


def resume(args: argparse.Namespace) -> list[Outcome]:
    """The games already played in the folder, which must be of this same match."""
    names = ("first", "second", "judge", "size", "komi", "opening", "handicap", "seed")
    terms = {name: getattr(args, name) for name in names}
    log = args.out / "match.json"
    if not log.exists():
        args.out.mkdir(parents=True, exist_ok=True)
        log.write_text(json.dumps({"terms": terms, "games": []}))
    saved = json.loads(log.read_text())
    if saved["terms"] != terms:
        sys.exit(f"match.py: {args.out} holds another match: {saved['terms']}")
    return [Outcome(**game) for game in saved["games"]]


def record(folder: Path, outcome: Outcome) -> None:
    log = folder / "match.json"
    saved = json.loads(log.read_text())
    saved["games"].append(asdict(outcome))
    draft = log.with_suffix(".draft")
    draft.write_text(json.dumps(saved))
    draft.replace(log)


def play(args: argparse.Namespace, index: int, engines: list[Engine], judge: Engine) -> Outcome:
    order = -1 if index % 2 or args.handicap else 1
    black, white = engines[::order]
    game = Game(args.size, args.komi, [])
    if args.handicap:
        judge.start(args.size, args.komi, [])
        game.stones = judge.ask(f"fixed_handicap {args.handicap}").upper().split()
    else:
        game.moves = opening(args.size, args.opening, args.seed + index // 2)
    game.play(black, white)
    result = game.result(judge)
    (args.out / f"{index + 1:04}.sgf").write_text(game.sgf(black.command, white.command, result))
    for_black = {"B": 1.0, "W": 0.0}.get(result[0], 0.5)
    points = for_black if order == 1 else 1 - for_black
    return Outcome(result, points, game.seconds[::order], game.turns[::order])


def run(args: argparse.Namespace) -> None:
    outcomes = resume(args)
    with Engine(args.first) as first, Engine(args.second) as second, Engine(args.judge) as judge:
        for index in range(len(outcomes), args.games):
            outcomes.append(play(args, index, [first, second], judge))
            record(args.out, outcomes[-1])
            end = "\r" if sys.stderr.isatty() else "\n"
            print(f"{index + 1}/{args.games}: {summary(outcomes)}", end=end, file=sys.stderr)
    print(f"{args.first} against {args.second}, {args.size}x{args.size}: {summary(outcomes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="a GTP command; the score is this one's")
    parser.add_argument("second", help="a GTP command")
    parser.add_argument("--judge", required=True, help="a third, whose final_score counts games")
    parser.add_argument("--out", type=Path, required=True, help="folder for the games and the log")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--komi", type=float, default=7.5)
    parser.add_argument("--opening", type=int, default=2, help="random moves to start with")
    parser.add_argument("--handicap", type=int, default=0, help="stones for the second engine")
    parser.add_argument("--seed", type=int, default=1, help="of the openings")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    try:
        run(args)
    except (GtpError, OSError) as error:
        sys.exit(f"match.py: {error}")
    except KeyboardInterrupt:
        sys.exit("\nmatch.py: interrupted; the same command resumes")


if __name__ == "__main__":
    main()
