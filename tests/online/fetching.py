#!/usr/bin/env python3
"""tengen online games, and which servers are trusted."""

from harness import run_tests
from mock_server import Mock


def finish_games(world, count, white="bob"):
    games = [world.site.start("ann", white) for _ in range(count)]
    for game in games:
        for color, move in enumerate(("ee", "cc")):
            game.play(color, move)
        game.finish(0, "Resignation")
    return games


def fetch(world, name="ann", **more):
    return world.run("online", "games", name, "-o", "new/ogs", "--server", world.mock.url, **more)


def files(world):
    return sorted(path.name for path in (world.folder / "ann/new/ogs").iterdir())


def test_all_pages_come_and_later_only_what_is_new(world):
    world.site.add_user("../x]\x1b[2J")
    games = finish_games(world, 52, "../x]\x1b[2J")
    world.site.start("ann", "bob")
    assert "52 new games of ann in new/ogs." in fetch(world, "ANN")
    assert files(world) == [f"2024-05-01-{game.id}.sgf" for game in games]
    (world.folder / "ann/new/ogs" / files(world)[0]).unlink()
    finish_games(world, 1)
    world.mock.requests.clear()
    assert "2 new games of ann in new/ogs; 51 were there already." in fetch(world)
    assert len(world.mock.requests) == 1 + 2 + 2
    (world.folder / "ann/one.sgf").write_text("(;SZ[9];B[ee])")
    assert world.run("find", "one.sgf", "new/ogs").startswith("53 games")


def test_it_backs_off_and_tries_again(world):
    finish_games(world, 2)
    world.fail("/sgf", [429, {}, [("Retry-After", 1)]], 2)
    world.fail("page=1", [500, "<html>"])
    world.fail("username", "cut")
    assert "waiting 2 s" in fetch(world)
    assert len(files(world)) == 2
    times = [when for when, _, path, _ in world.mock.requests if "/sgf" in path]
    assert times[1] - times[0] >= 1 and times[2] - times[1] >= 2


def test_what_is_no_record_is_not_kept_and_is_tried_on_the_next_run(world):
    games = finish_games(world, 4)
    world.fail(f"{games[0].id}/sgf", [200, "<html>Sign in</html>"])
    world.fail(f"{games[1].id}/sgf", [200, "(;SZ[9];B[ee](;W[cc]"])
    world.fail(f"{games[2].id}/sgf", [403, {}])
    said = fetch(world, status=1)
    assert "1 new game" in said and "1 withheld" in said and "2 failed" in said
    assert "3 new games" in fetch(world)


def test_an_empty_page_is_passed_over_and_endless_ones_end(world):
    finish_games(world, 51)
    world.fail("page=1", [200, {"results": [], "next": "x"}])
    assert "1 new game" in fetch(world)
    world.fail("page=", [200, {"results": [], "next": "x"}], 100)
    assert "does not end" in fetch(world, status=1)


def test_failures_name_their_cause(world):
    assert 'no player called "nobody"' in fetch(world, "nobody", status=1)
    assert "0 new games of Go Seigen" in fetch(world, "Go Seigen")
    for fault, cause in (([200, "[1"], "makes no sense"), ([401, {"detail": "No\x1b."}], ": No?")):
        world.fail("username", fault)
        assert cause in fetch(world, status=1)
    world.fail("username", [200, "x" * (9 << 20)])
    assert "limit of 8 MB" in fetch(world, status=1)
    assert "a player and a folder" in world.run("online", "games", "ann", status=2)


def test_only_a_verified_server_or_loopback_is_spoken_to(world):
    assert "certificate cannot be verified" in fetch(world, status=1, SSL_CERT_FILE="")
    assert not world.mock.requests
    for url in ("http://go.invalid", "http://127.0.0.1.invalid", "http://127.0.0.1@go.invalid"):
        assert "--server" in world.run("online", "--server", url, status=2)
    plain = Mock()
    world.fail("username", [302, "", [("Location", plain.url)]])
    assert "(302)" in fetch(world, status=1)
    assert not plain.requests
    assert "0 new" in world.run("online", "games", "ann", "-o", "x", "--server", plain.url)


def test_nothing_else_touches_the_network(world):
    world.run("--plain", "--server", world.mock.url)
    assert not world.mock.requests


if __name__ == "__main__":
    run_tests(globals())
