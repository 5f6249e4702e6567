/* A person's progress in sentences. */
#ifndef TENGEN_TEACH_REVIEW_TREND_WORDS_H
#define TENGEN_TEACH_REVIEW_TREND_WORDS_H

#include "teach/review/trends.h"

/* Adds how many games there are, and what more of them would show. `player` may be NULL. */
void trend_words_heading(const Trends *trends, const char *player, Text *text);

/* Each adds one line, without its end. */

/* "Opening, 19x19" */
void trend_words_title(const Finding *finding, Text *text);

/* "Opening, 19x19: 2.1 points lost a move; shrinking" */
void trend_words_finding(const Trends *trends, const Finding *finding, Text *text);

/* "Over 12 games, oldest first: 2.5, 2.2, 1.8, 1.9"; or nothing, if there is just one value. */
void trend_words_course(const Finding *finding, Text *text);

/* "2027-01-04, Black against Ann, move 36: 24 points" */
void trend_words_example(Example example, Text *text);

/* One of a finding's values: "2.1" or "14k". */
NumberName trend_words_value(const Finding *finding, float value);

/* Such as "; shrinking", or nothing. */
const char *trend_words_change(const Finding *finding);

#endif
