/* The words that describe a board. */
#include "plain/vocabulary.h"

#include "base/parse.h"
#include "rules/diagram.h"
#include "session/common/describe.h"

/* A line that is being stepped through stands in for the game. */
static const Board *board_of(const Session *session, Board *scratch)
{
    const Activity *front = session_front(session);
    if (!front->line || front->line->kind == LINE_NONE)
        return &front->game->board;
    *scratch = shown_line_board(front->line);
    return scratch;
}

static const PointSet *dead_of(const Session *session)
{
    const GameSession *game = session_game(session);
    return game && game->match->phase != PHASE_PLAYING ? &game->match->dead : NULL;
}

static void look(Session *session, const char *words)
{
    Point point = session_read_point(session, words, false);
    if (point != NO_POINT)
        describe_point(session_front(session)->game, dead_of(session), point, output(session));
}

static void chain(Session *session, const char *words)
{
    Point point = session_read_point(session, words, false);
    if (point != NO_POINT)
        describe_chain(board_of(session, &(Board){0}), dead_of(session), point, output(session));
}

static void row(Session *session, const char *words)
{
    int size = session_front(session)->game->board.size;
    int number = 0;
    if (parse_int(words, 1, size, &number))
        describe_row(board_of(session, &(Board){0}), number - 1, output(session));
    else
        messages_say(messages_of(session), "The rows are 1 to %d.", size);
}

static void column(Session *session, const char *words)
{
    int size = session_front(session)->game->board.size;
    for (int i = 0; i < size; i++) {
        if (same_word(words, (const char[]){column_letter(i), '\0'})) {
            describe_column(board_of(session, &(Board){0}), i, output(session));
            return;
        }
    }
    messages_say(messages_of(session), "The columns are A to %c%s.", column_letter(size - 1),
                 size > 8 ? ", without I" : "");
}

static void board(Session *session, const char *words)
{
    (void)words;
    const GameSession *game = session_game(session);
    diagram_write(board_of(session, &(Board){0}), dead_of(session), output(session));
    messages_say(messages_of(session), "X is Black and O is White%s.",
                 game && game->match->marked ? "; x and o are dead" : "");
}

static void stones(Session *session, const char *words)
{
    (void)words;
    describe_stones(board_of(session, &(Board){0}), output(session));
}

static void estimate(Session *session, const char *words)
{
    (void)words;
    session_tell_estimate(session);
}

static const Word words[] = {
    {{"play"}, .kind = COMMAND_PLAY, .takes = TAKES_POINT},
    {{"look", "point", "describe"}, .answer = look},
    {{"chain", "group"}, .answer = chain},
    {{"row"}, .answer = row},
    {{"column"}, .answer = column},
    {{"board"}, .answer = board},
    {{"stones"}, .answer = stones},
    {{"estimate", "territory"}, .answer = estimate},
    {.answer = NULL},
};

const Vocabulary board_vocabulary = {
    words,
    "Type a point, such as e5, to play there. Letters run from the left, without I, and numbers "
    "from the bottom.\n"
    "board draws the board, and stones lists the stones.\n"
    "look e5, chain e5, row 5 and column e describe a part of it.\n"};
