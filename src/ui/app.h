/* The whole interface, with no terminal in it: events change its state, and its state draws a
 * canvas. */
#ifndef TENGEN_UI_APP_H
#define TENGEN_UI_APP_H

#include "play/quota.h"
#include "storage/settings.h"
#include "ui/widgets/canvas.h"

typedef struct App App;

/* `settings` are those in force, options included, and `remembered` the game that the file holds.
 * `notice` is shown first, and may be empty. */
App *app_new(const Settings *settings, const Setup *remembered, const Quota *quota, uint64_t seed,
             const char *notice);

/* Tries once more to save, and returns false if a game is still not on disk. */
bool app_close(App *app, Error *error);

/* One of these opens the first screen. */
void app_open_menu(App *app);
void app_open_lessons(App *app);
void app_open_tables(App *app);
bool app_start_game(App *app, const Setup *setup); /* false, with a message, if over the quota */
bool app_open_table(App *app, const char *name, const Setup *setup, Error *error);
bool app_open_record(App *app, const char *path, const Setup *options, Error *error);

/* `canvas` must be what app_draw last drew, for the mouse. */
void app_handle(App *app, const Canvas *canvas, Event event);

/* Does a slice of any slow work, stopping at about `until`. */
void app_work(App *app, Seconds until);

/* What the app is waiting for, besides input. */
typedef struct {
    Seconds deadline; /* in the past if there is work to do; NEVER if idle */
    int fd;           /* or -1 */
} Wait;

Wait app_wait(const App *app);

/* Whether app_draw would draw something new. Hover, progress and clocks can wait for a slow link.
 */
typedef enum { CHANGE_NONE, CHANGE_MINOR, CHANGE_MAJOR } Change;
Change app_change(const App *app);
void app_draw(App *app, Canvas *canvas);
/* Whether to ring the bell, once. */
bool app_take_bell(App *app);
bool app_is_done(const App *app);

#endif
