#!/usr/bin/env python3
"""Has a strong engine judge the coach, which looks at every move of people's games.

The games are replayed in the line mode, by two players who overrule each warning. The files hold
one game a line, and the judge's verdicts are kept in the output folder.
"""

import os
import re
import subprocess
import tempfile

from judge import Judge, RankedGame, chosen_games, parser_of_games

from gtp import Engine

GRAVE = 15  # points, of which the coach should warn
SUSPECT = 9  # by a glance, from which a move is searched
CONFIRMING = 4  # points that a move must lose, for a warning to be right


def warnings(program: str, ranked: RankedGame) -> set[int]:
    game = ranked.game
    kyu = round(sum(ranked.kyus.values()) / 2)
    command = [program, "--plain", "--two-players", f"--size={game.size}", f"--komi={game.komi}"]
    command += [f"--rank={kyu}k" if kyu > 0 else "--rank=1d"]
    if game.stones:
        command += [f"--handicap={len(game.stones)}", "--placement=free"]
    lines = [*game.stones, "coach on", *(f"{move}\nyes" for move in game.moves), ""]
    with tempfile.TemporaryDirectory() as home:
        homes = {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        said = subprocess.run(
            command,
            input="\n".join(lines),
            capture_output=True,
            text=True,
            check=True,
            env={**os.environ, **homes},
        ).stdout
    # Each yes answers a warning, or is told that nothing has been asked.
    answers = re.findall("Coach: |Nothing has been asked", said)
    assert len(answers) == len(game.moves)
    return {index for index, answer in enumerate(answers) if answer == "Coach: "}


def main() -> None:
    parser = parser_of_games(__doc__)
    args = parser.parse_args()

    grave: list[bool] = []
    confirmed: list[bool] = []
    with Engine(args.judge) as engine:
        judge = Judge(engine, args.out)
        for ranked in chosen_games(args):
            game = ranked.game
            warned = warnings(args.program, ranked)
            for index, glanced in enumerate(judge.glanced_losses(game)):
                if glanced < SUSPECT and index not in warned:
                    continue
                loss = judge.loss(game, index, game.moves[index])
                grave += [index in warned] if loss >= GRAVE else []
                confirmed += [loss >= CONFIRMING] if index in warned else []
    print(
        f"It warns of {sum(grave)} of the {len(grave)} moves that lose {GRAVE} points or more. "
        f"Of its {len(confirmed)} warnings, {sum(confirmed)} are of moves that lose {CONFIRMING}."
    )


if __name__ == "__main__":
    main()
