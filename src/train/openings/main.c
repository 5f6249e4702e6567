/* Writes src/library/book.sgf, whose format src/library/book.h gives: the moves that strong players
 * often chose, less those that a KataGo network finds bad in the games that they come from. */
#include "base/memory.h"
#include "engine/katago/katago.h"
#include "engine/search/position.h"
#include "library/book.h"
#include "record/notes.h"
#include "record/sgf.h"
#include "train/openings/tally.h"

#include <stdio.h>
#include <stdlib.h>

#define KOMI 7.0
#define WORST_LOSS 3.0F /* points */

enum { FEWEST_SMALL_GAMES = 8, MOST_NODES = 1 << 14 };

typedef struct {
    Tally tally;
    Batch batch;
    const Evaluator *evaluator;
    Game game;
    int games[MOST_NODES]; /* by NodeId, until the node has been expanded; then 0 */
    uint64_t keys[2 * MOST_NODES];
    int key_count, rejected;
} Builder;

/* For the side to move, once `moves` of a line have been played. */
static float lead_after(Builder *builder, const Line *line, int moves)
{
    const Corpus *corpus = builder->tally.corpus;
    Board start;
    Game game;
    Position position;
    EvaluatorInput input;
    corpus_start_board(corpus, line, &start);
    game_init(&game, line->size, rules_of(RULES_SIMPLE), KOMI);
    game_arrange(&game, &start);
    for (int i = 0; i < moves; i++)
        game_play(&game, game.board.to_move, corpus->moves[line->first + (size_t)i]);
    position_from_game(&position, &game, game.board.to_move);
    position_to_input(&position, &input);
    game_free(&game);
    batch_reset(&builder->batch, builder->evaluator);
    batch_add(&builder->batch, &input, 0);
    while (!batch_step(&builder->batch))
        continue;
    return builder->batch.entries[0].prediction.lead;
}

/* The middle one of three, since a move that suits one board may be wrong on another. */
static float loss_of(Builder *builder, const TalliedMove *move)
{
    float losses[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const Line *line = &builder->tally.corpus->lines[move->samples[i].line];
        int number = move->samples[i].number;
        losses[i] = lead_after(builder, line, number) + lead_after(builder, line, number + 1);
    }
    float low = fminf(losses[0], losses[1]);
    return fmaxf(0, fmaxf(low, fminf(fmaxf(losses[0], losses[1]), losses[2])));
}

/* False if another order of moves has led there already. */
static bool is_new(Builder *builder, uint64_t key)
{
    for (int i = 0; i < builder->key_count; i++)
        if (builder->keys[i] == key)
            return false;
    builder->keys[builder->key_count++] = key;
    return true;
}

static void expand(Builder *builder, Color mover)
{
    Game *game = &builder->game;
    NodeId node = game_node(game);
    Opening opening = opening_find(&game->board, 0);
    int fewest = opening.size == JOSEKI_SIZE ? BOOK_FEWEST_GAMES : FEWEST_SMALL_GAMES;
    TalliedPosition found;
    char value[48];
    tally_look_up(&builder->tally, &opening, mover, &found);
    /* A capture may have cut some stones off from the rest. */
    if (opening.count + game->board.empty_count < opening.size * opening.size ||
        found.games + found.declined < fewest || !is_new(builder, found.key))
        return;
    snprintf(value, sizeof value, found.chances >= fewest ? "%d %d" : "%d", found.games,
             percent_of(found.declined, found.chances));
    notes_set(&game->tree, node, mover == BLACK ? "NB" : "NW", value);
    for (const TalliedMove *move = found.moves;
         move < found.moves + found.count && game->tree.count < MOST_NODES &&
         move->games >= max_int(fewest, found.games / BOOK_RAREST_ONE_IN);
         move++) {
        if (!board_is_legal(&game->board, mover, move->point))
            continue;
        float loss = loss_of(builder, move);
        builder->rejected += loss > WORST_LOSS;
        if (loss > WORST_LOSS)
            continue;
        NodeId child = tree_add(&game->tree, node, mover, move->point);
        snprintf(value, sizeof value, "%d %d %ld", move->games,
                 percent_of(move->won, move->decided), lroundf(10 * loss));
        notes_set(&game->tree, child, "S", value);
        builder->games[child] = move->games;
    }
}

/* The commonest move is expanded first, so that a position stands under its usual order. */
static void write_book(Builder *builder, int size, Text *sgf)
{
    Game *game = &builder->game;
    game_init(game, size, rules_of(RULES_SIMPLE), KOMI);
    builder->key_count = builder->rejected = 0;
    NodeId next = ROOT;
    do {
        game_go_to(game, next);
        builder->games[next] = 0;
        expand(builder, game->board.to_move);
        if (size == JOSEKI_SIZE)
            expand(builder, opponent(game->board.to_move));
        next = ROOT;
        for (NodeId node = ROOT; node < game->tree.count; node++)
            next = builder->games[node] > builder->games[next] ? node : next;
        fprintf(stderr, "\r%dx%d: %zu moves, %d rejected, down to %d games ", size, size,
                game->tree.count - 1, builder->rejected, builder->games[next]);
    } while (next != ROOT);
    fputc('\n', stderr);
    sgf_write(game, sgf);
    game_free(game);
}

int main(int argc, char **argv)
{
    Error error = {"usage: find-openings NETWORK GAMES... >book.sgf"};
    KataGoNetwork network = {0};
    Corpus corpus = {0};
    bool ok =
        argc > 2 &&
        katago_open(&network, &(NetworkSource){.path = argv[1], .kernel = tensor_kernel_ranked(0)},
                    &error);
    for (int i = 2; ok && i < argc; i++)
        ok = corpus_add_file(&corpus, argv[i], &error);
    if (ok) {
        Builder *builder = memory_new(1, sizeof *builder);
        Text sgf = {0};
        builder->evaluator = &network.evaluator;
        tally_count(&builder->tally, &corpus);
        write_book(builder, JOSEKI_SIZE, &sgf);
        write_book(builder, SMALL_OPENING_SIZE, &sgf);
        fputs(sgf.bytes, stdout);
        text_free(&sgf);
        batch_free(&builder->batch);
        free(builder->tally.sightings);
        free(builder);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    corpus_free(&corpus);
    katago_close(&network);
    return !ok || fflush(stdout) != 0;
}
