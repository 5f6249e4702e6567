#!/usr/bin/env python3
"""Compares tengen's kata-raw-nn with KataGo's, for one network.

Each position has a random size, rule set, komi and symmetry. It comes from a record, or for a size
that has too few, from a game that one of tengen's ranks plays against itself.
"""

import argparse
import lzma
import random
import re
import statistics
from collections import defaultdict
from pathlib import Path

from gtp import Engine, Game, GtpError, color_of, vertex_of

RULES = ("chinese-kgs", "simple", "japanese", "korean", "aga", "nz", "tromp-taylor")
SIZES = (9, 9, 9, 13, 13, 19, 19, 19, 19, 19, *range(5, 19, 2), *range(6, 19, 2))
PASS_SHARE = 0.05
FEWEST_GAMES = 3  # of each size


def read_game(record: str, size: int) -> Game | None:
    """None unless the players take turns."""
    setup = re.search(r"AB((?:\[..\])+)", record)
    stones = [vertex_of(p, size) for p in re.findall(r"\[(..)\]", setup[1])] if setup else []
    moves = re.findall(r";([BW])\[(..|)\]", record)
    if len(stones) == 1 or "AW[" in record or len(moves) < size:
        return None
    if any(color != "BW"[number % 2] for number, (color, _) in enumerate(moves, bool(stones))):
        return None
    return Game(size, 0, [vertex_of(point.replace("tt", ""), size) for _, point in moves], stones)


def read_games(paths: list[Path]) -> dict[int, list[str]]:
    records = defaultdict(list)
    for path in paths:
        with lzma.open(path, "rt", errors="replace") as file:
            for record in file:
                size = re.search(r"SZ\[(\d+)\]", record)
                records[int(size[1]) if size else 19].append(record)
    return records


def play_game(player: Engine, size: int) -> str:
    game = Game(size, 7, [])
    player.start(size, 7, [])
    for number in range(size * size):
        move = player.ask(f"genmove {color_of(number)}").upper()
        if move in ("PASS", "RESIGN"):
            break
        game.moves.append(move)
    return game.sgf("", "", "")


def choose_game(records: dict[int, list[str]], player: Engine, rng: random.Random) -> Game:
    size = rng.choice(SIZES)
    game = None
    while not game:
        if len(records[size]) < FEWEST_GAMES:
            records[size].append(play_game(player, size))
        game = read_game(rng.choice(records[size]), size)
    game.moves = game.moves[: rng.randint(0, len(game.moves))]
    game.moves += ["PASS"] * (rng.random() < PASS_SHARE)
    game.komi = rng.choice((0, 0.5, 6.5, 7, 7.5, rng.randint(-60, 60) / 2))
    return game


def read_output(reply: str) -> dict[str, list[float]]:
    fields: dict[str, list[float]] = {}
    values: list[float] = []
    for word in reply.split():
        if word[0].isalpha() and word != "NAN":
            values = fields[word] = []
        else:
            values.append(-1 if word == "NAN" else float(word))
    fields["policy"] += fields.pop("policyPass")
    return fields


def outputs(engines: list[Engine], game: Game, rng: random.Random) -> list[dict[str, list[float]]]:
    engines[0].ask(f"kata-set-rules {rng.choice(RULES)}")
    rules = engines[0].ask("kata-get-rules")
    command = f"kata-raw-nn {rng.randrange(8)}"
    found = []
    for engine in engines:
        engine.ask("clear_board")
        engine.ask(f"kata-set-rules {rules}")
        engine.start(game.size, game.komi, game.moves, game.stones)
        found.append(read_output(engine.ask(command)))
    return found


def run(args: argparse.Namespace, engines: list[Engine], player: Engine) -> None:
    records = read_games(args.records)
    rng = random.Random(args.seed)
    gaps: dict[str, list[float]] = defaultdict(list)
    same = 0
    # KataGo loads its network again at each change of size.
    games = [choose_game(records, player, rng) for _ in range(args.positions)]
    for game in sorted(games, key=lambda game: game.size):
        try:
            ours, theirs = outputs(engines, game, rng)
        except GtpError as error:
            if "illegal" not in str(error):
                raise
            continue
        same += len({it["policy"].index(max(it["policy"])) for it in (ours, theirs)}) == 1
        for name, values in theirs.items():
            gaps[name].append(max(abs(a - b) for a, b in zip(ours[name], values, strict=True)))
        if gaps["whiteLead"][-1] > args.show or gaps["policy"][-1] > args.show / 5:
            print(f"{gaps['whiteLead'][-1]:.2f}", engines[0].ask("kata-get-rules"), game)
    print(
        f"The same likeliest move in {same} of {len(gaps['policy'])} positions. The largest gaps:"
    )
    for name, values in gaps.items():
        high = sorted(values)[len(values) * 99 // 100]
        print(
            f"{name:22} mean {statistics.mean(values):.4f}, 99% {high:.4f}, most {max(values):.4f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tengen", help="a GTP command with --network")
    parser.add_argument("katago", help="a GTP command with the same network")
    parser.add_argument("records", type=Path, nargs="+", help=".sgf.xz files, a game to a line")
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", type=float, default=1.5, help="positions this many points apart")
    args = parser.parse_args()
    rank = f"{args.tengen} --network built-in --level 8k --seed {args.seed}"
    with Engine(args.tengen) as ours, Engine(args.katago) as katago, Engine(rank) as player:
        run(args, [ours, katago], player)


if __name__ == "__main__":
    main()
