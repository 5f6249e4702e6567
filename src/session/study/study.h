/* Studying a record: browsing, trying moves, editing, analysis, review, guessing and solving. */
#ifndef TENGEN_SESSION_STUDY_STUDY_H
#define TENGEN_SESSION_STUDY_STUDY_H

#include "session/study/state.h"

/* These two are for session/study/source.h. The game is taken over. */
extern const ActivityType study_type;
void study_adopt_game(Study *study, const Game *game, size_t index, const Error *warning);

/* For a study that was opened only for a review: starts that, at a move unless `number` is 0.
 * False, with a warning, if there can be none. */
bool study_review_alone(Study *study, ReviewChoice choice, int number);

/* Whether ACTION_LEAVE only ends a mode of the study. */
bool study_stays_on_leaving(const Study *study);

/* Copies the line up to the current move, or to just before it if a review calls that a mistake. */
void study_copy_for_play(const Study *study, Game *copy);

#endif
