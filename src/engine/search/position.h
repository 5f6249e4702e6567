/* What the engine needs of a game, copied so that the game may change while it thinks. */
#ifndef TENGEN_ENGINE_SEARCH_POSITION_H
#define TENGEN_ENGINE_SEARCH_POSITION_H

#include "engine/search/input.h"

enum { RECENT_POSITIONS = 16 };

/* Moves that a search may not play in the first few of a line. A zeroed one bars none. */
typedef struct {
    uint8_t until[WHITE + 1][POINT_LIMIT]; /* by Color: the first depth at which a move is free */
    int depth;                             /* the greatest of those */
} Restriction;

void restriction_bar(Restriction *restriction, Color color, Point move, int depth);

typedef struct {
    Board board;
    PastMoves past;
    SuperkoBans bans;
    Rules rules;
    double komi;                    /* all of White's extra points */
    PointSet allowed;               /* the moves that may be chosen, PASS included */
    bool answers_pass;              /* a pass now would end the game */
    const Restriction *restriction; /* for the search with the network; or NULL */
    int recent_count;
    uint64_t recent[RECENT_POSITIONS]; /* hashes, for avoiding cycles deeper in the search */
} Position;

/* Allows every legal move that is not suicide, and a pass. Either colour may be given the turn. */
void position_from_game(Position *position, const Game *game, Color to_move);

/* The position after a move or a pass. */
void position_play(Position *position, Point move);

/* The komi that makes an area count, which is all that playouts do, agree with the game's rules. */
float position_area_komi(const Position *position);

void position_to_input(const Position *position, EvaluatorInput *input);

/* Whether a move is allowed, and neither fills an eye nor puts its own stones in atari. */
bool position_is_harmless(const Position *position, Point move);
bool position_has_harmless_move(const Position *position);

#endif
