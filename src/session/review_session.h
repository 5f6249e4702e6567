/* Going over a review of a study's line, while it is still being made and after. */
#ifndef TENGEN_SESSION_REVIEW_SESSION_H
#define TENGEN_SESSION_REVIEW_SESSION_H

#include "record/notes.h"
#include "session/study.h"

/* What the board shows: the game, the better line, or what the mistake allows. */
typedef enum { SHOWING_GAME, SHOWING_BETTER, SHOWING_REFUTATION } Showing;

typedef struct {
    Activity activity;
    Review review;
    bool stopped;
    int number; /* of the move in hand */
    Showing showing;

    Study *study;
    bool owns_study;
    Game game;
    Variation line; /* on the board, unless it shows the game */
    bool browsed;   /* so the end of the review leaves the board as it is */
} ReviewSession;

/* The study must outlast it. `subject` is whose mistakes count; EMPTY for both. Both give NULL on
 * failure. */
ReviewSession *review_session_open(Study *study, Color subject, Error *error);
ReviewSession *review_session_open_match(Profile *profile, const Match *match, Color subject,
                                         Error *error);

/* Whether COMMAND_SHOW_LINE has anything to show. */
bool review_session_has_lines(const ReviewSession *session);

/* Copies the line up to the move in hand, or to just before it if that is a mistake. */
void review_session_copy_retry(const ReviewSession *session, Game *copy);

void review_session_labels(const ReviewSession *session, Label labels[POINT_LIMIT]);

/* Adds what the board shows, and what to press next. */
void review_session_prompt(const ReviewSession *session, Text *text);

#endif
