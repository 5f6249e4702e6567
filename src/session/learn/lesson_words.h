/* A lesson or a puzzle in sentences. */
#ifndef TENGEN_SESSION_LEARN_LESSON_WORDS_H
#define TENGEN_SESSION_LEARN_LESSON_WORDS_H

#include "session/learn/lesson.h"

/* Adds the question or, once it is answered, the outcome. */
void lesson_words_text(const Lesson *lesson, Text *text);

/* Adds what has just happened, and what to do now. */
void lesson_words_prompt(const Lesson *lesson, Text *text);

/* For the line mode. Both add whole lines: all of the task as it stands, and only what it has come
 * to. */
void lesson_words_task(const Lesson *lesson, Text *text);
void lesson_words_turn(const Lesson *lesson, Text *text);

#endif
