/* Going over a review of a study's line, while it is still being made and after. */
#ifndef TENGEN_SESSION_STUDY_REVIEWING_H
#define TENGEN_SESSION_STUDY_REVIEWING_H

#include "session/study/state.h"

/* Reviews the line that stepping on would follow. What is stored of it is taken up. */
bool reviewing_start(Study *study, ReviewChoice choice, Error *error);

/* Stores what there is of it. */
void reviewing_end(Study *study);

/* Goes back to the reviewed line, at the last move that the current one shares with it. */
void reviewing_return(Study *study);

/* The number of the review's move that is on the board, or -1. */
int reviewing_number(const Study *study);

bool reviewing_is_at_mistake(const Study *study);
bool reviewing_is_at_best_move(const Study *study);

/* Those that are listed, and how many more there are. */
MoveNumbers reviewing_mistakes(const Study *study);
int reviewing_count_unlisted(const Study *study);

/* False if the command is not about the review. */
bool reviewing_handle(Study *study, Command command);

static inline bool reviewing_has_work(const Study *study)
{
    return study->review && !study->review->review.done && !study->review->stopped;
}

void reviewing_work(Study *study, Seconds until);

/* Copies the game, with the review's comments and variations. */
void reviewing_copy_annotated(const Study *study, Game *copy);

#endif
