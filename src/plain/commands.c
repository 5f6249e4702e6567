#include "plain/commands.h"

#include "base/memory.h"
#include "base/parse.h"
#include "plain/terms.h"
#include "plain/vocabulary.h"
#include "session/common/rating_words.h"
#include "session/navigation.h"
#include "table/club.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { MOST_REPEATS = 100000, VOCABULARIES = 3 };

static void help(Session *session, const char *words);

static void rank(Session *session, const char *words)
{
    (void)words;
    const Storage *storage = &session->profile.storage;
    rating_words_summary(&storage->rating, output(session));
    rating_words_history(&storage->rating, output(session));
    rating_words_record(&storage->results, output(session));
}

static void coach(Session *session, const char *words)
{
    bool was_on = profile_is_on(&session->profile, TOGGLE_COACH);
    bool on = !was_on;
    if (words[0] && !parse_switch(words, &on)) {
        messages_say(messages_of(session), "Type coach alone, or with on or off.");
        return;
    }
    if (on != was_on)
        profile_flip(&session->profile, TOGGLE_COACH);
    messages_say(messages_of(session), "The coach is %s.",
                 on ? "on, and will warn you before a bad move" : "off");
}

static void club(Session *session, const char *words)
{
    (void)words;
    club_describe(&session->profile.quota, output(session));
}

static void nickname(Session *session, const char *words)
{
    if (words[0])
        profile_rename(&session->profile, words);
    else
        messages_say(messages_of(session), "Type name and your nickname.");
}

static void save(Session *session, const char *path)
{
    session_write(session, path, FILE_MUST_BE_NEW);
}

static void replace(Session *session, const char *path)
{
    session_write(session, path, FILE_REPLACE);
}

static void edit(Session *session, const char *words)
{
    int size = 0;
    if (words[0] && !parse_int(words, BOARD_MIN, BOARD_MAX, &size))
        messages_say(messages_of(session), "edit takes a board size from %d to %d.", BOARD_MIN,
                     BOARD_MAX);
    else
        session_do(session, (Command){.kind = COMMAND_NEW_RECORD, .argument = size, .key = "edit"});
}

/* "friday 13 10m for ann" */
static void table(Session *session, const char *words)
{
    Setup setup = session->profile.next_game;
    Error why;
    char *copy = memory_copy_string(words);
    char *invited = strstr(copy, " for ");
    char *terms = copy;
    if (invited)
        *invited = '\0';
    TableChoice choice = {strsep(&terms, " \t"), &setup,
                          invited ? invited + strlen(" for ") : NULL};
    setup.given[SETUP_COLOR] = setup.given[SETUP_HANDICAP] = false;
    if (!terms_take(&session->profile.settings, &setup, TERMS_OF_TABLE, terms ? terms : "", &why) ||
        (session_may_pop_to(session, 1, "table") && !session_join_table(session, choice, &why)))
        messages_warn(messages_of(session), "No table: %s", why.text);
    free(copy);
}

static void new_game(Session *session, const char *words)
{
    Setup setup = session->profile.next_game;
    Error why;
    const char *key = session_has_changes(session) ? "new" : NULL;
    if (!words[0])
        session_do(
            session,
            (Command){.kind = session_game(session) ? COMMAND_REMATCH : COMMAND_START, .key = key});
    else if (!terms_take(&session->profile.settings, &setup, TERMS_OF_GAME, words, &why) ||
             (session_may_pop_to(session, 1, key) && !session_start_game(session, &setup, &why)))
        messages_warn(messages_of(session), "%s", why.text);
}

static const Word common_words[] = {
    {{"help", "?"}, .answer = help},
    {{"rank", "rating"}, .answer = rank},
    {{"save"}, .answer = save},
    {{"replace"}, .answer = replace},
    {{"new"}, .answer = new_game},
    {{"continue"}, .kind = COMMAND_CONTINUE},
    {{"open"}, .kind = COMMAND_RECORDS, .takes = TAKES_TEXT},
    {{"edit"}, .answer = edit},
    {{"learn", "lessons", "puzzles"}, .kind = COMMAND_LEARN},
    {{"games"}, .kind = COMMAND_SAVED_GAMES},
    {{"coach"}, .answer = coach},
    {{"tables"}, .kind = COMMAND_TABLES},
    {{"table"}, .answer = table},
    {{"club", "ladder"}, .answer = club},
    {{"name"}, .answer = nickname},
    {{"leave"}, .kind = COMMAND_LEAVE},
    {.answer = NULL},
};

static const Vocabulary common_vocabulary = {
    common_words, "new starts another game, and takes choices, as in: new 13 15k white h2 10m.\n"
                  "With free among them, Black places the handicap stones.\n"
                  "save and a name writes a new SGF file, and replace writes over one.\n"
                  "open takes a record or a folder, and edit starts an empty board.\n"
                  "learn lists the lessons and puzzles, and games lists your saved games.\n"
                  "tables lists the tables, and table and a name opens or joins one.\n"
                  "name sets your nickname, and club gives the ladder and the results.\n"
                  "coach turns the warnings before a bad move on or off.\n"
                  "rank gives your rank and your record against the computer.\n"
                  "leave goes back to where you were, and quit ends the program.\n"};

