/* The pieces of the panel beside a board. Each takes its rows off the top of `area`. */
#ifndef TENGEN_UI_WIDGETS_PANEL_H
#define TENGEN_UI_WIDGETS_PANEL_H

#include "play/estimate.h"
#include "play/match.h"
#include "rules/score.h"
#include "session/session.h"
#include "ui/widgets/layout.h"

enum { FEWEST_TALK_ROWS = 3 };

/* Size, rules, komi and handicap. */
void panel_terms(Canvas *canvas, Rect *area, const Game *game);

/* A player's stone and name. */
void panel_player(Canvas *canvas, Rect *area, Color color, const char *name, bool to_move);

/* What the last move has added to them stands out. `bowl_rows` is 0 for no bowl, or at least 2. */
void panel_captures(Canvas *canvas, Rect *area, const Game *game, Color color, int bowl_rows);

/* Both players' captures, and the komi, in one line. */
void panel_summary(Canvas *canvas, Rect *area, const Game *game);

/* In one line: the count if there is one, or else the clocks, or else the captures. */
void panel_match_summary(Canvas *canvas, Rect *area, const Match *match, const Score *score);

/* Takes no row in a game without a time limit. */
void panel_clock(Canvas *canvas, Rect *area, const Match *match, Color color, bool large);
void panel_count(Canvas *canvas, Rect *area, const Score *score, CountStep step);

/* A row to click, with its key. It takes no row unless the request has a key in these contexts. */
void panel_button(Canvas *canvas, Rect *area, const Contexts *contexts, Request request,
                  const char *label, bool stands_out);
void panel_rule(Canvas *canvas, Rect *area);
void panel_progress(Canvas *canvas, Rect line, double progress);
void panel_lead(Canvas *canvas, Rect line, float lead); /* Black's */
void panel_estimate(Canvas *canvas, Rect *area, const Estimate *estimate);
void panel_wrap(Canvas *canvas, Rect *area, Style style, const char *text);

/* Colours the letter that begins a candidate's line, as on the board, and lets the line be clicked.
 */
void panel_mark_candidate(Canvas *canvas, Rect line, int place, const CandidateMark *candidate);

/* The end of the talk, as far as it fits. */
void panel_talk(Canvas *canvas, Rect area, const char *talk);

/* Text that scrolls if it must. */
void panel_scroll(Canvas *canvas, Rect area, const char *text);

/* Two arrows to click. */
void panel_arrows(Canvas *canvas, Rect line, Action up, Action down);

/* As many of the latest moves as fit. */
void panel_moves(Canvas *canvas, Rect area, const Game *game);

#endif
