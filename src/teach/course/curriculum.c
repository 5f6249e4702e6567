#include "teach/course/curriculum.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "teach/course/own_puzzles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The level moves by this many ranks at a surprise, as a rating does, and by more at first. */
#define LEVEL_STEP 1.5F
#define FIRST_LEVEL_STEP 4.0F
#define LEVEL_SPREAD 3.0F  /* ranks that make a puzzle e times likelier to be missed */
#define DAILY_SPREAD 40.0F /* ranks of chance, against the distance from the level */
#define COMFORT 1.5F       /* ranks by which the next is easier than the level */

enum {
    PUZZLES_BETWEEN = 4, /* a missed puzzle first comes back after this many others */
    SETTLING_ATTEMPTS = 20,
    BELOW_STATED = 4, /* ranks */
    OWN_PUZZLES_A_DAY = 3,
    HOURS_A_DAY = 20, /* so that "tomorrow" holds at any time of day */
};

/* Before each return of a missed puzzle, by how many are still owed. */
static const int days_before[] = {0, 7, 3, 1, 0};

enum { RETURNS = COUNT_OF(days_before) - 1 };

static void adjust_level(Curriculum *curriculum, Rank grade, bool solved)
{
    float expected = 1 / (1 + expf(((float)grade - curriculum->level) / LEVEL_SPREAD));
    float step = curriculum->attempts < SETTLING_ATTEMPTS ? FIRST_LEVEL_STEP : LEVEL_STEP;
    curriculum->level = fmaxf(RANK_WEAKEST, curriculum->level + step * ((float)solved - expected));
}

static void apply_attempt(Curriculum *curriculum, size_t puzzle, bool solved, time_t when)
{
    const Unit *unit = &curriculum->puzzles.units[puzzle];
    Standing *standing = &curriculum->of_puzzles[puzzle];
    if (standing->mark == MARK_NEW && unit->theme != THEME_OWN)
        adjust_level(curriculum, unit->grade, solved);
    int owed = solved ? max_int(0, standing->owed - 1) : RETURNS;
    curriculum->last_theme = unit->theme;
    *standing = (Standing){solved ? MARK_DONE : MARK_MISSED, ++curriculum->attempts, owed, when,
                           when + (time_t)days_before[owed] * HOURS_A_DAY * 3600};
}

/* It was missed in the game, so it comes back as a missed puzzle does, but from the next day on,
 * and only a few at a time. */
static void schedule_own(Curriculum *curriculum, const char *name, time_t when)
{
    time_t day = HOURS_A_DAY * 3600;
    size_t puzzle = course_find(&curriculum->puzzles, name);
    if (puzzle == curriculum->puzzles.count || curriculum->of_puzzles[puzzle].mark != MARK_NEW)
        return;
    time_t queued = curriculum->own_due + day / OWN_PUZZLES_A_DAY;
    curriculum->own_due = queued > when + day ? queued : when + day;
    curriculum->of_puzzles[puzzle] =
        (Standing){.owed = RETURNS - 1, .tried = when, .due = curriculum->own_due};
}

static void apply(void *context, ProgressEvent event, const char *name, time_t when)
{
    Curriculum *curriculum = context;
    if (event == PROGRESS_KEPT) {
        schedule_own(curriculum, name, when);
        return;
    }
    curriculum->last = (LastEvent){.event = event, .when = when};
    snprintf(curriculum->last.name, sizeof curriculum->last.name, "%s", name);
    /* A time from a clock that was ahead would freeze the run of days. */
    if (when <= time(NULL))
        days_add(&curriculum->days, when);
    if (event == PROGRESS_PLAYED || event == PROGRESS_LOST || event == PROGRESS_REVIEWED)
        return;
    const Course *course = event == PROGRESS_LEARNED ? &curriculum->lessons : &curriculum->puzzles;
    /* A name that this version does not know is no damage: a later one may have written it. */
    size_t unit = course_find(course, name);
    if (unit == course->count)
        return;
    if (event == PROGRESS_LEARNED) {
        curriculum->of_lessons[unit].mark = MARK_DONE;
    } else if (event == PROGRESS_DAILY) {
        curriculum->daily = unit;
        curriculum->daily_day = days_number(when);
    } else {
        apply_attempt(curriculum, unit, event == PROGRESS_SOLVED, when);
    }
}

