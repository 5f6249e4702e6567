/* The servers' own formats. Each is recognised by its content, and rewritten as SGF. */
#ifndef TENGEN_RECORD_FOREIGN_H
#define TENGEN_RECORD_FOREIGN_H

#include "rules/game.h"

typedef enum { FOREIGN_NOT, FOREIGN_READ, FOREIGN_DAMAGED } ForeignStatus;

/* Each takes clean UTF-8 and adds one game to `sgf`. An error starts with its line. */
typedef ForeignStatus ForeignReader(const char *text, Text *sgf, Error *error);

ForeignReader gib_read; /* Tygem */
ForeignReader ngf_read; /* WBaduk */
ForeignReader ugf_read; /* Pandanet, and its UGI */

/* What they share. */

/* A text a line at a time, trimmed. */
typedef struct {
    const char *rest;
    int number;
    char text[1024];   /* a longer line is cut */
    const char *whole; /* where it starts, uncut */
} Lines;

bool lines_next(Lines *lines);

/* Adds a property, unless the value is empty. */
void foreign_add(Text *sgf, const char *property, const char *value);

/* Adds a name and a rank such as "3K" or "9DP". */
void foreign_add_player(Text *sgf, Color color, const char *name, const char *rank);

/* Adds a date such as "2015- 8-29", "2015/08/29" or "20150829", if the text starts with one. */
void foreign_add_date(Text *sgf, const char *text);

/* Adds the stones on the star points, if there are two or more. False if there is no such handicap.
 */
bool foreign_add_handicap(Text *sgf, int size, int stones);

/* Adds a node. The column and row count from 0 at the top left. False if they are off the board. */
bool foreign_add_move(Text *sgf, int size, Color color, int column, int row);
void foreign_add_pass(Text *sgf, Color color);

/* A game whose moves have been read, for the comments and variations that follow them. At first
 * node N is move N. */
typedef struct {
    Game game;
    NodeId last; /* of the main line */
    Text *comments;
    size_t count, capacity;
} Commentary;

/* False if the SGF cannot be read. */
bool commentary_begin(Commentary *commentary, const Text *sgf);

/* The node of a move of the main line; the last, if there is no such move. */
NodeId commentary_find_move(const Commentary *commentary, int move);

/* Adds a line to a node's comment. */
void commentary_add(Commentary *commentary, NodeId node, const char *line, size_t length);

/* Replaces the SGF, and frees. */
void commentary_end(Commentary *commentary, Text *sgf);

ForeignStatus foreign_fail(const Lines *lines, const char *cause, Error *error);

#endif
