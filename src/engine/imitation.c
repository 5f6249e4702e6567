#include "engine/imitation.h"

/* A move that people choose this often is obvious. */
#define OBVIOUS_CHANCE 0.3F
/* The model gives every move some chance, and hundreds of absurd moves would add up. One with less
 * than this share of the likeliest one's, even at the rank's temperature, is never drawn. */
#define ABSURD_SHARE 0.004F
#define ALL_BUT_CERTAIN 0.98F

enum { NEARBY_LINES = 3 };

void imitation_start(Imitation *imitation, const Network *human, const Board *board,
                     const Strength *strength, Rng *rng)
{
    imitation->board = *board;
    imitation->strength = *strength;
    human_start(&imitation->evaluation, human, board, rng_below(rng, SYMMETRIES));
}

bool imitation_step(Imitation *imitation)
{
    if (!evaluation_step(&imitation->evaluation))
        return false;
    human_moves(&imitation->evaluation, &imitation->board, imitation->strength.rank,
                &imitation->moves);
    return true;
}

void imitation_steady(Imitation *imitation)
{
    imitation->strength.temperature = fminf(1, imitation->strength.temperature);
}

static void list_open(const Imitation *imitation, const Position *position, const PointSet *settled,
                      WeightedMoves *open)
{
    open->count = 0;
    for (int i = 0; i < imitation->moves.count; i++) {
        WeightedMove move = imitation->moves.list[i];
        if (position->allowed.has[move.move] &&
            (!settled->has[move.move] || move.chance >= OBVIOUS_CHANCE))
            open->list[open->count++] = move;
    }
}

static float chance_nearby(const WeightedMoves *moves, Point last)
{
    float sum = 0;
    for (int i = 0; i < moves->count; i++)
        sum += point_is_within(moves->list[i].move, last, NEARBY_LINES) ? moves->list[i].chance : 0;
    return sum;
}

/* The likeliest moves are mostly answers, so a low temperature alone would seldom tenuki. */
static void restore_tenuki(WeightedMoves *moves, Point last, float wanted_nearby)
{
    float nearby = chance_nearby(moves, last);
    if (nearby <= wanted_nearby || nearby > ALL_BUT_CERTAIN)
        return;
    for (int i = 0; i < moves->count; i++)
        moves->list[i].chance *= point_is_within(moves->list[i].move, last, NEARBY_LINES)
                                     ? wanted_nearby / nearby
                                     : (1 - wanted_nearby) / (1 - nearby);
}

static void flatten(WeightedMoves *moves, float temperature)
{
    float highest = 0;
    for (int i = 0; i < moves->count; i++)
        highest = fmaxf(highest, moves->list[i].chance);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        float share = highest > 0 ? moves->list[i].chance / highest : 1;
        float weight = powf(share, 1 / temperature);
        if (fmaxf(share, weight) >= ABSURD_SHARE)
            moves->list[kept++] = (WeightedMove){moves->list[i].move, weight};
    }
    moves->count = kept;
    weighted_moves_normalize(moves);
}

void imitation_draw(const Imitation *imitation, const Position *position, const PointSet *settled,
                    Rng *rng, WeightedMoves *drawn)
{
    WeightedMoves open;
    list_open(imitation, position, settled, &open);
    if (open.count == 0)
        list_open(imitation, position, &(PointSet){0}, &open);
    weighted_moves_normalize(&open);
    float nearby = chance_nearby(&open, position->board.last);
    flatten(&open, imitation->strength.temperature);
    if (imitation->strength.temperature < 1)
        restore_tenuki(&open, position->board.last, nearby);
    drawn->count = 0;
    int draws = (int)(imitation->strength.draws + rng_unit(rng));
    for (int draw = 0; draw < draws && open.count > 0; draw++) {
        Point move = weighted_moves_draw(&open, rng);
        int place = 0;
        while (place < drawn->count && drawn->list[place].move != move)
            place++;
        if (place == drawn->count)
            drawn->list[drawn->count++] = (WeightedMove){move, 0};
        drawn->list[place].chance += 1 / (float)draws;
    }
}
