#include "train/corpus.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "engine/patterns/prior.h"
#include "record/game_info.h"
#include "record/notes.h"
#include "record/reader.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_GAME = 10, HELD_OUT_ONE_IN = 25, IDENTIFYING_MOVES = 40, DRAW_TRIES = 2000 };

static void add_point(Corpus *corpus, Point point)
{
    corpus->moves = memory_reserve(corpus->moves, &corpus->move_capacity, corpus->move_count + 1,
                                   sizeof(PackedPoint));
    corpus->moves[corpus->move_count++] = (PackedPoint)point;
}

/* KataGo writes White's chance, Black's, that of no result, White's lead, and "v=" the visits. */
static bool add_verdict(Corpus *corpus, const Game *game, NodeId node)
{
    Text comment = {0};
    notes_get(&game->tree, node, "C", &comment);
    const char *next = text_string(&comment);
    float numbers[4];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtof(next, &end);
        next = end;
    }
    bool found = strncmp(next, " v=", 3) == 0;
    text_free(&comment);
    if (found) {
        corpus->verdicts = memory_reserve(corpus->verdicts, &corpus->verdict_capacity,
                                          corpus->verdict_count + 1, sizeof(Verdict));
        corpus->verdicts[corpus->verdict_count++] = (Verdict){numbers[0], numbers[3]};
    }
    return found;
}

/* Territory scoring, or a button, is worth half a point of area to White. Under a tax on every
 * group the count is another one, and the verdicts are of no use. */
static void read_engine_rules(const Game *game, Line *line)
{
    Text rules = {0};
    Text komi = {0};
    notes_get_info(&game->tree, "RU", &rules);
    notes_get_info(&game->tree, "KM", &komi);
    const char *words = text_string(&rules);
    line->searched = strstr(words, "taxNONE") || strstr(words, "taxSEKI");
    line->komi = strtof(text_string(&komi), NULL) +
                 (strstr(words, "TERRITORY") || strstr(words, "button1") ? 0.5F : 0);
    text_free(&rules);
    text_free(&komi);
}

static void add_game(Corpus *corpus, const Game *game)
{
    Board board = game->board;
    const Node *nodes = game->tree.nodes;
    NodeId opening = nodes[ROOT].child;
    Line line = {.size = board.size,
                 .opener = opening != NO_NODE && nodes[opening].mover == WHITE ? WHITE : BLACK,
                 .winner = game_info_winner(game),
                 .ranks = {RANK_NONE, game_info_rank(game, BLACK), game_info_rank(game, WHITE)}};
    FOR_EACH_POINT (point, board.size) {
        if (board_at(&board, point) == WHITE)
            return;
        if (board_at(&board, point) == BLACK) {
            add_point(corpus, point);
            line.handicap++;
        }
    }
    line.first = corpus->move_count;
    line.first_verdict = corpus->verdict_count;
    read_engine_rules(game, &line);
    corpus_start_board(corpus, &line, &board);
    for (NodeId id = opening; id != NO_NODE; id = nodes[id].child) {
        if (nodes[id].mover != board.to_move || nodes[id].point == PASS ||
            !prior_considers(&board, nodes[id].point))
            break;
        add_point(corpus, nodes[id].point);
        line.searched = line.searched && add_verdict(corpus, game, id);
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
    if (!record_open(&record, path, NULL, error))
        return false;
    for (size_t i = 0; i < record.count; i++) {
        Game game;
        Error ignored;
        if (!record_load(&record, i, &game, &ignored, &ignored))
            continue;
        add_game(corpus, &game);
        game_free(&game);
    }
    record_free(&record);
    return corpus->count >= HELD_OUT_ONE_IN || fail(error, "%s: too few usable games", path);
}

static bool is_held_out(const Corpus *corpus, const Line *line)
{
    uint64_t hash = 0;
    for (int i = 0; i < min_int(line->length, IDENTIFYING_MOVES); i++)
        hash = rng_mix(hash + corpus->moves[line->first + i]);
    return hash % HELD_OUT_ONE_IN == 0;
}

void corpus_split(Corpus *corpus)
{
    corpus->held_out = 0;
    for (size_t i = 0; i < corpus->count; i++) {
        Line line = corpus->lines[i];
        if (is_held_out(corpus, &line)) {
            corpus->lines[i] = corpus->lines[corpus->held_out];
            corpus->lines[corpus->held_out++] = line;
        }
    }
}

void corpus_start_board(const Corpus *corpus, const Line *line, Board *board)
{
    board_init(board, line->size);
    for (int i = 1; i <= line->handicap; i++)
        board_play(board, BLACK, corpus->moves[line->first - i]);
    board->last = board->before_last = NO_POINT;
    board->to_move = line->opener;
}

void corpus_free(Corpus *corpus)
{
    free(corpus->lines);
    free(corpus->moves);
    free(corpus->verdicts);
}

static const Line *draw_any_line(const Corpus *corpus, bool held_out, Rng *rng)
{
    size_t first = held_out ? 0 : corpus->held_out;
    size_t count = held_out ? corpus->held_out : corpus->count - corpus->held_out;
    return &corpus->lines[first + (size_t)rng_below(rng, (int)count)];
}

const Line *corpus_draw_line(const Corpus *corpus, bool held_out, int size, Rng *rng)
{
    for (int tries = 0; tries < DRAW_TRIES && (!held_out || corpus->held_out > 0); tries++) {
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
    corpus_start_board(corpus, line, &example->board);
    for (int i = 0; i < number; i++)
        board_play(&example->board, example->board.to_move, moves[i]);
    example->move = moves[number];
}
