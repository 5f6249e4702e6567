/* A person at a session, with no terminal and a clock that stands still. */
#ifndef TENGEN_TESTS_SUPPORT_PERSON_H
#define TENGEN_TESTS_SUPPORT_PERSON_H

#include "session/games.h"
#include "session/navigation.h"
#include "session/state.h"
#include "support/clock.h"
#include "support/home.h"

int person_at_screen(void **state);
int person_at_lines(void **state);

// clang-format off
#define screen_test(name) {#name " (screen)", name, person_at_screen, home_destroy, NULL}
#define lines_test(name) {#name " (lines)", name, person_at_lines, home_destroy, NULL}
// clang-format on
#define both_faces_test(name) screen_test(name), lines_test(name)

/* Long enough for a session to look at its table again. */
#define LOOK_INTERVAL 10.0

/* From now on, the files that are opened are those of this player, in a folder of the home. */
void person_becomes(const char *player);

/* What the settings file holds, in the test's face, but with no pause before a rank's move. */
ProfileOptions person_options(void);

/* A session at its menu. */
Session *person_arrives(void);

/* A session in a new game of two at one keyboard. */
Session *person_starts_game(void);

/* Closes it, and checks that all was saved. */
void person_leaves(Session *session);

/* Each of these lets the session work until it would sleep, and returns its messages. */
const char *person_waits(Session *session, Seconds time);
const char *person_gives(Session *session, Command command);
const char *person_says(Session *session, Action action);
const char *person_presses(Session *session, Action action, const char *key);

/* `moves` is such as "d4 pass e5". */
const char *person_plays(Session *session, const char *moves);

/* Lines of the line mode. Each step of the work takes a millisecond, so jobs with a time limit end.
 * Returns all that was said. */
const char *person_types(Session *session, const char *lines);

GameStatus status_of(const Session *session);
Context screen_in_front(const Session *session);
int move_in_front(const Session *session);

/* What the face shows of the game in front: the messages, and on a screen the line under the board.
 */
const char *person_reads(const Session *session);

#endif
