/* The list of lessons and of the puzzles' themes. */
#include "ui/screen.h"

#include "base/numbers.h"

enum { COLUMN_WIDTH = 38, PUZZLE_ROWS = THEME_COUNT + 1 };

static int lesson_count(const App *app)
{
    return (int)app->learner.progress.lessons.count;
}

/* The rows after the lessons are any puzzle, then each theme. */
static int theme_of_row(const App *app, int row)
{
    return (row - lesson_count(app) + THEME_COUNT) % PUZZLE_ROWS;
}

Progress *learner_progress(App *app)
{
    Learner *learner = &app->learner;
    Error error;
    if (!learner->has_progress &&
        !progress_open(&learner->progress, app->storage.root.bytes, &error))
        app_warn(app, "%s", error.text);
    learner->has_progress = true;
    return &learner->progress;
}

void learner_save(App *app)
{
    Error error;
    if (!progress_save(learner_progress(app), &error))
        app_warn(app, "Your progress is not being saved: %s", error.text);
}

void learner_close(Learner *learner)
{
    Error ignored;
    if (learner->has_progress) {
        progress_save(&learner->progress, &ignored);
        progress_free(&learner->progress);
    }
    task_screen_close(learner);
}

void app_open_lessons(App *app)
{
    app->learner.row = (int)progress_next_lesson(learner_progress(app));
    app_show(app, &lessons_screen);
}

static void act(App *app, Action action, int argument)
{
    Learner *learner = &app->learner;
    int last = lesson_count(app) + PUZZLE_ROWS - 1;
    int down = (action == ACTION_DOWN || action == ACTION_SCROLL_DOWN) -
               (action == ACTION_UP || action == ACTION_SCROLL_UP);
    int across = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    learner->row = action == ACTION_PICK
                       ? argument
                       : clamp_int(learner->row + down + across * learner->column_rows, 0, last);
    if (action == ACTION_BACK)
        app_open_menu(app);
    else if (action != ACTION_PICK && action != ACTION_SELECT)
        return;
    else if (learner->row < lesson_count(app))
        task_screen_open_lesson(app, (size_t)learner->row);
    else
        task_screen_open_puzzle(app, theme_of_row(app, learner->row));
}

static void describe_row(const App *app, int row, Text *text)
{
    const Progress *progress = &app->learner.progress;
    if (row < lesson_count(app)) {
        text_printf(text, "%s %2d %s", progress->of_lessons[row].mark == MARK_DONE ? "✓" : " ",
                    row + 1, progress->lessons.units[row].title);
        return;
    }
    int theme = theme_of_row(app, row);
    int solved = 0;
    int count = 0;
    for (size_t i = 0; i < progress->puzzles.count; i++) {
        bool counts = theme == THEME_COUNT || (int)progress->puzzles.units[i].theme == theme;
        count += counts;
        solved += counts && progress->of_puzzles[i].mark == MARK_DONE;
    }
    text_printf(text, "%s Puzzles: %-9s %3d of %d", solved == count ? "✓" : " ",
                theme == THEME_COUNT ? "mixed" : theme_name((Theme)theme), solved, count);
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    Learner *learner = &app->learner;
    Rect area = layout->body;
    int count = lesson_count(app) + PUZZLE_ROWS;
    Rect heading = rect_take(&area, 1);
    rect_take(&area, 1);
    bool halves = area.width >= 2 * COLUMN_WIDTH && 2 * area.height >= count;
    learner->column_rows = halves ? (count + 1) / 2 : area.height;
    learner->top = halves ? 0
                          : clamp_int(learner->top, max_int(0, learner->row - area.height + 1),
                                      min_int(learner->row, max_int(0, count - area.height)));
    heading =
        rect_indent(heading, canvas_printf(canvas, heading, STYLE_ACCENT, "  Learn to play  "));
    if (!halves && count > area.height)
        panel_arrows(canvas, heading, ACTION_LEFT, ACTION_RIGHT);

    for (int i = 0; i < (halves ? count : area.height) && learner->top + i < count; i++) {
        int row = learner->top + i;
        Rect line = {area.x + i / learner->column_rows * COLUMN_WIDTH,
                     area.y + i % learner->column_rows, min_int(area.width, COLUMN_WIDTH - 2), 1};
        Text text = {0};
        describe_row(app, row, &text);
        Style style = row == learner->row ? canvas_highlight(canvas) : STYLE_PLAIN;
        canvas_fill(canvas, line, ' ', style);
        canvas_printf(canvas, line, style, "%s %s", row == learner->row ? "▸" : " ", text.bytes);
        canvas_add_hotspot(canvas, line, ACTION_PICK, row);
        text_free(&text);
    }
    text_add(hint, learner->row < lesson_count(app)
                       ? "Each lesson takes a minute or two. Take them in order."
                       : "Puzzles start easy and get harder. One that you miss comes back later.");
}

static Contexts contexts(const App *app)
{
    (void)app;
    return IN_LESSONS;
}

const Screen lessons_screen = {.contexts = contexts, .act = act, .draw = draw};
