/* A lesson or a puzzle. */
#include "ui/screens/views.h"

#include "session/learn/lesson_marks.h"
#include "session/learn/lesson_words.h"
#include "session/navigation.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

enum { SCROLL_ROWS = 2 };

static void act(View *view, Request request)
{
    view->scroll += SCROLL_ROWS * action_sign(request.action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    if (request.action == ACTION_PICK)
        session_do(view->session,
                   (Command){.kind = COMMAND_PLAY_LETTER, .option = request.argument});
    else
        view_act_on_board(view, request, true);
}

static void draw_panel(View *view, Canvas *canvas, const Layout *layout)
{
    const Lesson *lesson = (const Lesson *)view->activity;
    const Unit *unit = lesson_unit(lesson);
    Rect area = layout->panel;
    Rect line = rect_take(&area, 1);
    int used = lesson->in_puzzle
                   ? canvas_printf(canvas, line, STYLE_ACCENT, "Puzzle %zu  ", lesson->unit + 1)
                   : canvas_printf(canvas, line, STYLE_ACCENT, "%s  ", unit->title);
    line = layout->compact ? rect_indent(line, used) : rect_take(&area, 1);
    if (lesson->in_puzzle)
        canvas_printf(canvas, line, STYLE_DIM, "%s, about %s", theme_name(unit->theme),
                      level_name(unit->grade));
    else if (unit->task_count > 1)
        canvas_printf(canvas, line, STYLE_DIM, "%zu of %zu", lesson->task + 1, unit->task_count);
    if (!layout->compact)
        panel_rule(canvas, &area);

    Text text = {0};
    lesson_words_text(lesson, &text);
    panel_scroll(canvas, area, &view->scroll, text.bytes);
    text_free(&text);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Lesson *lesson = (const Lesson *)view->activity;
    LessonMarks marks;
    lesson_marks(lesson, &marks);
    goban_draw(canvas, layout,
               &(Goban){.game = lesson->activity.game,
                        .cursor = marks.asks ? lesson->activity.cursor : NO_POINT,
                        .previews = marks.asks_for_move,
                        .dead = &marks.dead,
                        .owner = marks.counted ? marks.owner : NULL,
                        .labels = marks.labels,
                        .liberties = view_shows(view, TOGGLE_LIBERTIES),
                        .coordinates = true});
    draw_panel(view, canvas, layout);
    lesson_words_prompt(lesson, hint);
}

static Contexts more_contexts(const View *view)
{
    const Lesson *lesson = (const Lesson *)view->activity;
    const Exercise *exercise = &lesson->exercise;
    Contexts kind = (lesson->in_puzzle && exercise->phase != EXERCISE_SOLVED ? WITH_PUZZLE : 0) |
                    (lesson->task > 0 ? WITH_EARLIER_TASK : 0) |
                    (exercise_may_play_out(exercise) ? WITH_VERDICT : 0) |
                    (task_is_choice(exercise->task) ? TASK_LETTERED : TASK_UNLETTERED);
    if (lesson_starts_game(lesson))
        return kind | TASK_STARTS_GAME;
    if (exercise->phase == EXERCISE_ASKING)
        return kind | TASK_ASKING;
    if (exercise->phase == EXERCISE_SOLVED)
        return kind | TASK_SOLVED | (exercise->task->goal == GOAL_READ ? 0 : TASK_REPEATABLE);
    return kind | (exercise->phase == EXERCISE_FAILED ? TASK_FAILED : TASK_REPEATABLE);
}

const ViewType lesson_view = {.size = sizeof(View),
                              .contexts = IN_TASK,
                              .more_contexts = more_contexts,
                              .act = act,
                              .draw = draw,
                              .wordy = true};
