/* What a search has found, in words. */
#ifndef TENGEN_LIBRARY_WORDS_H
#define TENGEN_LIBRARY_WORDS_H

#include "library/search.h"

/* A share of fewer games would look surer than it is. */
enum { FEWEST_FOR_SHARE = 20 };

/* "8008 games of 65232; Black won 51%." */
void search_words_count(const PatternSearch *search, size_t all_games, Text *text);

/* "Black C15: 5210 games, 65%; Black won 52%." */
void search_words_continuation(const PatternSearch *search, const Continuation *continuation,
                               Text *text);

/* Its file, the move at which it matches, its players, date and result. */
void search_words_hit(const Hit *hit, Text *text);

/* The same for a list with little room: the players first, and the next move, but no folders. */
void search_words_row(const Hit *hit, Text *text);

#endif
