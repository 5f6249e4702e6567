#include "library/segment_writer.h"

#include "record/game_info.h"

#include <string.h>

enum { NAME_SIZE = 64 };

static void add_item(SegmentWriter *writer, SegmentPart part, const void *item, size_t size)
{
    text_add_bytes(&writer->parts[part], item, size);
}

static uint32_t add_string(SegmentWriter *writer, const char *string)
{
    uint32_t start = (uint32_t)writer->parts[PART_STRINGS].length;
    add_item(writer, PART_STRINGS, string, strlen(string) + 1);
    return start;
}

void segment_writer_begin_piece(SegmentWriter *writer, const char *path, Stamp stamp,
                                uint32_t first)
{
    writer->piece = (Piece){.stamp = stamp, .path = add_string(writer, path), .first = first};
    writer->record = writer->piece.path + (uint32_t)strlen(path);
}

void segment_writer_end_piece(SegmentWriter *writer, bool ends_file)
{
    writer->piece.ends_file = ends_file;
    add_item(writer, PART_PIECES, &writer->piece, sizeof writer->piece);
}

void segment_writer_skip(SegmentWriter *writer, const Error *cause)
{
    writer->piece.count++;
    if (writer->piece.skipped++ == 0)
        writer->piece.cause = add_string(writer, cause->text);
}

/* A main line as it is followed. */
typedef struct {
    Text *changes;
    uint8_t colors[POINT_LIMIT];
    PointFate fates[POINT_LIMIT];
    int empty_count;
} Replay;

static PointChange note_change(Replay *replay, Point point, Color color, int number)
{
    Color from = (Color)replay->colors[point];
    int time = min_int(FATE_FIRST + number / 2 * 2, FATE_LAST);
    replay->fates[point] =
        (PointFate)(replay->fates[point] == FATE_NEVER_TAKEN ? time + (color == WHITE)
                                                             : FATE_MIXED);
    replay->colors[point] = (uint8_t)color;
    return (PointChange)(point | from << CHANGE_FROM_SHIFT | color << CHANGE_TO_SHIFT);
}

/* A node that changes nothing still ends, if it is the root: the empty board is a position too. */
static void follow_node(Replay *replay, const Game *game)
{
    const Node *node = &game->tree.nodes[game_node(game)];
    const Board *board = &game->board;
    int number = game_move_number(game);
    PointChange changes[1 + AREA_MAX];
    changes[0] = PASS;
    size_t count = game->length == 1;
    bool is_simple = node->edit_count == 0;
    if (node->mover != EMPTY) {
        is_simple = board->empty_count == replay->empty_count - (node->point != PASS);
        changes[0] = note_change(replay, node->point, (Color)node->mover, number) | CHANGE_IS_MOVE;
        count = 1;
    }
    if (!is_simple)
        FOR_EACH_POINT (point, board->size)
            if (replay->colors[point] != board_at(board, point))
                changes[count++] = note_change(replay, point, board_at(board, point), number);
    replay->empty_count = board->empty_count;
    if (count > 0)
        changes[count - 1] |= CHANGE_ENDS_NODE;
    text_add_bytes(replay->changes, (const char *)changes, count * sizeof(PointChange));
}

static void mark_final_changes(Text *changes, size_t start)
{
    PointSet later = {0};
    PointChange *first = (PointChange *)(changes->bytes + start);
    for (size_t i = (changes->length - start) / sizeof *first; i-- > 0;) {
        PointChange *change = &first[i];
        *change |= later.has[change_point(*change)] ? 0 : CHANGE_IS_FINAL;
        later.has[change_point(*change)] = true;
    }
}

static GameBlock *open_block(SegmentWriter *writer, int size)
{
    Text *blocks = &writer->parts[PART_BLOCKS];
    Text *fates = &writer->parts[PART_FATES];
    uint32_t *open = &writer->open_blocks[size];
    if (*open == 0 || ((GameBlock *)blocks->bytes)[*open - 1].count == BLOCK_GAMES) {
        GameBlock block = {.size = (uint32_t)size, .fates = (uint32_t)fates->length};
        PointFate untaken[BLOCK_GAMES];
        memset(untaken, FATE_NEVER_TAKEN, sizeof untaken);
        for (int i = 0; i < size * size; i++)
            add_item(writer, PART_FATES, untaken, sizeof untaken);
        add_item(writer, PART_BLOCKS, &block, sizeof block);
        *open = (uint32_t)(blocks->length / sizeof block);
    }
    return &((GameBlock *)blocks->bytes)[*open - 1];
}

static void add_positions(SegmentWriter *writer, Game *game)
{
    Replay replay = {.changes = &writer->parts[PART_CHANGES]};
    size_t start = replay.changes->length;
    memset(replay.fates, FATE_NEVER_TAKEN, sizeof replay.fates);
    follow_node(&replay, game);
    for (NodeId node = ROOT; (node = game->tree.nodes[node].child) != NO_NODE;) {
        game_enter(game, node);
        follow_node(&replay, game);
    }
    mark_final_changes(replay.changes, start);
    GameBlock *block = open_block(writer, game->board.size);
    PointFate *fate = (PointFate *)writer->parts[PART_FATES].bytes + block->fates + block->count;
    FOR_EACH_POINT (point, game->board.size) {
        *fate = replay.fates[point];
        fate += BLOCK_GAMES;
    }
    block->games[block->count++] = writer->game_count++;
}

static void add_names(SegmentWriter *writer, const Game *game)
{
    static const char *const properties[GAME_NAMES] = {"PB", "BR", "PW", "WR", "DT", "RE"};
    char name[NAME_SIZE];
    for (GameName i = NAME_BLACK; i < GAME_NAMES; i++) {
        game_info_get(game, properties[i], name, sizeof name);
        add_string(writer, name);
    }
}

void segment_writer_add(SegmentWriter *writer, Game *game, const char *record, uint32_t number)
{
    const Text *strings = &writer->parts[PART_STRINGS];
    if (strcmp(strings->bytes + writer->record, record) != 0)
        writer->record = add_string(writer, record);
    IndexedGame indexed = {.names = (uint32_t)strings->length,
                           .record = writer->record,
                           .piece = (uint32_t)(writer->parts[PART_PIECES].length / sizeof(Piece)),
                           .number = number,
                           .winner = game_info_winner(game)};
    add_names(writer, game);
    add_positions(writer, game);
    indexed.changes_end = (uint32_t)(writer->parts[PART_CHANGES].length / sizeof(PointChange));
    add_item(writer, PART_GAMES, &indexed, sizeof indexed);
    writer->piece.count++;
}

void segment_writer_finish(SegmentWriter *writer, Text *bytes)
{
    segment_pack(writer->parts, bytes);
    segment_writer_free(writer);
}

void segment_writer_free(SegmentWriter *writer)
{
    for (int i = 0; i < SEGMENT_PARTS; i++)
        text_free(&writer->parts[i]);
    *writer = (SegmentWriter){0};
}
