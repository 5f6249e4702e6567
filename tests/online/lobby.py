#!/usr/bin/env python3
"""Signing in and out, and finding a game."""

import stat

from harness import run_tests, wait_until
from mock_server import Mock
from mock_site import PASSWORD, SLOW, terms_of


def stored(person):
    return [path for path in person.home.rglob("*") if path.is_file()]


def test_the_token_is_private_for_one_server_and_goes_with_signing_out(world):
    ann = world.arrives()
    ann.types("login ann\nwrong", "does not take that name and password")
    ann.types(f"login ann\n{PASSWORD}", "You are ann [6k]")
    ann.leaves()
    [token] = [path for path in stored(ann) if b"sessionid" in path.read_bytes()]
    assert stat.S_IMODE(token.stat().st_mode) == 0o600
    assert not any(b"horse" in path.read_bytes() for path in stored(ann))
    assert "horse" not in ann.said

    other = Mock(world.certificate)
    assert "You are a guest" in world.run("online", "--plain", "--server", other.url)
    assert not any("sessionid" in headers for *_, headers in other.requests)

    ann = world.arrives()
    ann.hears("You are ann [6k]")
    ann.types("logout", "You are a guest")
    assert not token.exists() and not world.site.sessions


def test_a_session_that_has_ended_is_noticed(world):
    ann = world.signs_in()
    world.site.sessions.clear()
    ann.types("offer", "No challenge", "Your sign-in has ended", "You are a guest")
    ann.types("offer", "Sign in first")


def test_a_server_that_is_down_is_tried_again(world):
    world.fail("config", [500, "<html>"])
    ann = world.arrives()
    ann.hears("has a fault (500). Trying again.", "You are a guest")


def test_a_password_is_not_taken_for_a_command_while_there_is_no_link(world):
    world.fail("config", [500, "<html>"], 9)
    ann = world.arrives()
    ann.types(f"login ann\n{PASSWORD}", "there is no link")
    ann.leaves()
    assert "correct" not in ann.said


def test_after_429_nothing_is_asked_for_a_while(world):
    ann = world.signs_in()
    world.fail("POST", [429, {}])
    ann.types("offer", "asks for a pause")
    count = len(world.mock.requests)
    ann.types("offer", "Try again in")
    assert len(world.mock.requests) == count


def test_games_to_move_in_come_first_and_strange_ones_are_named(world):
    world.site.start("ann", "bob", terms_of(size=19, height=13))
    world.site.start("bob", "ann")
    world.site.start("ann", "Go Seigen", terms_of(SLOW, 13))
    ann = world.signs_in()
    ann.hears("1: Your turn, Go Seigen [2d]: 13x13, Japanese, 3d+1d", "2: Waiting, bob [5k]")
    ann.hears("3: Not here, bob [5k]: 19x13")
    ann.types("3", "cannot show an oblong board")


def test_what_cannot_be_shown_or_is_for_other_ranks_is_never_accepted(world):
    world.site.challenge("bob", min_ranking=30)
    for strange in ({"rengo": True}, {"height": 13}, {"width": 25, "height": 25}):
        world.site.challenge("bob", terms=terms_of(**strange))
    ann = world.signs_in()
    ann.types("challenges\n1", "for other ranks")
    for number, name in ((2, "rengo"), (3, "an oblong board"), (4, "a board over 19x19")):
        ann.types(str(number), f"Not accepted: tengen cannot show {name}.")
    assert not world.site.games


def test_a_number_means_the_challenge_that_was_listed(world):
    first = world.site.challenge("bob")
    world.site.challenge("Go Seigen", terms=terms_of(size=13))
    ann = world.signs_in()
    ann.types("challenges", "2: Open, Go Seigen")
    with world.lock:
        world.site.remove(first, "delete")
        world.site.challenge("bob", "ann")
    ann.hears("A challenge from bob")
    ann.types("1", "no longer open")
    ann.types("2", "13x13", "You are White.")


