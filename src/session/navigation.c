#include "session/navigation.h"

#include "base/folder.h"
#include "base/parse.h"
#include "session/files.h"
#include "session/game/local_game.h"
#include "session/game/saved_games.h"
#include "session/game/table_list.h"
#include "session/learn/course_list.h"
#include "session/learn/lesson_state.h"
#include "session/opening.h"
#include "session/state.h"
#include "session/study/study.h"
#include "teach/tips.h"

#include <stdio.h>

static Activity *(*const openers[CONTEXT_LIMIT])(Profile *profile) = {
#define ACTIVITY(context, screen, open) [context] = (open),
#include "session/common/actions.def"
};

static bool has_room(const Session *session, Error *why)
{
    return storage_has_room(&session->profile.storage, &session->profile.quota, why);
}

/* Makes a match the game here, with the menu in front. */
static void adopt(Session *session, const Match *match, const GameFile *file)
{
    session_pop_to(session, MENU_DEPTH);
    activity_free((Activity *)session->local);
    session->local = local_game_open(&session->profile, match, file);
}

static void show_local_game(Session *session)
{
    session_pop_to(session, MENU_DEPTH);
    session_push(session, &session->local->activity);
    session_settle(session);
}

static void show_menu(Session *session)
{
    Storage *storage = &session->profile.storage;
    Match match;
    GameFile file;
    session_pop_to(session, MENU_DEPTH);
    if (!session_unfinished(session) && storage_find_unfinished(storage, &file, &match))
        adopt(session, &match, &file);
    session->offers_lessons =
        !session->local && storage_is_new(storage) && progress_offer_once(storage->root.bytes);
}

static bool start(Session *session, const Setup *setup, bool guided, Error *error)
{
    Profile *profile = &session->profile;
    if (!has_room(session, error))
        return false;
    Match match;
    Setup terms = profile_resolve_level(profile, setup);
    match_start(&match, &terms, &profile->rng);
    match.guided = match.helped = guided;
    snprintf(match.names[match.person], PLAYER_NAME_SIZE, "%s", profile->settings.name.text);
    profile_remember(profile, setup);
    if (session->local)
        profile->computer_seed = rng_next(&profile->rng);
    adopt(session, &match, NULL);
    session->local->provisional = session->offered.name[0];
    show_local_game(session);
    if ((setup->handicap > 0 && terms.handicap != setup->handicap) ||
        (setup->given[SETUP_KOMI] && setup_komi(&terms) != setup->komi) ||
        (setup->given[SETUP_COLOR] && setup->color != EMPTY && terms.color != setup->color))
        messages_say(&profile->messages,
                     "No level makes your terms even, so auto has changed them.");
    return true;
}

bool session_start_game(Session *session, const Setup *setup, Error *error)
{
    return start(session, setup, false, error);
}

bool session_join_table(Session *session, TableChoice choice, Error *error)
{
    for (int i = 0; i < session->depth; i++)
        if (as_game(session->stack[i]) && table_game_is_at(as_game(session->stack[i]), choice.name))
            return fail(error, "you are at that one already");
    GameSession *game = table_game_open(&session->profile, choice, error);
    if (!game)
        return false;
    session_pop_to(session, MENU_DEPTH);
    session_push(session, table_list_open(&session->profile));
    session_push(session, &game->activity);
    session_settle(session);
    return true;
}

void session_offer_unfinished(Session *session)
{
    Match match;
    GameFile file;
    if (storage_find_unfinished(&session->profile.storage, &file, &match)) {
        session->offered = file;
        messages_say(&session->profile.messages,
                     "You have an unfinished game at move %d. {Press} {continue} to take it up.",
                     game_move_number(&match.game));
        match_free(&match);
    }
    session_settle(session);
}

/* The colour there is not meant to pick among the player's seats. */
Setup session_table_setup(const Session *session)
{
    Setup setup = session->profile.next_game;
    setup.given[SETUP_COLOR] = setup.given[SETUP_HANDICAP] = false;
    return setup;
}

static bool rematch(Session *session, const Match *match, Error *why)
{
    Setup same = match->setup;
    same.auto_level = match->matched;
    if (same.auto_level)
        same.handicap = session->profile.next_game.handicap;
    return session_start_game(session, &same, why);
}

