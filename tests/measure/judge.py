"""A strong engine's opinion of the moves of people's games, kept on disk from run to run."""

from __future__ import annotations

import argparse
import dataclasses
import dbm.dumb
import hashlib
import json
import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from gtp import COLUMNS, Engine, Game, color_of, vertex_of

USUAL_KOMI = 6.5
SUSPECTS = 5  # of each side's moves, which are searched to find its worst


@dataclass
class RankedGame:
    game: Game
    kyus: dict[str, int]  # by colour; 1d is 0

    def sgf(self) -> str:
        ranks = "".join(f"{c}R[{f'{k}k' if k > 0 else f'{1 - k}d'}]" for c, k in self.kyus.items())
        return self.game.sgf("Black", "White", "?").replace("RE[?]", ranks)


def read_game(line: str) -> RankedGame | None:
    """Up to any pass or second move in a row. None unless both ranks are given."""
    ranks = dict(re.findall(r"([BW])R\[(\d+ ?[kd])", line)) or dict(
        re.findall(r"P([BW])\[[^]]*--level (\d+[kd])", line)
    )
    sized = re.search(r"SZ\[(\d+)", line)
    if len(ranks) < 2 or not sized or "AW[" in line:
        return None
    size = int(sized[1])
    komi = re.search(r"KM\[(-?[\d.]+)", line)
    placed = "".join(re.findall(r"AB((?:\[[a-s]{2}\])+)", line))
    stones = [vertex_of(point, size) for point in re.findall(r"[a-s]{2}", placed)]
    game = Game(size, round(2 * float(komi[1])) / 2 if komi else USUAL_KOMI, [], stones)
    for color, point in re.findall(r";([BW])\[([a-z]*)\]", line):
        if point in ("", "tt") or color != mover(game, len(game.moves)):
            break
        game.moves.append(vertex_of(point, size))
    kyus = {c: int(r[:-1]) if r[-1] == "k" else 1 - int(r[:-1]) for c, r in ranks.items()}
    return None if len(stones) == 1 else RankedGame(game, kyus)


def draw_games(files: Iterable[Path], size: int, seed: int) -> list[RankedGame]:
    """Those of 25k to 1d that fill a third of the board, shuffled. A file has one game a line."""
    lines = [line for path in files for line in path.read_text().splitlines()]
    games = [read_game(line) for line in lines if f"SZ[{size}]" in line]
    random.Random(seed).shuffle(games)
    return [
        ranked
        for ranked in games
        if ranked
        and 3 * len(ranked.game.moves) >= size * size
        and all(0 <= kyu <= 25 for kyu in ranked.kyus.values())
    ]


def parser_of_games(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("program", help="the path of tengen")
    parser.add_argument("judge", help="a GTP command; see judge.py")
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--size", type=int, default=19)
    parser.add_argument("--games", type=int, default=15)
    parser.add_argument("--skip", type=int, default=0, help="games, such as those used for tuning")
    return parser


def chosen_games(args: argparse.Namespace) -> list[RankedGame]:
    return draw_games(args.files, args.size, 1)[args.skip :][: args.games]


def mover(game: Game, index: int) -> str:
    return color_of(index + bool(game.stones))


def cut(game: Game, index: int, *moves: str) -> Game:
    """The game before the move with this index, and then other moves."""
    return dataclasses.replace(game, moves=[*game.moves[:index], *moves])


@dataclass
class Verdict:
    """For the side to move."""

    lead: float
    line: list[str]
    ownership: list[float]


class Judge:
    """The engine needs kata-raw-nn, and kata-search_analyze with a limit on its visits."""

    def __init__(self, engine: Engine, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.engine = engine
        self.known = dbm.dumb.open(str(folder / "verdicts"))  # noqa: SIM115 (open until exit)

    def ask(self, game: Game, command: str) -> list[str]:
        question = json.dumps([game.size, game.komi, game.stones, game.moves, command])
        key = hashlib.sha1(question.encode()).hexdigest()
        if key not in self.known:
            self.engine.start(game.size, game.komi, game.moves, game.stones)
            reply = self.engine.ask(command).splitlines()
            self.known[key] = reply[-2] if "analyze" in command else " ".join(reply[:5])
        return self.known[key].decode().split()

    def glance(self, game: Game) -> float:
        """The lead of the side to move, with no search."""
        words = self.ask(game, "kata-raw-nn 0")
        lead = float(words[words.index("whiteLead") + 1])
        return lead if mover(game, len(game.moves)) == "W" else -lead

    def search(self, game: Game) -> Verdict:
        color = mover(game, len(game.moves))
        words = self.ask(game, f"kata-search_analyze {color} maxmoves 1 ownership true")
        owners = words.index("ownership")
        return Verdict(
            float(words[words.index("scoreLead") + 1]),
            [word.upper() for word in words[words.index("pv") + 1 : owners]],
            [float(word) for word in words[owners + 1 :]],
        )

    def glanced_losses(self, game: Game) -> list[float]:
        leads = [self.glance(cut(game, index)) for index in range(len(game.moves) + 1)]
        return [leads[index] + leads[index + 1] for index in range(len(game.moves))]

    def loss(self, game: Game, index: int, move: str) -> float:
        """Of a move in the place of the one with this index, against the judge's choice."""
        best = self.search(cut(game, index))
        return 0 if best.line[0] == move else best.lead + self.search(cut(game, index, move)).lead

    def loss_against(self, game: Game, index: int, better: str) -> float:
        played = self.search(cut(game, index + 1))
        return played.lead - self.search(cut(game, index, better)).lead

    def worst(self, game: Game, color: str) -> int:
        """The index of a side's worst move."""
        glanced = self.glanced_losses(game)
        own = [index for index in range(len(game.moves)) if mover(game, index) == color]
        suspects = sorted(own, key=lambda index: -glanced[index])[:SUSPECTS]
        return max(suspects, key=lambda index: self.loss(game, index, game.moves[index]))

    def owner_after(self, game: Game, index: int, move: str, vertex: str) -> float:
        """Black's ownership of a point, after a move in the place of the one with this index."""
        place = (game.size - int(vertex[1:])) * game.size + COLUMNS.index(vertex[0])
        value = self.search(cut(game, index, move)).ownership[place]
        return value if mover(game, index + 1) == "B" else -value
