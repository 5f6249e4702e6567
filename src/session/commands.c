/* The entry for all commands, and those that are the same in every activity. */
#include "base/memory.h"
#include "base/numbers.h"
#include "base/parse.h"
#include "session/choices.h"
#include "session/common/describe.h"
#include "session/common/libraries.h"
#include "session/common/terms.h"
#include "session/descriptions.h"
#include "session/files.h"
#include "session/game/local_game.h"
#include "session/games.h"
#include "session/learn/home.h"
#include "session/navigation.h"
#include "session/preferences.h"
#include "session/state.h"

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
    if (session_game(session) && session_game(session)->match->marked) {
        describe_count(session_game(session)->match,
                       !game_session_status(session_game(session)).sealed,
                       &session->profile.messages.text);
        return;
    }
    note_estimate(session);
    estimate_work(session->profile.estimate, shown, NEVER);
    describe_estimate(&shown->board, session->profile.estimate, &session->profile.messages.text);
}

static void flip(Session *session, Toggle toggle, int value)
{
    static const char *const states[TOGGLE_COUNT][COLOR_THEME_COUNT] = {
        [TOGGLE_STONES] = {"Large stones, where they fit.", "Small stones.", "Picture stones."},
        [TOGGLE_TERRITORY] = {"Territory estimate off.",
                              "Territory estimate on. Against the computer, it counts as help."},
        [TOGGLE_NUMBERS] = {"Move numbers off.", "Move numbers on."},
        [TOGGLE_COORDINATES] = {"Coordinates off.", "Coordinates on."},
        [TOGGLE_TAP_TWICE] = {"Tap twice off: one click plays.",
                              "Tap twice on: the first tap marks, the second plays."},
        [TOGGLE_COACH] =
            {"Coach off.",
             "Coach on for this game, which is then unrated. It warns before a bad move."},
        [TOGGLE_LIBERTIES] = {"Liberty counts off.",
                              "Liberty counts on. Against the computer, they count as help."},
    };
    if (states[toggle][value])
        session_say(session, "%s", states[toggle][value]);
    if (toggle_is_aid(toggle))
        session_front(session)->aids[toggle] = value;
    else
        profile_set(&session->profile, toggle, value);
    if (toggle == TOGGLE_TERRITORY && value)
        note_estimate(session);
    estimate_clear(session->profile.estimate);
}

static void switch_coach(Session *session, const char *words)
{
    bool on = !session_toggle(session, TOGGLE_COACH);
    if (words[0] && !parse_switch(words, &on))
        session_say(session, "Type {coach} alone, or with on or off.");
    else if (!session_game(session))
        session_say(session,
                    "The coach is switched in a game. For every game, type: {configure} coach on");
    else if (!game_session_status(session_game(session)).allows.aids)
        game_session_permits(session_game(session), ACTION_HINT);
    else
        flip(session, TOGGLE_COACH, on);
}

/* An aid that is set applies at once, to whatever is open or waits behind Continue. */
static bool configure(Session *session, const char *line)
{
    Profile *profile = &session->profile;
    Settings before = profile->settings;
    if (!profile_configure(profile, line))
        return false;
    for (int toggle = 0; toggle < TOGGLE_COUNT; toggle++) {
        int value = profile->settings.toggles[toggle];
        if (value == before.toggles[toggle])
            continue;
        for (int i = 0; i < session->depth; i++)
            session->stack[i]->aids[toggle] = value;
        if (session->local)
            session->local->activity.aids[toggle] =
                value && (toggle != TOGGLE_COACH ||
                          session->local->match->setup.opponent != OPPONENT_FRIEND);
    }
    return true;
}

static void show_or_configure(Session *session, const char *line)
{
    static const char *const unlisted[] = {"name", "players", "review-time"};
    const Settings *settings = &session->profile.settings;
    Messages *messages = &session->profile.messages;
    Text *narration = messages_narration(messages);
    if (!line[0]) {
        preferences_describe(settings, narration);
        for (size_t i = 0; i < COUNT_OF(unlisted); i++) {
            settings_describe(settings, unlisted[i], narration);
            text_add(narration, i + 1 < COUNT_OF(unlisted) ? ", " : ".\n");
        }
        messages_narrate(messages, "To change one, type for example: {configure} rules japanese");
    } else if (settings_describe(settings, line, narration)) {
        text_add(narration, ".\n");
    } else if (configure(session, line)) {
        messages_narrate(messages, "That is set.");
    }
}

/* The line mode starts a game by itself, which should be at the new rank too. */
static void restart_untouched_game(Session *session)
{
    GameSession *game = session_game(session);
    Error why;
    if (!game || game != session->local || !local_game_is_untouched(game) ||
        game->match->setup.level == session->profile.next_game.level)
        return;
    if (!session_start_game(session, &session->profile.next_game, &why))
        session_warn(session, "%s", why.text);
}

static void state_rank(Session *session, const char *typed)
{
    Text line = {0};
    text_printf(&line, "rank = %s", typed);
    if (!typed[0]) {
        session_navigate(session, (Command){.action = ACTION_RATING});
    } else if (configure(session, line.bytes)) {
        Rank rank = session->profile.settings.rank;
        if (rank == RANK_NONE)
            session_say(session, "Your games alone give your rank.");
        else
            session_say(session, "Your rating starts from %s, and your games will correct it.",
                        rank_name(rank));
        restart_untouched_game(session);
    }
    text_free(&line);
}

static void start_game(Session *session, Command command)
{
    Setup setup = profile_quick_game(&session->profile);
    Error why;
    if (!command.text[0]) {
        command.action = session_game(session) ? ACTION_REMATCH : ACTION_QUICK_GAME;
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
    case ACTION_CONFIGURE:
        show_or_configure(session, command.text);
        break;
    case ACTION_STATE_RANK:
        state_rank(session, command.text);
        break;
    case ACTION_CHOOSE:
        choices_choose(&profile->settings, &profile->next_game, (SetupField)command.argument,
                       command.option);
        break;
    case ACTION_COACH:
        switch_coach(session, command.text);
        break;
    case ACTION_LIBRARY:
        if (libraries_configure(profile, command.text) && as_study(front))
            activity_handle(front, command);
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
        if (session->depth == MENU_DEPTH)
            home_narrate(profile, session_unfinished(session) != NULL);
        else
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
