/* The views of session/session.h. Each activity makes its own. */
#include "session/files.h"
#include "session/game/viewing.h"
#include "session/learn/home.h"
#include "session/online/challenges.h"
#include "session/state.h"
#include "session/study/viewing.h"

#include <assert.h>

MessagesView session_view_messages(const Session *session)
{
    const Messages *messages = &session->profile.messages;
    return (MessagesView){text_string(&messages->text),   messages->warning,
                          messages->asked.key[0] != '\0', messages->change,
                          text_string(&messages->moment), messages->moment_frame};
}

PlayerView session_view_player(const Session *session)
{
    const Profile *profile = &session->profile;
    return (PlayerView){.settings = &profile->settings,
                        .quota = &profile->quota,
                        .next_game = &profile->next_game,
                        .rating = &profile->storage.rating,
                        .results = &profile->storage.results,
                        .unfinished = session_unfinished(session),
                        .save_error = profile->storage.failing ? &profile->storage.error : NULL,
                        .first_visit = session->first_visit};
}

int session_toggle(const Session *session, Toggle toggle)
{
    return activity_toggle(session_front(session), toggle);
}

void session_view_home(const Session *session, HomeView *home)
{
    home_view_make(session->stack[0]->profile, session_unfinished(session) != NULL, home);
}

int session_depth(const Session *session)
{
    return session->depth;
}

ActivityView session_view_activity(const Session *session, int level)
{
    assert(level >= 0 && level < session->depth);
    const Activity *activity = session->stack[level];
    return (ActivityView){.screen = activity->type->screen,
                          .serial = activity->serial,
                          .revision = activity->revision,
                          .window = activity->window,
                          .cursor = activity->cursor,
                          .rows = activity_count_rows(activity),
                          .selected = activity->selected};
}

ActivityView session_view_front(const Session *session)
{
    return session_view_activity(session, session->depth - 1);
}

Contexts session_contexts(const Session *session)
{
    const Activity *front = session_front(session);
    Contexts contexts = {0};
    contexts.has[ALWAYS] = contexts.has[front->type->screen] = true;
    contexts.has[AS_GUEST] = session->profile.quota.guest;
    contexts.has[WITH_BOARD] = front->game != NULL;
    contexts.has[WITH_ROWS] = front->type->count_rows && !front->game;
    if (front->type->add_contexts)
        front->type->add_contexts(front, &contexts);
    return contexts;
}

void session_view_page(const Session *session, PageView *page)
{
    const Activity *front = session_front(session);
    *page = (PageView){0};
    if (front->type->view_page)
        front->type->view_page(front, page);
}

void session_view_row(const Session *session, int row, RowView *view)
{
    const Activity *front = session_front(session);
    assert(row >= 0 && row < activity_count_rows(front));
    *view = (RowView){0};
    front->type->view_row(front, row, view);
}

void session_view_board(const Session *session, BoardView *board)
{
    const Activity *front = session_front(session);
    const Profile *profile = &session->profile;
    assert(front->game);
    *board = (BoardView){.game = front->game,
                         .cursor = front->cursor,
                         .numbers = profile_is_on(profile, TOGGLE_NUMBERS),
                         .coordinates = profile_is_on(profile, TOGGLE_COORDINATES),
                         .liberties = front->aids[TOGGLE_LIBERTIES]};
    if (front->type->view_board)
        front->type->view_board(front, board);
}

void session_view_game(const Session *session, GameView *view)
{
    assert(session_game(session));
    GameStatus status = game_session_status(session_game(session));
    game_view_make(&status, session_front(session), view);
}

void session_view_study(const Session *session, StudyView *view)
{
    assert(as_study(session_front(session)));
    study_view_make(as_study(session_front(session)), view);
}

void session_suggest_text(const Session *session, Command command, Text *text)
{
    const Game *game = session_front(session)->game;
    if (command.action == ACTION_SAVE) {
        session_suggest_path(session, (Saved)command.argument, text);
    } else if (command.action == ACTION_FILTER) {
        text_add(text, text_string(&as_study(session_front(session))->explorer.filter_words));
    } else if (command.action == ACTION_OFFER || command.action == ACTION_AUTOMATCH) {
        challenges_suggest(&session->profile, command.action, text);
    } else if (command.action == ACTION_COMMENT) {
        notes_get(&game->tree, game_node(game), "C", text);
    } else if (command.action == ACTION_SET_DETAIL) {
        RowView detail;
        session_view_row(session, command.argument, &detail);
        text_add(text, text_string(&detail.cells[1]));
        row_view_free(&detail);
    }
}
