#!/usr/bin/env python3
"""A GTP player that knows how to capture and nothing else, as a floor for the lowest rank.

It takes what is in atari, runs from atari, and otherwise plays at random off the edge, without
filling an eye or putting itself in atari. Its argument is a tengen GTP command, which keeps
the board.
"""

import random
import sys

from gtp import COLUMNS, Engine, GtpError

Spot = tuple[int, int]


class Novice:
    def __init__(self, board: Engine) -> None:
        self.board = board
        self.size = 19
        self.rng = random.Random(1)

    def stones(self, color: str) -> set[Spot]:
        names = self.board.ask(f"list_stones {color}").split()
        return {(COLUMNS.index(name[0]), int(name[1:]) - 1) for name in names}

    def beside(self, spot: Spot) -> set[Spot]:
        x, y = spot
        around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        return {(a, b) for a, b in around if 0 <= a < self.size and 0 <= b < self.size}

    def liberties(self, stone: Spot, friends: set[Spot], enemies: set[Spot]) -> int:
        chain: set[Spot] = set()
        reached = {stone}
        while fresh := (reached & friends) - chain:
            chain |= fresh
            reached = reached.union(*map(self.beside, fresh))
        return len(reached - friends - enemies)

    def appeal(self, spot: Spot, own: set[Spot], theirs: set[Spot]) -> int:
        """0 for a move that it will not play."""
        around = self.beside(spot)
        if any(self.liberties(stone, theirs, own) == 1 for stone in around & theirs):
            return 4
        if around <= own or self.liberties(spot, own | {spot}, theirs) < 2:
            return 0
        if any(self.liberties(stone, own, theirs) == 1 for stone in around & own):
            return 3
        return 2 if len(around) == 4 else 1

    def genmove(self, color: str) -> str:
        own, theirs = self.stones(color), self.stones("w" if color[0] in "bB" else "b")
        spots = {(x, y) for x in range(self.size) for y in range(self.size)} - own - theirs
        ranked = [
            (self.appeal(spot, own, theirs), self.rng.random(), spot) for spot in sorted(spots)
        ]
        names = [f"{COLUMNS[x]}{y + 1}" for value, _, (x, y) in sorted(ranked)[::-1] if value]
        move = next((n for n in names if self.board.ask(f"is_legal {color} {n}") == "1"), "pass")
        self.board.ask(f"play {color} {move}")
        return move

    def answer(self, line: str) -> str:
        words = line.split()
        if words[0] == "genmove":
            return self.genmove(words[1])
        reply = self.board.ask(line)
        if words[0] == "boardsize":
            self.size = int(words[1])
        return reply


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: novice.py 'tengen gtp'")
    with Engine(sys.argv[1]) as board:
        novice = Novice(board)
        for line in filter(None, map(str.strip, sys.stdin)):
            try:
                print(f"= {novice.answer(line)}\n", flush=True)
            except GtpError as error:
                print(f"? {error}\n", flush=True)
            if line == "quit":
                break


if __name__ == "__main__":
    main()
