#include "teach/course/own_puzzles.h"

#include "base/file.h"
#include "base/file_write.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define OPENING "\npuzzle: "

enum { BYTE_LIMIT = 1 << 20 };

static void add_stones(const Board *board, Color color, const char *field, Text *text)
{
    text_add(text, field);
    FOR_EACH_POINT (point, board->size)
        if (board_at(board, point) == color)
            text_printf(text, " %s", point_name(point).text);
    text_add_char(text, '\n');
}

void own_puzzles_write(const Board *board, const Explanation *explanation, Rank grade, Text *text)
{
    const Reason *reason = &explanation->reason;
    const MoveLoss *loss = &explanation->loss;
    Text others = {0};
    for (int i = 0; i < loss->as_good.count; i++)
        text_printf(&others, " %s", point_name(loss->as_good.points[i]).text);
    const char *answers = text_string(&others);
    Reason as_black = *reason;
    as_black.color = BLACK;
    PointName played = point_name(reason->played);
    bool passed = reason->played == PASS;
    PointName better = point_name(reason->better);
    text_printf(text, OPENING "own-%016" PRIx64 "\ntheme: own\ngrade: %s\nboard: %d\n", board->hash,
                rank_name(grade), board->size);
    add_stones(board, reason->color, "black:", text);
    add_stones(board, opponent(reason->color), "white:", text);
    text_printf(text,
                "goal: play\nanswers: %s%s\npunish: %s\ntext: From a game of yours%s. You %s%s "
                "here. Find a better move.\nright: ",
                better.text, answers, point_name(loss->refutation.moves[0]).text,
                reason->color == BLACK ? "" : ", with the colours swapped",
                passed ? "passed" : "chose ", passed ? "" : played.text);
    text_printf(text, "%s ", better.text);
    size_t length = text->length;
    reason_describe_better(&as_black, text);
    text_add(text, text->length == length ? "is best." : ".");
    if (answers[0])
        text_printf(text, " About as good:%s.", answers);
    text_printf(text, "\nif: %s: That was your move in the game. ", played.text);
    reason_describe(&as_black, text);
    text_add_char(text, '\n');
    text_free(&others);
}

static void find_path(const char *root, Text *path)
{
    text_printf(path, "%s/mistakes", root);
}

bool own_puzzles_read(const char *root, Text *text, Error *error)
{
    Text path = {0};
    find_path(root, &path);
    bool ok = file_read_plain(path.bytes, BYTE_LIMIT, text, error) || file_was_missing();
    text_free(&path);
    return ok;
}

static void drop_oldest(Text *text)
{
    int count = 0;
    for (const char *at = text_string(text); (at = strstr(at, OPENING)); at++)
        count++;
    for (; count > MOST_OWN_PUZZLES; count--)
        text_drop(text, (size_t)(strstr(text->bytes + 1, OPENING) - text->bytes));
}

/* Another session may have added the same ones. */
static void add_new(Text *text, const char *puzzles)
{
    for (const char *at = strstr(puzzles, OPENING); at;) {
        const char *next = strstr(at + 1, OPENING);
        size_t name = strcspn(at + 1, "\n") + 2;
        if (!memmem(text_string(text), text->length, at, name))
            text_add_bytes(text, at, next ? (size_t)(next - at) : strlen(at));
        at = next;
    }
}

bool own_puzzles_save(const char *root, const char *puzzles, Error *error)
{
    int lock = folder_lock(root, error);
    if (lock < 0)
        return false;
    Text text = {0};
    Text path = {0};
    find_path(root, &path);
    bool ok = own_puzzles_read(root, &text, error);
    add_new(&text, puzzles);
    drop_oldest(&text);
    ok = ok && file_write(path.bytes, &text, FILE_REPLACE, error);
    close(lock);
    text_free(&text);
    text_free(&path);
    return ok;
}
