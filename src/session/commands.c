/* The entry for all commands, and those that are the same in every activity. */
#include "base/memory.h"
#include "base/numbers.h"
#include "base/parse.h"
#include "session/choices.h"
#include "session/common/describe.h"
#include "session/descriptions.h"
#include "session/files.h"
#include "session/navigation.h"
#include "session/state.h"
#include "session/terms.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void point_at_board(Activity *front, Point point)
{
    if (point > PASS && point != front->cursor) {
        front->cursor = point;
        messages_note_change(activity_messages(front), CHANGE_MINOR);
    }
    if (front->type->point_at)
        front->type->point_at(front, point);
}

/* It counts as help in a game. */
static void note_estimate(Session *session)
{
    GameSession *game = session_game(session);
    if (game && game->match->phase == PHASE_PLAYING)
        activity_handle(&game->activity, (Command){.action = ACTION_ESTIMATE});
}

static void tell_estimate(Session *session)
{
    const Game *shown = session_front(session)->game;
    if (session_game(session) && !game_session_permits(session_game(session), ACTION_ESTIMATE))
        return;
    note_estimate(session);
    estimate_work(session->profile.estimate, shown, NEVER);
    describe_estimate(&shown->board, session->profile.estimate, &session->profile.messages.text);
}

static void flip(Session *session, Toggle toggle, int value)
{
    profile_announce(&session->profile, toggle, value);
    if (toggle == TOGGLE_TERRITORY && value)
        note_estimate(session);
    estimate_clear(session->profile.estimate);
}

static void switch_coach(Session *session, const char *words)
{
    bool was_on = profile_is_on(&session->profile, TOGGLE_COACH);
    bool on = !was_on;
    if (words[0] && !parse_switch(words, &on)) {
        session_say(session, "Type {coach} alone, or with on or off.");
        return;
    }
    if (on != was_on)
        flip(session, TOGGLE_COACH, on);
    session_say(session,
                on ? "The coach is on, and will warn you before a bad move." : "The coach is off.");
}

static void start_game(Session *session, Command command)
{
    Setup setup = session->profile.next_game;
    Error why;
    if (!command.text[0]) {
        command.action = session_game(session) ? ACTION_REMATCH : ACTION_START;
        session_navigate(session, command);
    } else if (!terms_take(&session->profile.settings, &setup, TERMS_OF_GAME, command.text, &why) ||
               (session_may_pop_to(session, MENU_DEPTH, command.key) &&
                !session_start_game(session, &setup, &why))) {
        session_warn(session, "%s", why.text);
    }
}

/* "friday 13 10m for ann" */
static void join_table(Session *session, Command command)
{
    Setup setup = session_table_setup(session);
    Error why;
    char *name = memory_copy_string(command.text);
    char *invited = strstr(name, " for ");
    char *terms = command.option ? name : NULL;
    if (invited)
        *invited = '\0';
    strsep(&terms, " \t");
    TableChoice choice = {name, &setup, invited ? invited + strlen(" for ") : NULL};
    if ((terms && !terms_take(&session->profile.settings, &setup, TERMS_OF_TABLE, terms, &why)) ||
        (session_may_pop_to(session, MENU_DEPTH, command.key) &&
         !session_join_table(session, choice, &why)))
        session_warn(session, "No table: %s", why.text);
    free(name);
}

static void handle(Session *session, Command command)
{
    Profile *profile = &session->profile;
    Activity *front = session_front(session);
    switch (command.action) {
    case ACTION_POINT_AT:
        point_at_board(front, command.argument);
        break;
    case ACTION_SELECT_ROW:
        front->selected = clamp_int(command.argument, 0, activity_count_rows(front) - 1);
        break;
    case ACTION_FLIP:
        flip(session, (Toggle)command.argument, command.option);
        break;
    case ACTION_SET:
        profile_set(profile, (Toggle)command.argument, command.option);
        break;
    case ACTION_CHOOSE:
        choices_choose(&profile->settings, &profile->next_game, (SetupField)command.argument,
                       command.option);
        break;
    case ACTION_COACH:
        switch_coach(session, command.text);
        break;
    case ACTION_RENAME:
        profile_rename(profile, command.text);
        break;
    case ACTION_NEW_GAME:
        start_game(session, command);
        break;
    case ACTION_JOIN:
        join_table(session, command);
        break;
    case ACTION_SAVE:
    case ACTION_REPLACE:
        session_save(session, command);
        break;
    case ACTION_STATUS:
        activity_narrate(front);
        break;
    case ACTION_ESTIMATE:
        tell_estimate(session);
        break;
    case ACTION_DESCRIBE:
        session_describe(session, (BoardPart)command.option, command.text);
        break;
    default:
        assert(false); /* every action TO_SESSION has a case */
    }
}

void session_do(Session *session, Command command)
{
    Route route = action_traits(command.action)->route;
    assert(route != TO_FACE && route != TO_SCREEN);
    command.text = command.text ? command.text : "";
    session->profile.messages.quiet = command.quiet;
    if (route == TO_SESSION)
        handle(session, command);
    else
        session_navigate(session, command);
    session_settle(session);
    session->profile.messages.quiet = false;
}
