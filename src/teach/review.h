/* The job of reviewing a game. It analyses every position once, for the lead, and then looks hard
 * at the moves that seemed to lose most. What it has found may be used at any time. */
#ifndef TENGEN_TEACH_REVIEW_H
#define TENGEN_TEACH_REVIEW_H

#include "base/clock.h"
#include "engine/models.h"
#include "engine/rank_estimate.h"
#include "teach/move_loss.h"

enum { REVIEW_MOVE_LIMIT = 1000 };

/* The position after so many moves, and the move that led to it. */
typedef struct {
    NodeId node;
    int shown;  /* its number, as the record has it */
    float lead; /* Black's */
    MoveLoss move_loss;
    bool rechecked;
} ReviewedMove;

typedef struct {
    Game game; /* a copy of the line */
    int moves;
    ReviewedMove *reviewed; /* from 0 to `moves` */
    int read;               /* the positions that have their lead */
    Color subject;          /* whose mistakes count; EMPTY for both */
    float threshold;        /* the fewest points that a mistake loses; it may fall at the end */
    RankEstimate *ranks;    /* it is made first */
    bool in_points;         /* see analyst_counts_points */
    bool done;

    Analyst *analyst;
    bool asked; /* the analyst has the request in hand */
    Candidate previous;
    int rechecking; /* the move being looked at again, or 0 */
    int rechecks, recheck_limit;
    MoveLossJob loss_job;
    Seconds worked, left_at;
} Review;

/* Reviews the line to the game's current node. It borrows the analyst. On failure there is no
 * review to free. */
bool review_start(Review *review, const Models *models, Analyst *analyst, const Game *game,
                  Color subject, Error *error);
void review_free(Review *review);

/* Works until it is done, which it returns, or the clock passes `until`, or the analyst waits or
 * has failed. */
bool review_work(Review *review, Seconds until);

/* Lets go of the analyst until the next review_work. */
void review_pause(Review *review);

/* From 0 to 1. */
double review_progress(const Review *review);

/* The node of a move, by its number from 1. */
static inline const Node *review_move(const Review *review, int number)
{
    return &review->game.tree.nodes[review->reviewed[number].node];
}

bool review_is_mistake(const Review *review, int number);

/* Fills in the numbers of the worst mistakes, worst first, and returns how many. */
int review_mistakes(const Review *review, int *numbers, int limit);

/* False while it is not known, and if it cannot be told. */
bool review_guess_rank(const Review *review, Color color, RankGuess *guess);

/* Adds "Black D4 loses 7.5 points; better is E5." */
void review_describe(const Review *review, int number, Text *text);

/* Adds whole lines: the mistakes, worst first, and the ranks. */
void review_report(const Review *review, Text *text);

/* Writes comments and variations into the game that was reviewed, along its current line. */
void review_annotate(const Review *review, Game *game);

#endif
