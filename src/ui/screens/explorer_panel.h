/* What a search or the book has found, in the study's panel. */
#ifndef TENGEN_UI_SCREENS_EXPLORER_PANEL_H
#define TENGEN_UI_SCREENS_EXPLORER_PANEL_H

#include "session/session.h"
#include "ui/widgets/layout.h"

/* Takes its rows off the top of `area`. */
void explorer_panel_draw(const ExplorerView *explorer, Canvas *canvas, Rect *area);

#endif
