/* A game on the server in sentences. Each function adds to a text. */
#ifndef TENGEN_SESSION_GAME_SERVER_WORDS_H
#define TENGEN_SESSION_GAME_SERVER_WORDS_H

#include "online/game_link.h"
#include "session/game/game_status.h"

void server_words_describe(const GameLink *link, const GameStatus *status, Subject subject,
                           Text *text);

/* The move of that number, from 1, with no line's end. */
void server_words_move(const RemoteGame *game, int number, Text *text);

/* What has become of the person's last move; or nothing. */
void server_words_delivery(const GameLink *link, Text *text);

/* Whole lines: the game and its players, for the line mode. */
void server_words_arrival(const GameLink *link, const Face *face, Text *text);

#endif
