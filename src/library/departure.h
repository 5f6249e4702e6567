/* Where a game left joseki in each corner, or left the usual 9x9 openings. */
#ifndef TENGEN_LIBRARY_DEPARTURE_H
#define TENGEN_LIBRARY_DEPARTURE_H

#include "library/book.h"

enum { USUAL_MOVES = 3, JOSEKI_NAME_SIZE = 128 };

typedef struct {
    int number; /* of the move */
    Color mover;
    Point move;
    int size, corner;
    bool elsewhere;              /* the mover did not answer, where strong players do */
    char name[JOSEKI_NAME_SIZE]; /* of what had been played; may be empty */
    int usual_count;
    BookMove usual[USUAL_MOVES];
} Departure;

typedef struct {
    int count;
    Departure list[CORNERS]; /* in the order of the game */
} Departures;

/* Along the game's line. A corner has none if its joseki was played out, or if the book has too few
 * games there to say that the move is rare. */
Departures departures_find(const Game *game);

/* Adds " F3 (54%) or C3 (20%)." */
void departure_add_usual(const Departure *departure, Text *text);

/* Adds "White C2 leaves joseki in the lower left (4-4 point). Usual is F3 (54%) or C3 (20%)." */
void departure_describe(const Departure *departure, Text *text);

#endif
