/* A lesson, a puzzle or a problem. */
#include "ui/screens/screen.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

enum { SCROLL_ROWS = 2, MOST_SOURCE_ROWS = 3 };

static void act(Screen *screen, Session *session, Request request)
{
    screen->scroll.top += SCROLL_ROWS * action_scrolls(request.action);
    if (request.action == ACTION_SELECT && session_contexts(session).has[TASK_UNAIMED])
        screen_send(session, ACTION_POINT_AT, session_view_front(session).cursor);
    else
        screen_act_on_board(screen, session, request, true);
}

/* A piece for each board. */
static void draw_boards(Canvas *canvas, Rect line, LessonProgress progress)
{
    int width = line.width / progress.boards;
    for (int board = 0; board < progress.boards; board++)
        panel_progress(canvas, (Rect){line.x + board * width, line.y, width, line.height},
                       board < progress.board + progress.solved);
}

/* The lessons around this one, as far as there is room. */
static void draw_course(Canvas *canvas, Rect area, LessonProgress progress)
{
    enum { FEWEST_ROWS = 5, MOST_ROWS = 11, ROWS_KEPT = 14 };
    const Curriculum *curriculum = progress.curriculum;
    CourseSpan course = curriculum_course_of(curriculum, progress.lesson);
    int count = (int)(course.end - course.first);
    int rows = min_int(min_int(area.height - ROWS_KEPT, MOST_ROWS), count);
    if (rows < FEWEST_ROWS)
        return;
    int top = clamp_int((int)(progress.lesson - course.first) - rows / 2, 0, count - rows);
    rect_take(&area, area.height - rows);
    for (size_t lesson = course.first + (size_t)top; area.height > 0; lesson++) {
        bool current = lesson == progress.lesson;
        canvas_printf(canvas, rect_take(&area, 1), current ? STYLE_BOLD : STYLE_DIM, "%s %s",
                      current                                            ? "▸"
                      : curriculum->of_lessons[lesson].mark == MARK_DONE ? "✓"
                                                                         : " ",
                      curriculum->lessons.units[lesson].title);
    }
}

/* The text, and under it the one thing to do once the board is answered. */
static void draw_text(const Screen *screen, Canvas *canvas, Rect area, const char *text)
{
    Contexts contexts = session_contexts(screen->session);
    int lines = canvas_count_lines(canvas, area.width - 1, text);
    panel_scroll(canvas, rect_take(&area, lines), text);
    rect_take(&area, area.height > 1);
    if (contexts.has[TASK_SOLVED])
        panel_button(canvas, &area, &contexts, (Request){ACTION_NEXT, 0}, "Go on", true);
    else if (contexts.has[TASK_FAILED])
        panel_button(canvas, &area, &contexts, (Request){ACTION_UNDO, 0}, "Try again", true);
    else if (contexts.has[TASK_STARTS_GAME])
        panel_button(canvas, &area, &contexts, (Request){ACTION_START, 0}, "Begin", true);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    Rect area = layout->panel;
    Rect line = rect_take(&area, 1);
    screen_draw_board(screen, canvas, layout);
    int used = canvas_printf(canvas, line, STYLE_ACCENT, "%s  ", text_string(&page.title));
    line = layout->compact ? rect_indent(line, used) : rect_take(&area, 1);
    canvas_printf(canvas, line, STYLE_DIM, "%s", text_string(&page.subtitle));
    if (!layout->compact && page.source.length > 0)
        rect_take(&area, min_int(MOST_SOURCE_ROWS,
                                 canvas_paragraph(
                                     canvas, (Rect){area.x, area.y, area.width, MOST_SOURCE_ROWS},
                                     0, STYLE_DIM, page.source.bytes)));
    if (!layout->compact && page.progress.boards > 0) {
        draw_boards(canvas, rect_take(&area, 1), page.progress);
        if (page.hint.length == 0)
            draw_course(canvas, area, page.progress);
    } else if (!layout->compact) {
        panel_rule(canvas, &area);
    }
    int rows = canvas_count_lines(canvas, area.width - 1, text_string(&page.text));
    Rect below = area;
    below.width--;
    rect_take(&below, rows + 1);
    if (canvas_count_lines(canvas, below.width, text_string(&page.hint)) <= below.height)
        panel_wrap(canvas, &below, STYLE_ACCENT, text_string(&page.hint));
    else
        text_add(hint, text_string(&page.hint));
    draw_text(screen, canvas, area, text_string(&page.text));
    page_view_free(&page);
}

const ScreenType task_screen = {
    .contexts = WHERE(IN_TASK), .act = act, .draw = draw, .wordy = true};
