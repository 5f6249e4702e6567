#!/usr/bin/env python3
"""Plays tengen's levels as White over sizes and handicaps, and counts the games left unfinished.

A fault is a pass or a resignation before a third of the board's points have been played, a count
with open borders, or a game that did not end. Black is another GTP command, or one of our ranks.
"""

import argparse
import itertools
import shlex
import subprocess
from collections import Counter
from pathlib import Path

from gtp import Engine, Game, color_of

KOMI_WITH_STONES = 0.5
KOMI = 7.5


class Player(Engine):
    """An engine that may be kept from resigning, or made to pass after some moves."""

    plays_out = False
    moves_left: int | None = None

    def ask(self, command: str) -> str:
        if not command.startswith("genmove"):
            return super().ask(command)
        if self.moves_left == 0:
            move = "pass"
        elif self.plays_out:
            move = super().ask(f"reg_{command}")
        else:
            move = super().ask(command)
        if self.moves_left == 0 or self.plays_out:
            super().ask(f"play {command.split()[1]} {move}")
        if self.moves_left:
            self.moves_left -= 1
        return move


def stones_for(judge: Engine, size: int, handicap: int) -> list[str]:
    """The fixed handicap; where there is none, the engine places the stones."""
    if not handicap:
        return []
    judge.start(size, KOMI_WITH_STONES, [])
    return judge.ask(f"place_free_handicap {handicap}").upper().split()


def ending(game: Game, tengen: str, record: Path) -> str:
    """How the game ended for White; a fault starts with a capital."""
    played = 0
    for number, move in enumerate(game.moves, bool(game.stones)):
        if move == "PASS" and color_of(number) == "W" and 3 * played < game.size**2:
            return "Passed early"
        played += move != "PASS"
    if game.resigned == "W":
        return "Resigned early" if 3 * played < game.size**2 else "resigned"
    if game.resigned:
        return "won by resignation"
    if not game.passed_out():
        return "Did not end"
    count = subprocess.run([tengen, "score", record], capture_output=True, text=True, check=True)
    return "Left open" if "open" in count.stdout + count.stderr else "counted"


def moves_alone(game: Game) -> int:
    """White's moves in answer to a pass, each of which puts off the count."""
    pairs = enumerate(itertools.pairwise(game.moves), bool(game.stones))
    return sum(color_of(n) == "B" and a == "PASS" and b != "PASS" for n, (a, b) in pairs)


def play(args: argparse.Namespace, black: Player, white: Player, size: int, stones: int) -> Game:
    komi = args.komi if args.komi is not None else KOMI_WITH_STONES if stones else KOMI
    game = Game(size, komi, [], stones_for(white, size, stones))
    if args.black_stops is not None:
        black.moves_left = round(args.black_stops * size**2 / 2)
    game.play(black, white)
    return game


def measure(args: argparse.Namespace, level: str) -> None:
    endings: Counter[str] = Counter()
    lengths, alone, wins = [], [], 0
    command = f"{shlex.quote(args.tengen)} gtp --seed {args.seed} --level {level} {args.options}"
    black, white = Player(args.black), Player(command)
    black.plays_out, white.plays_out = args.black_plays_out, args.plays_out
    with black, white:
        for size, stones, n in itertools.product(args.sizes, args.handicaps, range(args.games)):
            game = play(args, black, white, size, stones)
            result = game.result(white)
            record = args.out / f"{level}-{size}-{stones}-{n + 1}.sgf"
            record.write_text(game.sgf(args.black, command, result))
            how = ending(game, args.tengen, record)
            endings[how] += 1
            lengths.append(len(game.moves) / size**2)
            alone.append(moves_alone(game))
            wins += result[0] == "W"
            if how[0].isupper():
                print(f"{record}: {how}", flush=True)
    print(
        f"{level}: won {wins} of {len(lengths)}; {dict(endings)}; "
        f"moves a point {sum(lengths) / len(lengths):.2f}, at most {max(lengths):.2f}; "
        f"moves after a pass {sum(alone) / len(alone):.1f}, at most {max(alone)}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tengen", help="the program")
    parser.add_argument("black", help="a GTP command")
    parser.add_argument("--out", type=Path, required=True, help="folder for the games")
    parser.add_argument("--levels", nargs="+", default=["30k"], help="White's")
    parser.add_argument("--options", default="", help="more of White's, as in --options=--classic")
    parser.add_argument("--sizes", type=int, nargs="+", default=[9])
    parser.add_argument("--handicaps", type=int, nargs="+", default=[4])
    parser.add_argument("--komi", type=float, help="in place of 7.5, or 0.5 with a handicap")
    parser.add_argument("--games", type=int, default=10, help="for each level, size and handicap")
    parser.add_argument("--seed", type=int, default=1, help="White's")
    parser.add_argument("--plays-out", action="store_true", help="White never resigns")
    parser.add_argument("--black-plays-out", action="store_true", help="nor Black, by reg_genmove")
    parser.add_argument(
        "--black-stops", type=float, metavar="SHARE", help="of the board, after which Black passes"
    )
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    args.out.mkdir(parents=True, exist_ok=True)
    for level in args.levels:
        measure(args, level)


if __name__ == "__main__":
    main()
