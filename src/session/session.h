/* All that one person is doing, with no terminal in it. A face sends it commands, lets it work, and
 * reads its views; it never sees inside. The activities form a stack, with the menu at the bottom.
 * Only the one in front runs, and any game that allows no pause. */
#ifndef TENGEN_SESSION_SESSION_H
#define TENGEN_SESSION_SESSION_H

#include "base/wait.h"
#include "session/common/profile_options.h"
#include "session/game/game_view.h"
#include "session/learn/home_view.h"
#include "session/study/study_view.h"
#include "storage/record_file.h"

enum { STACK_LIMIT = 12 };

typedef struct Session Session;

Session *session_new(const ProfileOptions *options);

/* Tries once more to save, and frees. False if something is still not on disk. If it keeps a copy
 * of a record's unsaved changes, it adds the path to `recovered`. */
bool session_close(Session *session, Text *recovered, Error *error);

/* Commands. */

void session_do(Session *session, Command command);

/* Saves what is in front, and says how that went. At SAVE_TAKEN and SAVE_CHANGED it says nothing,
 * because the caller is to ask the person. */
SaveStatus session_write(Session *session, const char *path, FileMode mode);

/* False, with a question, if quitting would lose something and `key` was given only once. */
bool session_may_quit(Session *session, const char *key);

/* Reads a point of the board in front, or "pass" if it `may_pass`. Otherwise it says why not, and
 * gives NO_POINT. */
Point session_read_point(Session *session, const char *words, bool may_pass);

/* Ends a pause that is only for the eye, such as the one before a rank moves. False if there was
 * none. */
bool session_hurry(Session *session);

/* While a face shows something of its own, such as the help, the front activity is paused. */
void session_suspend(Session *session, bool suspended);

/* Work. */

/* Does a slice of any slow work, stopping at about `until`. */
void session_work(Session *session, Seconds until);

/* Adds all that makes session_work due. */
void session_add_waits(const Session *session, Wait *wait);

/* Whether the answer to the last command is still being worked out. */
bool session_is_busy(const Session *session);

/* Messages. */

/* A face's own go among the session's. See session/common/face.h for their gaps. */
void session_say(Session *session, const char *format, ...) PRINTF_LIKE(2);
void session_warn(Session *session, const char *format, ...) PRINTF_LIKE(2);

/* The person has acted, and so has read them. */
void session_clear_messages(Session *session);

/* Moves them to the end of `text`. What they ask for can still be confirmed. */
void session_take_messages(Session *session, Text *text);

/* Whether to ring the bell, once. */
bool session_take_bell(Session *session);

/* Whether something is to be copied, once. The caller frees the text either way. */
bool session_take_clipboard(Session *session, Text *text);

/* All changes so far have been shown. Remarks become messages unless the face `shows_talk`. */
void session_note_shown(Session *session, bool shows_talk);

/* A face that cannot show every board says so, since a game on a server does not wait. */
void session_limit_board(Session *session, int size);

/* Views. None of these changes anything. The caller frees those that have a function for it. */

MessagesView session_view_messages(const Session *session);
PlayerView session_view_player(const Session *session);
void session_view_home(const Session *session, HomeView *home);

/* A setting, or an aid as the activity in front has it. */
int session_toggle(const Session *session, Toggle toggle);

/* The menu is at level 0, and the activity in front at the depth less one. */
int session_depth(const Session *session);
ActivityView session_view_activity(const Session *session, int level);

/* The rest are of the activity in front. */
ActivityView session_view_front(const Session *session);
Contexts session_contexts(const Session *session);
void session_view_page(const Session *session, PageView *page);
void session_view_row(const Session *session, int row, RowView *view);
void session_view_board(const Session *session, BoardView *board); /* if it has one */
void session_view_game(const Session *session, GameView *view);    /* if it is IN_GAME */
void session_view_study(const Session *session, StudyView *view);  /* if it is IN_STUDY */

/* Adds what a command's text would be if it were left as it is, such as a name for a file. */
void session_suggest_text(const Session *session, Command command, Text *text);

#endif
