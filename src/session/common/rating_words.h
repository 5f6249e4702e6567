/* The player's rating and record in sentences. Each function adds to a text. */
#ifndef TENGEN_SESSION_COMMON_RATING_WORDS_H
#define TENGEN_SESSION_COMMON_RATING_WORDS_H

#include "storage/suggestion.h"

/* "14k (12k to 17k)", where the range is two deviations either way; or "none yet". */
void rating_words_rank(const Rating *rating, Text *text);

/* After a game: "Your rank is now 14k." */
void rating_words_news(const Rating *rating, Text *text);

/* "Unrated: you had a hint." Nothing for a game that is rated. */
void rating_words_unrated(Unrated why, Aid aid, Text *text);

/* The rank, the games that it rests on, and which games count. */
void rating_words_summary(const Rating *rating, Text *text);

/* A line with the rank at a few moments, in place of the graph. Nothing before the second game. */
void rating_words_history(const Rating *rating, Text *text);

/* "Against 20k on 9x9: 2 won, 1 lost." False if there has been no such game. */
bool rating_words_tally(const Results *results, int size, Level level, Text *text);

/* "2 wins in a row. Ready for 20k?" */
void rating_words_suggestion(const Suggestion *suggestion, Text *text);

/* A line for each size and level that has been played. */
void rating_words_record(const Results *results, Text *text);

#endif
