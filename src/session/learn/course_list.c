#include "session/learn/course_list.h"

enum { PUZZLE_ROWS = THEME_COUNT + 1 };

Activity *course_list_open(Profile *profile)
{
    static const ActivityType type = {.kind = ACTIVITY_COURSE_LIST};
    Activity *list = activity_new(sizeof *list, &type, profile);
    list->selected = (int)curriculum_next_lesson(profile_curriculum(profile));
    return list;
}

int course_list_lesson_count(const Activity *list)
{
    return (int)profile_curriculum(list->profile)->lessons.count;
}

int course_list_count(const Activity *list)
{
    return course_list_lesson_count(list) + PUZZLE_ROWS;
}

static int theme_of_row(const Activity *list, int row)
{
    return (row - course_list_lesson_count(list) + THEME_COUNT) % PUZZLE_ROWS;
}

bool course_list_describe(const Activity *list, int row, Text *text)
{
    const Curriculum *curriculum = profile_curriculum(list->profile);
    if (row < course_list_lesson_count(list)) {
        text_printf(text, "%2d %s", row + 1, curriculum->lessons.units[row].title);
        return curriculum->of_lessons[row].mark == MARK_DONE;
    }
    int theme = theme_of_row(list, row);
    int solved = 0;
    int count = 0;
    for (size_t i = 0; i < curriculum->puzzles.count; i++) {
        bool counts = theme == THEME_COUNT || (int)curriculum->puzzles.units[i].theme == theme;
        count += counts;
        solved += counts && curriculum->of_puzzles[i].mark == MARK_DONE;
    }
    text_printf(text, "Puzzles: %-9s %3d of %d",
                theme == THEME_COUNT ? "mixed" : theme_name((Theme)theme), solved, count);
    return solved == count;
}

Lesson *course_list_open_selected(const Activity *list)
{
    return list->selected < course_list_lesson_count(list)
               ? lesson_open(list->profile, (size_t)list->selected)
               : lesson_open_puzzles(list->profile, theme_of_row(list, list->selected));
}
