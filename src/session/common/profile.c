#include "session/common/profile.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "play/odds.h"

#include <stdlib.h>
#include <string.h>

#define RETRY_INTERVAL 2.0

/* A person who has not chosen a level gets an even game. */
static void take_level_of_rank(Profile *profile)
{
    Setup *form = &profile->next_game;
    if (profile->settings.rank != RANK_NONE && !profile->given.given[SETUP_LEVEL] &&
        !form->auto_level)
        form->level = profile->settings.game.level =
            min_int(profile->settings.rank, LEVEL_TOP_RANK);
}

static void state_rank(Profile *profile, Rank rank)
{
    if (rank == profile->settings.rank)
        return;
    profile->settings.rank = rank;
    storage_state_rank(&profile->storage, rank);
    take_level_of_rank(profile);
    if (profile->curriculum)
        curriculum_state_rank(profile->curriculum, rank);
}

void profile_open(Profile *profile, const ProfileOptions *options)
{
    *profile = (Profile){
        .face = *options->face,
        .messages = {.face = &profile->face, .change = CHANGE_MAJOR},
        .quota = options->quota,
        .encoding = options->encoding,
        .server = options->server,
        .largest_board = BOARD_MAX,
        .rng = {options->seed},
        .computer_seed = options->seed,
        .given = options->given,
        .implies_hard = options->implies_hard,
        .usual_game = options->settings.game,
        .next_game = options->settings.game,
        .settings = options->settings,
        .retry_at = NEVER,
    };
    profile->settings.game = options->remembered;
    if (!options->remembered.given[SETUP_LEVEL])
        take_level_of_rank(profile);
    profile->stored = profile->settings;
    models_init(&profile->models, tuning_default());
    models_use(&profile->models, options->evaluator);
    profile->estimate = memory_new(1, sizeof(Estimate));
    estimate_init(profile->estimate, &profile->models);
    storage_open(&profile->storage);
    storage_state_rank(&profile->storage, profile->settings.rank);
    if (options->new_rank)
        state_rank(profile, *options->new_rank);
    if (options->given.given[SETUP_ENGINE])
        profile_approve_engine(profile, options->given.engine);
    if (profile->quota.guest)
        profile->settings.engine_count = 0;
    for (int i = 0; i < profile->settings.engine_count; i++)
        profile_approve_engine(profile, profile->settings.engines[i].command);
    if (options->evaluator)
        messages_say(&profile->messages, "Using the network %s.", options->evaluator->name);
    if (options->new_name)
        profile->settings.name = *options->new_name;
}

void profile_save_settings(Profile *profile)
{
    Error error;
    SettingsStatus status = settings_save(&profile->stored, &profile->settings, &error);
    if (status != SETTINGS_SAVED && !profile->settings_overdue)
        messages_warn(&profile->messages, "Settings are not being saved: %s", error.text);
    profile->settings_overdue = status == SETTINGS_TRY_AGAIN;
    if (!profile->settings_overdue)
        profile->stored = profile->settings;
}

static bool is_progress_overdue(const Profile *profile)
{
    return profile->curriculum && !progress_is_saved(&profile->curriculum->progress);
}

bool profile_close(Profile *profile, Error *error)
{
    Storage *storage = &profile->storage;
    Error cause;
    storage_retry(storage);
    profile_save_settings(profile);
    bool saved = !is_progress_overdue(profile) ||
                 progress_save(&profile->curriculum->progress, &cause) ||
                 fail(error, "your progress was not saved: %.400s", cause.text);
    if (storage->failing)
        saved = fail(error, "the game was not saved: %.400s", storage->error.text);
    if (profile->curriculum)
        curriculum_free(profile->curriculum);
    free(profile->curriculum);
    storage_free(storage);
    text_free(&profile->approved_engines);
    free(profile->estimate);
    messages_free(&profile->messages);
    return saved;
}

void profile_rename(Profile *profile, const char *typed)
{
    Error why;
    if (!nickname_parse(typed, &profile->settings.name, &why)) {
        messages_warn(&profile->messages, "Your %s.", why.text);
        return;
    }
    if (profile->settings.name.text[0])
        messages_say(&profile->messages, "At your next table you are %s.",
                     profile->settings.name.text);
    profile_save_settings(profile);
}

void profile_set(Profile *profile, Toggle toggle, int value)
{
    profile->settings.toggles[toggle] = value;
    profile_save_settings(profile);
}

bool profile_configure(Profile *profile, const char *line)
{
    Settings changed = profile->settings;
    Error why;
    if (!settings_set(&changed, line, &why)) {
        messages_warn(&profile->messages, "Nothing is changed: %s.", why.text);
        return false;
    }
    Rank rank = changed.rank;
    changed.rank = profile->settings.rank;
    profile->settings = changed;
    profile->knows_weaknesses = false;
    state_rank(profile, rank);
    /* The same line overrides what the command line and the form have said. */
    Setup *games[] = {&profile->usual_game, &profile->next_game};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        changed.game = *games[i];
        settings_set(&changed, line, &why);
        *games[i] = changed.game;
    }
    setup_fit_handicap(&profile->next_game);
    profile_save_settings(profile);
    return true;
}

