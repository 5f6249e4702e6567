/* Opens a study: of a record, a game that was played, an empty board, a game that a search has
 * found, or the board at a table. */
#ifndef TENGEN_SESSION_STUDY_SOURCE_H
#define TENGEN_SESSION_STUDY_SOURCE_H

#include "session/study/state.h"

/* Each gives NULL on failure. */

/* Borrows the record, which has to outlast it, and changes it if another game is turned to. */
Study *study_open_game(Profile *profile, Record *record, size_t index, Error *error);

/* Takes the record over. */
Study *study_open_record(Profile *profile, const Record *record, size_t index, Error *error);

/* Frees the text. */
Study *study_open_text(Profile *profile, const char *name, Text *sgf, Error *error);

Study *study_open_match(Profile *profile, const Match *match, Error *error);

/* An empty board, ready for editing, which is to be saved as `path` unless that is NULL. */
Study *study_open_empty(Profile *profile, int size, const char *path);

/* An empty board with the book of openings, or a search. */
Study *study_open_explorer(Profile *profile, int size, ExplorerKind kind);

/* Borrows the record. It is at the move of the hit, and turned to match the pattern. */
Study *study_open_hit(Profile *profile, Record *record, const Hit *hit, const Pattern *pattern,
                      Error *error);

/* Joins the shared study of that name, or opens one of `game` unless that is NULL. See
 * table/room.h for `about`. */
Study *study_open_together(Profile *profile, const char *name, const Game *game, uint64_t about,
                           Error *error);

#endif
