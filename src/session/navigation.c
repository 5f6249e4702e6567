#include "session/navigation.h"

#include "base/folder.h"
#include "base/parse.h"
#include "session/files.h"
#include "session/game/local_game.h"
#include "session/game/saved_games.h"
#include "session/game/server_game.h"
#include "session/game/table_list.h"
#include "session/games.h"
#include "session/learn/course_list.h"
#include "session/learn/home.h"
#include "session/learn/lesson.h"
#include "session/learn/progress.h"
#include "session/online/server_lobby.h"
#include "session/opening.h"
#include "session/state.h"
#include "session/study/source.h"
#include "session/study/study.h"

static Activity *(*const openers[CONTEXT_LIMIT])(Profile *profile) = {
#define ACTIVITY(context, screen, open) [context] = (open),
#include "session/common/actions.def"
};

static bool open_at_table(Session *session, Activity *activity)
{
    if (!activity)
        return false;
    session_pop_to(session, MENU_DEPTH);
    session_push(session, table_list_open(&session->profile));
    session_push(session, activity);
    session_settle(session);
    return true;
}

static bool join_study(Session *session, const char *name, Error *error)
{
    for (int i = 0; i < session->depth; i++) {
        Study *study = as_study(session->stack[i]);
        if (study && study->together.room && same_word(study->together.room->files.id.name, name)) {
            study->together.leaves = false;
            return fail(error, "you are at that one already");
        }
    }
    return open_at_table(session,
                         (Activity *)study_open_together(&session->profile, name, NULL, 0, error));
}

static bool join_game(Session *session, TableChoice choice, Error *error)
{
    for (int i = 0; i < session->depth; i++)
        if (as_game(session->stack[i]) && table_game_is_at(as_game(session->stack[i]), choice.name))
            return fail(error, "you are at that one already");
    return open_at_table(session, (Activity *)table_game_open(&session->profile, choice, error));
}

bool session_join_table(Session *session, TableChoice choice, Error *error)
{
    TableUse use = table_list_find_use(&session->profile, choice.name);
    return use.study && !use.has_seat ? join_study(session, choice.name, error)
                                      : join_game(session, choice, error);
}

bool session_go_online(Session *session, Error *error)
{
    Activity *lobby = server_lobby_open(&session->profile, error);
    if (lobby) {
        session_push(session, lobby);
        session_settle(session);
    }
    return lobby != NULL;
}

bool session_greet_and_start(Session *session, Error *error)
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
    home_narrate_greeting(&session->profile, session->offered.name[0]);
    return session_start_game(session, &session->profile.next_game, error);
}

/* The colour there is not meant to pick among the player's seats. */
Setup session_table_setup(const Session *session)
{
    Setup setup = session->profile.next_game;
    setup.given[SETUP_COLOR] = setup.given[SETUP_HANDICAP] = false;
    return setup;
}

/* A list says what is in it, and the menu what can be done there. */
static void introduce_front(Session *session)
{
    Activity *front = session_front(session);
    session_settle(session);
    if (session->depth == MENU_DEPTH)
        home_narrate(&session->profile, session_unfinished(session) != NULL);
    else if (!front->game &&
             front->type->screen != IN_RECORD_LIST) /* which tells its rows as it reads them */
        activity_narrate(front);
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
    Setup quick = profile_quick_game(&session->profile);
    switch (command.action) {
    case ACTION_START:
        return session_start_game(session, &session->profile.next_game, why);
    case ACTION_QUICK_GAME:
        return session_start_game(session, &quick, why);
    case ACTION_NEXT_STEP:
        session_show_home(session);
        return session_take_next_step(session, why);
    case ACTION_DAILY:
        session_push(session, lesson_open_daily(&session->profile));
        return true;
    case ACTION_ONLINE:
        return session_go_online(session, why) || fail_in(why, "Not online");
    case ACTION_EXPLORE:
        session_push(session,
                     &study_open_explorer(&session->profile, BOARD_MAX, EXPLORER_SEARCH)->activity);
        return true;
    case ACTION_OPENINGS:
        return session_open_book(session, command.argument, command.text, why);
    case ACTION_CONTINUE:
        session_show_home(session);
        if (!session_unfinished(session))
            return fail(why, "There is no unfinished game.");
        session_show_local_game(session);
        return true;
    default:
        return true;
    }
}

