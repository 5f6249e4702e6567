/* The job of reviewing a game. It analyses every position once, for the lead, looks hard at the
 * moves that seemed to lose most, and explains the mistakes. What it has found may be used at any
 * time. */
#ifndef TENGEN_TEACH_REVIEW_H
#define TENGEN_TEACH_REVIEW_H

#include "base/clock.h"
#include "engine/models.h"
#include "engine/rank_estimate.h"
#include "teach/explainer.h"

enum { REVIEW_MOVE_LIMIT = 1000 };

#define SMALLEST_MISTAKE 2.0F /* points; below this the errors of the search prevail */

enum { MOST_NAMED_MISSES = 4 };

/* Misses of one chance. */
typedef struct {
    int count;
    bool by_both;                  /* sides */
    int others[MOST_NAMED_MISSES]; /* the costliest but the worst, in order, as the record numbers
                                      them */
} Run;

/* The position after so many moves, and the move that led to it. */
typedef struct {
    NodeId node;
    int shown;  /* its number, as the record has it */
    float lead; /* Black's */
    MoveLoss move_loss;
    bool rechecked;
    /* If it was the best: the points by which it beats the next, the less the more obvious it is.
     */
    float merit;

    /* Once the review is done. */
    bool repeats;      /* another move stands for this mistake */
    Run run;           /* for which this one stands */
    Reason reason;     /* of a mistake */
    float findability; /* likewise; see Explainer */
    Tactic tactic;     /* of one of the best moves */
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
    float previous_gap; /* to the second best move */
    int rechecking;     /* the move being looked at again, or 0 */
    int rechecks, recheck_limit;
    MoveLossJob loss_job;
    Explainer *explainer;
    int explaining; /* the move in hand, or 0 before that stage */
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

/* Whether a move is the subject's. */
static inline bool review_concerns(const Review *review, int number)
{
    return review->subject == EMPTY || review_move(review, number)->mover == review->subject;
}

/* False while it is not known, and if it cannot be told. */
bool review_guess_rank(const Review *review, Color color, RankGuess *guess);

/* Puts the review's own game before a move, and returns whose it is. One past the last move is the
 * end. */
Color review_go_before(Review *review, int number);

#endif
