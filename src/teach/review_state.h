/* What a review holds. teach/review.h fills it in, and teach/findings.h draws conclusions from it.
 */
#ifndef TENGEN_TEACH_REVIEW_STATE_H
#define TENGEN_TEACH_REVIEW_STATE_H

#include "base/clock.h"
#include "engine/rank_estimate.h"
#include "teach/explainer.h"

enum { REVIEW_MOVE_LIMIT = 1000, MOST_NAMED_MISSES = 4 };

#define SMALLEST_MISTAKE 2.0F /* points; a smaller loss is within the search's error */

/* Mistakes that all miss the same chance. The costliest is listed, and the rest are its repeats. */
typedef struct {
    int count;                     /* with the listed one */
    bool by_both;                  /* both sides missed it */
    int others[MOST_NAMED_MISSES]; /* the shown numbers of the costliest repeats, in order */
} RepeatedMiss;

/* The position after so many moves, and the move that led to it. */
typedef struct {
    NodeId node;
    int shown;  /* its number, as the record has it */
    float lead; /* Black's */
    MoveLoss move_loss;
    bool rechecked;
    /* 0 unless the best move was played. Then it is that move's lead over the second best, times
     * one less its prior, so that an obvious move earns little. */
    float merit;

    /* Once the review is done. */
    bool repeats;        /* it is not listed, as it is among another move's `misses` */
    RepeatedMiss misses; /* of a listed mistake */
    Reason reason;       /* likewise */
    float findability;   /* likewise; see Explainer */
    Tactic tactic;       /* of one of the best moves */
} ReviewedMove;

typedef struct {
    Game game; /* a copy of the line */
    int moves;
    ReviewedMove *reviewed; /* from 0 to `moves` */
    int read;               /* how many positions have their lead */
    Color subject;          /* whose mistakes count; EMPTY for both */
    float threshold;        /* the fewest points that a mistake loses; it may fall at the end */
    RankEstimate *ranks;    /* finished before any position is analysed */
    bool in_points;         /* see analyst_counts_points */
    bool brief;             /* see review_make_brief */
    bool done;

    int pace; /* see analysis_pace */
    Analyst *analyst;
    bool asked;         /* the analyst has been given the current request */
    Candidate previous; /* the best move in the position before */
    float previous_gap; /* its lead over the second best */
    int rechecking;     /* the move being looked at again, or 0 */
    int rechecks, recheck_limit;
    MoveLossJob loss_job;
    Explainer *explainer;
    int explaining;          /* the move being explained, or 0 before that stage */
    Seconds worked, left_at; /* the time spent; when review_work last returned */
} Review;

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

#endif
