/* What all of one person's activities share: their settings, games and progress, their limits, and
 * their messages. Whatever cannot be saved is reported once, and tried again every two seconds. */
#ifndef TENGEN_SESSION_COMMON_PROFILE_H
#define TENGEN_SESSION_COMMON_PROFILE_H

#include "engine/models.h"
#include "play/estimate.h"
#include "session/common/messages.h"
#include "session/common/profile_options.h"
#include "storage/storage.h"
#include "teach/course/curriculum.h"
#include "teach/reasons/reason.h"

enum { MOST_WEAKNESSES = 5 };

typedef struct Profile {
    Face face;
    Messages messages;
    Models models;
    Quota quota;
    const char *encoding; /* of records; or NULL */
    const char *server;   /* to play on; NULL forbids that */
    int largest_board;    /* that the face can show now */
    Rng rng;
    uint64_t computer_seed;
    Setup given;
    bool implies_hard;
    Setup usual_game; /* the settings' game, with the command line laid over it */
    Setup next_game;  /* the form's choices */
    Settings settings;
    Storage storage;
    Estimate *estimate; /* of the board in front, while that shows one */

    Settings stored;       /* what the file need not be told again */
    bool settings_overdue; /* the last attempt to write it failed */
    Curriculum *curriculum;
    size_t left_lesson, left_board; /* where a lesson was last open */
    int greeted_day;                /* the last whose run of days has been marked */
    Text approved_engines;          /* each command ends in a NUL */
    Seconds retry_at;
    bool reviews_failing; /* these three are for session/common/reviews.h */
    bool knows_weaknesses;
    Skill weaknesses[MOST_WEAKNESSES + 1];
    Rank reviewed_rank; /* in the latest of the games that show them */
} Profile;

void profile_open(Profile *profile, const ProfileOptions *options);

/* Tries once more to save. False if a game or some progress is still not on disk. */
bool profile_close(Profile *profile, Error *error);

static inline bool profile_is_on(const Profile *profile, Toggle toggle)
{
    return profile->settings.toggles[toggle];
}

/* How the next problem is to be shown. Its words name the colours, so those stay. */
static inline Transform profile_draw_turn(Profile *profile)
{
    bool turns = profile_is_on(profile, TOGGLE_TURN_PROBLEMS);
    return (Transform){.symmetry = turns ? rng_below(&profile->rng, SYMMETRIES) : 0};
}

/* Takes a nickname as it was typed, or says why not. */
void profile_rename(Profile *profile, const char *typed);

void profile_set(Profile *profile, Toggle toggle, int value);

/* After a change to `settings`. */
void profile_save_settings(Profile *profile);

/* Changes any setting by "name value". False, with a warning, if that is none. */
bool profile_configure(Profile *profile, const char *line);

/* The form takes all of `setup`, and the settings only its size and level. */
void profile_remember(Profile *profile, const Setup *setup);

/* A game whose terms nobody sees first: the form's size, opponent and level, on the usual terms. */
Setup profile_quick_game(const Profile *profile);

/* The same game, with the level and handicap that auto stands for now. They depend on the colour,
 * so one that is left to chance is drawn. */
Setup profile_resolve_level(Profile *profile, const Setup *setup);

/* Saves the game that storage_begin last named. */
void profile_save_game(Profile *profile, const Match *match);

/* It is read at the first call. */
Curriculum *profile_curriculum(Profile *profile);

/* Saves what has been added to the progress. The first time in a day, it marks a run of days. */
void profile_save_progress(Profile *profile);

/* Likewise, and marks the end of its course. */
void profile_finish_lesson(Profile *profile, size_t lesson);

/* A command may be run only if the person gave it as an option or a setting, or has seen it and
 * agreed. */
bool profile_approves_engine(const Profile *profile, const char *command);
void profile_approve_engine(Profile *profile, const char *command);

/* Tries the failed saves again now. */
void profile_retry(Profile *profile);

/* Passes on what storage has to report, and sets `retry_at`. Call it after any change. */
void profile_settle(Profile *profile);

#endif
