/* The screen's face on a session, with no terminal in it: events become commands, and the session's
 * views are drawn on a canvas. It keeps a stack of screens, one for each activity, and over them
 * any that cover those, such as the help. */
#ifndef TENGEN_UI_APP_H
#define TENGEN_UI_APP_H

#include "session/session.h"
#include "ui/widgets/canvas.h"

typedef struct App App;

/* The session must have keys_face, and outlast it. */
App *app_new(Session *session);
void app_free(App *app);

/* `canvas` must be what app_draw last drew, for the mouse. */
void app_handle(App *app, const Canvas *canvas, Event event);

/* Whether a frame would show something new. */
Change app_change(const App *app);

/* A frame takes these three in turn. The first catches up with the session and the display, the
 * second changes only the canvas, and the third notes how much of everything has fitted there. */
void app_update(App *app, const Canvas *canvas);
void app_draw(const App *app, Canvas *canvas);
void app_note_shown(App *app, const Canvas *canvas);

bool app_is_done(const App *app);

#endif
