#include "plain/commands.h"

#include "base/memory.h"
#include "base/parse.h"
#include "rules/diagram.h"
#include "session/describe.h"
#include "session/game_words.h"
#include "session/navigation.h"
#include "session/rating_words.h"

#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const Match *match_of(const Session *session)
{
    return session_game(session)->match;
}

static Messages *messages_of(Session *session)
{
    return &session->profile.messages;
}

static Text *output(Session *session)
{
    return &messages_of(session)->text;
}

static void help(Session *session, const char *words)
{
    (void)words;
    Text *out = output(session);
    text_add(out,
             "Type a point, such as e5, to play there. Letters run from the left, without I, and "
             "numbers from the bottom.\n"
             "pass, undo and resign do what they say. Two passes in a row end the game.\n"
             "board draws the board, and stones lists the stones.\n"
             "look e5, chain e5, row 5 and column e describe a part of it.\n"
             "status gives the last move, the captures and the clocks.\n"
             "rank gives your rank and your record against the computer.\n"
             "After two passes, a point marks its group dead or alive, and count accepts.\n");
    text_add(out, game_session_status(session_game(session)).table
                      ? "say sends the rest of the line. yes and no answer a request.\n"
                      : "hint names good moves. continue takes up your unfinished game.\n");
    if (!session->profile.quota.guest)
        text_add(out, "save and a name writes the game to a new SGF file.\n");
    text_add(out, "new starts another game, and quit leaves. Every move is saved.\n");
}

static void look(Session *session, const char *words)
{
    Point point = session_read_point(session, words, false);
    if (point != NO_POINT)
        describe_point(match_of(session), point, output(session));
}

static void chain(Session *session, const char *words)
{
    Point point = session_read_point(session, words, false);
    if (point != NO_POINT)
        describe_chain(match_of(session), point, output(session));
}

static void row(Session *session, const char *words)
{
    int size = match_of(session)->game.board.size;
    int number = 0;
    if (parse_int(words, 1, size, &number))
        describe_row(match_of(session), number - 1, output(session));
    else
        messages_say(messages_of(session), "The rows are 1 to %d.", size);
}

static void column(Session *session, const char *words)
{
    int size = match_of(session)->game.board.size;
    for (int i = 0; i < size; i++) {
        if (same_word(words, (const char[]){column_letter(i), '\0'})) {
            describe_column(match_of(session), i, output(session));
            return;
        }
    }
    messages_say(messages_of(session), "The columns are A to %c%s.", column_letter(size - 1),
                 size > 8 ? ", without I" : "");
}

static void board(Session *session, const char *words)
{
    (void)words;
    const Match *match = match_of(session);
    diagram_write(&match->game.board, &match->dead, output(session));
    messages_say(messages_of(session), "X is Black and O is White%s.",
                 match->marked ? "; x and o are dead" : "");
}

static void stones(Session *session, const char *words)
{
    (void)words;
    describe_stones(match_of(session), output(session));
}

static void status(Session *session, const char *words)
{
    (void)words;
    GameStatus now = game_session_status(session_game(session));
    describe_standing(now.match, output(session));
    game_words_turn(&now, output(session));
}

static void rank(Session *session, const char *words)
{
    (void)words;
    const Storage *storage = &session->profile.storage;
    rating_words_summary(&storage->rating, output(session));
    rating_words_history(&storage->rating, output(session));
    rating_words_record(&storage->results, output(session));
}

static void save(Session *session, const char *path)
{
    session_write(session, path, FILE_MUST_BE_NEW);
}

/* What the rest of the line is to a command. */
typedef enum { TAKES_NOTHING, TAKES_POINT, TAKES_TEXT } Takes;

typedef struct {
    const char *names[4];
    void (*answer)(Session *session, const char *words); /* or NULL, for a command of the session */
    CommandKind kind;
    Takes takes;
} Word;

static const Word vocabulary[] = {
    {{"play"}, .kind = COMMAND_PLAY, .takes = TAKES_POINT},
    {{"mark"}, .kind = COMMAND_MARK, .takes = TAKES_POINT},
    {{"dead"}, .kind = COMMAND_MARK_DEAD, .takes = TAKES_POINT},
    {{"alive"}, .kind = COMMAND_MARK_ALIVE, .takes = TAKES_POINT},
    {{"undo"}, .kind = COMMAND_UNDO},
    {{"resign"}, .kind = COMMAND_RESIGN},
    {{"count", "accept", "done"}, .kind = COMMAND_COUNT},
    {{"new", "rematch"}, .kind = COMMAND_REMATCH},
    {{"continue"}, .kind = COMMAND_CONTINUE},
    {{"hint"}, .kind = COMMAND_HINT},
    {{"yes"}, .kind = COMMAND_YES},
    {{"no"}, .kind = COMMAND_NO},
    {{"say"}, .kind = COMMAND_SAY, .takes = TAKES_TEXT},
    {{"help", "?"}, .answer = help},
    {{"look", "point", "describe"}, .answer = look},
    {{"chain", "group"}, .answer = chain},
    {{"row"}, .answer = row},
    {{"column"}, .answer = column},
    {{"board"}, .answer = board},
    {{"stones"}, .answer = stones},
    {{"status", "time", "last", ""}, .answer = status},
    {{"rank", "rating"}, .answer = rank},
    {{"save"}, .answer = save},
};

static void give(Session *session, const Word *word, const char *name, const char *rest)
{
    Command command = {.kind = word->kind, .text = rest};
    if (word->answer)
        word->answer(session, rest);
    else if (word->takes == TAKES_NOTHING && rest[0])
        messages_say(messages_of(session), "Type %s alone on its line.", name);
    else if (word->takes != TAKES_POINT ||
             (command.argument = session_read_point(session, rest, true)) != NO_POINT)
        session_do(session, command);
}

static bool looks_like_point(const char *line)
{
    char digits[4];
    int length = 0;
    return sscanf(line, "%*1[a-zA-Z] %3[0-9]%n", digits, &length) == 1 && !line[length];
}

bool plain_obey(Session *session, char *line)
{
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line = trim(line);
    const char *verb =
        looks_like_point(line) || same_word(line, "pass") ? "play" : strsep(&line, " \t");
    if (same_word(verb, "quit") || same_word(verb, "exit") || same_word(verb, "q")) {
        messages_say(messages_of(session), "Goodbye.");
        return false;
    }
    for (const Word *word = vocabulary; word < vocabulary + COUNT_OF(vocabulary); word++) {
        for (size_t i = 0; i < COUNT_OF(word->names) && word->names[i]; i++) {
            if (same_word(verb, word->names[i])) {
                give(session, word, word->names[i], line ? trim(line) : "");
                return true;
            }
        }
    }
    messages_say(messages_of(session),
                 "\"%.20s\" is neither a point nor a command. Type help for the list.", verb);
    return true;
}