static bool open_advised_lesson(Session *session, const char *title, Error *why)
{
    if (!title)
        return fail(why, "A lesson is offered at the end of a game.");
    Profile *profile = &session->profile;
    session_push(session, lesson_open(profile, curriculum_lesson_titled(profile_curriculum(profile),
                                                                        title)));
    return true;
}

static bool is_rematch_confirmed(Session *session, const GameStatus *status, Command command)
{
    Messages *messages = &session->profile.messages;
    if (status->stage == STAGE_OVER || game_move_number(&status->match->game) == 0 ||
        command.deliberate || messages_confirm(messages, command.key))
        return true;
    messages_warn(messages, "Start afresh? This game stays in your saved games. {Press} %s again.",
                  command.key);
    return false;
}

static bool from_game(Session *session, Command command, Error *why)
{
    GameStatus status = game_session_status(session_game(session));
    if (command.action == ACTION_REMATCH && status.allows.rematch == ALLOWED)
        return !is_rematch_confirmed(session, &status, command) ||
               session_rematch(session, status.match, why);
    if (status.watching && !status.sealed &&
        (command.action == ACTION_STEP_BACK ||
         (command.action == ACTION_REPLAY && status.stage != STAGE_OVER)))
        return session_look_back(session, ACTION_REPLAY, status.match, EMPTY, why) &&
               pass_on(session, (Command){.action = ACTION_LAST}) &&
               pass_on(session, (Command){.action = ACTION_STEP_BACK});
    if (command.action == ACTION_NO && status.offers_seat) {
        session_pop_to(session, session->depth - 1);
        return fail(why, "You have not taken the seat.");
    }
    if (command.action == ACTION_GO_OVER) {
        GameSession *game = session_game(session);
        return game->is_studied_here = session_study_together(session, NULL, why);
    }
    if (command.action == ACTION_LESSON)
        return open_advised_lesson(session, status.debrief->lesson, why);
    if (command.action == ACTION_YES && status.has_suggestion)
        return session_start_game(session, &status.suggestion.setup, why);
    if ((command.action == ACTION_REPLAY || command.action == ACTION_REVIEW) &&
        status.stage != STAGE_OVER)
        return fail(why, "That is for when the game is over.");
    if (command.action == ACTION_REPLAY || command.action == ACTION_REVIEW)
        return session_look_back(session, command.action, status.match,
                                 command.action == ACTION_REVIEW && command.argument != EMPTY
                                     ? (Color)command.argument
                                     : status.color,
                                 why);
    if (command.action == ACTION_CONTINUE && status.allows.pause) {
        if (status.engine == ENGINE_FINE)
            return session_take_up_offered(session, why);
        command.action = ACTION_RESTART_ENGINE;
    }
    return pass_on(session, command);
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
    if (saved_games_selected(games, &file) && file.place == FOLDER_STUDIES)
        return session_open_saved_study(session, &file, why) &&
               (command.action != ACTION_REVIEW ||
                pass_on(session, (Command){.action = ACTION_REVIEW}));
    if (!saved_games_load(games, &file, &match))
        return true;
    if (command.action == ACTION_OPEN && match.phase != PHASE_OVER)
        return session_continue_saved(session, &match, &file, why);
    bool ok = session_look_back(session, command.action, &match, match_own_color(&match), why);
    match_free(&match);
    return ok;
}

static bool from_table_list(Session *session, Command command, Error *why)
{
    Setup setup = session_table_setup(session);
    const TableListing *selected = table_list_selected(session_front(session));
    if (command.action != ACTION_OPEN || !selected)
        return true;
    TableListing listing = *selected;
    return (listing.is_study
                ? join_study(session, listing.name, why)
                : join_game(session, (TableChoice){listing.name, &setup, NULL}, why)) ||
           fail_in(why, "No table");
}

static bool from_server_lobby(Session *session, Command command)
{
    Client *client =
        command.action == ACTION_OPEN ? server_lobby_take_game(session_front(session)) : NULL;
    if (!client)
        return pass_on(session, command);
    session_push(session, &server_game_open(&session->profile, client)->activity);
    return true;
}