void curriculum_state_rank(Curriculum *curriculum, Rank rank)
{
    if (rank != RANK_NONE)
        curriculum->level = (float)clamp_int(rank - BELOW_STATED, RANK_WEAKEST, DAN(1));
}

/* On failure the puzzles stay as they are. */
static bool parse_puzzles(Curriculum *curriculum, Error *error)
{
    Text text = {0};
    Course puzzles;
    text_printf(&text, "%s%s", course_puzzles_text(), text_string(&curriculum->own));
    bool ok = course_parse_checked(&puzzles, text.bytes, error);
    text_free(&text);
    if (!ok)
        return false;
    Standing *standings = memory_new(puzzles.count, sizeof(Standing));
    for (size_t i = 0; i < curriculum->puzzles.count; i++)
        standings[i] = curriculum->of_puzzles[i];
    course_free(&curriculum->puzzles);
    free(curriculum->of_puzzles);
    curriculum->puzzles = puzzles;
    curriculum->of_puzzles = standings;
    return true;
}

/* They are parsed alone first, so that an error names a line of their own file. */
static bool read_own(Curriculum *curriculum, const char *root, Error *error)
{
    Course own;
    bool ok = own_puzzles_read(root, &curriculum->own, error) &&
              (course_parse(&own, text_string(&curriculum->own), error) ||
               fail_in(error, "the file \"mistakes\""));
    if (ok)
        course_free(&own);
    if (!ok || !parse_puzzles(curriculum, error)) {
        text_cut(&curriculum->own, 0);
        parse_puzzles(curriculum, &(Error){""});
        return false;
    }
    return true;
}

bool curriculum_open(Curriculum *curriculum, const char *root, Rank stated, Error *error)
{
    *curriculum = (Curriculum){0};
    curriculum_state_rank(curriculum, stated);
    bool ok = course_parse_checked(&curriculum->lessons, course_lessons_text(), error) ||
              fail_in(error, "the lessons");
    curriculum->of_lessons = memory_new(curriculum->lessons.count, sizeof(Standing));
    ok &= root ? read_own(curriculum, root, error) : parse_puzzles(curriculum, error);
    return progress_open(&curriculum->progress, root, apply, curriculum, error) && ok;
}

static void note(Curriculum *curriculum, ProgressEvent event, const char *name)
{
    progress_add(&curriculum->progress, event, name);
    apply(curriculum, event, name, time(NULL));
}

bool curriculum_add_own(Curriculum *curriculum, const char *puzzle)
{
    size_t length = curriculum->own.length;
    Course alone;
    if (!course_parse(&alone, puzzle, &(Error){""}))
        return false;
    course_free(&alone);
    text_add(&curriculum->own, puzzle);
    bool added = parse_puzzles(curriculum, &(Error){""});
    if (added)
        note(curriculum, PROGRESS_KEPT,
             curriculum->puzzles.units[curriculum->puzzles.count - 1].name);
    else
        text_cut(&curriculum->own, length);
    return added;
}

void curriculum_free(Curriculum *curriculum)
{
    course_free(&curriculum->lessons);
    course_free(&curriculum->puzzles);
    free(curriculum->of_lessons);
    free(curriculum->of_puzzles);
    text_free(&curriculum->own);
    progress_free(&curriculum->progress);
}

void curriculum_finish_lesson(Curriculum *curriculum, size_t lesson)
{
    note(curriculum, PROGRESS_LEARNED, curriculum->lessons.units[lesson].name);
}

void curriculum_try_puzzle(Curriculum *curriculum, size_t puzzle, bool solved)
{
    note(curriculum, solved ? PROGRESS_SOLVED : PROGRESS_MISSED,
         curriculum->puzzles.units[puzzle].name);
}

void curriculum_try_daily(Curriculum *curriculum, size_t puzzle, bool solved)
{
    if (curriculum_has_tried_daily(curriculum, time(NULL)))
        return;
    note(curriculum, PROGRESS_DAILY, curriculum->puzzles.units[puzzle].name);
    curriculum_try_puzzle(curriculum, puzzle, solved);
}

void curriculum_note_game(Curriculum *curriculum, ProgressEvent event, const char *name)
{
    bool is_one_word =
        name[0] && strlen(name) < sizeof curriculum->last.name && !strpbrk(name, " \t\r\n");
    note(curriculum, event, is_one_word ? name : "-");
}

