#include "train/corpus.h"

#include "base/memory.h"
#include "engine/patterns/prior.h"
#include "record/record.h"

#include <stdlib.h>

enum { SHORTEST_GAME = 10, HELD_OUT_ONE_IN = 25, DRAW_TRIES = 2000 };

static void add_game(Corpus *corpus, const Game *game)
{
    Line line = {.size = game->board.size, .first = corpus->move_count};
    Board board = game->board;
    const Node *nodes = game->tree.nodes;
    for (NodeId id = nodes[ROOT].child; id != NO_NODE; id = nodes[id].child) {
        if (nodes[id].mover != board.to_move || nodes[id].point == PASS ||
            !prior_considers(&board, nodes[id].point))
            break;
        corpus->moves = memory_reserve(corpus->moves, &corpus->move_capacity,
                                       corpus->move_count + 1, sizeof(PackedPoint));
        corpus->moves[corpus->move_count++] = nodes[id].point;
        board_play(&board, board.to_move, nodes[id].point);
        line.length++;
    }
    if (line.length < SHORTEST_GAME)
        return;
    corpus->lines =
        memory_reserve(corpus->lines, &corpus->capacity, corpus->count + 1, sizeof(Line));
    corpus->lines[corpus->count++] = line;
}

bool corpus_add_file(Corpus *corpus, const char *path, Error *error)
{
    Record record;
    if (!record_open(&record, path, error))
        return false;
    for (size_t i = 0; i < record.count; i++) {
        Game game;
        Error ignored;
        if (!record_load(&record, i, &game, &ignored, &ignored))
            continue;
        if (game.tree.edit_count == 0 && game.board.to_move == BLACK)
            add_game(corpus, &game);
        game_free(&game);
    }
    record_free(&record);
    return corpus->count >= HELD_OUT_ONE_IN || fail(error, "%s: too few usable games", path);
}

void corpus_split(Corpus *corpus, Rng *rng)
{
    for (size_t i = corpus->count; i > 1; i--) {
        Line *other = &corpus->lines[rng_below(rng, (int)i)];
        Line swapped = *other;
        *other = corpus->lines[i - 1];
        corpus->lines[i - 1] = swapped;
    }
    corpus->held_out = corpus->count / HELD_OUT_ONE_IN;
}

void corpus_free(Corpus *corpus)
{
    free(corpus->lines);
    free(corpus->moves);
}

static const Line *draw_any_line(const Corpus *corpus, bool held_out, Rng *rng)
{
    size_t first = held_out ? 0 : corpus->held_out;
    size_t count = held_out ? corpus->held_out : corpus->count - corpus->held_out;
    return &corpus->lines[first + (size_t)rng_below(rng, (int)count)];
}

const Line *corpus_draw_line(const Corpus *corpus, bool held_out, int size, Rng *rng)
{
    for (int tries = 0; tries < DRAW_TRIES; tries++) {
        const Line *line = draw_any_line(corpus, held_out, rng);
        if (line->size == size)
            return line;
    }
    return NULL;
}

void corpus_draw(const Corpus *corpus, bool held_out, Rng *rng, Example *example)
{
    const Line *line = draw_any_line(corpus, held_out, rng);
    const PackedPoint *moves = &corpus->moves[line->first];
    int number = rng_below(rng, line->length);
    board_init(&example->board, line->size);
    for (int i = 0; i < number; i++)
        board_play(&example->board, example->board.to_move, moves[i]);
    example->move = moves[number];
}
