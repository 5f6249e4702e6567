/* Someone's own problems. */
#include "ui/screens/views.h"

#include "session/learn/problem_words.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

enum { SCROLL_ROWS = 2 };

static void act(View *view, Request request)
{
    view->scroll += SCROLL_ROWS * action_sign(request.action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    view_act_on_board(view, request, true);
}

static void draw_panel(View *view, Canvas *canvas, const Layout *layout)
{
    const Problems *problems = (const Problems *)view->activity;
    Rect area = layout->panel;
    Rect line = rect_take(&area, 1);
    int used = canvas_printf(canvas, line, STYLE_ACCENT, "Problem %zu of %zu  ",
                             problems->current + 1, problems->set.count);
    line = layout->compact ? rect_indent(line, used) : rect_take(&area, 1);
    canvas_printf(canvas, line, STYLE_DIM, "%zu solved%s", problem_set_count_solved(&problems->set),
                  problems->set.entries[problems->current].solved ? ", this one too" : "");
    if (!layout->compact) {
        canvas_printf(canvas, rect_take(&area, 1), STYLE_DIM, "%s", problem_words_name(problems));
        panel_rule(canvas, &area);
    }
    Text text = {0};
    problem_words_text(problems, &text);
    panel_scroll(canvas, area, &view->scroll, text_string(&text));
    text_free(&text);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Problems *problems = (const Problems *)view->activity;
    Label labels[POINT_LIMIT];
    notes_get_labels(view->activity->game, labels);
    labels[problems->hint] = (Label){"?"};
    goban_draw(
        canvas, layout,
        &(Goban){.game = view->activity->game,
                 .cursor = problems->phase <= PROBLEM_HINTING ? view->activity->cursor : NO_POINT,
                 .previews = true,
                 .labels = labels,
                 .liberties = view_shows(view, TOGGLE_LIBERTIES),
                 .coordinates = true});
    draw_panel(view, canvas, layout);
    problem_words_prompt(problems, hint);
}

static Contexts more_contexts(const View *view)
{
    static const Contexts phases[] = {[PROBLEM_ASKING] = TASK_ASKING | WITH_PUZZLE,
                                      [PROBLEM_HINTING] = TASK_ASKING | WITH_PUZZLE,
                                      [PROBLEM_JUDGING] = TASK_REPEATABLE | WITH_PUZZLE,
                                      [PROBLEM_ANSWERING] = TASK_REPEATABLE | WITH_PUZZLE,
                                      [PROBLEM_SOLVED] = TASK_SOLVED | TASK_REPEATABLE,
                                      [PROBLEM_FAILED] = TASK_FAILED | WITH_PUZZLE,
                                      [PROBLEM_UNDECIDED] = TASK_FAILED | WITH_PUZZLE};
    const Problems *problems = (const Problems *)view->activity;
    return phases[problems->phase] | (problems->set.count > 1 ? WITH_EARLIER_TASK : 0);
}

const ViewType problems_view = {.size = sizeof(View),
                                .contexts = IN_TASK | TASK_UNLETTERED | IN_PROBLEM,
                                .more_contexts = more_contexts,
                                .act = act,
                                .draw = draw,
                                .wordy = true};
