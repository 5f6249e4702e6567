#include "session/navigation.h"

#include "base/folder.h"
#include "base/memory.h"
#include "base/parse.h"
#include "session/game/club_page.h"
#include "session/game/local_game.h"
#include "session/game/saved_games.h"
#include "session/game/table_game.h"
#include "session/game/table_list.h"
#include "session/learn/course_list.h"
#include "session/opening.h"
#include "session/study/study.h"
#include "teach/tips.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The depth at which only the menu is left. */
enum { MENU = 1 };

static ActivityKind front_kind(const Session *session)
{
    return session_front(session)->type->kind;
}

static bool has_room(const Session *session, Error *why)
{
    return storage_has_room(&session->profile.storage, &session->profile.quota, why);
}

const Match *session_unfinished(const Session *session)
{
    return session->local && local_game_is_unfinished(session->local) ? session->local->match
                                                                      : NULL;
}

/* Makes a match the game here, with the menu in front. */
static void adopt(Session *session, const Match *match, const GameFile *file)
{
    session_pop_to(session, MENU);
    activity_free((Activity *)session->local);
    session->local = local_game_open(&session->profile, match, file);
}

static void show_local_game(Session *session)
{
    session_pop_to(session, MENU);
    session_push(session, &session->local->activity);
    session_settle(session);
}

static void show_menu(Session *session)
{
    Storage *storage = &session->profile.storage;
    Match match;
    GameFile file;
    session_pop_to(session, MENU);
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

bool session_asks_name(const Session *session)
{
    return session->offers_lessons && session->profile.quota.guest &&
           !session->profile.settings.name.text[0];
}

bool session_join_table(Session *session, TableChoice choice, Error *error)
{
    for (int i = 0; i < session->depth; i++) {
        const Table *table = session->stack[i]->type->kind == ACTIVITY_GAME
                                 ? game_session_status((GameSession *)session->stack[i]).table
                                 : NULL;
        if (table && table_match(table)->phase != PHASE_OVER &&
            same_word(table_name(table), choice.name))
            return fail(error, "you are at that one already");
    }
    GameSession *game = table_game_open(&session->profile, choice, error);
    if (!game)
        return false;
    session_pop_to(session, MENU);
    session_push(session, &table_list_open(&session->profile)->activity);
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
                     "You have an unfinished game at move %d. Type continue to take it up.",
                     game_move_number(&match.game));
        match_free(&match);
    }
    session_settle(session);
}

