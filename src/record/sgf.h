/* One game to and from SGF text in UTF-8. */
#ifndef TENGEN_RECORD_SGF_H
#define TENGEN_RECORD_SGF_H

#include "rules/game.h"

enum {
    SGF_BYTE_LIMIT = 128 << 20,
    SGF_DEPTH_LIMIT = 2000000, /* nodes in a line, and nested variations */
    SGF_NODE_LIMIT = 32000000, /* in a game */
    SGF_VALUE_LIMIT = 1000000, /* in a node */
};

/* Reads the game that `text` starts with, on this line of its file, and leaves it at its root. A
 * game that is usable but flawed sets `warning`. On failure there is no game to free. */
bool sgf_read(Game *game, const char *text, int line, Error *warning, Error *error);

/* Whether sgf_read leaves out nothing that the text says. */
bool sgf_is_read_whole(const char *text);

/* Whether the text starts as sgf_write's does. */
bool sgf_is_ours(const char *text);

/* Adds the whole tree as FF[4]. */
void sgf_write(const Game *game, Text *text);

#endif
