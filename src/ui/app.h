/* The screen's face on a session, with no terminal in it: events become commands, and the session's
 * state is drawn on a canvas. It keeps a stack of views, one for each activity, and over them any
 * that cover the screen, such as the help. */
#ifndef TENGEN_UI_APP_H
#define TENGEN_UI_APP_H

#include "session/session.h"
#include "ui/widgets/canvas.h"

typedef struct App App;

/* The session must outlast it. */
App *app_new(Session *session);
void app_free(App *app);

/* `canvas` must be what app_draw last drew, for the mouse. */
void app_handle(App *app, const Canvas *canvas, Event event);

/* Whether app_draw would draw something new. */
Change app_change(const App *app);
void app_draw(App *app, Canvas *canvas);

/* Whether to ring the bell, once. */
bool app_take_bell(App *app);
bool app_is_done(const App *app);

#endif
