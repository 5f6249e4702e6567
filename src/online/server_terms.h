/* The terms of a game or a challenge, as the server has them. */
#ifndef TENGEN_ONLINE_SERVER_TERMS_H
#define TENGEN_ONLINE_SERVER_TERMS_H

#include "online/fields.h"
#include "play/setup.h"

enum { AUTOMATIC_HANDICAP = -1 };

typedef struct {
    int width, height; /* 0 if nothing is known */
    char rules[16];    /* the server's word; or empty, and then only the board is known */
    int handicap;
    bool has_komi;
    double komi;
    TimeLimit time; /* a time for each move is one period of byo-yomi */
    int cap;        /* seconds, of Fischer's time; or 0 */
    bool has_strange_clock;
    bool correspondence, ranked, rengo;
} ServerTerms;

ServerTerms server_terms_read(const json_t *game);

/* What keeps tengen from showing such a game, as in "an oblong board"; or NULL. */
const char *server_terms_obstacle(const ServerTerms *terms);

/* Ing's rules are taken for the Chinese, with suicide. False for a word that is not known. */
bool server_terms_rules(const ServerTerms *terms, Rules *rules);

/* Adds "19x19, Japanese, 10m+5x30s, ranked". */
void server_terms_describe(const ServerTerms *terms, Text *text);

/* Of ranked games, and so of automatch. */
static inline bool server_ranks_size(int size)
{
    return size == 9 || size == 13 || size == BOARD_MAX;
}

/* The body of a challenge; or NULL if the server has no such game. */
json_t *server_terms_pack(const Setup *setup, bool ranked, double own_ranking, Error *why);

#endif
