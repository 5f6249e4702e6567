#!/usr/bin/env python3
"""Has a strong engine judge tengen's reviews of people's games.

The files hold one game a line. The judge's verdicts are kept in the output folder, for the next
run, and so are the reviews: delete those when tengen changes. It also writes sheets.txt there, on
which each listed mistake stands with its board, its reason and its lines, for someone to read.
"""

import os
import re
import subprocess
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from judge import Judge, RankedGame, chosen_games, mover, parser_of_games

from gtp import Engine

CONFIRMING_LOSS = 2  # points
MAIN_LESSONS = 3
MISTAKE = re.compile(r"^Move (\d+): .* better is (\w+)\.\n((?:  .*\n)+)", re.MULTILINE)
STONES = r"(?:(black|white) )?stones? (?:at|around) ([A-T]\d+)\b"
# Stones that are said to die, and whether that is after the better move.
DEATHS = (
    (rf"(?:now (?:kill|catch|catches)|This (?:puts|leaves)) the \w* ?{STONES}(?! open)", False),
    (rf"{STONES} (?:is|are) lost", False),
    (rf"{STONES} ha(?:s|ve) only one eye", False),
    (rf"[A-T]\d+ (?:kills|catches|captures) the \w* ?{STONES}", True),
)


@dataclass
class Mistake:
    index: int
    better: str
    text: str  # all that is printed of it
    reason: str

    def repeats(self) -> list[int]:
        named = re.search(r"also at moves? ([^.]*)", self.reason)
        listed = re.sub(r"\d+ more", "", named[1]) if named else ""
        return [int(number) - 1 for number in re.findall(r"\d+", listed)]


def review(command: list[str], record: Path, tally: Counter[str]) -> list[Mistake]:
    started = time.monotonic()
    report = subprocess.run(
        [*command, record],
        capture_output=True,
        text=True,
        check=True,
        env={**os.environ, "XDG_DATA_HOME": str(record.parent.resolve() / "reviews")},
    ).stdout
    tally["milliseconds"] += round(1000 * (time.monotonic() - started))
    return [
        Mistake(int(found[1]) - 1, found[2].upper(), found[0], found[3].splitlines()[0].strip())
        for found in MISTAKE.finditer(report)
    ]


def check_mistake(judge: Judge, ranked: RankedGame, mistake: Mistake, tally: Counter[str]) -> None:
    game = ranked.game
    tally["listed"] += 1
    tally["reasons"] += not re.match(r"After [^,]*:", mistake.reason)
    tally["confirmed"] += judge.loss_against(game, mistake.index, mistake.better) >= CONFIRMING_LOSS
    for pattern, after_better in DEATHS:
        if (claim := re.search(pattern, mistake.reason)) and claim[1]:
            move = mistake.better if after_better else game.moves[mistake.index]
            owner = judge.owner_after(game, mistake.index, move, claim[2])
            tally["deaths"] += 1
            tally["died"] += (owner < 0) == (claim[1] == "black")


def check_side(worst: int, mistakes: list[Mistake], tally: Counter[str]) -> None:
    first = mistakes[:MAIN_LESSONS]
    tally["sides"] += 1
    tally["found"] += any(worst == mistake.index for mistake in first)
    tally["named"] += any(worst in [mistake.index, *mistake.repeats()] for mistake in first)


def sheet(program: str, record: Path, ranked: RankedGame, mistake: Mistake) -> str:
    show = [program, "show", "--ascii", "--move", str(mistake.index), str(record)]
    board = subprocess.run(show, capture_output=True, text=True, check=True).stdout
    kyu = ranked.kyus[mover(ranked.game, mistake.index)]
    rank = f"{kyu}k" if kyu > 0 else "1d"
    return f"=== {record.name}, by a {rank}; the board before the move\n{board}{mistake.text}\n"


def main() -> None:
    parser = parser_of_games(__doc__)
    parser.add_argument("--network", help="for the reviews")
    args = parser.parse_args()
    command = [args.program, "review", *(["--network", args.network] if args.network else [])]
    games = chosen_games(args)

    tally: Counter[str] = Counter()
    sheets = []
    with Engine(args.judge) as engine:
        judge = Judge(engine, args.out)
        for number, ranked in enumerate(games):
            record = args.out / f"{args.size}-{args.skip + number}.sgf"
            record.write_text(ranked.sgf())
            mistakes = review(command, record, tally)
            for color in "BW":
                own = [each for each in mistakes if mover(ranked.game, each.index) == color]
                check_side(judge.worst(ranked.game, color), own, tally)
            for mistake in mistakes:
                check_mistake(judge, ranked, mistake, tally)
                sheets.append(sheet(args.program, record, ranked, mistake))
    (args.out / "sheets.txt").write_text("".join(sheets))
    print(
        f"Of {tally['listed']} mistakes, {tally['confirmed']} are confirmed, "
        f"and {tally['reasons']} have a reason.\n"
        f"Of {tally['deaths']} claims that stones die, {tally['died']} are borne out.\n"
        f"Of {tally['sides']} sides' worst moves, {tally['found']} are among the first three, and "
        f"{tally['named']} there or named with them.\n"
        f"A review takes {tally['milliseconds'] / 1000 / len(games):.1f} s."
    )


if __name__ == "__main__":
    main()
