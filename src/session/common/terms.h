/* The terms of a game as they are typed after new or table, in any order. */
#ifndef TENGEN_SESSION_COMMON_TERMS_H
#define TENGEN_SESSION_COMMON_TERMS_H

#include "storage/settings.h"

/* Against the computer 3d is a level, and at a table it is three days. */
typedef enum { TERMS_OF_GAME, TERMS_OF_TABLE } Terms;

/* Each word is a size, level, colour, rule set, clock, handicap such as h3, or engine. */
bool terms_take(const Settings *settings, Setup *setup, Terms terms, const char *words, Error *why);

#endif
