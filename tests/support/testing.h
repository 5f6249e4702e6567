/* cmocka, and the shorthands that let a test read as a diagram and a claim. */
#ifndef TENGEN_SUPPORT_TESTING_H
#define TENGEN_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* base/error.h has a `fail` of its own. */
#undef fail
#undef fail_msg
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#include "base/memory.h"
#include "engine/models.h"
#include "rules/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool expected, const char *file, int line);

/* The point of this name. */
Point at(const char *name);

/* See rules/diagram.h. `dead` may be NULL. */
Board board_of(const char *diagram, Color to_move, PointSet *dead);
void game_of(Game *game, const char *diagram, Color to_move, RuleSet rules);

/* A 9x9 diagram in which whoever plays B1 decides the corner. */
extern const char corner_at_stake[];

/* Plays legal moves such as "d4 pass e5", each for the side to move. */
void play_moves(Game *game, const char *moves);

/* A Text that borrows a string. */
Text text_of(const char *string);

const Models *models(void);

#endif