CourseSpan curriculum_course_of(const Curriculum *curriculum, size_t lesson)
{
    const Course *lessons = &curriculum->lessons;
    CourseSpan span = {lesson, lesson + 1, 0};
    while (span.first > 0 && !lessons->units[span.first - 1].ends_course)
        span.first--;
    while (span.end < lessons->count && !lessons->units[span.end - 1].ends_course)
        span.end++;
    for (size_t i = span.first; i < span.end; i++)
        span.done += curriculum->of_lessons[i].mark == MARK_DONE;
    return span;
}

size_t curriculum_next_lesson(const Curriculum *curriculum, size_t from)
{
    while (from < curriculum->lessons.count && curriculum->of_lessons[from].mark == MARK_DONE)
        from++;
    return from;
}

size_t curriculum_guided_game(const Curriculum *curriculum)
{
    const Course *lessons = &curriculum->lessons;
    size_t lesson = 0;
    while (lesson < lessons->count && course_task(lessons, lesson, 0)->goal != GOAL_GUIDED_GAME)
        lesson++;
    return lesson;
}

size_t curriculum_lesson_titled(const Curriculum *curriculum, const char *title)
{
    const Course *lessons = &curriculum->lessons;
    size_t lesson = 0;
    while (lesson < lessons->count && strcmp(lessons->units[lesson].title, title) != 0)
        lesson++;
    return lesson;
}

/* A day's wait does as well as the puzzles between. */
static bool is_due(const Curriculum *curriculum, Standing standing, time_t now)
{
    bool forgotten = curriculum->attempts - standing.attempt >= PUZZLES_BETWEEN ||
                     difftime(now, standing.tried) >= HOURS_A_DAY * 3600.0;
    return standing.owed > 0 && forgotten && now >= standing.due;
}

int curriculum_count_due(const Curriculum *curriculum, time_t now)
{
    int count = 0;
    for (size_t i = 0; i < curriculum->puzzles.count; i++)
        count += is_due(curriculum, curriculum->of_puzzles[i], now);
    return count;
}

size_t curriculum_daily_puzzle(const Curriculum *curriculum, time_t now)
{
    if (curriculum_has_tried_daily(curriculum, now))
        return curriculum->daily;
    uint64_t day = rng_mix((uint64_t)days_number(now));
    size_t best = 0;
    float least = INFINITY;
    for (size_t i = 0; i < curriculum->puzzles.count; i++) {
        const Unit *unit = &curriculum->puzzles.units[i];
        float cost = fabsf((float)unit->grade - curriculum->level) +
                     DAILY_SPREAD * rng_unit(&(Rng){day + i}) +
                     (curriculum->of_puzzles[i].mark == MARK_NEW ? 0 : DAILY_SPREAD);
        if (unit->theme != THEME_OWN && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

/* The lowest comes first. */
static float turn_of(const Curriculum *curriculum, size_t puzzle, time_t now)
{
    const Unit *unit = &curriculum->puzzles.units[puzzle];
    Standing standing = curriculum->of_puzzles[puzzle];
    int age = curriculum->attempts - standing.attempt;
    bool same_again = curriculum->attempts > 0 && unit->theme == curriculum->last_theme;
    if (is_due(curriculum, standing, now))
        return (float)-age - 1;
    if (standing.mark == MARK_NEW && unit->theme == THEME_OWN)
        return same_again || curriculum->attempts % PUZZLES_BETWEEN ? RANK_STRONGEST : 0;
    if (standing.mark == MARK_NEW)
        return fabsf((float)unit->grade - (curriculum->level - COMFORT)) + (float)same_again;
    return (float)(2 * RANK_STRONGEST + standing.attempt);
}

size_t curriculum_next_puzzle(const Curriculum *curriculum, int theme, time_t now)
{
    size_t best = 0;
    float best_turn = INFINITY;
    for (size_t i = 0; i < curriculum->puzzles.count; i++) {
        float turn = turn_of(curriculum, i, now);
        if ((theme == THEME_COUNT || (int)curriculum->puzzles.units[i].theme == theme) &&
            turn < best_turn) {
            best_turn = turn;
            best = i;
        }
    }
    return best;
}
