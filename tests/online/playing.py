#!/usr/bin/env python3
"""Games on the server, over a good link and a bad one."""

import struct

from harness import run_tests, wait_until
from mock_server import CLOSE
from mock_site import SLOW, terms_of


def test_two_people_play_a_whole_game(world):
    game = world.site.start("ann", "bob", terms_of(size=5))
    ann, bob = world.signs_in(), world.signs_in("bob")
    ann.types("1", "your turn")
    bob.types("1", "You are White.")
    bob.types("c3", "It is Black's turn.")
    for black, white in ((f"c{row}", f"d{row}") for row in range(1, 6)):
        ann.types(black, f"{black.upper()} was received.")
        bob.hears("your turn")
        bob.types(white)
        ann.hears(f"White plays {white.upper()}.", "your turn")
    ann.types("pass")
    bob.hears("Black passes.", "your turn")
    bob.types("a3\nsay oops] \\ {quit}")
    ann.hears("bob: oops] \\ {quit}")
    ann.types("pass", "Your pass was received.")
    bob.hears("your turn")
    bob.types("pass\nundo", "the game goes on")
    ann.hears("the game goes on")
    ann.types("pass")
    bob.hears("your turn")
    bob.types("pass\ncount", "White accepts the count.")
    ann.hears("White accepts the count.")
    ann.types("dead a3\ncount", "Black accepts the count.")
    assert game.phase == "stone removal"
    bob.hears("Now marked dead: the white stone at A3.", "Black accepts the count.")
    assert "Now marked" not in ann.said
    bob.types("count", "White wins by 0.5.")
    ann.hears("White wins by 0.5.")
    for part in ("RE[W+0.5]", "PB[ann]", "WR[5k]", "bob: oops\\] \\\\ {quit}", f"/game/{game.id}]"):
        assert part in ann.saved_game() and part in bob.saved_game()
    ann.types("games", "you lost, W+0.5")
    ann.types("review 1", "Move")


def test_a_rematch_is_a_challenge_and_another_live_game_is_kept_in_mind(world):
    ann, game = world.plays(terms_of(size=13))
    ann.types("rematch", "when the game is over")
    with world.lock:
        game.finish(1, "Timeout")
    ann.hears("run out of time")
    ann.types("status", "0:00")
    ann.types("rematch", "You have challenged bob [5k]: 13x13, Japanese, 10m+5x30s")
    with world.lock:
        [challenge] = world.site.challenges.values()
        world.site.accept(challenge, world.site.users["bob"])
    ann.hears("Your game has begun.")
    wait_until(lambda: "live game against bob" in ann.types("status", "for the lobby"))
    ann.types("leave", "You are White.")


def test_the_servers_count_is_the_result(world):
    ann, game = world.plays()
    ann.types("e5", "received")
    with world.lock:
        game.finish(0, "3.5 points")
    ann.hears("Black wins by 3.5, by the server's count.")
    ann.types("games", "you won, B+3.5")


def test_other_endings(world):
    for outcome, words in (
        ("Disconnection", "White wins. The server's reason: Disconnection."),
        ("Cancellation", "No result"),
        ("Timeout", "Black has run out of time."),
    ):
        game = world.site.start("ann", "bob")
        ann = world.arrives() if world.people else world.signs_in()
        ann.types("1\ne5", "received")
        with world.lock:
            game.finish(1, outcome)
        ann.hears(words)
        ann.leaves()
    world.arrives().types("games", "you lost, W+F")


def test_a_free_handicap_is_placed_and_saved_as_one(world):
    ann, game = world.plays(terms_of(rules="chinese", handicap=3))
    ann.types("pass", "Place the handicap stones")
    ann.types("c3\ng7", "1 more handicap stone")
    ann.types("c7", "White to play.")
    world.bob(game, "move", move="gg")
    ann.hears("White plays G3.")
    with world.lock:
        game.finish(1, "Resignation")
    ann.hears("Black resigns.")
    assert all(part in ann.saved_game() for part in ("HA[3]", "AB[", ";W[gg]"))
    assert ";B[" not in ann.saved_game()


def test_only_a_young_game_outside_competitions_is_cancelled(world):
    for rounds, more, outcome, words in (
        (2, {}, "Cancellation", "No result"),
        (3, {}, "Resignation", "Black resigns."),
        (0, {"ladder_id": 7}, "Resignation", "Black resigns."),
    ):
        game = world.site.start("ann", "bob", {**terms_of(rules="japanese"), **more})
        ann = world.arrives() if world.people else world.signs_in()
        ann.types("1", "your turn")
        for column in "abc"[:rounds]:
            ann.types(f"{column}2", "received")
            world.bob(game, "move", move=f"{column}b")
            ann.hears("your turn")
        ann.types("resign", words)
        assert game.result["outcome"] == outcome
        ann.leaves()


