/* The games that have a pattern, and what was played next in it. A game counts once, at the first
 * position of its main line that matches. Colours and points are always the pattern's. */
#ifndef TENGEN_LIBRARY_SEARCH_H
#define TENGEN_LIBRARY_SEARCH_H

#include "library/filter.h"
#include "library/index.h"
#include "library/pattern.h"

typedef struct {
    const Index *index;
    uint32_t segment, game;
    int move; /* after which it matches */
    Transform transform;
    Coordinates low; /* the bottom left corner of the match, in the game */
    Color mover;     /* of the next move within the rectangle; EMPTY if there was none */
    Point next;
} Hit;

typedef struct {
    size_t games;
    size_t wins[3]; /* by Color; EMPTY counts those with no winner */
} GameCount;

typedef struct {
    Color mover;
    Point point;
    GameCount found;
    size_t delayed; /* the games in which it came only after moves elsewhere */
} Continuation;

typedef struct PatternProbe PatternProbe;

typedef struct {
    Pattern pattern;
    GameFilter filter;
    PatternProbe *probes; /* one for each orientation */
    int probe_count;
    size_t segments;  /* that have been searched */
    size_t same_size; /* the games in them on this size of board */

    Hit *hits; /* in the order of the segments */
    size_t hit_capacity;
    GameCount found;                            /* of the hits */
    Continuation continuations[2][POINT_LIMIT]; /* Black's and White's */
} PatternSearch;

PatternSearch *search_new(const Pattern *pattern, const GameFilter *filter);
void search_free(PatternSearch *search);

/* Adds the hits of one segment. The index must outlast the search. */
void search_segment(PatternSearch *search, const Index *index, size_t number);

/* Of one colour, or of both for EMPTY; the commonest first. Returns how many it listed. */
int search_list_continuations(const PatternSearch *search, Color mover, Continuation *list,
                              int limit);

#endif