static bool take_up_offered(Session *session, Error *why)
{
    Match match;
    if (!session->offered.name[0])
        return fail(why, "There is no other unfinished game.");
    if (!storage_load(&session->profile.storage, &session->offered, &match, why))
        return false;
    adopt(session, &match, &session->offered);
    session->offered = (GameFile){0};
    show_local_game(session);
    return true;
}

/* Opens a replay or a review over the activity in front. */
static bool look_back(Session *session, Action action, const Match *match, Color subject,
                      Error *why)
{
    if (action == ACTION_REVIEW && game_move_number(&match->game) == 0)
        return fail(why, "No review: the game has no moves to review.");
    Study *study = study_open_match(&session->profile, match, why);
    if (!study)
        return false;
    session_push(session, &study->activity);
    /* The study introduces itself when it starts to run. */
    session->profile.messages.quiet = true;
    if (action == ACTION_REVIEW)
        activity_handle(&study->activity, (Command){.action = action, .argument = (int)subject});
    session->profile.messages.quiet = false;
    if (study->review)
        study->review->is_all = true;
    return true;
}

static bool play_on(Session *session, const Game *game, const char *key, Error *why)
{
    if (!has_room(session, why))
        return false;
    if (!session_may_pop_to(session, MENU_DEPTH, key))
        return true;
    Match match;
    Setup setup = session->profile.next_game;
    setup.handicap = 0;
    setup = profile_resolve_level(&session->profile, &setup);
    match_start_from(&match, &setup, game);
    adopt(session, &match, NULL);
    show_local_game(session);
    messages_say(&session->profile.messages, "You are %s, and it is your turn.",
                 color_name(match.person));
    return true;
}

/* The activity in front takes the command. */
static bool pass_on(Session *session, Command command)
{
    activity_handle(session_front(session), command);
    return true;
}

/* Each of these takes the commands given in one kind of activity. False refuses with `why`. */

static bool from_menu(Session *session, Command command, Error *why)
{
    if (command.action == ACTION_START)
        return session_start_game(session, &session->profile.next_game, why);
    if (command.action != ACTION_CONTINUE)
        return true;
    show_menu(session);
    if (!session_unfinished(session))
        return fail(why, "There is no unfinished game.");
    show_local_game(session);
    return true;
}

static bool from_game(Session *session, Command command, Error *why)
{
    GameStatus status = game_session_status(session_game(session));
    if (command.action == ACTION_REMATCH && status.allows.rematch == ALLOWED)
        return rematch(session, status.match, why);
    if (status.watching && (command.action == ACTION_STEP_BACK ||
                            (command.action == ACTION_REPLAY && status.stage != STAGE_OVER)))
        return look_back(session, ACTION_REPLAY, status.match, EMPTY, why) &&
               pass_on(session, (Command){.action = ACTION_LAST}) &&
               pass_on(session, (Command){.action = ACTION_STEP_BACK});
    if (command.action == ACTION_NO && status.offers_seat) {
        session_pop_to(session, session->depth - 1);
        return fail(why, "You have not taken the seat.");
    }
    if (command.action == ACTION_YES && status.has_suggestion)
        return session_start_game(session, &status.suggestion.setup, why);
    if ((command.action == ACTION_REPLAY || command.action == ACTION_REVIEW) &&
        status.stage != STAGE_OVER)
        return fail(why, "That is for when the game is over.");
    if (command.action == ACTION_REPLAY || command.action == ACTION_REVIEW)
        return look_back(session, command.action, status.match,
                         command.action == ACTION_REVIEW && command.argument != EMPTY
                             ? (Color)command.argument
                             : status.color,
                         why);
    if (command.action == ACTION_CONTINUE && status.allows.pause) {
        if (status.engine == ENGINE_FINE)
            return take_up_offered(session, why);
        command.action = ACTION_RESTART_ENGINE;
    }
    return pass_on(session, command);
}

