#include "session/descriptions.h"

#include <ctype.h>
#include <string.h>

#include "base/parse.h"
#include "rules/diagram.h"
#include "session/common/describe.h"
#include "session/state.h"

Point session_read_point(Session *session, const char *words, bool may_pass)
{
    int size = session_front(session)->game->board.size;
    Point point = point_parse(words, size);
    if (point != NO_POINT && (point != PASS || may_pass))
        return point;
    session_warn(session,
                 !words[0]  ? "%sName a point, from A1 to %s."
                 : size > 8 ? "\"%.20s\" is not a point: use A1 to %s, with no column I."
                            : "\"%.20s\" is not a point: use A1 to %s.",
                 words, point_name(point_at(size - 1, size - 1)).text);
    return NO_POINT;
}

static void add_row(Session *session, const Board *board, const char *words, Text *text)
{
    int number = 0;
    if (parse_int(words, 1, board->size, &number))
        describe_row(board, number - 1, text);
    else
        session_say(session, "The rows are 1 to %d.", board->size);
}

static void add_column(Session *session, const Board *board, const char *words, Text *text)
{
    for (int i = 0; i < board->size; i++) {
        if (same_word(words, (const char[]){column_letter(i), '\0'})) {
            describe_column(board, i, text);
            return;
        }
    }
    session_say(session,
                board->size > 8 ? "The columns are A to %c, without I."
                                : "The columns are A to %c.",
                column_letter(board->size - 1));
}

/* With the labels that fit an empty point, and cannot be taken for stones. */
static void add_diagram(const Session *session, const Board *board, const PointSet *dead,
                        Text *text)
{
    BoardView view;
    char marks[POINT_LIMIT] = {0};
    session_view_board(session, &view);
    FOR_EACH_POINT (point, board->size) {
        const char *label = view.labels[point].text;
        if (board_at(board, point) == EMPTY && isalnum((unsigned char)label[0]) && !label[1] &&
            !strchr("XOxo", label[0]))
            marks[point] = label[0];
    }
    diagram_write_marked(board, dead, marks, text);
}

void session_describe(Session *session, BoardPart part, const char *words)
{
    const Activity *front = session_front(session);
    const GameSession *game = session_game(session);
    const PointSet *dead = game && game->match->phase != PHASE_PLAYING ? &game->match->dead : NULL;
    /* A line that is being stepped through stands in for the game. */
    Board board = front->line && front->line->kind != LINE_NONE ? shown_line_board(front->line)
                                                                : front->game->board;
    bool with_liberties = !game || !game_session_status(game).sealed;
    Text *text = &session->profile.messages.text;
    Point point = NO_POINT;
    if ((part == PART_POINT || part == PART_CHAIN) &&
        (point = session_read_point(session, words, false)) == NO_POINT)
        return;
    switch (part) {
    case PART_POINT:
        describe_point(front->game, dead, point, with_liberties, text);
        break;
    case PART_CHAIN:
        describe_chain(&board, dead, point, with_liberties, text);
        break;
    case PART_ROW:
        add_row(session, &board, words, text);
        break;
    case PART_COLUMN:
        add_column(session, &board, words, text);
        break;
    case PART_DIAGRAM:
        add_diagram(session, &board, dead, text);
        session_say(session, game && game->match->marked
                                 ? "X is Black and O is White; x and o are dead."
                                 : "X is Black and O is White.");
        break;
    case PART_STONES:
        describe_stones(&board, text);
        break;
    }
}
