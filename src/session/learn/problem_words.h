/* What is said about someone's own problems. */
#ifndef TENGEN_SESSION_LEARN_PROBLEM_WORDS_H
#define TENGEN_SESSION_LEARN_PROBLEM_WORDS_H

#include "session/learn/problems.h"

/* The name of the current one's file. */
const char *problem_words_name(const Problems *problems);

/* Adds the question or the outcome, and the problem's own comments. */
void problem_words_text(const Problems *problems, Text *text);

/* Adds what to press now. */
void problem_words_prompt(const Problems *problems, Text *text);

#endif
