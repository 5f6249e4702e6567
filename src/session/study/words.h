/* A study in sentences. */
#ifndef TENGEN_SESSION_STUDY_WORDS_H
#define TENGEN_SESSION_STUDY_WORDS_H

#include "session/study/state.h"

/* Adds "B+3.5", for a lead of `color`. Another engine may know only the chance, and then nothing.
 */
void study_words_lead(const Study *study, float lead, Color color, Text *text);

/* For the screen: what has just happened and what to press now. */
void study_words_prompt(const Study *study, Text *text);

/* The text beside the board: a solution, the score of the guesses, or the record's comment. */
void study_words_panel(const Study *study, Text *text);

/* For the line mode: says whatever has changed since it was last said. */
void study_words_narrate(Study *study);

/* These add whole lines, for the line mode. */
void study_words_position(const Study *study, Text *text);
void study_words_details(const Study *study, Text *text);
void study_words_mistakes(const Study *study, Text *text);

#endif
