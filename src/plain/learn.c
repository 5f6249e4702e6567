/* The words of the lessons and puzzles, and of the list of saved games. */
#include "plain/vocabulary.h"
#include "session/game/saved_games.h"
#include "session/learn/course_list.h"
#include "session/learn/lesson_words.h"

static void tell_task(Session *session, const char *words)
{
    (void)words;
    lesson_words_task((const Lesson *)session_front(session), output(session));
}

static const Word lesson_words[] = {
    {{"next", "skip"}, .kind = COMMAND_NEXT},
    {{"back", "previous"}, .kind = COMMAND_PREVIOUS},
    {{"again", "undo"}, .kind = COMMAND_UNDO},
    {{"hint"}, .kind = COMMAND_HINT},
    {{"a"}, .kind = COMMAND_PLAY_LETTER, .option = 'a'},
    {{"b"}, .kind = COMMAND_PLAY_LETTER, .option = 'b'},
    {{"c"}, .kind = COMMAND_PLAY_LETTER, .option = 'c'},
    {{"d"}, .kind = COMMAND_PLAY_LETTER, .option = 'd'},
    {{"try"}, .kind = COMMAND_TRY},
    {{"begin"}, .kind = COMMAND_START},
    {{"status", "read", ""}, .answer = tell_task},
    {.answer = NULL},
};

const Vocabulary lesson_vocabulary = {
    lesson_words,
    "Answer with a point, its letter, or pass. read repeats the board and the question.\n"
    "hint gives a nudge, and then the answer. again starts this board afresh.\n"
    "next and back change the board. try plays out a group's life or death.\n"};

static void list_course(Session *session, const char *words)
{
    (void)words;
    course_list_narrate(session_front(session), output(session));
}

static const Word course_words[] = {
    {{"open"}, .kind = COMMAND_OPEN, .takes = TAKES_NUMBER},
    {{"next"}, .kind = COMMAND_OPEN},
    {{"list", ""}, .answer = list_course},
    {.answer = NULL},
};

const Vocabulary course_list_vocabulary = {course_words,
                                           "A number opens that lesson or those puzzles, and next "
                                           "opens the next lesson.\nlist repeats the list.\n"};

static void list_games(Session *session, const char *words)
{
    (void)words;
    saved_games_narrate((SavedGames *)session_front(session), false, output(session));
}

static void list_more_games(Session *session, const char *words)
{
    (void)words;
    saved_games_narrate((SavedGames *)session_front(session), true, output(session));
}

static const Word game_list_words[] = {
    {{"open"}, .kind = COMMAND_OPEN, .takes = TAKES_NUMBER},
    {{"replay", "study"}, .kind = COMMAND_REPLAY, .takes = TAKES_NUMBER},
    {{"review"}, .kind = COMMAND_REVIEW, .takes = TAKES_NUMBER},
    {{"delete"}, .kind = COMMAND_DELETE, .takes = TAKES_NUMBER},
    {{"list", ""}, .answer = list_games},
    {{"more"}, .answer = list_more_games},
    {.answer = NULL},
};

const Vocabulary saved_games_vocabulary = {
    game_list_words, "A number continues that game, or replays it if it is over.\n"
                     "review, replay and delete take a number too. more lists older games.\n"};
