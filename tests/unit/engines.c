/* Other engines that misbehave are given up, with the cause. */
#include "support/clock.h"
#include "support/testing.h"

#include "play/analyst.h"
#include "play/gtp_client.h"

#include <poll.h>

/* A shell script that says true to everything, but does this for a command that matches. */
#define ENGINE(pattern, action)                                                                    \
    "while read -r line; do case $line in " pattern ") echo =; " action ";; "                      \
    "*) printf '= true\\n\\n';; esac; done"

static void await_output(const GtpLink *link)
{
    assert_int_equal(poll(&(struct pollfd){link->fd, POLLIN, 0}, 1, 60000), 1);
}

TEST(a_flood_inside_a_reply_ends_the_engine)
{
    Match match;
    Setup setup = setup_default();
    GtpLink link = {0};
    Decision decision;
    Error error;
    assert_true(setup_set(&setup, SETUP_ENGINE, ENGINE("genmove*", "exec yes"), &error));
    match_start(&match, &setup, &(Rng){1});
    assert_true(gtp_client_ask(&link, &match, &error));
    while (gtp_client_poll(&link, &match.game.board, &decision, &error) == GTP_CLIENT_WAITING)
        await_output(&link);
    assert_contains(error.text, "writes without end");
    match_free(&match);
}

static void ask(Analyst *analyst, const char *command)
{
    Game game;
    game_init(&game, 5, rules_of(RULES_CHINESE), 0);
    analyst_init_engine(analyst, command);
    analyst_start(analyst, &game, BLACK, NO_POINT, 100);
    game_free(&game);
}

/* Each line that it sends takes a second. */
static void hear_line(Analyst *analyst)
{
    while (analyst_step(analyst) != ANALYST_WORKING && analyst->state != ANALYST_FAILED)
        if (!analyst->link.fresh)
            await_output(&analyst->link);
    clock_advance(1);
}

TEST(junk_in_place_of_an_analysis_ends_the_engine)
{
    Analyst analyst;
    ask(&analyst, ENGINE("kata-analyze*", "exec yes info junk"));
    for (int lines = 0; analyst.state != ANALYST_FAILED; lines++) {
        assert_true(lines < 50);
        hear_line(&analyst);
    }
    assert_contains(analyst.error.text, "cannot be read");
    analyst_free(&analyst);
}

TEST(an_analysis_that_never_grows_ends_the_engine)
{
    Analyst analyst;
    ask(&analyst, ENGINE("kata-analyze*", "exec yes info move C3 visits 1"));
    for (int lines = 0; analyst.state != ANALYST_FAILED; lines++) {
        assert_true(lines < 50);
        hear_line(&analyst);
    }
    assert_contains(analyst.error.text, "does not advance");
    analyst_free(&analyst);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_inside_a_reply_ends_the_engine),
        cmocka_unit_test(junk_in_place_of_an_analysis_ends_the_engine),
        cmocka_unit_test(an_analysis_that_never_grows_ends_the_engine),
    };
    clock_freeze();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