def test_a_challenge_is_declined_withdrawn_and_accepted(world):
    ann, bob = world.signs_in(), world.signs_in("bob")
    ann.types("challenge nobody", "no player called nobody")
    ann.types("challenge bob 13 10m+25/5m h3 white ranked", "You have challenged bob")
    bob.hears("from ann [6k]: 13x13, Chinese, 10m+25/5m, handicap 3, ranked; you have Black.")
    bob.types("mine\ndecline 1", "You have declined")
    ann.hears("bob has declined.")
    ann.types("challenge Go Seigen 9 3d+1d\nmine\nwithdraw 1", "You have withdrawn")
    assert not world.site.challenges
    ann.types("challenge bob")
    bob.hears("A challenge from ann")
    bob.types("mine\naccept 1", "You are White.")
    ann.hears("You are Black.")


def test_an_open_challenge_is_kept_alive_until_it_is_taken(world):
    ann = world.signs_in()
    ann.types("offer 9 5m+10s", "You have challenged anyone")
    [challenge] = world.site.challenges.values()
    wait_until(lambda: challenge["kept"] >= 2)
    ann.types("automatch", "waiting for a live game already")
    ann.types("leave", "That ends your wait")
    world.signs_in("bob").types("challenges\n1", "You are White.")
    ann.hears("time 5m+10s", "You are Black.")


def test_a_challenge_to_a_bot_is_kept_alive_at_any_speed(world):
    world.site.users["bob"]["ui_class"] = "bot"
    world.signs_in().types("challenge bob 3d+1d", "You have challenged bob")
    [challenge] = world.site.challenges.values()
    wait_until(lambda: challenge["kept"] >= 1)


def test_automatch_pairs_two_and_is_withdrawn_on_leaving(world):
    ann, bob = world.signs_in(), world.signs_in("bob")
    ann.types("automatch 13 blitz\nhome\nhome", "Looking for an opponent")
    wait_until(lambda: world.sent("automatch/cancel"))
    assert not world.site.seeking
    bob.types("automatch 9", "Looking")
    wait_until(lambda: world.site.seeking)
    world.arrives().types("automatch 9x9", "You are White.")
    bob.hears("You are Black.")


def test_a_search_from_a_browser_is_listed_and_left_alone(world):
    ann = world.signs_in()
    option = {"size": "9x9", "speed": "blitz"}
    with world.lock:
        entry = {"uuid": "elsewhere", "size_speed_options": [option]}
        world.site.tell(world.site.users["ann"], "automatch/entry", entry)
        world.site.challenge("bob", "ann")
    ann.hears("A challenge from bob")
    ann.types("mine", "Seeking, anyone: 9x9, blitz")
    ann.leaves()
    assert not world.sent("automatch/cancel")


def test_the_reason_for_a_refusal_is_found_in_each_of_its_forms(world):
    ann = world.arrives()
    world.fail("login", [403, {"error_code": "banned"}])
    ann.types(f"login ann\n{PASSWORD}", "suspended")
    ann.types(f"login ann\n{PASSWORD}", "You are ann")
    ann.types("offer 7 ranked", "A ranked game is on 9x9")
    bodies = [{"game_error": "Too fast"}, {"error": ["Too fast"]}, [{"detail": "Too fast"}]]
    for body in [*bodies, {"error": True, "detail": "", "message": "Too fast"}]:
        world.fail("POST", [400, body])
        ann.types("offer", "No challenge: Too fast.")


def test_a_game_that_ended_meanwhile_is_saved(world):
    game = world.site.start("ann", "bob", terms_of(SLOW))
    game.play(0, "ee")
    world.signs_in().leaves()
    game.finish(1, "Timeout")
    ann = world.arrives()
    ann.hears("Your game against bob is over. You have lost.")
    assert "RE[W+T]" in ann.saved_game()


if __name__ == "__main__":
    run_tests(globals())
