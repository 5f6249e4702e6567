/* The words of a study, of a list of records, and of someone's own problems. */
#include "plain/vocabulary.h"

#include "base/memory.h"
#include "base/parse.h"
#include "session/navigation.h"
#include "session/study/editing.h"
#include "session/study/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Study *study_of(const Session *session)
{
    return (const Study *)session_front(session);
}

static void status(Session *session, const char *words)
{
    (void)words;
    study_words_position(study_of(session), output(session));
}

static void details(Session *session, const char *words)
{
    (void)words;
    study_words_details(study_of(session), output(session));
}

static void mistakes(Session *session, const char *words)
{
    (void)words;
    study_words_mistakes(study_of(session), output(session));
}

/* With a number, one of those that follow. */
static void variation(Session *session, const char *words)
{
    const Game *game = session_front(session)->game;
    NodeId child = game->tree.nodes[game_node(game)].child;
    int number = 0;
    if (!words[0]) {
        session_do(session, (Command){.kind = COMMAND_NEXT});
        return;
    }
    parse_int(words, 1, INT32_MAX, &number);
    for (; number > 1 && child != NO_NODE; number--)
        child = game->tree.nodes[child].sibling;
    if (number == 1 && child != NO_NODE)
        session_do(session, (Command){.kind = COMMAND_GO_TO_NODE, .argument = (int)child});
    else
        messages_say(messages_of(session), "No variation of that number follows.");
}

static void label(Session *session, const char *words)
{
    char *copy = memory_copy_string(words);
    char *text = copy;
    Point point = session_read_point(session, strsep(&text, " \t"), false);
    if (point != NO_POINT)
        session_do(session,
                   (Command){COMMAND_APPLY, point, TOOL_LABEL, .text = text ? trim(text) : ""});
    free(copy);
}

/* "set black rank 5k". The longest name that fits is meant. */
static void set(Session *session, const char *words)
{
    int found = -1;
    size_t longest = 0;
    for (int i = 0; i < DETAIL_COUNT; i++) {
        size_t length = strlen(detail_at(i)->name);
        if (length > longest && strncasecmp(words, detail_at(i)->name, length) == 0 &&
            strchr(" \t", words[length])) {
            found = i;
            longest = length;
        }
    }
    if (found >= 0) {
        words += longest + strspn(words + longest, " \t");
        session_do(session, (Command){COMMAND_SET_DETAIL, found, .text = words});
        details(session, "");
        return;
    }
    text_add(output(session), "After set comes one of these, and then its value:");
    for (int i = 0; i < DETAIL_COUNT; i++)
        text_printf(output(session), " %s%s", detail_at(i)->name,
                    i + 1 < DETAIL_COUNT ? "," : ".\n");
}

static void hint(Session *session, const char *words)
{
    (void)words;
    if (((const Study *)session_front(session))->mode == STUDY_GUESSING)
        messages_say(messages_of(session),
                     "There are no hints while guessing. skip gives the move up.");
    else
        session_do(session, (Command){.kind = COMMAND_HINT});
}

static void comment(Session *session, const char *words)
{
    if (words[0])
        session_do(session, (Command){.kind = COMMAND_COMMENT, .text = words});
    else
        messages_say(messages_of(session),
                     "Type comment and its text. status reads it, and uncomment removes it.");
}