/* Takes the match over. */
static bool continue_saved(Session *session, Match *match, const GameFile *file, Error *why)
{
    const Storage *storage = &session->profile.storage;
    if (!has_room(session, why)) {
        match_free(match);
        return false;
    }
    /* The game in memory is the same one, and is ahead of the disk. */
    if (session->local && storage->failing && storage_is_current(storage, file))
        match_free(match);
    else
        adopt(session, match, file);
    show_local_game(session);
    return true;
}

static bool from_saved_games(Session *session, Command command, Error *why)
{
    Activity *games = session_front(session);
    GameFile file;
    Match match;
    if (command.action == ACTION_DELETE && saved_games_delete(games, command, &file) &&
        storage_is_current(&session->profile.storage, &file)) {
        activity_free((Activity *)session->local);
        session->local = NULL;
    }
    bool opens = command.action == ACTION_OPEN || command.action == ACTION_REPLAY ||
                 command.action == ACTION_REVIEW;
    if (!opens)
        return pass_on(session, command);
    if (!saved_games_load(games, &file, &match))
        return true;
    if (command.action == ACTION_OPEN && match.phase != PHASE_OVER)
        return continue_saved(session, &match, &file, why);
    bool ok = look_back(session, command.action, &match, match_own_color(&match), why);
    match_free(&match);
    return ok;
}

static bool from_table_list(Session *session, Command command, Error *why)
{
    Setup setup = session_table_setup(session);
    TableChoice choice = {table_list_selected(session_front(session)), &setup, NULL};
    return command.action != ACTION_OPEN || !choice.name ||
           session_join_table(session, choice, why) || fail_in(why, "No table");
}

static bool from_study(Session *session, Command command, Error *why)
{
    if (command.action != ACTION_PLAY_ON)
        return pass_on(session, command);
    Game game;
    study_copy_for_play(as_study(session_front(session)), &game);
    bool ok = play_on(session, &game, command.key, why);
    game_free(&game);
    return ok;
}

static bool from_lesson(Session *session, Command command, Error *why)
{
    const Lesson *lesson = (const Lesson *)session_front(session);
    if (lesson_starts_game(lesson) &&
        (command.action == ACTION_START || command.action == ACTION_PLAY)) {
        Setup setup = tips_game_setup();
        return start(session, &setup, true, why);
    }
    pass_on(session, command);
    if (lesson->finished) {
        int next = (int)lesson->unit + 1;
        session_pop_to(session, session->depth - 1);
        session_front(session)->selected = next;
    }
    return true;
}

static bool from_front(Session *session, Command command, Error *why)
{
    switch (session_front(session)->type->screen) {
    case AT_HOME:
        return from_menu(session, command, why);
    case IN_GAME:
        return from_game(session, command, why);
    case IN_GAMES:
        return from_saved_games(session, command, why);
    case IN_TABLES:
        return from_table_list(session, command, why);
    case IN_STUDY:
        return from_study(session, command, why);
    case IN_RECORD_LIST:
        return command.action == ACTION_OPEN ? session_open_listed(session, why)
                                             : pass_on(session, command);
    case IN_PROBLEM:
        return command.action == ACTION_REPLAY ? session_study_problem(session, why)
                                               : pass_on(session, command);
    case IN_LESSONS:
        if (command.action == ACTION_OPEN)
            session_push(session, course_list_open_selected(session_front(session)));
        return true;
    case IN_LESSON:
        return from_lesson(session, command, why);
    default:
        return (command.action == ACTION_OPEN &&
                activity_count_rows(session_front(session)) == 0) ||
               pass_on(session, command);
    }
}

static bool open_typed(Session *session, const char *typed, Error *why)
{
    Text path = {0};
    path_expand(typed[0] ? typed : ".", &path);
    bool opened = session_open_path(session, path.bytes, why);
    text_free(&path);
    return opened;
}

/* What is opened from anywhere takes the place of all else, but only once it is open. */
static bool open_instead(Session *session, Command command, Error *why)
{
    int size = session->profile.next_game.size;
    if (command.action == ACTION_NEW_RECORD && command.text[0] &&
        !parse_int(command.text, BOARD_MIN, BOARD_MAX, &size))
        return fail(why, "%s takes a board size from %d to %d.", command.key, BOARD_MIN, BOARD_MAX);
    if (!session_may_pop_to(session, MENU_DEPTH, command.key))
        return true;
    if (!(command.action == ACTION_RECORDS ? open_typed(session, command.text, why)
                                           : session_open_editor(session, NULL, size, why)))
        return false;
    while (session->depth > MENU_DEPTH + 1)
        session_drop_beneath(session);
    return true;
}

