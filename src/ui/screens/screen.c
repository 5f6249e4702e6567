#include "ui/screens/screen.h"

#include "ui/widgets/goban.h"
#include "ui/widgets/list.h"

void screen_act_on_board(Screen *screen, Session *session, Request request, bool final)
{
    ActivityView front = session_view_front(session);
    Point point = request.argument;
    if (request.action == ACTION_HOVER) {
        screen_send(session, ACTION_POINT_AT, point);
    } else if (request.action == ACTION_TAP && final && screen_setting(screen, TOGGLE_TAP_TWICE) &&
               screen->tapped != point) {
        screen->tapped = point;
        screen_send(session, ACTION_POINT_AT, point);
        session_say(session, "Tap %s again to play there.", point_name(point).text);
    } else if (request.action == ACTION_TAP || request.action == ACTION_SELECT) {
        screen_send(session, ACTION_PLAY, request.action == ACTION_TAP ? point : front.cursor);
    } else {
        screen_send(session, ACTION_POINT_AT,
                    goban_step(front.window, front.cursor, request.action));
    }
}

void screen_act_on_list(Screen *screen, Session *session, Request request)
{
    ActivityView list = session_view_front(session);
    if (request.action == ACTION_PICK && request.argument == list.selected)
        screen_send(session, ACTION_OPEN, 0);
    else
        screen_send(session, ACTION_SELECT_ROW, list_row_after(&list, screen->scroll, request));
}

bool screen_choose_row(Session *session, Request request)
{
    int row = session_view_front(session).selected + action_steps(request.action);
    screen_send(session, ACTION_SELECT_ROW, request.action == ACTION_PICK ? request.argument : row);
    return request.action == ACTION_PICK || request.action == ACTION_SELECT;
}

void screen_draw_board(const Screen *screen, Canvas *canvas, const Layout *layout)
{
    BoardView board;
    session_view_board(screen->session, &board);
    goban_draw(canvas, layout, &board);
    board_view_free(&board);
}

PageView screen_read_page(const Screen *screen, Text *hint)
{
    PageView page;
    session_view_page(screen->session, &page);
    text_add(hint, text_string(&page.prompt));
    return page;
}
