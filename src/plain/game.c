/* The words of a game, and of the list of tables. */
#include "plain/vocabulary.h"

#include "session/common/describe.h"
#include "session/game/game_words.h"
#include "session/game/table_list.h"

static void status(Session *session, const char *words)
{
    (void)words;
    GameStatus now = game_session_status(session_game(session));
    describe_standing(now.match, output(session));
    game_words_turn(&now, output(session));
}

static const Word words[] = {
    {{"mark"}, .kind = COMMAND_MARK, .takes = TAKES_POINT},
    {{"dead"}, .kind = COMMAND_MARK_DEAD, .takes = TAKES_POINT},
    {{"alive"}, .kind = COMMAND_MARK_ALIVE, .takes = TAKES_POINT},
    {{"undo"}, .kind = COMMAND_UNDO},
    {{"resign"}, .kind = COMMAND_RESIGN},
    {{"count", "accept", "done"}, .kind = COMMAND_COUNT},
    {{"rematch"}, .kind = COMMAND_REMATCH},
    {{"continue"}, .kind = COMMAND_CONTINUE},
    {{"hint"}, .kind = COMMAND_HINT},
    {{"show"}, .kind = COMMAND_SHOW_LINE},
    {{"next"}, .kind = COMMAND_STEP_ON},
    {{"back"}, .kind = COMMAND_STEP_BACK},
    {{"yes", "y"}, .kind = COMMAND_YES},
    {{"no", "n"}, .kind = COMMAND_NO},
    {{"say"}, .kind = COMMAND_SAY, .takes = TAKES_TEXT},
    {{"review"}, .kind = COMMAND_REVIEW, .takes = TAKES_COLOR},
    {{"replay", "study"}, .kind = COMMAND_REPLAY},
    {{"status", "time", "last", ""}, .answer = status},
    {.answer = NULL},
};

const Vocabulary game_vocabulary = {
    words, "pass, undo and resign do what they say. Two passes in a row end the game.\n"
           "status gives the last move, the captures and the clocks.\n"
           "After two passes, a point marks its group dead or alive, and count accepts.\n"
           "hint names good moves, show gives the line after one, and estimate says who leads.\n"
           "At a table, say sends the rest of the line. yes and no answer a request.\n"
           "After the game, review finds its mistakes, and replay steps through it.\n"
           "continue takes up your unfinished game. Every move is saved.\n"};

static void list_tables(Session *session, const char *rest)
{
    (void)rest;
    table_list_narrate((const TableList *)session_front(session), output(session));
}

static const Word table_list_words[] = {
    {{"open"}, .kind = COMMAND_OPEN, .takes = TAKES_NUMBER},
    {{"list", ""}, .answer = list_tables},
    {.answer = NULL},
};

const Vocabulary table_list_vocabulary = {
    table_list_words, "A number joins that table, and list repeats the list.\n"};
