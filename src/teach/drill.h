/* Practice of a tree of moves. In each round the tree comes in another corner and colour, the
 * computer chooses among the other side's moves, and the learner has to find one of their own. */
#ifndef TENGEN_TEACH_DRILL_H
#define TENGEN_TEACH_DRILL_H

#include "base/rng.h"
#include "rules/game.h"
#include "rules/window.h"

enum { MOST_DRILL_NODES = 100000, DRILL_CHOICES = 8 };

/* Properties of a drill's tree, besides SGF's BM and WV for a wrong move. */
#define DRILL_WEIGHT "TGDW"   /* how often the computer chooses it, beside its siblings */
#define DRILL_NAME "TGDN"     /* by which it is asked for */
#define DRILL_SIDELINE "TGDS" /* it is as good, but not what this drill is about */

typedef struct {
    uint64_t key; /* of the position, however it is turned */
    bool seen, missed;
    int missed_in; /* the round */
} DrillPosition;

typedef enum { ANSWER_RIGHT, ANSWER_WRONG, ANSWER_SIDELINE } DrillVerdict;

typedef struct {
    Game tree; /* at the node that has been reached */
    NodeId start;
    DrillPosition *positions; /* by NodeId */
    Bounds bounds;            /* of all its stones */
    Color side;               /* the learner's, in the tree */
    Rng rng;

    int round;
    Transform transform;
    Game game;    /* the line so far, as it is shown */
    bool repeats; /* the round began at a position that was missed */
    bool is_over;
} Drill;

/* Takes over a game that is at the node to start from. On failure that has been freed. */
bool drill_open(Drill *drill, const Game *tree, Color side, uint64_t seed, Error *error);
void drill_close(Drill *drill);

/* Marks every node with this key. */
void drill_set_missed(Drill *drill, uint64_t key, bool missed);
int drill_count_missed(const Drill *drill);

/* Whether the side has anything to answer. */
bool drill_has_questions(const Drill *drill, Color side);

/* Goes on to the first question. A position that was missed comes back after one other round. */
void drill_begin_round(Drill *drill);

/* Points are as they are shown. `comment` gets the tree's on the move. A right one is then played.
 */
DrillVerdict drill_judge(const Drill *drill, Point move, Text *comment);
void drill_play(Drill *drill, Point move);

/* Plays the other side until there is a question, or the line is over. */
void drill_reply(Drill *drill);

/* The right moves. Returns how many it listed. */
int drill_list_answers(const Drill *drill, Point answers[DRILL_CHOICES]);

/* Adds the name of the one right move, if it has one. */
void drill_add_wanted(const Drill *drill, Text *text);

/* Adds that of the node that has been reached. */
void drill_add_comment(const Drill *drill, Text *text);

static inline const DrillPosition *drill_position(const Drill *drill)
{
    return &drill->positions[game_node(&drill->tree)];
}

#endif