/* With the menu's choices. The colour there is not meant to pick among the player's seats. */
static bool join_named(Session *session, const char *words, Error *why)
{
    Setup setup = session->profile.next_game;
    setup.given[SETUP_COLOR] = setup.given[SETUP_HANDICAP] = false;
    char *name = memory_copy_string(words);
    char *invited = strstr(name, " for ");
    if (invited)
        *invited = '\0';
    bool joined = session_join_table(
        session, (TableChoice){name, &setup, invited ? invited + strlen(" for ") : NULL}, why);
    free(name);
    return joined || fail_in(why, "No table");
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
static bool look_back(Session *session, CommandKind kind, const Match *match, Color subject,
                      Error *why)
{
    if (kind == COMMAND_REVIEW && game_move_number(&match->game) == 0)
        return fail(why, "No review: the game has no moves to review.");
    Study *study = study_open_match(&session->profile, match, why);
    if (!study)
        return false;
    session_push(session, &study->activity);
    /* The study introduces itself when it starts to run. */
    session->profile.messages.hushed = true;
    if (kind == COMMAND_REVIEW)
        study->activity.type->obey(&study->activity,
                                   (Command){.kind = kind, .argument = (int)subject});
    session->profile.messages.hushed = false;
    if (study->review)
        study->review->is_all = true;
    return true;
}

static bool play_on(Session *session, const Game *game, const char *key, Error *why)
{
    if (!has_room(session, why))
        return false;
    if (!session_may_pop_to(session, MENU, key))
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
    Activity *front = session_front(session);
    if (front->type->obey)
        front->type->obey(front, command);
    return true;
}

/* The line mode names a row of a list by its number; the screen has one selected. */
static bool select_row(Session *session, Command command, int count, Error *why)
{
    bool numbered = messages_narrate(&session->profile.messages) && command.text && command.text[0];
    if (numbered && (command.argument < 1 || command.argument > count))
        return fail(why, "There is no number %d in the list.", command.argument);
    if (numbered)
        session_front(session)->selected = command.argument - 1;
    return true;
}

/* Each of these takes the commands given in one kind of activity. False refuses with `why`. */

static bool from_menu(Session *session, Command command, Error *why)
{
    if (command.kind == COMMAND_START)
        return session_start_game(session, &session->profile.next_game, why);
    if (command.kind != COMMAND_CONTINUE)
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
    if (command.kind == COMMAND_REMATCH && !status.table)
        return rematch(session, status.match, why);
    if (status.watching && (command.kind == COMMAND_STEP_BACK ||
                            (command.kind == COMMAND_REPLAY && status.stage != STAGE_OVER)))
        return look_back(session, COMMAND_REPLAY, status.match, EMPTY, why) &&
               pass_on(session, (Command){.kind = COMMAND_LAST}) &&
               pass_on(session, (Command){.kind = COMMAND_STEP_BACK});
    if (command.kind == COMMAND_NO && status.offers_seat) {
        session_pop_to(session, session->depth - 1);
        return fail(why, "You have not taken the seat.");
    }
    if (command.kind == COMMAND_YES && status.has_suggestion)
        return session_start_game(session, &status.suggestion.setup, why);
    if ((command.kind == COMMAND_REPLAY || command.kind == COMMAND_REVIEW) &&
        status.stage != STAGE_OVER)
        return fail(why, "That is for when the game is over.");
    if (command.kind == COMMAND_REPLAY || command.kind == COMMAND_REVIEW)
        return look_back(session, command.kind, status.match,
                         command.kind == COMMAND_REVIEW && command.argument != EMPTY
                             ? (Color)command.argument
                             : status.color,
                         why);
    if (command.kind == COMMAND_CONTINUE && !status.table) {
        if (status.engine == ENGINE_FINE)
            return take_up_offered(session, why);
        command.kind = COMMAND_RESTART_ENGINE;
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
    SavedGames *games = (SavedGames *)session_front(session);
    GameFile file;
    Match match;
    if (!select_row(session, command, saved_games_count(games), why))
        return false;
    if (command.kind == COMMAND_DELETE && saved_games_delete(games, command.key, &file) &&
        storage_is_current(&session->profile.storage, &file)) {
        activity_free((Activity *)session->local);
        session->local = NULL;
    }
    bool opens = command.kind == COMMAND_OPEN || command.kind == COMMAND_REPLAY ||
                 command.kind == COMMAND_REVIEW;
    if (!opens || !saved_games_load(games, &file, &match))
        return true;
    if (command.kind == COMMAND_OPEN && match.phase != PHASE_OVER)
        return continue_saved(session, &match, &file, why);
    bool ok = look_back(session, command.kind, &match, match_own_color(&match), why);
    match_free(&match);
    return ok;
}

static bool from_table_list(Session *session, Command command, Error *why)
{
    const TableList *list = (const TableList *)session_front(session);
    if (command.kind == COMMAND_OPEN && !select_row(session, command, list->count, why))
        return false;
    if (command.kind == COMMAND_CLUB)
        session_push(session, &club_page_open(&session->profile)->activity);
    if (command.kind == COMMAND_OPEN && list->count > 0)
        return join_named(session, list->listings[list->activity.selected].name, why);
    return command.kind != COMMAND_JOIN || join_named(session, command.text, why);
}

static bool from_study(Session *session, Command command, Error *why)
{
    Study *study = (Study *)session_front(session);
    if (command.kind == COMMAND_PLAY_ON) {
        Game game;
        study_copy_for_play(study, &game);
        bool ok = play_on(session, &game, command.key, why);
        game_free(&game);
        return ok;
    }
    size_t index = study->index;
    pass_on(session, command);
    if (study->index != index)
        estimate_clear(&session->estimate);
    return true;
}

static bool from_lesson(Session *session, Command command, Error *why)
{
    const Lesson *lesson = (const Lesson *)session_front(session);
    if (lesson_starts_game(lesson) &&
        (command.kind == COMMAND_START || command.kind == COMMAND_PLAY)) {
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
    switch (front_kind(session)) {
    case ACTIVITY_MENU:
        return from_menu(session, command, why);
    case ACTIVITY_GAME:
        return from_game(session, command, why);
    case ACTIVITY_SAVED_GAMES:
        return from_saved_games(session, command, why);
    case ACTIVITY_TABLE_LIST:
        return from_table_list(session, command, why);
    case ACTIVITY_STUDY:
        return from_study(session, command, why);
    case ACTIVITY_RECORD_LIST:
        return command.kind == COMMAND_OPEN ? session_open_listed(session, why)
                                            : pass_on(session, command);
    case ACTIVITY_PROBLEMS:
        return command.kind == COMMAND_REPLAY ? session_study_problem(session, why)
                                              : pass_on(session, command);
    case ACTIVITY_COURSE_LIST:
        if (!select_row(session, command, course_list_count(session_front(session)), why))
            return false;
        if (command.kind == COMMAND_OPEN)
            session_push(session, &course_list_open_selected(session_front(session))->activity);
        break;
    case ACTIVITY_LESSON:
        return from_lesson(session, command, why);
    case ACTIVITY_CLUB:
    case ACTIVITY_RATING:
        break;
    }
    return true;
}

static bool open_typed(Session *session, const char *typed, Error *why)
{
    Text path = {0};
    path_expand(typed && typed[0] ? typed : ".", &path);
    bool opened = session_open_path(session, path.bytes, why);
    text_free(&path);
    return opened;
}

/* What is opened from anywhere takes the place of all else, but only once it is open. */
static bool open_instead(Session *session, Command command, Error *why)
{
    int size = command.argument ? command.argument : session->profile.next_game.size;
    if (!(command.kind == COMMAND_RECORDS ? open_typed(session, command.text, why)
                                          : session_open_editor(session, NULL, size, why)))
        return false;
    while (session->depth > MENU + 1)
        session_drop_beneath(session);
    return true;
}

/* The commands that work anywhere. */
static bool leave_for(Session *session, Command command, Error *why)
{
    static const ActivityType rating = {.kind = ACTIVITY_RATING};
    Profile *profile = &session->profile;
    int depth = command.kind == COMMAND_LEAVE && session->depth > MENU ? session->depth - 1 : MENU;
    if (!session_may_pop_to(session, depth, command.key))
        return true;
    if (command.kind == COMMAND_RECORDS || command.kind == COMMAND_NEW_RECORD)
        return open_instead(session, command, why);
    session_pop_to(session, depth);
    if (command.kind == COMMAND_START || command.kind == COMMAND_CONTINUE)
        return from_menu(session, command, why);
    if (command.kind == COMMAND_SAVED_GAMES)
        session_push(session, &saved_games_open(profile)->activity);
    else if (command.kind == COMMAND_TABLES)
        session_push(session, &table_list_open(profile)->activity);
    else if (command.kind == COMMAND_LEARN)
        session_push(session, course_list_open(profile));
    else if (command.kind == COMMAND_RATING)
        session_push(session, activity_new(sizeof(Activity), &rating, profile));
    else if (depth == MENU)
        show_menu(session);
    session_settle(session);
    if (front_kind(session) == ACTIVITY_TABLE_LIST && messages_narrate(&profile->messages))
        table_list_narrate((const TableList *)session_front(session), &profile->messages.text);
    else if (front_kind(session) == ACTIVITY_SAVED_GAMES && messages_narrate(&profile->messages))
        saved_games_narrate((SavedGames *)session_front(session), false, &profile->messages.text);
    else if (command.kind == COMMAND_LEAVE && front_kind(session) == ACTIVITY_COURSE_LIST &&
             messages_narrate(&profile->messages))
        course_list_narrate(session_front(session), &profile->messages.text);
    if (session->depth == MENU && messages_narrate(&profile->messages))
        messages_say(&profile->messages, "Type %s, or help for what else there is.",
                     session_unfinished(session) ? "continue for your game, new for another"
                                                 : "new for a game");
    return true;
}

static bool leads_elsewhere(const Session *session, CommandKind kind)
{
    ActivityKind front = front_kind(session);
    if (kind == COMMAND_LEAVE && front == ACTIVITY_STUDY)
        return !study_stays_on_leaving((const Study *)session_front(session));
    const ShownLine *line = session_front(session)->line;
    if (kind == COMMAND_LEAVE && front == ACTIVITY_GAME && line)
        return line->kind == LINE_NONE;
    if (kind == COMMAND_START || kind == COMMAND_CONTINUE)
        return front != ACTIVITY_GAME && front != ACTIVITY_LESSON;
    return kind >= COMMAND_MENU;
}

void session_do_quietly(Session *session, Command command, bool more_follow)
{
    Messages *messages = &session->profile.messages;
    Error why = {""};
    messages->hushed = more_follow;
    if (command.kind == COMMAND_PASS)
        command = (Command){.kind = COMMAND_PLAY, .argument = PASS};
    else if (command.kind == COMMAND_PLAY && command.argument != PASS)
        session_front(session)->cursor = command.argument;
    /* Whatever covered the activity has made way, so its clocks run from now. */
    session_suspend(session, false);
    if (!(leads_elsewhere(session, command.kind) ? leave_for : from_front)(session, command, &why))
        messages_warn(messages, "%s", why.text);
    messages_note_change(messages, CHANGE_MAJOR);
    session_settle(session);
    messages->hushed = false;
}

void session_do(Session *session, Command command)
{
    session_do_quietly(session, command, false);
}
