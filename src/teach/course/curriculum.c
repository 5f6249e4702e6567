#include "teach/course/curriculum.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A missed puzzle comes back after this many others. */
enum { PUZZLES_BETWEEN = 4 };

/* A name that this version does not know is no damage: a later one may have written it. */
static void set_standing(const Course *course, Standing *standings, const char *name, Standing now)
{
    for (size_t i = 0; i < course->count; i++)
        if (strcmp(course->units[i].name, name) == 0)
            standings[i] = now;
}

static void apply(void *context, ProgressEvent event, const char *name)
{
    Curriculum *curriculum = context;
    Mark mark = event == PROGRESS_MISSED ? MARK_MISSED : MARK_DONE;
    if (event == PROGRESS_LEARNED)
        set_standing(&curriculum->lessons, curriculum->of_lessons, name, (Standing){mark, 0});
    else
        set_standing(&curriculum->puzzles, curriculum->of_puzzles, name,
                     (Standing){mark, ++curriculum->attempts});
}

bool curriculum_open(Curriculum *curriculum, const char *root, Error *error)
{
    *curriculum = (Curriculum){0};
    bool ok = (course_parse(&curriculum->lessons, course_lessons_text(), error) ||
               fail_in(error, "lessons.txt")) &&
              (course_parse(&curriculum->puzzles, course_puzzles_text(), error) ||
               fail_in(error, "puzzles.txt"));
    curriculum->of_lessons = memory_new(curriculum->lessons.count, sizeof(Standing));
    curriculum->of_puzzles = memory_new(curriculum->puzzles.count, sizeof(Standing));
    return ok && progress_open(&curriculum->progress, root, apply, curriculum, error);
}

void curriculum_free(Curriculum *curriculum)
{
    course_free(&curriculum->lessons);
    course_free(&curriculum->puzzles);
    free(curriculum->of_lessons);
    free(curriculum->of_puzzles);
    progress_free(&curriculum->progress);
}

static void note(Curriculum *curriculum, ProgressEvent event, const Unit *unit)
{
    progress_add(&curriculum->progress, event, unit->name);
    apply(curriculum, event, unit->name);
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

/* The lowest comes first. The puzzles are listed from the easiest on. */
static int turn_of(const Curriculum *curriculum, Standing standing)
{
    int age = curriculum->attempts - standing.attempt;
    if (standing.mark == MARK_NEW)
        return 0;
    if (standing.mark == MARK_MISSED && age >= PUZZLES_BETWEEN)
        return -age;
    return standing.attempt;
}

size_t curriculum_next_puzzle(const Curriculum *curriculum, int theme)
{
    size_t best = 0;
    int best_turn = INT32_MAX;
    for (size_t i = 0; i < curriculum->puzzles.count; i++) {
        int turn = turn_of(curriculum, curriculum->of_puzzles[i]);
        if ((theme == THEME_COUNT || (int)curriculum->puzzles.units[i].theme == theme) &&
            turn < best_turn) {
            best_turn = turn;
            best = i;
        }
    }
    return best;
}
