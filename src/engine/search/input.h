/* A position with all that any evaluator may want to know of it. */
#ifndef TENGEN_ENGINE_SEARCH_INPUT_H
#define TENGEN_ENGINE_SEARCH_INPUT_H

#include "rules/game.h"

enum { PAST_MOVES = 5, PAST_BOARDS = 2, SUPERKO_BANS = 4 };

/* The alternating moves that led to a position, the latest first. A zeroed one has none. */
typedef struct {
    PackedPoint moves[PAST_MOVES];            /* NO_POINT from the first that is not known */
    uint8_t colors[PAST_BOARDS][POINT_LIMIT]; /* the board before each, if that move is known */
    PackedPoint kos[PAST_BOARDS];             /* on those boards */
} PastMoves;

/* The moves that only superko forbids, and then NO_POINT. */
typedef struct {
    PackedPoint points[SUPERKO_BANS];
} SuperkoBans;

typedef struct {
    Board board;
    PastMoves past;
    Rules rules;
    float komi;       /* all of White's extra points, under those rules */
    float area_komi;  /* the komi with which an area count gives the same result */
    SuperkoBans bans; /* known only for the position of a game */
    /* From 0 to 1: how far to lean to a second policy, where a network has one, that favours the
     * moves after which things turned out better than expected. */
    float optimism;
} EvaluatorInput;

/* For a move of the side to move that is about to be played on `board`. */
void past_moves_add(PastMoves *past, const Board *board, Point move);
void past_moves_from_game(PastMoves *past, const Game *game);

/* Sets up the board before `moves[age]`, which is known. `now` is the one that they led to. */
void past_moves_board(const PastMoves *past, const Board *now, int age, Board *board);

/* A board outside any game: it has no past, and is counted by area. */
void evaluator_input_init(EvaluatorInput *input, const Board *board, float komi);

/* As board_play, for the side to move. */
void evaluator_input_play(EvaluatorInput *input, Point move);

#endif
