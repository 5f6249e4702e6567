/* Studying a record: browsing, trying moves, editing, analysis, review, guessing and solving. */
#ifndef TENGEN_SESSION_STUDY_STUDY_H
#define TENGEN_SESSION_STUDY_STUDY_H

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

/* For a study that was opened only for a review: starts that, at a move unless `number` is 0.
 * False, with a warning, if there can be none. */
bool study_review_alone(Study *study, ReviewChoice choice, int number);

/* Whether ACTION_LEAVE only ends a mode of the study. */
bool study_stays_on_leaving(const Study *study);

/* Copies the line up to the current move, or to just before it if a review calls that a mistake. */
void study_copy_for_play(const Study *study, Game *copy);

#endif
