/* A review in sentences. */
#ifndef TENGEN_TEACH_REVIEW_WORDS_H
#define TENGEN_TEACH_REVIEW_WORDS_H

#include "teach/review/findings.h"
#include "teach/review/remedy.h"
#include "teach/review/review.h"

/* Adds "Black D4 loses 7.5 points; better is E5." */
void review_words_loss(const Review *review, int number, Text *text);

/* Adds why, or else the two lines; and how the mistake belongs with others. */
void review_words_reason(const Review *review, int number, Text *text);

/* Adds what one of the best moves does, as in "saves the stone at C3". */
void review_words_merit(const Review *review, int number, Text *text);

/* Adds where a move left joseki, what is usual, and whether it mattered. False if it did not. */
bool review_words_departure(const Review *review, int number, Text *text);

/* The same in brief, to follow a mistake's reason. */
void review_words_usual(const Review *review, int number, Text *text);

/* The rest add whole lines. */

/* What each side should study, with its best moves. */
void review_words_summary(const Review *review, Text *text);

typedef enum {
    REPORT_MAIN_LESSONS,
    REPORT_ALL,
    REPORT_WITH_LINES, /* all, for a reader who has no board on which to step through them */
} ReportExtent;

/* The mistakes, the ranks and that summary. */
void review_words_report(const Review *review, ReportExtent extent, Text *text);

#endif
