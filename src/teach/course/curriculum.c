#include "teach/course/curriculum.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "teach/course/own_puzzles.h"

#include <stdlib.h>
#include <string.h>

/* The level moves by this many ranks at a surprise, as a rating does, and by more at first. */
#define LEVEL_STEP 1.5F
#define FIRST_LEVEL_STEP 4.0F
#define LEVEL_SPREAD 3.0F /* ranks that make a puzzle e times likelier to be missed */
#define COMFORT 1.5F      /* ranks by which the next is easier than the level */

enum {
    PUZZLES_BETWEEN = 4, /* a missed puzzle first comes back after this many others */
    SETTLING_ATTEMPTS = 20,
    HOURS_A_DAY = 20, /* so that "tomorrow" holds at any time of day */
};

/* Before each return of a missed puzzle, by how many are still owed. */
static const int days_before[] = {0, 7, 3, 1, 0};

enum { RETURNS = COUNT_OF(days_before) - 1 };

/* A name that this version does not know is no damage: a later one may have written it. */
static size_t find_unit(const Course *course, const char *name)
{
    size_t unit = 0;
    while (unit < course->count && strcmp(course->units[unit].name, name) != 0)
        unit++;
    return unit;
}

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
    *standing = (Standing){solved ? MARK_DONE : MARK_MISSED, ++curriculum->attempts, owed,
                           when + (time_t)days_before[owed] * HOURS_A_DAY * 3600};
}

static void apply(void *context, ProgressEvent event, const char *name, time_t when)
{
    Curriculum *curriculum = context;
    const Course *course = event == PROGRESS_LEARNED ? &curriculum->lessons : &curriculum->puzzles;
    size_t unit = find_unit(course, name);
    if (unit < course->count && event == PROGRESS_LEARNED)
        curriculum->of_lessons[unit].mark = MARK_DONE;
    else if (unit < course->count)
        apply_attempt(curriculum, unit, event == PROGRESS_SOLVED, when);
}

/* On failure the puzzles stay as they are. */
static bool parse_puzzles(Curriculum *curriculum, Error *error)
{
    Text text = {0};
    Course puzzles;
    text_printf(&text, "%s%s", course_puzzles_text(), text_string(&curriculum->own));
    bool ok = course_parse(&puzzles, text.bytes, error);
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

bool curriculum_open(Curriculum *curriculum, const char *root, Error *error)
{
    *curriculum = (Curriculum){0};
    bool ok = course_parse(&curriculum->lessons, course_lessons_text(), error) ||
              fail_in(error, "the lessons");
    curriculum->of_lessons = memory_new(curriculum->lessons.count, sizeof(Standing));
    ok &= root ? read_own(curriculum, root, error) : parse_puzzles(curriculum, error);
    return progress_open(&curriculum->progress, root, apply, curriculum, error) && ok;
}

bool curriculum_add_own(Curriculum *curriculum, const char *puzzle)
{
    size_t length = curriculum->own.length;
    text_add(&curriculum->own, puzzle);
    bool added = parse_puzzles(curriculum, &(Error){""});
    if (!added)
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

static void note(Curriculum *curriculum, ProgressEvent event, const Unit *unit)
{
    progress_add(&curriculum->progress, event, unit->name);
    apply(curriculum, event, unit->name, time(NULL));
}

void curriculum_finish_lesson(Curriculum *curriculum, size_t lesson)
{
    if (curriculum->of_lessons[lesson].mark != MARK_DONE)
        note(curriculum, PROGRESS_LEARNED, &curriculum->lessons.units[lesson]);
}

void curriculum_finish_guided_game(Curriculum *curriculum)
{
    for (size_t i = 0; i < curriculum->lessons.count; i++)
        if (course_task(&curriculum->lessons, i, 0)->goal == GOAL_GUIDED_GAME)
            curriculum_finish_lesson(curriculum, i);
}

void curriculum_try_puzzle(Curriculum *curriculum, size_t puzzle, bool solved)
{
    note(curriculum, solved ? PROGRESS_SOLVED : PROGRESS_MISSED,
         &curriculum->puzzles.units[puzzle]);
}

size_t curriculum_next_lesson(const Curriculum *curriculum)
{
    size_t lesson = 0;
    while (lesson < curriculum->lessons.count && curriculum->of_lessons[lesson].mark == MARK_DONE)
        lesson++;
    return lesson;
}

/* The lowest comes first. */
static float turn_of(const Curriculum *curriculum, size_t puzzle, time_t now)
{
    const Unit *unit = &curriculum->puzzles.units[puzzle];
    Standing standing = curriculum->of_puzzles[puzzle];
    int age = curriculum->attempts - standing.attempt;
    bool same_again = curriculum->attempts > 0 && unit->theme == curriculum->last_theme;
    if (standing.mark == MARK_NEW && unit->theme == THEME_OWN)
        return same_again || curriculum->attempts % PUZZLES_BETWEEN ? RANK_STRONGEST : 0;
    if (standing.mark == MARK_NEW)
        return fabsf((float)unit->grade - (curriculum->level - COMFORT)) + (float)same_again;
    if (standing.owed > 0 && age >= PUZZLES_BETWEEN && now >= standing.due)
        return (float)-age;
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
