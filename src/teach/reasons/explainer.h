/* The job of explaining one move: what it loses, against which move, and why.
 *
 * Among the moves that are about as good as the best, it names the one that a player of the rank
 * would think of. If it finds no reason, it searches once more, and deeper. */
#ifndef TENGEN_TEACH_REASONS_EXPLAINER_H
#define TENGEN_TEACH_REASONS_EXPLAINER_H

#include "engine/models.h"
#include "engine/net/human.h"
#include "teach/reasons/diagnosis.h"

#define NOTABLE_LOSS 1.5F /* points; a move that loses less is as good as any */

enum { USUAL_RANK = KYU(20) }; /* for a player of whom nothing is known */

typedef struct {
    MoveLoss loss;
    Reason reason;
    float findability; /* the share of players of the rank who would choose the better move */
} Explanation;

typedef struct {
    Comparison comparison;
    Rank rank;
    float least; /* points; a smaller loss gets no reason */
} Inquiry;

typedef enum {
    EXPLAINER_PEOPLE,
    EXPLAINER_LOSS,
    EXPLAINER_OTHER_MOVE, /* in place of the best */
    EXPLAINER_VIEWS,
    EXPLAINER_TRIAL,
    EXPLAINER_DONE,
} ExplainerStage;

typedef struct {
    Explanation explanation; /* once done */
    Evidence evidence;       /* likewise, unless the loss was too small */

    const Models *models;
    Analyst *analyst;
    Inquiry inquiry;
    ExplainerStage stage;
    bool tried_key_move, deepened;
    Evaluation human;
    WeightedMoves peoples_moves;
    MoveLossJob loss_job;
    Viewing viewing;
    TrialJob trial_job;
    Solver solver;
} Explainer;

Explainer *explainer_new(const Models *models);
void explainer_free(Explainer *explainer);

/* Of a move of the side to move, with as much work as a person will wait for. */
Comparison explainer_usual_comparison(const Models *models, const Game *game, Point played);

/* It borrows the analyst. */
void explainer_start(Explainer *explainer, Analyst *analyst, Inquiry inquiry);

/* True when it is done. */
bool explainer_step(Explainer *explainer);

/* Adds "Black D4 loses 7.5 points; better is E5." See analyst_counts_points for `in_points`. */
void explanation_describe_loss(const Explanation *explanation, bool in_points, Text *text);

/* Adds "After D4: White E5, Black F5.", for the move that was played or the better one. */
void explanation_add_line(const Explanation *explanation, bool better, Text *text);

/* Adds the reason, or else both lines. */
void explanation_describe(const Explanation *explanation, Text *text);

/* Adds all that there is to say of a move that was asked about, good or bad. */
void explanation_describe_verdict(const Explanation *explanation, bool in_points, Text *text);

#endif