/* A list says what is in it, and the menu what can be done there. */
static void introduce_front(Session *session)
{
    Activity *front = session_front(session);
    session_settle(session);
    if (session->depth == MENU_DEPTH)
        messages_narrate(&session->profile.messages,
                         session_unfinished(session)
                             ? "{Press} {continue} for your game, {new_game} for another, or "
                               "{help} for what else there is."
                             : "{Press} {new_game} for a game, or {help} for what else there is.");
    else if (!front->game &&
             front->type->screen != IN_RECORD_LIST) /* which tells its rows as it reads them */
        activity_narrate(front);
}

/* Opens an activity that the table of actions names. */
static bool open_named(Session *session, Command command)
{
    const ActionTraits *traits = action_traits(command.action);
    int depth = traits->route == TO_MENU ? MENU_DEPTH : session->depth;
    if (traits->is_page && session->profile.face.narrated) {
        Activity *page = openers[traits->opens](&session->profile);
        activity_narrate(page);
        activity_free(page);
        return true;
    }
    if (!session_may_pop_to(session, depth, command.key))
        return true;
    session_pop_to(session, depth);
    session_push(session, openers[traits->opens](&session->profile));
    introduce_front(session);
    return true;
}

static bool leave(Session *session, Command command, Error *why)
{
    int depth = command.action == ACTION_LEAVE && session->depth > MENU_DEPTH ? session->depth - 1
                                                                              : MENU_DEPTH;
    if (!session_may_pop_to(session, depth, command.key))
        return true;
    session_pop_to(session, depth);
    if (command.action == ACTION_START || command.action == ACTION_CONTINUE)
        return from_menu(session, command, why);
    if (depth == MENU_DEPTH)
        show_menu(session);
    introduce_front(session);
    return true;
}

static bool leaves_front(const Session *session, Action action)
{
    Activity *front = session_front(session);
    if (action == ACTION_LEAVE && as_study(front))
        return !study_stays_on_leaving(as_study(front));
    if (action == ACTION_LEAVE && front->line)
        return front->line->kind == LINE_NONE;
    if (action == ACTION_START || action == ACTION_CONTINUE)
        return front->type->screen != IN_GAME && front->type->screen != IN_LESSON;
    return action_traits(action)->route == TO_MENU;
}

static bool route(Session *session, Command command, Error *why)
{
    Activity *front = session_front(session);
    if (command.names_row &&
        (command.argument < 1 || command.argument > activity_count_rows(front)))
        return fail(why, "There is no number %d in the list.", command.argument);
    if (command.names_row)
        front->selected = command.argument - 1;
    if (action_traits(command.action)->opens != CONTEXT_NONE)
        return open_named(session, command);
    if (command.action == ACTION_RECORDS || command.action == ACTION_NEW_RECORD)
        return open_instead(session, command, why);
    return (leaves_front(session, command.action) ? leave : from_front)(session, command, why);
}

void session_navigate(Session *session, Command command)
{
    Activity *front = session_front(session);
    Error why = {""};
    int number = 0;
    if (command.action == ACTION_PASS) {
        command.action = ACTION_PLAY;
        command.argument = PASS;
    } else if (command.action == ACTION_PLAY && command.argument != PASS) {
        front->cursor = command.argument;
    } else if (command.action == ACTION_OPEN && front->type->screen == IN_RECORD_LIST &&
               command.deliberate) {
        if (parse_int(command.text, 1, INT32_MAX, &number))
            front->selected = number - 1;
        else
            command.action = ACTION_RECORDS;
    }
    /* Whatever covered the activity has made way, so its clocks run from now. */
    session_suspend(session, false);
    if (!route(session, command, &why))
        session_warn(session, "%s", why.text);
    messages_note_change(&session->profile.messages, CHANGE_MAJOR);
}
