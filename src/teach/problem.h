/* Someone's own problem: a record whose variations are its answers and their refutations. */
#ifndef TENGEN_TEACH_PROBLEM_H
#define TENGEN_TEACH_PROBLEM_H

#include "rules/game.h"
#include "rules/window.h"

typedef struct {
    Game game;
    NodeId end; /* after its last node */
    NodeId start;
    Color color;    /* the learner's */
    Window window;  /* the part of the board that it uses */
    uint8_t *marks; /* by NodeId */
} Problem;

/* Goes from the root past any setup. A record that sets no stones up is a game, whose last position
 * is the problem, unless it has variations, and then the first fork is. */
void problem_go_to_start(Game *game);

/* Takes over a game that is at its root, and leaves it at the start. */
void problem_open(Problem *problem, const Game *game);
void problem_close(Problem *problem);

/* These go by the file's marks alone: SGF's own judgements, and a few standard words. */

/* Whether some line through this node is marked right, or every one wrong. */
bool problem_leads_right(const Problem *problem, NodeId node);
bool problem_leads_wrong(const Problem *problem, NodeId node);

/* Whether any line is marked right, and whether one that begins with this move is. */
bool problem_has_answers(const Problem *problem);
bool problem_begins_answer(const Problem *problem, Point move);

/* Whether reaching this node solves the problem. */
bool problem_is_solved_at(const Problem *problem, NodeId node);

/* The move to show next after a node, or NO_NODE. `turn` picks among the opponent's good ones. */
NodeId problem_continuation(const Problem *problem, NodeId node, int turn);

/* Adds a node's name and comment, without the words that are only meant for programs. */
void problem_add_comment(const Problem *problem, NodeId node, Text *text);

/* A number that stands for its position, by which progress is kept. */
uint64_t problem_key(const Game *at_start);

/* Some collections are one game, with a problem in each variation of an empty root. Gives the first
 * of those for ROOT, and otherwise the next; NO_NODE if there is none. */
NodeId problem_next_branch(const Tree *tree, NodeId branch);

#endif
