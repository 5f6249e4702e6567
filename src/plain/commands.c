#include "plain/commands.h"

#include "base/memory.h"
#include "base/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MOST_REPEATS = 100000 };

/* What the rest of the line is to a command. */
typedef enum {
    TAKES_NOTHING,
    TAKES_POINT,
    TAKES_POINTS, /* the command is given for each */
    TAKES_POINT_AND_TEXT,
    TAKES_NUMBER,
    TAKES_ROW,   /* of the list, by its number */
    TAKES_COUNT, /* how often to give it; once if there is none */
    TAKES_COLOR, /* or nothing, for EMPTY */
    TAKES_TEXT,
} Takes;

typedef struct {
    Action action;
    Context where;
    const char *words[4];
    Takes takes;
    int argument, option;
    const char *if_alone; /* the answer if its text is missing; NULL if it may be */
    const char *name;     /* for messages, where its action's would not tell it apart */
    const char *phrase;   /* that messages use in place of its first word; or NULL */
} Word;

static const Word vocabulary[] = {
#define WORD(name, ...) {.action = ACTION_##name, __VA_ARGS__},
#include "session/common/actions.def"
};

static const struct {
    Context where;
    const char *lines;
} help[] = {
#define HELP(context, lines) {context, lines},
#include "session/common/actions.def"
};

static bool name_action(const char *gap, Context screen, Text *text)
{
    const Word *found = NULL;
    for (const Word *word = vocabulary; word < vocabulary + COUNT_OF(vocabulary); word++)
        if (action_row_is_named(word->action, word->name, gap) &&
            (!found || (word->where == screen && found->where != screen)))
            found = word;
    if (found)
        text_add(text, found->phrase ? found->phrase : found->words[0]);
    return found != NULL;
}

const Face plain_face = {.narrated = true,
                         .verb = "type",
                         .how_to_play = "type its name, which is a letter and a number",
                         .name_action = name_action};

/* On the server the clock runs while the help is read out, so that has only the game's words. */
static void give_help(Session *session, Contexts contexts)
{
    contexts.has[ALWAYS] = !contexts.has[ON_SERVER];
    for (size_t i = 0; i < COUNT_OF(help); i++)
        for (const char *line = help[i].lines; contexts.has[help[i].where] && *line;
             line = strchr(line, '\n') + 1)
            session_say(session, "%.*s", (int)strcspn(line, "\n"), line);
}

/* All the points are read before any is used. */
static void give_for_each(Session *session, Command command, const char *rest)
{
    Point points[AREA_MAX];
    int count = 0;
    bool ok = true;
    char *copy = memory_copy_string(rest);
    for (char *words = copy; ok && words && count < AREA_MAX;) {
        const char *word = strsep(&words, " \t,");
        if (word[0] || (!words && count == 0))
            ok = (points[count++] = session_read_point(session, word, false)) != NO_POINT;
    }
    free(copy);
    command.text = "";
    for (int i = 0; ok && i < count; i++) {
        command.argument = points[i];
        command.quiet = i + 1 < count;
        session_do(session, command);
    }
}

static void give_with_point(Session *session, Command command)
{
    char *copy = memory_copy_string(command.text);
    char *text = copy;
    command.argument = session_read_point(session, strsep(&text, " \t"), false);
    command.text = text ? trim(text) : "";
    if (command.argument != NO_POINT)
        session_do(session, command);
    free(copy);
}

/* False, with a message, if the rest of the line is not what the word takes. */
static bool read_argument(Session *session, Takes takes, Command *command)
{
    const char *rest = command->text;
    if (takes == TAKES_POINT)
        return (command->argument = session_read_point(session, rest, true)) != NO_POINT;
    if (takes == TAKES_NOTHING && rest[0])
        session_say(session, "Type %s alone on its line.", command->key);
    else if ((takes == TAKES_NUMBER || takes == TAKES_ROW || (takes == TAKES_COUNT && rest[0])) &&
             !parse_int(rest, 0, takes == TAKES_COUNT ? MOST_REPEATS : INT32_MAX,
                        &command->argument))
        session_say(session, "Type %s and a number.", command->key);
    else if (takes == TAKES_COLOR && rest[0] &&
             (command->argument = (int)color_parse(rest)) == EMPTY)
        session_say(session, "Type %s alone, or with black or white.", command->key);
    else
        return true;
    return false;
}

static void give(Session *session, const Word *word, const char *spelling, const char *rest)
{
    Command command = {word->action,
                       word->takes == TAKES_COUNT ? 1 : word->argument,
                       word->option,
                       rest,
                       .names_row = word->takes == TAKES_ROW,
                       .key = spelling,
                       .deliberate = true};
    if (word->if_alone && !rest[0]) {
        Text answer = {0};
        face_fill(&plain_face, &answer, word->if_alone);
        session_say(session, "%s", answer.bytes);
        text_free(&answer);
    } else if (word->takes == TAKES_POINTS) {
        give_for_each(session, command, rest);
    } else if (word->takes == TAKES_POINT_AND_TEXT) {
        give_with_point(session, command);
    } else if (read_argument(session, word->takes, &command)) {
        for (int left = word->takes == TAKES_COUNT ? command.argument : 1; left > 0; left--) {
            command.quiet = left > 1;
            session_do(session, command);
        }
    }
}

static bool looks_like_point(const char *line)
{
    char digits[4];
    int length = 0;
    return sscanf(line, "%*1[a-zA-Z] %3[0-9]%n", digits, &length) == 1 && !line[length];
}

/* Gives the word as the table spells it too. NULL if there is none. */
static const Word *find_word(const Contexts *contexts, const char *typed, const char **spelling)
{
    for (const Word *word = vocabulary; word < vocabulary + COUNT_OF(vocabulary); word++)
        for (size_t i = 0;
             contexts->has[word->where] && i < COUNT_OF(word->words) && word->words[i]; i++)
            if (same_word(typed, *spelling = word->words[i]))
                return word;
    return NULL;
}

bool plain_handle(Session *session, char *line)
{
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line = trim(line);
    int number = 0;
    Contexts contexts = session_contexts(session);
    bool has_board = contexts.has[WITH_BOARD];
    const char *verb = has_board && looks_like_point(line) ? "play"
                       : !has_board && parse_int(line, 1, INT32_MAX, &number)
                           ? "open"
                           : strsep(&line, " \t");
    const char *spelling = NULL;
    const Word *word = find_word(&contexts, verb, &spelling);
    if (!word) {
        session_say(session,
                    has_board
                        ? "\"%.20s\" is neither a point nor a command. Type {help} for the list."
                        : "\"%.20s\" is not a command. Type {help} for the list.",
                    verb);
    } else if (word->action == ACTION_HELP) {
        give_help(session, contexts);
    } else if (word->action != ACTION_QUIT) {
        give(session, word, spelling, line ? trim(line) : "");
    } else if (session_may_quit(session, word->words[0])) {
        session_say(session, "Goodbye.");
        return false;
    }
    return true;
}
