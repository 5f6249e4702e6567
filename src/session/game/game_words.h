/* A game's status in sentences. Each function adds to a text. */
#ifndef TENGEN_SESSION_GAME_GAME_WORDS_H
#define TENGEN_SESSION_GAME_GAME_WORDS_H

#include "session/game/game_status.h"

/* For the line mode: whole lines on whose turn it is, and on what may be typed now. */
void game_words_turn(const GameStatus *status, Text *text);
void game_words_hints(const Coach *coach, Text *text);

/* For the screen: a few words such as "Black to play: your turn". */
void game_words_headline(const GameStatus *status, Text *text);

/* For the screen: what has just happened and what to press now. */
void game_words_prompt(const GameStatus *status, Text *text);

/* For the screen: the hints, the coach's warning or the guided game's tip, if there is any. */
void game_words_advice(const GameStatus *status, const char *separator, Text *text);

/* "You", "Computer 25k" or "ann (away)"; nothing for two players at one keyboard. */
void game_words_player(const GameStatus *status, Color color, Text *text);

/* The question whether to run the engine, with its command spelled out in plain ASCII. */
void game_words_engine_question(const GameStatus *status, Text *text);

/* "2 wins in a row. Ready for 20k?" */
void game_words_suggestion(const Suggestion *suggestion, Text *text);

/* "White plays C3." or "Black: good luck". */
void game_words_event(const Referee *referee, const AppliedEvent *event, Text *text);

/* The last event that is not a remark. False if there is none. */
bool game_words_latest_event(const Referee *referee, Text *text);

/* The last so many remarks, a line each. */
void game_words_remarks(const Table *table, int count, Text *text);

/* Where stones are shown as dead: adds why, for the group under the cursor or else the largest, and
 * fills in its stones and its eye. False if there is none. */
bool game_words_death(const GameStatus *status, Point cursor, PointSet *shown, Text *text);

/* Adds "Watching: ann, bob", or nothing. */
void game_words_watchers(const Table *table, Text *text);

#endif
