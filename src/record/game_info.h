/* Who played a game, and when, as its record says. */
#ifndef TENGEN_RECORD_GAME_INFO_H
#define TENGEN_RECORD_GAME_INFO_H

#include "rules/game.h"
#include "rules/rank.h"

#include <time.h>

/* Copies as much of a text as fits, as one printable line with no spaces at its ends. */
void game_info_fit(const char *text, char *line, size_t size);

/* Likewise a property of the whole game, or a player's name. Either may be empty. */
void game_info_get(const Game *game, const char *property, char *line, size_t size);
void game_info_name(const Game *game, Color color, char *name, size_t size);

/* RANK_NONE unless it is an amateur's. */
Rank game_info_rank(const Game *game, Color color);

/* EMPTY if there is none, or the record does not say. */
Color game_info_winner(const Game *game);

/* Noon of its first day. It is `now` if that is the day, or if the record does not say. */
time_t game_info_date(const Game *game, time_t now);

#endif