void profile_remember(Profile *profile, const Setup *setup)
{
    Setup *stored = &profile->settings.game;
    profile->next_game = *setup;
    stored->size = setup->size;
    if (!profile->implies_hard || setup->level != LEVEL_HARD) {
        stored->level = setup->level;
        stored->auto_level = setup->auto_level;
    }
    profile_save_settings(profile);
}

Setup profile_quick_game(const Profile *profile)
{
    const Setup *form = &profile->next_game;
    Setup setup = profile->usual_game;
    setup.size = form->size;
    setup.level = form->level;
    setup.auto_level = form->auto_level;
    setup.opponent = form->opponent;
    setup.given[SETUP_ENGINE] = form->given[SETUP_ENGINE];
    memcpy(setup.engine, form->engine, sizeof setup.engine);
    setup_fit_handicap(&setup);
    return setup;
}

Setup profile_resolve_level(Profile *profile, const Setup *setup)
{
    Setup even = *setup;
    if (!setup->auto_level || setup->opponent != OPPONENT_COMPUTER)
        return even;
    if (even.color == EMPTY)
        even.color = rng_below(&profile->rng, 2) ? BLACK : WHITE;
    odds_make_even(&even, rating_rank_or_guess(&profile->storage.rating));
    return even;
}

static void report_saving(Profile *profile, bool was_failing)
{
    const Storage *storage = &profile->storage;
    if (storage->failing && !was_failing) {
        messages_warn(&profile->messages, "The game is not being saved: %s", storage->error.text);
    } else if (was_failing && !storage->failing) {
        messages_expire(&profile->messages);
        messages_say(&profile->messages, "The game is saved again.");
    }
}

void profile_save_game(Profile *profile, const Match *match)
{
    bool was_failing = profile->storage.failing;
    storage_save_game(&profile->storage, match);
    report_saving(profile, was_failing);
}

Curriculum *profile_curriculum(Profile *profile)
{
    if (!profile->curriculum) {
        Error error;
        profile->curriculum = memory_new(1, sizeof(Curriculum));
        if (!curriculum_open(profile->curriculum, profile->storage.root.bytes,
                             profile->settings.rank, &error))
            messages_warn(&profile->messages, "%s", error.text);
        profile->greeted_day = profile->curriculum->days.last;
    }
    return profile->curriculum;
}

void profile_save_progress(Profile *profile)
{
    Error error;
    if (!progress_save(&profile_curriculum(profile)->progress, &error))
        messages_warn(&profile->messages, "Your progress is not being saved: %s", error.text);
    Days days = profile->curriculum->days;
    if (days.last != profile->greeted_day && days.run > 1)
        messages_celebrate(&profile->messages, "%d days in a row!", days.run);
    profile->greeted_day = days.last;
}

void profile_finish_lesson(Profile *profile, size_t lesson)
{
    Curriculum *curriculum = profile_curriculum(profile);
    bool is_new = curriculum->of_lessons[lesson].mark != MARK_DONE;
    curriculum_finish_lesson(curriculum, lesson);
    CourseSpan course = curriculum_course_of(curriculum, lesson);
    if (is_new && (size_t)course.done == course.end - course.first)
        messages_celebrate(&profile->messages, course.first == 0
                                                   ? "You have finished the first course!"
                                                   : "You have finished the second course!");
    profile_save_progress(profile);
}

bool profile_approves_engine(const Profile *profile, const char *command)
{
    const Text *approved = &profile->approved_engines;
    for (size_t at = 0; at < approved->length; at += strlen(approved->bytes + at) + 1)
        if (strcmp(approved->bytes + at, command) == 0)
            return true;
    return false;
}

void profile_approve_engine(Profile *profile, const char *command)
{
    if (!profile->quota.guest)
        text_add_bytes(&profile->approved_engines, command, strlen(command) + 1);
}

void profile_retry(Profile *profile)
{
    bool was_failing = profile->storage.failing;
    Error reported_already;
    storage_retry(&profile->storage);
    report_saving(profile, was_failing);
    profile_save_settings(profile);
    if (is_progress_overdue(profile))
        progress_save(&profile->curriculum->progress, &reported_already);
    profile->retry_at = NEVER;
}

void profile_settle(Profile *profile)
{
    Error notice;
    if (storage_take_notice(&profile->storage, &notice))
        messages_warn(&profile->messages, "%s", notice.text);
    if (!profile->storage.failing && !profile->settings_overdue && !is_progress_overdue(profile))
        profile->retry_at = NEVER;
    else if (profile->retry_at == NEVER)
        profile->retry_at = clock_now() + RETRY_INTERVAL;
}
