#include "teach/progress.h"

#include "base/memory.h"
#include "storage/append_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A missed puzzle comes back after this many others. */
enum { PUZZLES_BETWEEN = 4 };

static const AppendFile file = {"progress", 1, "lessons and puzzles"};

/* A name that this version does not know is no damage: a later one may have written it. */
static void set_standing(const Course *course, Standing *standings, const char *name, Standing now)
{
    for (size_t i = 0; i < course->count; i++)
        if (strcmp(course->units[i].name, name) == 0)
            standings[i] = now;
}

static bool apply_line(void *context, const char *line)
{
    Progress *progress = context;
    char verb[16];
    char name[64];
    int words = sscanf(line, "%15s %63s", verb, name);
    if (words < 2)
        return words == 1 && strcmp(verb, "offered") == 0;
    bool missed = strcmp(verb, "missed") == 0;
    if (strcmp(verb, "learned") == 0)
        set_standing(&progress->lessons, progress->of_lessons, name, (Standing){MARK_DONE, 0});
    else if (missed || strcmp(verb, "solved") == 0)
        set_standing(&progress->puzzles, progress->of_puzzles, name,
                     (Standing){missed ? MARK_MISSED : MARK_DONE, ++progress->attempts});
    else
        return false;
    return true;
}

bool progress_open(Progress *progress, const char *root, Error *error)
{
    *progress = (Progress){.root = root};
    bool ok = (course_parse(&progress->lessons, course_lessons_text(), error) ||
               fail_in(error, "lessons.txt")) &&
              (course_parse(&progress->puzzles, course_puzzles_text(), error) ||
               fail_in(error, "puzzles.txt"));
    progress->of_lessons = memory_new(progress->lessons.count, sizeof(Standing));
    progress->of_puzzles = memory_new(progress->puzzles.count, sizeof(Standing));
    return ok && (!root || append_file_read(&file, root, apply_line, progress, error));
}

void progress_free(Progress *progress)
{
    course_free(&progress->lessons);
    course_free(&progress->puzzles);
    free(progress->of_lessons);
    free(progress->of_puzzles);
    text_free(&progress->unsaved);
}

static void note(Progress *progress, const char *verb, const Unit *unit)
{
    size_t start = progress->unsaved.length;
    text_printf(&progress->unsaved, "%s %s\n", verb, unit->name);
    apply_line(progress, progress->unsaved.bytes + start);
}

void progress_finish_lesson(Progress *progress, size_t lesson)
{
    if (progress->of_lessons[lesson].mark != MARK_DONE)
        note(progress, "learned", &progress->lessons.units[lesson]);
}

void progress_try_puzzle(Progress *progress, size_t puzzle, bool solved)
{
    note(progress, solved ? "solved" : "missed", &progress->puzzles.units[puzzle]);
}

bool progress_save(Progress *progress, Error *error)
{
    if (progress->unsaved.length == 0)
        return true;
    if (!progress->root)
        return fail(error, "there is no home folder");
    AppendStatus status =
        append_file_add(&file, progress->root, progress->unsaved.bytes, APPEND_ALWAYS, error);
    if (status != APPEND_TRY_AGAIN)
        text_cut(&progress->unsaved, 0);
    return status == APPEND_OK;
}

size_t progress_next_lesson(const Progress *progress)
{
    size_t lesson = 0;
    while (lesson < progress->lessons.count && progress->of_lessons[lesson].mark == MARK_DONE)
        lesson++;
    return lesson;
}

/* The lowest comes first. The puzzles are listed from the easiest on. */
static int turn_of(const Progress *progress, Standing standing)
{
    int age = progress->attempts - standing.attempt;
    if (standing.mark == MARK_NEW)
        return 0;
    if (standing.mark == MARK_MISSED && age >= PUZZLES_BETWEEN)
        return -age;
    return standing.attempt;
}

size_t progress_next_puzzle(const Progress *progress, int theme)
{
    size_t best = 0;
    int best_turn = INT32_MAX;
    for (size_t i = 0; i < progress->puzzles.count; i++) {
        int turn = turn_of(progress, progress->of_puzzles[i]);
        if ((theme == THEME_COUNT || (int)progress->puzzles.units[i].theme == theme) &&
            turn < best_turn) {
            best_turn = turn;
            best = i;
        }
    }
    return best;
}

bool progress_offer_once(const char *root)
{
    Error ignored;
    if (!root || append_file_exists(&file, root))
        return false;
    append_file_add(&file, root, "offered\n", APPEND_ONCE, &ignored);
    return true;
}
