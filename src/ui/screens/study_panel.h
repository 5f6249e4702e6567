/* The panel beside a study's board. */
#ifndef TENGEN_UI_SCREENS_STUDY_PANEL_H
#define TENGEN_UI_SCREENS_STUDY_PANEL_H

#include "ui/screens/view.h"

void study_panel_draw(View *view, Canvas *canvas, const Layout *layout);

#endif
