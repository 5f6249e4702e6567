#!/usr/bin/env python3
"""Has tengen watch real games of the server, whose gamedata is in JSON files: replay.py FILE...

Each is sent move by move, with its real clock, marks and result, and what tengen then says of it is
printed. It fails if a move is missed, or if the result is not the server's.
"""

import json
import sys
import tempfile
from pathlib import Path

from harness import World
from mock_server import make_certificate


def replay(world, data):
    game = world.site.start("bob", "Go Seigen")
    opening = {**data, "moves": [], "phase": "play", "removed": "", "outcome": ""}
    game.data = lambda: opening
    guest = world.arrives()
    said = guest.types("1", "A number watches", "\n")
    if "cannot show" in said:
        return said.splitlines()[-1]
    for number, move in enumerate(data["moves"], 1):
        with world.lock:
            game.send(game, "move", {"move_number": number, "move": move})
        column, row = "ABCDEFGHJKLMNOPQRST"[move[0]], data["height"] - move[1]
        guest.hears(" passes." if move[0] < 0 else f" {column}{row}")
    with world.lock:
        game.send(game, "gamedata", data)
        game.say(world.site.users["bob"], "that is all", "main")
    guest.hears("that is all")
    said = guest.types("status\nstones", "has captured", "Stones:")
    if data["phase"] == "finished":
        winner = "Black" if data["winner"] == data["players"]["black"]["id"] else "White"
        assert f"{winner} wins by {data['outcome'].split()[0].lower()}" in said, said
    guest.leaves()
    return said


def main():
    with tempfile.TemporaryDirectory() as top:
        certificate = make_certificate(top)
        for path in map(Path, sys.argv[1:]):
            data = json.loads(path.read_text())
            world = World(Path(top) / path.stem, certificate)
            print(f"== {path.name}\n{replay(world, data.get('gamedata', data))}")
            for person in world.people:
                person.process.kill()


if __name__ == "__main__":
    main()
