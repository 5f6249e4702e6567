/* A game's status in sentences. Each function adds to a text. */
#ifndef TENGEN_SESSION_GAME_GAME_WORDS_H
#define TENGEN_SESSION_GAME_GAME_WORDS_H

#include "session/game/game_status.h"

/* Narration: whole lines on whose turn it is, and on what may be done now. */
void game_words_turn(const GameStatus *status, Text *text);
void game_words_hints(const GameStatus *status, Text *text);
void game_words_unrated_line(const GameStatus *status, Text *text);

/* A few words such as "Black to play: your turn". */
void game_words_headline(const GameStatus *status, Text *text);

/* What has just happened, and what to do now. */
void game_words_prompt(const GameStatus *status, Text *text);

/* The hints, the coach's warning or the guided game's tip, if there is any. */
void game_words_advice(const GameStatus *status, const char *separator, Text *text);

/* "You", "Computer 25k" or "ann (away)"; nothing for two players at one keyboard. */
void game_words_player(const GameStatus *status, Color color, Text *text);

/* The question whether to run the engine, with its command spelled out in plain ASCII. */
void game_words_engine_question(const GameStatus *status, Text *text);

/* The game that is suggested next, and how to start it. */
void game_words_suggestion(const GameStatus *status, Text *text);

/* How the game ended. */
void game_words_result(const GameStatus *status, Text *text);

#endif
