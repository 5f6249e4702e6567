/* The club's ladder and results. */
#include "ui/screens/views.h"

#include "session/game/club_page.h"
#include "ui/widgets/panel.h"

enum { WHEEL_ROWS = 3 };

static void act(View *view, Request request)
{
    view->scroll += WHEEL_ROWS * action_sign(request.action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    Rect area = rect_indent(layout->body, 2);
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "The club's ladder");
    panel_scroll(canvas, area, &view->scroll, ((const ClubPage *)view->activity)->text.bytes);
    text_add(hint, "Everyone starts with 1500 points, and a handicap is allowed for.");
}

const ViewType club_view = {.size = sizeof(View), .contexts = IN_RATING, .act = act, .draw = draw};
