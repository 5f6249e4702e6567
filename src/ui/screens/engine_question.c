/* Asks whether to run the engine that a saved game names. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/game/game_words.h"

enum { SCROLL_ROWS = 3, MARGIN = 2 };

typedef struct {
    View view;
    int scroll, page;
    bool end_shown; /* a long command could hide its point at the end */
} EngineQuestion;

static void act(View *view, Request request)
{
    EngineQuestion *question = (EngineQuestion *)view;
    if (request.action == ACTION_SELECT && question->end_shown)
        view_send(view, COMMAND_YES, 0);
    else if (request.action == ACTION_SELECT)
        question->scroll += max_int(1, question->page - 1);
    else
        question->scroll +=
            SCROLL_ROWS * action_sign(request.action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    EngineQuestion *question = (EngineQuestion *)view;
    GameStatus status = game_session_status(session_game(view->session));
    Rect area = rect_indent(layout->body, MARGIN);
    area.width -= MARGIN;
    canvas_printf(canvas, rect_take(&area, 2), STYLE_WARNING, "Run this engine?");
    Text text = {0};
    game_words_engine_question(&status, &text);
    int hidden = canvas_paragraph(canvas, (Rect){0, 0, area.width, 0}, 0, STYLE_PLAIN, text.bytes) -
                 area.height;
    question->page = area.height;
    question->scroll = clamp_int(question->scroll, 0, hidden);
    question->end_shown = question->scroll >= hidden;
    canvas_paragraph(canvas, area, question->scroll, STYLE_PLAIN, text.bytes);
    text_free(&text);
    text_add(hint, question->end_shown ? "Press y to run it, or n."
                                       : "↓ There is more below. Read to the end first.");
}

const ViewType engine_question_view = {
    .size = sizeof(EngineQuestion), .contexts = IN_ENGINE_QUESTION, .act = act, .draw = draw};
