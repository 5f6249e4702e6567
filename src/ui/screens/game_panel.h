/* The panel of a game: the players, whose turn it is, warnings, the count, and a table's talk. */
#ifndef TENGEN_UI_SCREENS_GAME_PANEL_H
#define TENGEN_UI_SCREENS_GAME_PANEL_H

#include "play/estimate.h"
#include "session/game/game_status.h"
#include "ui/widgets/layout.h"

typedef struct {
    const GameStatus *status;
    const Score *score;       /* NULL unless the board shows a count */
    const Estimate *estimate; /* NULL unless it is to be shown */
    Point cursor;             /* or NO_POINT */
} GamePanel;

/* Returns whether it had room for a table's talk. */
bool game_panel_draw(Canvas *canvas, const Layout *layout, const GamePanel *panel);

#endif
