#include "session/common/profile.h"

#include "base/memory.h"
#include "play/odds.h"

#include <stdlib.h>
#include <string.h>

#define RETRY_INTERVAL 2.0

void profile_open(Profile *profile, const ProfileOptions *options)
{
    *profile = (Profile){
        .face = *options->face,
        .messages = {.face = &profile->face, .change = CHANGE_MAJOR},
        .quota = options->quota,
        .encoding = options->encoding,
        .rng = {options->seed},
        .computer_seed = options->seed,
        .given = options->given,
        .next_game = options->settings.game,
        .settings = options->settings,
        .retry_at = NEVER,
    };
    profile->settings.game = options->remembered;
    profile->stored = profile->settings;
    models_init(&profile->models, tuning_default());
    profile->estimate = memory_new(1, sizeof(Estimate));
    estimate_init(profile->estimate, &profile->models);
    storage_open(&profile->storage);
    if (options->given.given[SETUP_ENGINE])
        profile_approve_engine(profile, options->given.engine);
    if (profile->quota.guest)
        profile->settings.engine_count = 0;
    for (int i = 0; i < profile->settings.engine_count; i++)
        profile_approve_engine(profile, profile->settings.engines[i].command);
    if (options->new_name)
        profile->settings.name = *options->new_name;
}

static void save_settings(Profile *profile)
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
    save_settings(profile);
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
    save_settings(profile);
}

void profile_set(Profile *profile, Toggle toggle, int value)
{
    profile->settings.toggles[toggle] = value;
    save_settings(profile);
}

void profile_announce(Profile *profile, Toggle toggle, int value)
{
    static const char *const states[TOGGLE_COUNT][COLOR_THEME_COUNT] = {
        [TOGGLE_STONES] = {"Large stones, where they fit.", "Small stones.", "Picture stones."},
        [TOGGLE_TERRITORY] = {"Territory estimate off.",
                              "Territory estimate on. Against the computer, it counts as help."},
        [TOGGLE_NUMBERS] = {"Move numbers off.", "Move numbers on."},
        [TOGGLE_COORDINATES] = {"Coordinates off.", "Coordinates on."},
        [TOGGLE_TAP_TWICE] = {"Tap twice off: one click plays.",
                              "Tap twice on: the first tap marks, the second plays."},
        [TOGGLE_COACH] = {"Coach off.",
                          "Coach on. A game won with help does not count toward a rank."},
        [TOGGLE_LIBERTIES] = {"Liberty counts off.",
                              "Liberty counts on. Against the computer, they count as help."},
    };
    if (states[toggle][value])
        messages_say(&profile->messages, "%s", states[toggle][value]);
    profile_set(profile, toggle, value);
}

void profile_remember(Profile *profile, const Setup *setup)
{
    profile->settings.game = *setup;
    profile->next_game = profile->settings.game;
    save_settings(profile);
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
        if (!curriculum_open(profile->curriculum, profile->storage.root.bytes, &error))
            messages_warn(&profile->messages, "%s", error.text);
    }
    return profile->curriculum;
}

void profile_save_progress(Profile *profile)
{
    Error error;
    if (!progress_save(&profile_curriculum(profile)->progress, &error))
        messages_warn(&profile->messages, "Your progress is not being saved: %s", error.text);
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
    save_settings(profile);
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
