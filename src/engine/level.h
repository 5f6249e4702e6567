/* The computer's strengths. A rank is set by work, so it plays the same on any machine. */
#ifndef TENGEN_ENGINE_LEVEL_H
#define TENGEN_ENGINE_LEVEL_H

#include "base/clock.h"
#include "rules/rank.h"

#include <stdbool.h>

/* A Rank up to LEVEL_TOP_RANK, or one of the three after it. */
typedef int Level;

enum { LEVEL_TOP_RANK = DAN(3), LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT };
enum { PLAYOUTS_MAX = 16000000 };

typedef struct {
    bool network;        /* engine/puct_player.h plays, not engine/mcts_player.h */
    int playouts;        /* the most that a search runs; with the network, its visits */
    bool exact;          /* it runs all of them, and never stops early */
    Seconds seconds;     /* the most that a move takes, or NEVER; the caller keeps the time */
    float resign_margin; /* it plays on until it must lose by this share of the board */
    Rank rank;           /* for a level that is no rank, about the one that it plays like */
    bool finishes;       /* it passes neither early nor with open borders, even if it has won */
    bool minds_ladders;  /* see move_filter_ladders */
    bool beginner;       /* it sets no trap for mirror go, and tries no trick in a lost game */

    /* A rank that imitates people considers only the moves of engine/imitation.h. */
    bool imitates;
    float temperature; /* above 1, the draws favour the likeliest moves less than people do */
    float draws;       /* how many moves it draws, on average */
    float tolerance;   /* with the network: the points that make a move e times less likely */

    /* A level that does not imitate is weakened by engine/move_filter.h. */
    float noticed_share;  /* the share of the moves that it notices */
    float obvious_chance; /* the chance that it notices an obvious move all the same */
    float random_chance;  /* the chance of a random move */
    float visit_margin;   /* it picks among the moves within this share of the best one's visits */
} Strength;

static inline bool level_is_rank(Level level)
{
    return level <= LEVEL_TOP_RANK;
}

const char *level_name(Level level);

/* Reads "20k", "20 kyu", "1 dan" or "Hard". */
bool level_parse(const char *string, Level *level);

Strength level_strength(Level level, int size);

/* The same level with neither network. A rank is then only a rough guide. */
Strength level_classic_strength(Level level, int size);

#endif
