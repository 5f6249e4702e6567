/* What stands beside a study's board. */
#ifndef TENGEN_UI_SCREENS_STUDY_PANEL_H
#define TENGEN_UI_SCREENS_STUDY_PANEL_H

#include "ui/screens/screen.h"

/* `text` is that of the study's page. */
void study_panel_draw(const Screen *screen, Canvas *canvas, const Layout *layout, const char *text);

#endif
