#!/usr/bin/env python3
"""A GTP player that opens at the centre as Black, and then copies each move through it.

Where it cannot copy, it plays the move of the GTP command that it is given, or with --pass passes.
"""

import sys

from gtp import COLUMNS, Engine, GtpError


class Copier:
    def __init__(self, rules: Engine, thinks: bool) -> None:
        self.rules, self.thinks, self.size = rules, thinks, 19
        self.last: str | None = None

    def image(self) -> str:
        if self.last is None:
            return f"{COLUMNS[self.size // 2]}{self.size // 2 + 1}"
        if self.last == "PASS":
            return self.last
        column, row = COLUMNS.index(self.last[0]), int(self.last[1:])
        return f"{COLUMNS[self.size - 1 - column]}{self.size + 1 - row}"

    def move(self, color: str) -> str:
        try:
            self.rules.ask(f"play {color} {self.image()}")
        except GtpError:
            if self.thinks:
                return self.rules.ask(f"genmove {color}")
            self.rules.ask(f"play {color} pass")
            return "pass"
        return self.image()

    def answer(self, words: list[str]) -> str:
        if words[0] == "genmove":
            return self.move(words[1])
        if words[0] == "boardsize":
            self.size = int(words[1])
        if words[0] in ("clear_board", "play"):
            self.last = words[2].upper() if words[0] == "play" else None
        return self.rules.ask(" ".join(words))


def main() -> None:
    if len(sys.argv) not in (2, 3) or sys.argv[2:] not in ([], ["--pass"]):
        sys.exit("usage: copier.py GTP-COMMAND [--pass]")
    with Engine(sys.argv[1]) as rules:
        copier = Copier(rules, thinks=len(sys.argv) == 2)
        for words in filter(None, map(str.split, sys.stdin)):
            if words[0] == "quit":
                print("=\n")
                return
            try:
                print(f"= {copier.answer(words)}\n", flush=True)
            except GtpError as error:
                print(f"? {error}\n", flush=True)


if __name__ == "__main__":
    main()
