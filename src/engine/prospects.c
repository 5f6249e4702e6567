#include "engine/prospects.h"

#include "base/numbers.h"

/* These are all shares of the board. A finished game leaves about this much of it empty. */
#define EMPTY_AT_THE_END 0.25F
/* What may be made up in a whole game against the top rank, and against the weakest. */
#define LEAST_SWING 0.2F
#define MOST_SWING 1.0F
/* The moves, and the deficit beyond the swing, from which a game is long lost. */
#define LONG_LOST_MOVES 0.6F
#define LONG_LOST_MARGIN 0.3F

/* The moves of the current line, without passes. */
typedef struct {
    int count;
    int before_white; /* of those, Black's before White's first */
    bool white_was_set_up;
} Played;

static bool adds_white(const Tree *tree, const Node *node)
{
    for (uint32_t i = 0; i < node->edit_count; i++)
        if (tree->edits[node->first_edit + i].color == WHITE)
            return true;
    return false;
}

static Played find_played(const Game *game)
{
    Played played = {0};
    Color previous = EMPTY;
    for (size_t i = 0; i < game->length; i++) {
        const Node *node = &game->tree.nodes[game->line[i].node];
        played.white_was_set_up |= adds_white(&game->tree, node);
        if (node->mover != EMPTY && node->point != PASS) {
            /* GTP has no other way to set up a position than moves out of turn. */
            played.white_was_set_up |= node->mover == WHITE && previous == WHITE;
            played.before_white += node->mover == BLACK && played.before_white == played.count;
            played.count++;
        }
        previous = node->mover != EMPTY ? (Color)node->mover : previous;
    }
    return played;
}

Prospects prospects_of(const Game *game, Color to_move)
{
    const Board *board = &game->board;
    Played played = find_played(game);
    int area = board->size * board->size;
    int stones = area - board->empty_count + board->captures[BLACK] + board->captures[WHITE];
    int handicap = game->handicap;
    if (!played.white_was_set_up) {
        /* Against a White who has only passed, Black's own moves are no handicap. */
        bool plays_alone = to_move == BLACK && played.before_white == played.count;
        int as_moves = played.before_white >= 2 && !plays_alone ? played.before_white : 0;
        handicap = max_int(0, stones - played.count) + as_moves;
    }
    return (Prospects){.area = area,
                       .empty_count = board->empty_count,
                       .handicap = handicap,
                       .moves = max_int(0, stones - handicap),
                       .set_up = played.white_was_set_up};
}

bool prospects_is_early(const Prospects *prospects)
{
    return 3 * prospects->moves < prospects->area;
}

/* The points that an opponent of this rank may still give back. They were given the odds because
 * they are expected to lose as much, and the weaker they are, the more a game can swing besides. */
static float recoverable(const Prospects *prospects, float rank)
{
    float area = (float)prospects->area;
    float left = ((float)prospects->empty_count / area - EMPTY_AT_THE_END) / (1 - EMPTY_AT_THE_END);
    float weakness = fminf(1, fmaxf(0, 1 - rank / LEVEL_TOP_RANK));
    float swing = LEAST_SWING + (MOST_SWING - LEAST_SWING) * weakness * weakness;
    return fmaxf(0, left) * (swing * area + fmaxf(0, prospects->odds.points));
}

bool prospects_is_hopeless(const Prospects *prospects, const Strength *strength, double lead)
{
    float opponent_rank = (float)strength->rank - prospects->odds.ranks;
    float margin = strength->resign_margin * (float)prospects->area;
    return !prospects_is_early(prospects) && lead < -margin - recoverable(prospects, opponent_rank);
}

bool prospects_is_long_lost(const Prospects *prospects, double lead)
{
    float area = (float)prospects->area;
    return (float)prospects->moves >= LONG_LOST_MOVES * area &&
           lead < -LONG_LOST_MARGIN * area - recoverable(prospects, RANK_WEAKEST);
}
