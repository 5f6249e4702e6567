/* The joseki and the 9x9 openings that are compiled in: what strong players chose in each position.
 *
 * book.sgf has a tree for each, with the joseki in the lower left corner. A position stands once,
 * under its usual order of moves. NB, or NW, has the games in which that side played there next,
 * and then, if it had often to answer, in how many of a hundred it played elsewhere first. A move's
 * S has its games, the percentage that the mover won, and the tenths of a point that it loses. */
#ifndef TENGEN_LIBRARY_BOOK_H
#define TENGEN_LIBRARY_BOOK_H

#include "library/opening.h"
#include "rules/game.h"

enum { MOST_BOOK_MOVES = 32, NOT_COUNTED = -1 };

/* A move is in it from so many games on, and fewer on 9x9, unless it is rarer than this. */
enum { BOOK_FEWEST_GAMES = 15, BOOK_RAREST_ONE_IN = 100 };

typedef struct Book Book;

typedef struct {
    Point point;            /* one of those that the position's symmetry makes alike */
    int games, share, wins; /* the last two of a hundred */
    float loss;             /* in points, by a strong network */
} BookMove;

/* A zeroed one is of a position that the book lacks. */
typedef struct {
    int size;
    int games;
    int elsewhere; /* of a hundred; or NOT_COUNTED */
    int count;
    BookMove moves[MOST_BOOK_MOVES]; /* the commonest first */
    int symmetry_count;
    int symmetries[SYMMETRIES]; /* that take it to where the book has it */
} BookEntry;

/* NULL for a size that has none. */
Book *book_open(int size);
void book_free(Book *book);
int book_size(const Book *book);

/* False if the book has nothing for that side there. */
bool book_look_up(const Book *book, const Opening *opening, Color mover, BookEntry *entry);

/* NULL if neither it nor its mirror image is among them. */
const BookMove *book_entry_find(const BookEntry *entry, Point move);

/* Whether strong players mostly leave a corner as it is now, so that its joseki is over. */
bool book_entry_is_settled(const BookEntry *entry, const Opening *opening);

const char *book_text(void);

#endif
