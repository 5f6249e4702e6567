#include "train/patterns/learn.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/patterns/prior.h"

#include <stdlib.h>

/* A rare shape's rate is drawn toward the usual one, as if by this many sightings. */
#define SMOOTHING_PLAYS 0.5
#define USUAL_REPLY_RATE 0.03
#define USUAL_OTHER_RATE 0.002

typedef struct {
    double seen, played;
} Tally;

typedef struct {
    Tally replies[8][REPLY_SHAPE_COUNT];
    Tally shapes[SHAPE_COUNT];
    Tally raw[9][SHAPE_COUNT]; /* before symmetry; by direction of the last move, 8 for none */
} Tallies;

/* Where a field of a shape goes under a symmetry. */
static int turn_field(int field, int symmetry)
{
    Point centre = point_at(1, 1);
    Point image = symmetry_point(symmetry, centre + AROUND[field], 3);
    int turned = 0;
    while (centre + AROUND[turned] != image)
        turned++;
    return turned;
}

static Shape turn_shape(Shape shape, int symmetry)
{
    unsigned turned = 0;
    for (int field = 0; field < 8; field++)
        turned |= (shape >> (2 * field) & 3U) << (2 * turn_field(field, symmetry));
    return (Shape)turned;
}

/* Playouts take captures and rescues before they look at shapes, so those teach nothing here. */
static bool is_tactical(const Board *board, Point move)
{
    Neighbours chains = board_neighbours(board, move);
    for (int i = 0; i < chains.count; i++)
        if (board_liberties(board, chains.heads[i]) == 1)
            return true;
    return false;
}

static void count_position(Tallies *tallies, const Board *board, Point played)
{
    for (int i = 0; i < board->empty_count; i++) {
        Point move = board->empties[i];
        int toward = 0;
        while (toward < 8 && move + AROUND[toward] != board->last)
            toward++;
        Tally *tally = &tallies->raw[toward][shape_for_black(board->shape[move], board->to_move)];
        tally->seen++;
        tally->played += move == played;
    }
}

static void fold_symmetries(Tallies *tallies)
{
    for (int toward = 0; toward <= 8; toward++) {
        for (unsigned shape = 0; shape < SHAPE_COUNT; shape++) {
            for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
                Shape turned = turn_shape((Shape)shape, symmetry);
                int field = turn_field(toward % 8, symmetry);
                Tally *sum = toward == 8 ? &tallies->shapes[turned]
                                         : &tallies->replies[field][reply_index(turned, field)];
                sum->seen += tallies->raw[toward][shape].seen;
                sum->played += tallies->raw[toward][shape].played;
            }
        }
    }
}

static Rarity rarity(Tally tally, double usual)
{
    double rate = (tally.played + SMOOTHING_PLAYS) / (tally.seen + SMOOTHING_PLAYS / usual);
    return (Rarity)clamp_int((int)lround(-log(rate) * RARITY_STEPS), 0, UINT8_MAX);
}

void learn_shapes(PatternWeights *weights, const Corpus *corpus)
{
    Tallies *tallies = memory_new(1, sizeof *tallies);
    for (size_t i = corpus->held_out; i < corpus->count; i++) {
        const Line *line = &corpus->lines[i];
        Board board;
        corpus_start_board(corpus, line, &board);
        for (int number = 0; number < line->length; number++) {
            Point move = corpus->moves[line->first + (size_t)number];
            if (!is_tactical(&board, move))
                count_position(tallies, &board, move);
            board_play(&board, board.to_move, move);
        }
    }
    fold_symmetries(tallies);
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        weights->shapes[shape] = rarity(tallies->shapes[shape], USUAL_OTHER_RATE);
    for (int toward = 0; toward < 8; toward++)
        for (int shape = 0; shape < REPLY_SHAPE_COUNT; shape++)
            weights->replies[toward][shape] =
                rarity(tallies->replies[toward][shape], USUAL_REPLY_RATE);
    free(tallies);
}
