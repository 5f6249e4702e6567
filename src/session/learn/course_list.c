#include "session/learn/course_list.h"

#include "session/learn/lesson.h"

enum { PUZZLE_ROWS = THEME_COUNT + 1 };

static int lesson_count(const Activity *list)
{
    return (int)profile_curriculum(list->profile)->lessons.count;
}

static int count_rows(const Activity *list)
{
    /* The last row is for the player's own mistakes. */
    bool has_own = profile_curriculum(list->profile)->own.length > 0;
    return lesson_count(list) + PUZZLE_ROWS - !has_own;
}

static void find_sections(const Activity *list, Section sections[MOST_SECTIONS])
{
    int second = (int)curriculum_course_of(profile_curriculum(list->profile), 0).end;
    int puzzles = lesson_count(list);
    sections[0] = (Section){"First course", "First", 0, second};
    sections[1] = (Section){"Second course", "Second", second, puzzles - second};
    sections[2] = (Section){"Puzzles", "Puzzles", puzzles, count_rows(list) - puzzles};
}

static int theme_of_row(const Activity *list, int row)
{
    return (row - lesson_count(list) + THEME_COUNT) % PUZZLE_ROWS;
}

static void view_row(const Activity *list, int row, RowView *view)
{
    Text *text = view->cells;
    const Curriculum *curriculum = profile_curriculum(list->profile);
    if (row < lesson_count(list)) {
        text_printf(text, "%2d %s", row + 1, curriculum->lessons.units[row].title);
        view->done = curriculum->of_lessons[row].mark == MARK_DONE;
        return;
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
    view->done = solved == count;
}

static void view_page(const Activity *list, PageView *page)
{
    static const char *const prompts[MOST_SECTIONS] = {
        "Each lesson takes a minute or two. Take them in order.",
        "For players from 15k on: the whole board, from opening to endgame.",
        "Puzzles are chosen for your level. One that you miss comes back later."};
    find_sections(list, page->sections);
    page->section_count = MOST_SECTIONS;
    int open = MOST_SECTIONS - 1;
    while (open > 0 && list->selected < page->sections[open].first)
        open--;
    text_add(&page->prompt, prompts[open]);
}

static void narrate(Activity *list, Text *text)
{
    Section sections[MOST_SECTIONS];
    find_sections(list, sections);
    for (const Section *section = sections; section < sections + MOST_SECTIONS; section++) {
        text_printf(text, "%s:\n", section->title);
        for (int row = section->first; row < section->first + section->count; row++) {
            RowView view = {0};
            view_row(list, row, &view);
            if (row >= lesson_count(list))
                text_printf(text, "%2d ", row + 1);
            text_printf(text, view.done ? "%s, done\n" : "%s\n", view.cells[0].bytes);
            row_view_free(&view);
        }
    }
    face_printf(activity_face(list), text, "Type a number, or {next_lesson} for %d.\n",
                list->selected + 1);
}

/* The next lesson to do is selected. */
Activity *course_list_open(Profile *profile)
{
    static const ActivityType type = {.screen = IN_LESSONS,
                                      .view_page = view_page,
                                      .count_rows = count_rows,
                                      .view_row = view_row,
                                      .narrate = narrate};
    Activity *list = activity_new(sizeof *list, &type, profile);
    list->selected = (int)curriculum_next_lesson(profile_curriculum(profile), 0);
    return list;
}

Activity *course_list_open_selected(const Activity *list)
{
    return list->selected < lesson_count(list)
               ? lesson_open(list->profile, (size_t)list->selected)
               : lesson_open_puzzles(list->profile, theme_of_row(list, list->selected));
}
