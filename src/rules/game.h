/* A game: its terms, its tree of moves, and a current node with the board and history there. */
#ifndef TENGEN_RULES_GAME_H
#define TENGEN_RULES_GAME_H

#include "rules/board.h"
#include "rules/ruleset.h"
#include "rules/tree.h"

/* One node of the line from the root to the current node, and what it left. */
typedef struct {
    uint64_t hash;
    NodeId node;
    int32_t number;    /* moves so far, passes included */
    int32_t shown;     /* the number that is displayed, which differs if a record renumbers */
    uint16_t captured; /* by this move */
    uint8_t to_move;
} Step;

typedef struct {
    Rules rules;
    double komi; /* as stated; see game_white_points */
    int handicap;
    Tree tree;
    Board board;
    Step *line;
    size_t length, capacity; /* of the line, which always holds the root */
} Game;

typedef enum { MOVE_LEGAL, MOVE_OCCUPIED, MOVE_SUICIDE, MOVE_KO, MOVE_REPEATS } Legality;

typedef struct {
    Legality legality;
    int repeats; /* for MOVE_REPEATS: the move after which the position stood; 0 is the start */
} Ruling;

void game_init(Game *game, int size, Rules rules, double komi);
void game_free(Game *game);

/* With every variation and note. */
void game_copy(Game *copy, const Game *game);

/* Makes `copy` a new game of the current line alone, without notes. */
void game_copy_line(Game *copy, const Game *game);

/* Puts handicap stones on the empty board at the root. White then moves first. */
void game_place_handicap(Game *game, const Point *points, int count);

/* For a handicap that is placed freely, before any move. After its last stone it is White's turn.
 * The stones are the root's, so they are no moves. */
void game_add_handicap_stone(Game *game, Point point);
void game_take_back_handicap_stone(Game *game);

/* The black stones that open the main line on an empty board, if there are two or more, and so
 * they are a handicap. White may pass between them. */
int game_count_handicap_moves(const Game *game);

/* Sets up a board's stones and turn at the root of a new game. */
void game_arrange(Game *game, const Board *board);

/* The komi, plus what the rules give White for the handicap. */
double game_white_points(const Game *game);

Ruling game_check(const Game *game, Color color, Point point);

/* A sentence that says why a move was refused. */
void ruling_explain(Ruling ruling, Point point, Error *why);

/* Plays without checking, and follows the variation that has this move if there is one. */
void game_play(Game *game, Color color, Point point);

/* The stones that a side has captured, with any pass stones. */
int game_prisoners(const Game *game, Color color);

/* The points of the stones that the move at the current node took. */
void game_find_last_captures(const Game *game, PointSet *captured);

/* Deletes the current node, which is not the root, and goes to its parent. */
void game_take_back(Game *game);

/* Goes to any node by replaying the line to it. */
void game_go_to(Game *game, NodeId node);

/* Goes to a child of the current node. */
void game_enter(Game *game, NodeId child);

/* Follows first children as far as possible without passing move `number`. */
void game_advance(Game *game, int number);

/* The first child, unless move `number` has been reached; or NO_NODE. */
NodeId game_next_until(const Game *game, int number);

NodeId game_node(const Game *game);
int game_move_number(const Game *game);

/* The number that is displayed; see Step. */
int game_shown_number(const Game *game);

/* Turns a displayed number into a move number, on the line to `end`. If no move there is displayed
 * with it, it is returned as it is. */
int game_find_shown_number(const Game *game, NodeId end, int shown);

/* How many passes in a row end the line. */
int game_passes(const Game *game);

/* Under simple ko, whether the last move brought a position back for the third time. */
bool game_is_void(const Game *game);

#endif
