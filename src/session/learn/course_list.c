#include "session/learn/course_list.h"

enum { PUZZLE_ROWS = THEME_COUNT + 1 };

Activity *course_list_open(Profile *profile)
{
    static const ActivityType type = {.kind = ACTIVITY_COURSE_LIST};
    Activity *list = activity_new(sizeof *list, &type, profile);
    list->selected = (int)curriculum_next_lesson(profile_curriculum(profile));
    if (messages_narrate(&profile->messages))
        course_list_narrate(list, &profile->messages.text);
    return list;
}

int course_list_lesson_count(const Activity *list)
{
    return (int)profile_curriculum(list->profile)->lessons.count;
}

int course_list_count(const Activity *list)
{
    /* The last row is for the player's own mistakes. */
    bool has_own = profile_curriculum(list->profile)->own.length > 0;
    return course_list_lesson_count(list) + PUZZLE_ROWS - !has_own;
}

/* The guided game ends the first course. */
CourseSection course_list_section(const Activity *list, int index)
{
    const Course *lessons = &profile_curriculum(list->profile)->lessons;
    int second = 1;
    while (course_task(lessons, (size_t)second - 1, 0)->goal != GOAL_GUIDED_GAME)
        second++;
    static const char *const titles[COURSE_SECTIONS] = {"First course", "Second course", "Puzzles"};
    int starts[] = {0, second, course_list_lesson_count(list), course_list_count(list)};
    return (CourseSection){titles[index], starts[index], starts[index + 1] - starts[index]};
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
                theme == THEME_OWN     ? "your own"
                : theme == THEME_COUNT ? "mixed"
                                       : theme_name((Theme)theme),
                solved, count);
    return solved == count;
}

void course_list_narrate(const Activity *list, Text *text)
{
    for (int index = 0; index < COURSE_SECTIONS; index++) {
        CourseSection section = course_list_section(list, index);
        text_printf(text, "%s:\n", section.title);
        for (int row = section.first; row < section.first + section.count; row++) {
            if (row >= course_list_lesson_count(list))
                text_printf(text, "%2d ", row + 1);
            text_add(text, course_list_describe(list, row, text) ? ", done\n" : "\n");
        }
    }
    text_printf(text, "Type a number, or next for %d.\n", list->selected + 1);
}

Lesson *course_list_open_selected(const Activity *list)
{
    return list->selected < course_list_lesson_count(list)
               ? lesson_open(list->profile, (size_t)list->selected)
               : lesson_open_puzzles(list->profile, theme_of_row(list, list->selected));
}
