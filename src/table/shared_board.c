#include "table/shared_board.h"

#include "base/memory.h"
#include "record/sgf.h"

#include <stdlib.h>

enum { MOST_NOTE_BYTES = 32 << 20 };

bool shared_board_takes(const Game *game, Error *why)
{
    const Tree *tree = &game->tree;
    if (tree->count > MOST_SHARED_NODES)
        return fail(why, "a shared record may have 10,000 moves in all");
    uint16_t *depths = memory_new(tree->count, sizeof *depths);
    bool fits = true;
    for (NodeId node = ROOT + 1; node < tree->count; node++) {
        depths[node] = depths[tree->nodes[node].parent] + 1;
        fits &= depths[node] < LONGEST_SHARED_LINE;
    }
    free(depths);
    return fits || fail(why, "a shared record may have 2,000 moves in a line");
}

static void open_record(SharedBoard *board, const RoomEvent *event)
{
    Game game;
    Error unused;
    if (board->has_record || !sgf_read(&game, event->call.text, 1, &unused, &unused))
        return;
    board->has_record = shared_board_takes(&game, &unused);
    if (!board->has_record) {
        game_free(&game);
        return;
    }
    editor_init(&board->editor, &game);
    NodeId node = ROOT;
    for (NodeId place = 0; place < event->call.node && place < game.tree.count; place++)
        node = tree_next_below(&game.tree, node, ROOT);
    navigator_go_to_node(&board->editor.navigator, node);
}

static void apply(SharedBoard *board, const RoomEvent *event)
{
    const Game *game = &board->editor.game;
    bool grows = event->call.verb >= REVISE_PLAY && event->call.verb <= REVISE_INFO;
    if (!board->has_record || event->verb != ROOM_CHANGE ||
        (grows && (game->tree.count >= MOST_SHARED_NODES || game->length >= LONGEST_SHARED_LINE ||
                   game->tree.notes.length > MOST_NOTE_BYTES)))
        return;
    editor_repeat(&board->editor, &event->call);
    board->edition += event->call.verb != REVISE_GO_TO;
}

static void hand(SharedBoard *board, const RoomFiles *files, uint64_t token)
{
    board->term++;
    board->read_lent = 0;
    board->lent = json_array();
    /* Until their file is found, nobody has the stones. */
    board->holder = -1;
    for (int i = TEACHER + 1; i < files->count; i++)
        board->holder = files->members[i].header.token == token ? i : board->holder;
}

/* False if this board has gone further than the teacher saw. */
static bool take_back(SharedBoard *board, json_t *changes)
{
    size_t applied = json_array_size(board->lent);
    for (size_t i = 0; i < applied; i++)
        if (!json_equal(json_array_get(board->lent, i), json_array_get(changes, i)))
            return false;
    RoomEvent event;
    for (size_t i = applied; i < json_array_size(changes); i++)
        if (room_event_unpack(json_array_get(changes, i), &event))
            apply(board, &event);
    json_decref(board->lent);
    board->lent = NULL;
    board->holder = TEACHER;
    return true;
}

static bool follow_teacher(SharedBoard *board, const RoomFiles *files)
{
    const json_t *moves = files->members[TEACHER].moves;
    for (RoomEvent event; board->read < json_array_size(moves); board->revision++) {
        room_event_unpack(json_array_get(moves, board->read++), &event);
        if (board->lent && event.verb == ROOM_TAKE && !take_back(board, event.changes))
            return false;
        if (board->lent)
            continue;
        if (event.verb == ROOM_RECORD)
            open_record(board, &event);
        else if (event.verb == ROOM_HAND)
            hand(board, files, event.token);
        else
            apply(board, &event);
    }
    return true;
}

void shared_board_update(SharedBoard *board, const RoomFiles *files)
{
    if (!follow_teacher(board, files)) {
        SharedBoard afresh = {.revision = board->revision, .edition = board->edition + 1};
        shared_board_free(board);
        *board = afresh;
        follow_teacher(board, files);
    }
    if (board->holder <= TEACHER)
        return;
    const json_t *moves = files->members[board->holder].moves;
    for (RoomEvent event; board->read_lent < json_array_size(moves);) {
        json_t *line = json_array_get(moves, board->read_lent++);
        room_event_unpack(line, &event);
        if (event.number == board->term) {
            json_array_append(board->lent, line);
            apply(board, &event);
            board->revision++;
        }
    }
}

void shared_board_free(SharedBoard *board)
{
    if (board->has_record)
        editor_free(&board->editor);
    json_decref(board->lent);
}

void shared_board_copy_with_talk(const SharedBoard *board, const RoomFiles *files, Game *copy)
{
    game_copy(copy, &board->editor.game);
    Tree *tree = &copy->tree;
    Text *comments = memory_new(tree->count, sizeof(Text));
    for (size_t i = 0; i < files->remark_count; i++) {
        const Remark *at = &files->remarks[i];
        /* What was said of a move that has been deleted goes to the one before. */
        NodeId node = at->node < tree->count ? at->node : ROOT;
        while (!tree_is_linked(tree, node))
            node = tree->nodes[node].parent;
        Text *comment = &comments[node];
        if (comment->length == 0 && notes_get(tree, node, "C", comment))
            text_add_char(comment, '\n');
        text_printf(comment, "%s%s: %s", comment->length > 0 ? "\n" : "",
                    files->members[at->member].name, at->text);
    }
    for (NodeId node = ROOT; node < tree->count; node++) {
        if (comments[node].length > 0)
            notes_set(tree, node, "C", comments[node].bytes);
        text_free(&comments[node]);
    }
    free(comments);
}
