/* The computer's turn, as a job: start it, step it until it is done, and read the decision. It may
 * be dropped or started afresh at any step.
 *
 * Every turn has the same stages. A quick look at ownership tells whether the game may be over. If
 * so, it finds the dead stones and counts. Before it passes first, it searches the position after
 * the pass. It does not pass while there is open ground. Otherwise it searches for a move. The two
 * players, engine/mcts_player.h and engine/puct_player.h, supply the searches and judge what those
 * find. */
#ifndef TENGEN_ENGINE_TURN_H
#define TENGEN_ENGINE_TURN_H

#include "engine/dead_stones.h"
#include "engine/imitation.h"
#include "engine/player.h"
#include "engine/prospects.h"

typedef enum {
    TURN_DONE,
    TURN_IMITATING,   /* which moves would a person think of? */
    TURN_OWNERSHIP,   /* who leads, and might the game be over? */
    TURN_DEAD_STONES, /* the dead stones, just as the count finds them */
    TURN_VERIFY,      /* a search for the opponent: what would a pass give away? */
    TURN_SEARCH,
} TurnStage;

/* Our margin by the count. */
typedef struct {
    double margin;
    double worst, best; /* if the opponent got every unsettled point; if we did */
} TurnCount;

typedef struct Turn Turn;

/* What a player supplies. */
typedef struct {
    void (*begin_ownership)(Turn *turn);
    /* Each does one step of its stage, and starts another stage when that is over. */
    void (*step_ownership)(Turn *turn);
    void (*step_verify)(Turn *turn);
    void (*step_search)(Turn *turn);
    bool (*looks_finished)(const Turn *turn); /* with the count made: whether to verify a pass */
    void (*begin_verify)(Turn *turn, const Position *passed);
    void (*begin_search)(Turn *turn);
    double (*search_progress)(const Turn *turn); /* from 0 to 1 */
} PlayerKind;

/* A player is a struct that begins with one of these. */
struct Turn {
    const PlayerKind *kind;
    const Models *models;
    DeadStones *dead_stones; /* borrowed; it is left with the status on which the turn passes */
    Imitation *imitation;    /* borrowed */

    TurnStage stage;
    Position position; /* it allows no pass if the turn must play on */
    Prospects prospects;
    Strength strength;
    MoveMode mode;
    Rng rng;
    double time_used;
    int steps;          /* since TURN_OWNERSHIP began */
    bool looks_lost;    /* the player doubts a count that is won, and so answers no pass at once */
    bool knows_dead;    /* TURN_DEAD_STONES is over */
    bool cleaning_up;   /* only the moves that capture dead stones are allowed */
    FinalStatus status; /* these two are set by turn_count */
    TurnCount count;
    Decision decision; /* once done */
};

void turn_start(Turn *turn, const Position *position, Prospects prospects, Strength strength,
                MoveMode mode, uint64_t seed);

/* One short step. `time_used` is the share of the move's time that has gone: 0 if there is no
 * limit. At 1 it decides as soon as it has any move. True when it is done. */
bool turn_step(Turn *turn, double time_used);

/* From 0 to 1. */
double turn_progress(const Turn *turn);

/* The rest is for the players. */

/* Counts the position with these dead stones. */
void turn_count(Turn *turn, const FinalStatus *status);

/* Ends TURN_OWNERSHIP. */
void turn_end_ownership(Turn *turn, bool may_be_over);

void turn_begin_search(Turn *turn);

/* Whether a pass is ruled out, because the game is too young or the board is not finished. */
bool turn_must_play(const Turn *turn);

/* Whether with this lead it resigns or offers to, as the mode says. */
bool turn_is_hopeless(const Turn *turn, double lead);

/* Each ends the turn. The second resigns, or else plays the move and offers to. */
void turn_play(Turn *turn, Point move);
void turn_give_up(Turn *turn, Point move);

#endif
