#!/usr/bin/env python3
"""Counts the mistakes that tengen review gives a specific reason, and checks its claims.

A claim that stones are captured or dead is borne out if KataGo, in the position that the claim is
about, gives their point to the other side. The file holds one game a line. Only even games between
players weaker than 10k are used.
"""

import argparse
import random
import re
import subprocess
import tempfile
from collections import Counter
from enum import Enum
from pathlib import Path

from points_lost import moves_of

from gtp import COLUMNS, Engine, Game, color_of

KOMI = 7.5
FEWEST_MOVES = 20
VAGUE = "The points go"
MISTAKE = re.compile(r"^Move (\d+): .* better is (\w+)\.\n  (.*)", re.MULTILINE)


class When(Enum):
    BEFORE = 0
    AFTER_PLAYED = 1
    AFTER_BETTER = 2


# Each pattern finds a stone that is said to be doomed.
STONE = r"(?:at|around) ([A-T]\d+)"
CLAIMS = {
    "self-atari": (rf"puts .*? {STONE} in atari", When.AFTER_PLAYED),
    "captured": (rf"leaves .*? {STONE} (?:in atari, )?to be captured", When.AFTER_PLAYED),
    "ladder": (
        rf"(?:now catches .*?|stones?) {STONE} (?:\w+ caught )?in a ladder[,:]",
        When.AFTER_PLAYED,
    ),
    "cut off": (rf"{STONE} \w+ lost", When.AFTER_PLAYED),
    "race": (rf"race of .*? {STONE}", When.AFTER_PLAYED),
    "one eye": (rf"{STONE} had one eye", When.AFTER_PLAYED),
    "dies": (rf"{STONE} to die", When.AFTER_PLAYED),
    "cannot live": (rf"{STONE} cannot live", When.AFTER_PLAYED),
    "missed": (rf"\d (?:catches|kills) .*? {STONE}", When.AFTER_BETTER),
    "already dead": (rf"{STONE} \w+ already dead", When.BEFORE),
}


def is_doomed(judge: Engine, size: int, moves: list[str], stone: str) -> bool:
    judge.start(size, KOMI, moves)
    mover = color_of(len(moves))
    words = judge.ask(f"kata-search_analyze {mover} ownership true").split()
    place = (size - int(stone[1:])) * size + COLUMNS.index(stone[0])
    for_mover = float(words[words.index("ownership") + 1 + place])
    owner = color_of(len(moves) - 1 - moves[::-1].index(stone))
    return (for_mover < 0) == (owner == mover)


def review(program: str, size: int, moves: list[str]) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".sgf") as record:
        record.write(Game(size, KOMI, moves).sgf("Black", "White", "?"))
        record.flush()
        command = [program, "review", record.name]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def is_between_beginners(game: str) -> bool:
    return [int(kyu) > 10 for kyu in re.findall(r"[BW]R\[(\d+) ?k", game)] == [True, True]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of tengen")
    parser.add_argument("judge", help="the GTP command of KataGo")
    parser.add_argument("file", type=Path)
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    lines = [
        line
        for line in args.file.read_text().splitlines()
        if is_between_beginners(line) and f"SZ[{args.size}]" in line and "AB[" not in line
    ]
    random.Random(args.seed).shuffle(lines)
    games = (moves_of(line, args.size, 400) for line in lines[: 3 * args.games])
    reasons: list[str] = []
    made: Counter[str] = Counter()
    upheld: Counter[str] = Counter()
    with Engine(args.judge) as judge:
        for moves in [moves for moves in games if moves[FEWEST_MOVES:]][: args.games]:
            for number, better, reason in MISTAKE.findall(review(args.program, args.size, moves)):
                reasons.append(reason)
                before = moves[: int(number) - 1]
                lines_of = {
                    When.BEFORE: before,
                    When.AFTER_PLAYED: moves[: int(number)],
                    When.AFTER_BETTER: [*before, better],
                }
                for name, (pattern, when) in CLAIMS.items():
                    if found := re.search(pattern, reason):
                        made[name] += 1
                        upheld[name] += is_doomed(judge, args.size, lines_of[when], found[1])
    for name, count in made.most_common():
        print(f"{name}: {upheld[name]} of {count}")
    specific = sum(VAGUE not in reason for reason in reasons)
    print(f"{specific} of {len(reasons)} mistakes have a specific reason.")
    print(f"{upheld.total()} of {made.total()} claims are borne out.")


if __name__ == "__main__":
    main()