static const Word study_words[] = {
    {{"next", "n"}, .kind = COMMAND_STEP_ON, .takes = TAKES_COUNT},
    {{"back", "previous", "b"}, .kind = COMMAND_STEP_BACK, .takes = TAKES_COUNT},
    {{"first", "start"}, .kind = COMMAND_FIRST},
    {{"last", "end"}, .kind = COMMAND_LAST},
    {{"go", "goto", "move"}, .kind = COMMAND_GO_TO, .takes = TAKES_NUMBER},
    {{"variation"}, .answer = variation},
    {{"next-game"}, .kind = COMMAND_NEXT_GAME},
    {{"last-game"}, .kind = COMMAND_PREVIOUS_GAME},
    {{"undo"}, .kind = COMMAND_UNDO},
    {{"redo"}, .kind = COMMAND_REDO},
    {{"stop"}, .kind = COMMAND_STOP},
    {{"analyse", "analyze", "analysis"}, .kind = COMMAND_ANALYSE},
    {{"solve"}, .kind = COMMAND_SOLVE, .takes = TAKES_POINT},
    {{"review"}, .kind = COMMAND_REVIEW, .takes = TAKES_COLOR},
    {{"mistakes"}, .answer = mistakes},
    {{"mistake"}, .kind = COMMAND_NEXT},
    {{"show"}, .kind = COMMAND_SHOW_LINE},
    {{"guess"}, .kind = COMMAND_GUESS, .takes = TAKES_COLOR},
    {{"skip"}, .kind = COMMAND_HINT},
    {{"hint"}, .answer = hint},
    {{"play-on"}, .kind = COMMAND_PLAY_ON},
    {{"edit"}, .kind = COMMAND_EDIT},
    {{"black"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_BLACK},
    {{"white"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_WHITE},
    {{"erase", "remove"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_ERASE},
    {{"triangle", "mark"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_TRIANGLE},
    {{"square"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_SQUARE},
    {{"circle"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_CIRCLE},
    {{"cross"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_CROSS},
    {{"letter"}, .kind = COMMAND_APPLY, .takes = TAKES_POINTS, .option = TOOL_LETTER},
    {{"label"}, .answer = label},
    {{"turn"}, .kind = COMMAND_TURN, .takes = TAKES_COLOR},
    {{"comment"}, .answer = comment},
    {{"uncomment"}, .kind = COMMAND_COMMENT},
    {{"details"}, .answer = details},
    {{"set"}, .answer = set},
    {{"delete"}, .kind = COMMAND_DELETE},
    {{"promote"}, .kind = COMMAND_PROMOTE},
    {{"status", ""}, .answer = status},
    {.answer = NULL},
};

const Vocabulary study_vocabulary = {
    study_words,
    "next and back step, by any number of moves. first, last and go 20 jump.\n"
    "variation 2 follows that branch, and variation alone changes to the next one.\n"
    "A move of your own becomes a variation. undo takes it back, and stop returns to the record.\n"
    "analyse turns the analysis on or off. estimate says who owns what.\n"
    "solve c3 reads out the life of that group. play-on plays the computer from here.\n"
    "review finds the mistakes, or only those of black or white. mistake goes to the next, and "
    "show "
    "gives its lines.\n"
    "guess asks you for each move of the side to play, or of black or white; skip gives one up.\n"
    "black, white, erase, triangle, square, circle, cross and letter each take points. label c3 "
    "takes a text.\n"
    "turn changes who plays, and comment sets the comment.\n"
    "details lists the game's details, and set changes one, as in: set komi 6.5\n"
    "delete removes this move and all after it, and promote makes this line the main one.\n"
    "undo and redo apply to every change. next-game and last-game go through a collection.\n"};

static const Word problem_words[] = {
    {{"next", "skip"}, .kind = COMMAND_NEXT},
    {{"back", "previous"}, .kind = COMMAND_PREVIOUS},
    {{"go"}, .kind = COMMAND_GO_TO, .takes = TAKES_NUMBER},
    {{"again", "undo"}, .kind = COMMAND_UNDO},
    {{"hint"}, .kind = COMMAND_HINT},
    {{"study"}, .kind = COMMAND_REPLAY},
    {{"status", ""}, .kind = COMMAND_TRY},
    {.answer = NULL},
};

const Vocabulary problem_vocabulary = {
    problem_words,
    "again takes a wrong move back, and hint names a right one.\n"
    "next, back and go 12 change the problem. study opens it with all its answers.\n"};

static void open_row(Session *session, const char *words)
{
    int number = 0;
    if (!parse_int(words, 1, INT32_MAX, &number)) {
        session_do(session, (Command){.kind = COMMAND_RECORDS, .text = words, .key = "open"});
        return;
    }
    session_front(session)->selected = number - 1;
    session_do(session, (Command){.kind = COMMAND_OPEN});
}

static const Word record_list_words[] = {
    {{"open"}, .answer = open_row},
    {{"find", "search", "list"}, .kind = COMMAND_SEARCH, .takes = TAKES_TEXT},
    {{"more", "next", ""}, .kind = COMMAND_NEXT},
    {.answer = NULL},
};

const Vocabulary record_list_vocabulary = {
    record_list_words, "open 3 opens that game or folder. more lists the next ones.\n"
                       "find keeps the games that have all of some words, and list lists all.\n"};
