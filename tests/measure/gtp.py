"""A GTP engine as a child process, and the games that such engines play."""

from __future__ import annotations

import contextlib
import random
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

COLUMNS = "ABCDEFGHJKLMNOPQRST"


class GtpError(Exception):
    """An engine refused a command or went away."""


class Engine:
    """Use in a with statement. The command is run by the shell."""

    def __init__(self, command: str) -> None:
        self.command = command
        self.process = subprocess.Popen(
            command,
            shell=True,
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def __enter__(self) -> Engine:  # noqa: PYI034 (Self needs Python 3.11)
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(BrokenPipeError):
            self.process.communicate("quit\n")

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(command + "\n")
            self.process.stdin.flush()
        reply = ""
        while not reply.endswith("\n\n"):
            line = self.process.stdout.readline()
            if not line:
                raise GtpError(f"{self.command}: ended without answering {command!r}")
            reply = (reply + line).lstrip()
        if not reply.startswith("="):
            raise GtpError(f"{self.command}: {command!r} gave {reply.strip()!r}")
        return reply[1:].strip()

    def start(self, size: int, komi: float, moves: list[str], stones: Sequence[str] = ()) -> None:
        self.ask(f"boardsize {size}")
        self.ask("clear_board")
        self.ask(f"komi {komi}")
        if stones:
            self.ask(f"set_free_handicap {' '.join(stones)}")
        for number, move in enumerate(moves, bool(stones)):
            self.ask(f"play {color_of(number)} {move}")


def color_of(number: int) -> str:
    """Who plays the move with this index."""
    return "BW"[number % 2]


def sgf_point(vertex: str, size: int) -> str:
    if vertex == "PASS":
        return ""
    return chr(ord("a") + COLUMNS.index(vertex[0])) + chr(ord("a") + size - int(vertex[1:]))


def vertex_of(point: str, size: int) -> str:
    if not point:
        return "PASS"
    return f"{COLUMNS[ord(point[0]) - ord('a')]}{size - ord(point[1]) + ord('a')}"


def opening(size: int, length: int, seed: int) -> list[str]:
    """Random moves from the third line in, or on the third and fourth lines of a large board."""
    inner = range(2, size - 2)
    points = [
        f"{COLUMNS[x]}{y + 1}"
        for x in inner
        for y in inner
        if size <= 9 or max(min(x, size - 1 - x), min(y, size - 1 - y)) <= 3
    ]
    return random.Random(seed).sample(points, min(length, len(points)))


@dataclass
class Game:
    size: int
    komi: float
    moves: list[str]
    stones: list[str] = field(default_factory=list)  # the handicap, after which White begins
    resigned: str = ""  # the colour that did
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])  # Black's, White's
    turns: list[int] = field(default_factory=lambda: [0, 0])

    def passed_out(self) -> bool:
        return self.moves[-2:] == ["PASS", "PASS"]

    def play(self, black: Engine, white: Engine) -> None:
        """Plays on to a resignation, two passes, or four moves a point."""
        engines = (black, white)
        for engine in engines:
            engine.start(self.size, self.komi, self.moves, self.stones)
        while not self.passed_out() and len(self.moves) < 4 * self.size**2:
            side = (len(self.moves) + bool(self.stones)) % 2
            started = time.monotonic()
            move = engines[side].ask(f"genmove {color_of(side)}").upper()
            self.seconds[side] += time.monotonic() - started
            self.turns[side] += 1
            if move == "RESIGN":
                self.resigned = color_of(side)
                return
            engines[1 - side].ask(f"play {color_of(side)} {move}")
            self.moves.append(move)

    def result(self, judge: Engine) -> str:
        """As SGF writes it."""
        if self.resigned:
            return "W+R" if self.resigned == "B" else "B+R"
        judge.start(self.size, self.komi, self.moves, self.stones)
        return judge.ask("final_score").upper()

    def sgf(self, black: str, white: str, result: str) -> str:
        def escaped(text: str) -> str:
            return text.replace("\\", "\\\\").replace("]", "\\]")

        moves = "".join(
            f";{color_of(number)}[{sgf_point(move, self.size)}]"
            for number, move in enumerate(self.moves, bool(self.stones))
        )
        if self.stones:
            points = "".join(f"[{sgf_point(stone, self.size)}]" for stone in self.stones)
            moves = f"HA[{len(self.stones)}]AB{points}{moves}"
        return (
            f"(;GM[1]FF[4]CA[UTF-8]SZ[{self.size}]KM[{self.komi}]RU[Chinese]RE[{result}]"
            f"PB[{escaped(black)}]PW[{escaped(white)}]{moves})\n"
        )
