#include "session/learn/path.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "play/odds.h"
#include "session/common/reviews.h"
#include "teach/review/remedy.h"

/* After this long, a lost game is forgotten. */
#define FRESH_LOSS (2 * 86400.0)

enum {
    GAMES_WITHOUT_LESSONS = 3, /* whoever has played so many, or won one, knows the rules */
    SECOND_COURSE_FROM = KYU(15),
    NO_COURSE_FROM = KYU(5),
};

bool path_is_new(Profile *profile)
{
    const Storage *storage = &profile->storage;
    return !profile_curriculum(profile)->last.name[0] && storage->results.count == 0 &&
           !storage->rating.known && !profile->settings.players[0];
}

/* Someone who has begun with the lessons goes on with them up to the guided game. */
static bool is_learning_the_rules(Profile *profile)
{
    const Curriculum *curriculum = profile_curriculum(profile);
    if (curriculum->of_lessons[curriculum_guided_game(curriculum)].mark == MARK_DONE)
        return false;
    if (curriculum->last.name[0] && curriculum->last.event == PROGRESS_LEARNED)
        return curriculum->of_lessons[0].mark == MARK_DONE;
    const Storage *storage = &profile->storage;
    return profile->settings.rank < BEGINNER_RANK && !profile->settings.players[0] &&
           storage->results.count < GAMES_WITHOUT_LESSONS && storage->rating.wins == 0;
}

/* The next in the courses that suits the person; the number of lessons if none does. */
static size_t next_in_course(Profile *profile)
{
    const Curriculum *curriculum = profile_curriculum(profile);
    const Rating *rating = &profile->storage.rating;
    if (is_learning_the_rules(profile))
        return curriculum_next_lesson(curriculum, 0);
    /* A first few games say too little to skip lessons by. */
    double rank = rating->known
                      ? fmax(rating->rank - rating->deviation, fmin(rating->stated, rating->rank))
                      : BEGINNER_RANK;
    if (rank >= NO_COURSE_FROM)
        return curriculum->lessons.count;
    if (rank >= SECOND_COURSE_FROM)
        return curriculum_next_lesson(curriculum, curriculum_course_of(curriculum, 0).end);
    bool has_begun = curriculum->of_lessons[0].mark == MARK_DONE;
    return curriculum_next_lesson(curriculum,
                                  has_begun ? 0 : curriculum_guided_game(curriculum) + 1);
}

/* What their games show that they get wrong most comes before the order of the courses. */
static void choose_lesson(Profile *profile, NextStep *step)
{
    const Curriculum *curriculum = profile_curriculum(profile);
    Rank rated = rating_nearest_rank(rating_rank_or_guess(&profile->storage.rating));
    step->lesson = next_in_course(profile);
    step->weakness = SKILL_NONE;
    if (is_learning_the_rules(profile))
        return;
    for (const Skill *skill = reviews_weaknesses(profile); *skill != SKILL_NONE; skill++) {
        Rank rank = max_int(rated, profile->reviewed_rank);
        size_t lesson = curriculum_lesson_titled(curriculum, remedy_lesson(*skill, rank));
        if (curriculum->of_lessons[lesson].mark != MARK_DONE) {
            step->lesson = lesson;
            step->weakness = *skill;
            return;
        }
    }
}

static bool find_fresh_loss(Profile *profile, GameFile *lost)
{
    const LastEvent *last = &profile_curriculum(profile)->last;
    if (last->event != PROGRESS_LOST || difftime(time(NULL), last->when) > FRESH_LOSS ||
        strchr(last->name, '/'))
        return false;
    Text path = {0};
    *lost = (GameFile){.place = FOLDER_FINISHED};
    snprintf(lost->name, sizeof lost->name, "%s", last->name);
    game_file_path(text_string(&profile->storage.root), lost, &path);
    bool is_there = access(path.bytes, F_OK) == 0;
    text_free(&path);
    return is_there;
}

/* Before there is a rating, the last game shows whether a beginner's level is too much. */
static Setup even_game(const Profile *profile)
{
    const Storage *storage = &profile->storage;
    Setup setup = profile_quick_game(profile);
    setup.opponent = OPPONENT_COMPUTER;
    setup.color = setup.color == EMPTY ? BLACK : setup.color;
    setup.auto_level = false;
    if (storage->rating.known) {
        setup.handicap = 0;
        odds_make_even(&setup, storage->rating.rank);
    } else if (storage->results.count > 0) {
        const Result *last = &storage->results.list[storage->results.count - 1];
        setup.level = last->outcome > 0 ? max_int(last->level, BEGINNER_RANK)
                                        : min_int(last->level, BEGINNER_RANK);
    }
    return setup;
}

/* Past the first lessons, games and lessons take turns. */
NextStep path_next_step(Profile *profile, bool has_unfinished)
{
    const Curriculum *curriculum = profile_curriculum(profile);
    ProgressEvent last = curriculum->last.event;
    bool has_played = last == PROGRESS_PLAYED || last == PROGRESS_LOST || last == PROGRESS_REVIEWED;
    bool has_just_learned = curriculum->last.name[0] && last == PROGRESS_LEARNED;
    NextStep step = {.kind = STEP_GAME,
                     .due = curriculum_count_due(curriculum, time(NULL)),
                     .game = even_game(profile)};
    choose_lesson(profile, &step);
    bool wants_lesson =
        is_learning_the_rules(profile) ||
        (step.due == 0 && (has_played || (step.weakness != SKILL_NONE && !has_just_learned)));
    if (has_unfinished && profile->storage.played_at >= curriculum->last.when)
        step.kind = STEP_CONTINUE;
    else if (find_fresh_loss(profile, &step.lost))
        step.kind = STEP_REVIEW;
    else if (wants_lesson && step.lesson < curriculum->lessons.count)
        step.kind = STEP_LESSON;
    else if (step.due > 0)
        step.kind = STEP_PUZZLES;
    return step;
}
