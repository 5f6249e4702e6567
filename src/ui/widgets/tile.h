/* What a picture shows at one point of the board, or in its margin. */
#ifndef TENGEN_UI_WIDGETS_TILE_H
#define TENGEN_UI_WIDGETS_TILE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { LINE_LEFT = 1, LINE_RIGHT = 2, LINE_UP = 4, LINE_DOWN = 8 } GridLine;

typedef enum { POINTER_NONE, POINTER_FRAME, POINTER_BLACK, POINTER_WHITE, POINTER_ILLEGAL } Pointer;

typedef enum {
    SYMBOL_NONE,
    SYMBOL_TRIANGLE,
    SYMBOL_SQUARE,
    SYMBOL_CIRCLE,
    SYMBOL_CROSS,
    SYMBOL_DIAMOND
} Symbol;

/* The characters that a picture can write. */
#define TILE_ALPHABET "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+-?!.%"

/* All its members are bytes, so two can be compared with memcmp. */
typedef struct {
    uint8_t columns, rows;   /* its size in cells */
    uint8_t lines;           /* GridLines; none in the margin */
    uint8_t stone, captured; /* Colors */
    uint8_t ground, disc;    /* Inks; INK_PLAIN is bare wood, and no disc */
    uint8_t pointer, symbol;
    bool star, dead, last;
    char text[4];
    char number[4]; /* on a disc, with its letter */
} Look;

typedef struct {
    int x, y;
    Look look;
} Tile;

#endif