def test_a_pass_among_handicap_stones_is_skipped(world):
    game = world.site.start("ann", "bob", terms_of(rules="chinese", handicap=2))
    game.moves = [[2, 6, 0], [-1, -1, 0], [6, 2, 0]]
    said = world.signs_in().types("1", "White to play.")
    assert "Black at" in said and "C3" in said and "G7" in said and "White at" not in said


def test_a_game_that_was_annulled_meanwhile_has_no_result(world):
    ann, game = world.plays()
    ann.types("e5", "received")
    ann.leaves()
    with world.lock:
        game.annulled = True
        game.finish(0, "Timeout")
    ann = world.arrives()
    ann.hears("Your game against bob is over.")
    assert "RE[Void]" in ann.saved_game()


def test_a_game_that_is_annulled_as_it_ends_has_no_result(world):
    ann, game = world.plays()
    ann.types("e5", "received")
    with world.lock:
        game.finish(0, "Timeout")
    ann.hears("Black wins")
    with world.lock:
        note = {"type": "gameEnded", "game_id": game.id, "annulled": True}
        world.site.tell(game.players[0], "notification", note)
    ann.hears("the game was annulled")
    assert "RE[Void]" in ann.saved_game()


def test_the_server_is_told_a_players_latency(world):
    world.plays()
    world.site.links[0].cut()
    wait_until(lambda: world.sent("game/latency"))


def test_nonsense_does_not_close_a_game_and_the_servers_words_are_shown(world):
    world.fail("< game/.*/gamedata", "nonsense")
    ann, game = world.plays()
    with world.lock:
        game.send(game, "message", "A moderator is watching")
    ann.hears("The server says: A moderator is watching.")


def test_with_a_fixed_handicap_white_begins(world):
    ann, game = world.plays(terms_of(handicap=2))
    ann.hears("Black at", "White to play.")
    world.bob(game, "move", move="ee")
    ann.hears("White plays E5.", "your turn")


def test_undo_is_by_consent(world):
    ann, game = world.plays()
    ann.types("e5\nundo", "Black asks")
    world.bob(game, "undo/cancel")
    ann.hears("The undo is declined")
    world.bob(game, "move", move="cc")
    ann.hears("your turn")
    ann.types("undo", "Black asks to take back 2 moves.")
    world.fail("undo_accepted", "repeat")
    world.bob(game, "undo/accept")
    ann.hears("The undo is granted.")
    ann.types("d4", "received")
    world.bob(game, "move", move="cc")
    world.bob(game, "undo/request")
    ann.hears("to grant the undo")
    ann.types("yes", "taken back to move 1")
    assert len(game.moves) == 1


def test_every_clock_is_read(world):
    clocks = {
        "fischer": ({"initial_time": 300, "time_increment": 5, "max_time": 600}, "5:00 on"),
        "byoyomi": ({"main_time": 0, "period_time": 30, "periods": 3}, "0:30 (3 left)"),
        "canadian": ({"main_time": 0, "period_time": 300, "stones_per_period": 25}, "5:00 for 25"),
        "absolute": ({"total_time": 3600}, "1:00:00"),
        "simple": ({"per_move": 45}, "0:45 (1 left)"),
        "none": ({}, "White has captured no stones."),
    }
    for system, (control, _) in clocks.items():
        world.site.start("ann", "bob", terms_of({"system": system, "speed": "live", **control}))
    ann = world.signs_in()
    for number, (_, reading) in enumerate(reversed(clocks.values()), 1):
        ann.types(f"{number}\nstatus\nleave\nleave", reading, "first move is due")


def test_a_pause_stops_the_clock_and_the_end_of_it_is_admitted(world):
    ann, game = world.plays(terms_of({"system": "absolute", "speed": "live", "total_time": 600}))
    ann.types("e5\npause", "The game is paused.")
    ann.types("resume", "The clocks run again.")
    assert not world.sent("game/timed_out")
    game.times[0]["thinking_time"] = 0.5
    world.bob(game, "move", move="cc")
    ann.hears("Black has run out of time.")


def test_a_correspondence_move_is_confirmed(world):
    ann, _ = world.plays(terms_of(SLOW))
    ann.types("e5", "E5 is not sent yet.")
    ann.types("no\npass", "Your pass is not sent yet.")
    ann.types("d4", "D4 is not sent yet.")
    assert not world.sent("game/move")
    ann.types("yes", "D4 was received.")
    assert [move["move"] for move in world.sent("game/move")] == ["df"]


