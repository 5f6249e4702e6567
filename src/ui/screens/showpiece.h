/* A position to look at, for the screens that have no game of their own. */
#ifndef TENGEN_UI_SCREENS_SHOWPIECE_H
#define TENGEN_UI_SCREENS_SHOWPIECE_H

#include "ui/screens/screen.h"

enum { SHOWPIECE_SIZE = 9 };

/* With `aids`, it shows the numbers and the like that the settings ask for. */
void showpiece_draw(Canvas *canvas, const Layout *layout, const Screen *screen, bool aids);

#endif