/* Those of the activity in front, in the order in which they are searched. Some may be NULL. */
static void find_vocabularies(const Session *session, const Vocabulary *found[VOCABULARIES])
{
    static const Vocabulary *const by_kind[ACTIVITY_KINDS] = {
        [ACTIVITY_GAME] = &game_vocabulary,
        [ACTIVITY_STUDY] = &study_vocabulary,
        [ACTIVITY_PROBLEMS] = &problem_vocabulary,
        [ACTIVITY_LESSON] = &lesson_vocabulary,
        [ACTIVITY_COURSE_LIST] = &course_list_vocabulary,
        [ACTIVITY_SAVED_GAMES] = &saved_games_vocabulary,
        [ACTIVITY_TABLE_LIST] = &table_list_vocabulary,
        [ACTIVITY_RECORD_LIST] = &record_list_vocabulary,
    };
    found[0] = session_front(session)->game ? &board_vocabulary : NULL;
    found[1] = by_kind[session_front(session)->type->kind];
    found[2] = &common_vocabulary;
}

static void help(Session *session, const char *words)
{
    (void)words;
    const Vocabulary *vocabularies[VOCABULARIES];
    find_vocabularies(session, vocabularies);
    for (int i = 0; i < VOCABULARIES; i++)
        text_add(output(session), vocabularies[i] ? vocabularies[i]->help : "");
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
        session_do_quietly(session, command, i + 1 < count);
    }
}

/* False, with a message, if the rest of the line is not what the word takes. */
static bool read_argument(Session *session, Takes takes, const char *name, const char *rest,
                          int *argument)
{
    const char *wanted = NULL;
    if (takes == TAKES_POINT)
        return (*argument = session_read_point(session, rest, true)) != NO_POINT;
    if (takes == TAKES_NOTHING && rest[0])
        wanted = "alone on its line";
    else if ((takes == TAKES_NUMBER || (takes == TAKES_COUNT && rest[0])) &&
             !parse_int(rest, 0, takes == TAKES_COUNT ? MOST_REPEATS : INT32_MAX, argument))
        wanted = "and a number";
    else if (takes == TAKES_COLOR && rest[0] && (*argument = (int)color_parse(rest)) == EMPTY)
        wanted = "alone, or with black or white";
    if (wanted)
        messages_say(messages_of(session), "Type %s %s.", name, wanted);
    return !wanted;
}

static void give(Session *session, const Word *word, const char *name, const char *rest)
{
    /* A word is not typed by mistake, but its writer may have forgotten some unsaved changes. */
    bool may_lose = word->kind >= COMMAND_START && session_has_changes(session);
    Command command = {word->kind, word->takes == TAKES_COUNT, word->option, rest,
                       may_lose ? name : NULL};
    if (word->answer) {
        word->answer(session, rest);
    } else if (word->takes == TAKES_POINTS) {
        give_for_each(session, command, rest);
    } else if (read_argument(session, word->takes, name, rest, &command.argument)) {
        for (int left = word->takes == TAKES_COUNT ? command.argument : 1; left > 0; left--)
            session_do_quietly(session, command, left > 1);
    }
}

static bool looks_like_point(const char *line)
{
    char digits[4];
    int length = 0;
    return sscanf(line, "%*1[a-zA-Z] %3[0-9]%n", digits, &length) == 1 && !line[length];
}

static bool obey_from(Session *session, const Vocabulary *vocabulary, const char *verb,
                      const char *rest)
{
    for (const Word *word = vocabulary->words; word->names[0]; word++) {
        for (size_t i = 0; i < COUNT_OF(word->names) && word->names[i]; i++) {
            if (same_word(verb, word->names[i])) {
                give(session, word, word->names[i], rest);
                return true;
            }
        }
    }
    return false;
}

bool plain_obey(Session *session, char *line)
{
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    line = trim(line);
    int number = 0;
    bool has_board = session_front(session)->game != NULL;
    const char *verb = has_board && (looks_like_point(line) || same_word(line, "pass")) ? "play"
                       : !has_board && parse_int(line, 1, INT32_MAX, &number)
                           ? "open"
                           : strsep(&line, " \t");
    if (same_word(verb, "quit") || same_word(verb, "exit") || same_word(verb, "q")) {
        if (!session_may_quit(session, "quit"))
            return true;
        messages_say(messages_of(session), "Goodbye.");
        return false;
    }
    const Vocabulary *vocabularies[VOCABULARIES];
    find_vocabularies(session, vocabularies);
    for (int i = 0; i < VOCABULARIES; i++)
        if (vocabularies[i] && obey_from(session, vocabularies[i], verb, line ? trim(line) : ""))
            return true;
    messages_say(messages_of(session), "\"%.20s\" is %s a command. Type help for the list.", verb,
                 has_board ? "neither a point nor" : "not");
    return true;
}