AIDS = "hint|estimate|what-if a1|coach on|review|replay|save x.sgf|replace x.svg|together|(;B[aa])"


def check_that_nothing_helps(person, words_of_turn):
    said = person.types(AIDS.replace("|", "\n") + "\nback\nanalyse\nsearch\nsolve a1\nsgf", "sgf")
    assert said.count("allows no help") == 5
    assert said.count("when the game is over") == 2 and said.count("Not saved") == 2
    assert "cannot be opened during this game" in said
    assert not list(person.home.rglob("*.s[gv][fg]"))
    person.types("end", words_of_turn)


def test_nothing_helps_a_player_or_a_watcher_until_the_game_is_over(world):
    for name in ("ann", "guest"):
        settings = world.folder / name / ".config/tengen/tengen.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text("coach = on\nterritory = on\nliberties = on\n")
    ann, game = world.plays()
    guest = world.arrives("guest")
    guest.types("1", "You are watching.")
    ann.types("a2", "received")
    world.bob(game, "move", move="ai")
    with world.lock:
        game.say(world.site.users["Go Seigen"], "take it at B1", "spectator")
    guest.hears("take it at B1")
    ann.hears("your turn")
    check_that_nothing_helps(ann, "your turn")
    check_that_nothing_helps(guest, "Black to play.")
    for person in (ann, guest):
        assert "libert" not in person.types("look a1\nchain a1", "A white chain of one stone: A1.")
    assert "tari" not in ann.said + guest.said and "take it" not in ann.said
    guest.types("say hi", "Sign in first")
    guest.types("b1", "You are watching")
    world.bob(game, "resign")
    guest.hears("White resigns.")
    guest.types("replay\nlast\nestimate", "leads by")


def test_the_count_does_not_say_where_a_border_is_open(world):
    game = world.site.start("ann", "bob")
    for row in "abcdefghi":
        game.play(0, ".." if row == "f" else f"c{row}")
        game.play(1, f"g{row}")
    game.play(0, "..")
    game.play(1, "..")
    said = world.signs_in().types("1", "As marked")
    assert "Some areas touch living stones" in said and "C4" not in said.split("Dead")[1]


def test_a_move_that_the_link_loses_is_told_and_never_sent_again(world):
    ann, game = world.plays()
    world.fail("> game/move", "cut")
    ann.types("e5", "E5 was not received", "your turn")
    assert len(world.sent("game/move")) == 1 and not game.moves
    ann.types("d4", "D4 was received.")


def test_a_move_whose_answer_the_link_loses_is_found_again(world):
    ann, game = world.plays()
    world.fail("< game/.*/move", "cut")
    said = ann.types("e5", "may not have been received", "E5 was received.")
    assert "not received" not in said
    assert len(world.sent("game/move")) == len(game.moves) == 1


def test_a_move_that_the_server_ignores_or_refuses_is_told(world):
    ann, _ = world.plays()
    world.fail("> game/move", "refuse")
    ann.types("e5", "E5 was refused: Refused?[2J.")
    world.fail("> game/move", "drop")
    ann.types("e5", "E5 was not received")
    assert len(world.sent("game/move")) == 2


def test_repeated_late_reordered_and_senseless_events_end_in_the_servers_state(world):
    game = world.site.start("ann", "bob")
    guest = world.arrives("guest")
    guest.types("1", "You are watching.")
    faults = ["repeat", "nonsense", "reorder", None, 0.2, "drop", None, "cut", None]
    for column, fault in enumerate(faults):
        with world.lock:
            world.fail("< game/.*/move", fault)
            game.play(game.mover(), chr(97 + column) + "e")
        if fault not in ("reorder", "drop"):
            guest.hears(f"plays {'ABCDEFGHJ'[column]}5.")
    assert guest.said.count(" plays ") == len(faults)


def test_a_state_that_makes_no_sense_changes_nothing(world):
    ann, game = world.plays()
    ann.types("e5", "received")
    with world.lock:
        for change in ({"moves": [[1, 1], [1, 1]]}, {"width": 19, "height": 19}, {"moves": 3}):
            game.send(game, "gamedata", {**game.data(), **change})
        world.site.links[0].queue(b"[" * (3 << 20))
    ann.hears("The link to the server is back.")
    ann.types("stones", "Black at E5.")


def test_a_link_that_the_server_ends_for_good_is_not_tried_again(world):
    ann, _ = world.plays()
    world.site.links[0].queue(struct.pack("!H", 1014), CLOSE)
    ann.hears("The link to the server is lost.")
    wait_until(lambda: not world.site.links)
    ann.types("e5", "Not sent: there is no link")
    ann.types("status", "Leave, and come back later.")


if __name__ == "__main__":
    run_tests(globals())
