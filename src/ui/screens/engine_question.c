/* Asks whether to run the engine that a saved game names. */
#include "ui/screens/screen.h"

#include "base/numbers.h"

enum { SCROLL_ROWS = 3, MARGIN = 2 };

/* A long command could hide its point at the end, so all of it has to be seen first. */
static void act(Screen *screen, Session *session, Request request)
{
    Scroll *scroll = &screen->scroll;
    if (request.action == ACTION_SELECT && scroll->at_end)
        screen_send(session, ACTION_YES, 0);
    else if (request.action == ACTION_SELECT)
        scroll->top += max_int(1, scroll->page - 1);
    else
        scroll->top += SCROLL_ROWS * action_scrolls(request.action);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    GameView game;
    session_view_game(screen->session, &game);
    const char *text = game_view_text(&game, GAME_ENGINE_QUESTION);
    Rect area = rect_indent(layout->body, MARGIN);
    area.width -= MARGIN;
    canvas_printf(canvas, rect_take(&area, 2), STYLE_WARNING, "Run this engine?");
    int top = canvas_scroll(canvas, canvas_count_lines(canvas, area.width, text), area.height);
    canvas_paragraph(canvas, area, top, STYLE_PLAIN, text);
    face_fill(&keys_face, hint,
              canvas->scroll.at_end ? "Press {run_engine} to run it, or {no}."
                                    : "↓ There is more below. Read to the end first.");
    game_view_free(&game);
}

const ScreenType engine_question_screen = {.act = act, .draw = draw};
