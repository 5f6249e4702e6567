/* The words of the line mode. Each kind of activity has a table of its own, and all share two more.
 */
#ifndef TENGEN_PLAIN_VOCABULARY_H
#define TENGEN_PLAIN_VOCABULARY_H

#include "session/session.h"

/* What the rest of the line is to a command. */
typedef enum {
    TAKES_NOTHING,
    TAKES_POINT,
    TAKES_POINTS, /* the command is given for each */
    TAKES_NUMBER,
    TAKES_COUNT, /* how often to give it; once if there is none */
    TAKES_COLOR, /* or nothing, for EMPTY */
    TAKES_TEXT,
} Takes;

typedef struct {
    const char *names[4]; /* a table ends with a word that has none */
    void (*answer)(Session *session, const char *words); /* or NULL, for a command of the session */
    CommandKind kind;
    Takes takes;
    int option;
} Word;

typedef struct {
    const Word *words;
    const char *help; /* whole lines */
} Vocabulary;

extern const Vocabulary board_vocabulary; /* wherever there is a board */
extern const Vocabulary game_vocabulary, study_vocabulary, problem_vocabulary,
    record_list_vocabulary, lesson_vocabulary, course_list_vocabulary, saved_games_vocabulary,
    table_list_vocabulary;

static inline Messages *messages_of(Session *session)
{
    return &session->profile.messages;
}

static inline Text *output(Session *session)
{
    return &messages_of(session)->text;
}

#endif
