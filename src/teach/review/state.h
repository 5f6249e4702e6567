/* What a review holds. review.h fills it in, in the order that schedule.h chooses, and findings.h
 * draws conclusions from it. */
#ifndef TENGEN_TEACH_REVIEW_STATE_H
#define TENGEN_TEACH_REVIEW_STATE_H

#include "engine/rank_estimate.h"
#include "library/departure.h"
#include "teach/reasons/explainer.h"

#include <time.h>

enum { REVIEW_MOVE_LIMIT = 1000, REVIEW_NAME_SIZE = 64 };

/* How hard a move has been looked at. */
typedef enum {
    MOVE_UNCHECKED, /* its loss is only the fall in the lead */
    MOVE_CHECKED,   /* it has been compared with the best move */
    MOVE_EXPLAINED, /* more deeply, and it has any reason that could be found */
    MOVE_APPRAISED, /* it was the best, and its explanation is of the move that tempted */
} Scrutiny;

/* A fight, by the first and the last mistake of either side on the same stones. */
typedef struct {
    int began, ended; /* both 0 if a mistake stands alone */
    bool decided;     /* by the last; otherwise it was still open at the end */
} Episode;

/* The position after so many moves, and the move that led to it. */
typedef struct {
    NodeId node;
    int shown;    /* its number, as the record has it */
    uint64_t key; /* of the game's terms and its line up to here */

    float lead; /* Black's */
    bool searched;
    Point best;       /* if so: for the side to move */
    float best_merit; /* its lead over the next best, less for being obvious */

    float fall; /* of the mover's lead; it may be negative, within the error */
    Scrutiny scrutiny;
    Explanation explanation;

    int head;        /* of a mistake: the one that it is told with, which may be itself; or 0 */
    Episode episode; /* of a head */
} ReviewedMove;

/* The built-in network's view of a position, without a search. */
typedef struct {
    float lead;                    /* Black's */
    int8_t ownership[POINT_LIMIT]; /* up to OWNERSHIP_ONE for Black */
    uint8_t colors[POINT_LIMIT];
} Glance;

/* Whose analysis a review rests on. */
typedef struct {
    char name[REVIEW_NAME_SIZE]; /* of the network or the engine; empty for the built-in network */
    int cost;      /* of an evaluation, which grows with a network's strength; -1 for an engine */
    float seconds; /* that it may take on a modest processor */
} Reviewer;

typedef enum {
    TASK_NONE,
    TASK_GLANCE,
    TASK_RANKS,
    TASK_LOOK,
    TASK_CHECK,
    TASK_EXPLAIN,
    TASK_APPRAISE
} ReviewTaskKind;

typedef struct {
    ReviewTaskKind kind;
    int number; /* of the position or the move */
} ReviewTask;

/* The arrays of three are by Color. */
typedef struct {
    Game game; /* a copy of the line */
    int moves;
    ReviewedMove *reviewed; /* from 0 to `moves` */
    int read;               /* how many positions have their lead */
    Color subject;          /* whose mistakes are told; EMPTY for both */
    Color scope;            /* whose are looked for, which includes those */
    bool done;
    bool in_points; /* see analyst_counts_points */
    Reviewer reviewer;
    Rank ranks[3]; /* for which the advice is meant; RANK_NONE until that is known */
    RankEvidence evidence[3];
    float thresholds[3]; /* the fewest points that a mistake loses; more for a weaker player */
    Departures departures;

    char names[3][REVIEW_NAME_SIZE];
    time_t played;
    Color own; /* the side that the person played here; or EMPTY */

    /* The work. */
    bool growing; /* the game goes on */
    bool ranked;  /* the evidence of the ranks is in */
    bool unsaved;
    bool outranked;  /* a stronger review of the other side is stored, and must stay */
    Glance *glances; /* likewise from 0 to `moves` */
    int glanced;
    const Models *models;
    Analyst *analyst;
    ReviewTask task; /* in hand */
    Seconds hurry_at;
    Ownership glancing;
    RankEstimate *ranking;
    MoveLossJob loss_job;
    Explainer *explainer;
    float progress;
    Seconds worked, left_at; /* the time spent; when review_work last returned */
} Review;

/* The node of a move, by its number from 1. */
static inline const Node *review_move(const Review *review, int number)
{
    return &review->game.tree.nodes[review->reviewed[number].node];
}

static inline Color review_mover(const Review *review, int number)
{
    return (Color)review_move(review, number)->mover;
}

/* Whether `side`, which is EMPTY for both, includes a colour. */
static inline bool side_includes(Color side, Color color)
{
    return side == EMPTY || side == color;
}

static inline bool review_is_checked(const Review *review, int number)
{
    Scrutiny scrutiny = review->reviewed[number].scrutiny;
    return scrutiny == MOVE_CHECKED || scrutiny == MOVE_EXPLAINED;
}

/* The best that is known of what a move lost. */
static inline float review_loss(const Review *review, int number)
{
    const ReviewedMove *reviewed = &review->reviewed[number];
    return review_is_checked(review, number)      ? reviewed->explanation.loss.points
           : reviewed->scrutiny == MOVE_APPRAISED ? 0
                                                  : reviewed->fall;
}

static inline uint64_t review_key(const Review *review)
{
    return review->reviewed[review->moves].key;
}

#endif
