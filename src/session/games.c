#include "session/games.h"

#include <stdio.h>

#include "session/common/reviews.h"
#include "session/files.h"
#include "session/game/local_game.h"
#include "session/learn/lesson.h"
#include "session/learn/path.h"
#include "session/state.h"
#include "session/study/source.h"
#include "session/study/study.h"
#include "teach/tips.h"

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

void session_show_local_game(Session *session)
{
    session_pop_to(session, MENU_DEPTH);
    local_game_narrate_start(session->local);
    session_push(session, &session->local->activity);
    session_settle(session);
}

void session_show_home(Session *session)
{
    Storage *storage = &session->profile.storage;
    Match match;
    GameFile file;
    session_pop_to(session, MENU_DEPTH);
    if (!session_unfinished(session) && storage_find_unfinished(storage, &file, &match)) {
        adopt(session, &match, &file);
    }
    profile_curriculum(&session->profile);
    session->first_visit =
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
    /* The guided game's level is only for someone who has never had another. */
    if (!guided || (!profile->storage.rating.known && profile->storage.results.count == 0))
        profile_remember(profile, setup);
    if (session->local)
        profile->computer_seed = rng_next(&profile->rng);
    adopt(session, &match, NULL);
    session->local->provisional = session->offered.name[0];
    session_show_local_game(session);
    if (((setup->handicap > 0 || setup->given[SETUP_HANDICAP]) &&
         terms.handicap != setup->handicap) ||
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

bool session_start_guided_game(Session *session, Error *error)
{
    Setup setup = tips_game_setup();
    return start(session, &setup, true, error);
}

bool session_rematch(Session *session, const Match *match, Error *why)
{
    Setup same = match->setup;
    same.auto_level = match->matched;
    if (same.auto_level)
        same.handicap = session->profile.next_game.handicap;
    return session_start_game(session, &same, why);
}

bool session_take_up_offered(Session *session, Error *why)
{
    Match match;
    if (!session->offered.name[0])
        return fail(why, "There is no other unfinished game.");
    if (!storage_load(&session->profile.storage, &session->offered, &match, why))
        return false;
    adopt(session, &match, &session->offered);
    session->offered = (GameFile){0};
    session_show_local_game(session);
    return true;
}

/* So that home no longer offers the review of a lost game. */
static void note_review(Profile *profile)
{
    Curriculum *curriculum = profile_curriculum(profile);
    if (curriculum->last.event != PROGRESS_LOST)
        return;
    curriculum_note_game(curriculum, PROGRESS_REVIEWED, "");
    profile_save_progress(profile);
}

bool session_look_back(Session *session, Action action, const Match *match, Color subject,
                       Error *why)
{
    if (action == ACTION_REVIEW && game_move_number(&match->game) == 0)
        return fail(why, "No review: the game has no moves to review.");
    Study *study = study_open_match(&session->profile, match, why);
    if (!study)
        return false;
    session_push(session, &study->activity);
    if (action != ACTION_REVIEW)
        return true;
    Color own = match_own_color(match);
    Rank rank = subject == own && own != EMPTY ? reviews_rank_in(&session->profile, &match->setup)
                                               : RANK_NONE;
    if (study_review_alone(study, (ReviewChoice){subject, rank, own, false}, 0))
        note_review(&session->profile);
    return true;
}

bool session_play_on(Session *session, const Game *game, const char *key, Error *why)
{
    if (!has_room(session, why))
        return false;
    if (!session_may_pop_to(session, MENU_DEPTH, key))
        return true;
    Match match;
    Setup setup = profile_quick_game(&session->profile);
    setup.handicap = 0;
    setup = profile_resolve_level(&session->profile, &setup);
    match_start_from(&match, &setup, game);
    adopt(session, &match, NULL);
    session_show_local_game(session);
    messages_say(&session->profile.messages, "You are %s, and it is your turn.",
                 color_name(match.person));
    return true;
}

bool session_continue_saved(Session *session, Match *match, const GameFile *file, Error *why)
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
    session_show_local_game(session);
    return true;
}

bool session_take_next_step(Session *session, Error *why)
{
    Profile *profile = &session->profile;
    NextStep step = path_next_step(profile, session_unfinished(session) != NULL);
    Match match;
    switch (step.kind) {
    case STEP_CONTINUE:
        session_show_local_game(session);
        break;
    case STEP_LESSON:
        session_push(session, lesson_open(profile, step.lesson));
        break;
    case STEP_PUZZLES:
        session_push(session, lesson_open_due(profile));
        break;
    case STEP_GAME:
        return session_start_game(session, &step.game, why);
    case STEP_REVIEW:
        if (!storage_load(&profile->storage, &step.lost, &match, why)) {
            note_review(profile);
            return false;
        }
        bool opened =
            session_look_back(session, ACTION_REVIEW, &match, match_own_color(&match), why);
        match_free(&match);
        return opened;
    }
    return true;
}