static bool turn_to_other_hit(Session *session, Command command, Error *why)
{
    Activity *list = session->stack[session->depth - 2];
    int row = list->selected + (command.action == ACTION_NEXT_GAME ? 1 : -1);
    if (row < 0 || row >= activity_count_rows(list))
        return fail(why, row < 0 ? "This is the first game that was found."
                                 : "This is the last game that was found.");
    if (!session_may_pop_to(session, session->depth - 1, command.key))
        return true;
    session_pop_to(session, session->depth - 1);
    list->selected = row;
    return session_open_hit(session, why);
}

static bool from_study(Session *session, Command command, Error *why)
{
    if (command.action == ACTION_HITS) {
        if (!session_open_hits(session, why))
            return false;
        introduce_front(session);
        return true;
    }
    if ((command.action == ACTION_NEXT_GAME || command.action == ACTION_PREVIOUS_GAME) &&
        as_study(session_front(session))->is_hit)
        return turn_to_other_hit(session, command, why);
    if (command.action == ACTION_DRILL)
        return session_open_drill(session, (Color)command.argument, why);
    if (command.action == ACTION_TOGETHER)
        return session_study_together(session, command.text, why);
    if (command.action != ACTION_PLAY_ON)
        return pass_on(session, command);
    Game game;
    study_copy_for_play(as_study(session_front(session)), &game);
    bool ok = session_play_on(session, &game, command.key, why);
    game_free(&game);
    return ok;
}

/* A course goes on from lesson to lesson, unless a game's end has led to this one. */
static bool from_lesson(Session *session, Command command, Error *why)
{
    const Lesson *lesson = (const Lesson *)session_front(session);
    if (lesson_starts_game(lesson) &&
        (command.action == ACTION_START || command.action == ACTION_PLAY ||
         command.action == ACTION_NEXT))
        return session_start_guided_game(session, why);
    pass_on(session, command);
    if (!lesson->finished)
        return true;
    size_t next = lesson->unit + 1;
    bool in_course = !lesson->in_puzzle;
    bool goes_on = in_course && !lesson_unit(lesson)->ends_course;
    session_pop_to(session, session->depth - 1);
    if (in_course && session_front(session)->type->screen == IN_LESSONS)
        session_front(session)->selected = (int)next;
    if (goes_on && !session_game(session))
        session_push(session, lesson_open(&session->profile, next));
    else
        introduce_front(session);
    return true;
}

static bool from_progress(Session *session, Command command, Error *why)
{
    if (command.action != ACTION_OPEN || activity_count_rows(session_front(session)) == 0)
        return true;
    Activity *examples = progress_open_examples(session_front(session));
    if (!examples)
        return fail(why, "No move there lost enough to be listed.");
    session_push(session, examples);
    introduce_front(session);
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
    case IN_ONLINE:
        return from_server_lobby(session, command);
    case IN_STUDY:
        return from_study(session, command, why);
    case IN_RECORD_LIST:
        return command.action == ACTION_OPEN ? session_open_listed(session, why)
                                             : pass_on(session, command);
    case IN_HITS:
        return command.action == ACTION_OPEN ? session_open_hit(session, why)
                                             : pass_on(session, command);
    case IN_PROBLEM:
        return command.action == ACTION_REPLAY ? session_study_problem(session, why)
                                               : pass_on(session, command);
    case IN_PROGRESS:
        return from_progress(session, command, why);
    case IN_EXAMPLES:
        return command.action != ACTION_OPEN || session_open_example(session, why);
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
    if (command.action != ACTION_LEAVE && command.action != ACTION_MENU &&
        command.action != ACTION_HOME)
        return from_menu(session, command, why);
    if (depth == MENU_DEPTH)
        session_show_home(session);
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
    if (as_game(front) && !game_session_permits(as_game(front), command.action))
        return true;
    if (action_traits(command.action)->opens != CONTEXT_NONE)
        return open_named(session, command);
    if (command.action == ACTION_PASTE)
        return session_open_pasted(session, command.text, why);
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
