/* A study: a record to browse, analyse, edit, review or guess at. */
#include "ui/screens/screen.h"

#include "ui/screens/study_panel.h"

enum { SCROLL_ROWS = 3 };

static void act_on_board(Screen *screen, Session *session, Request request)
{
    bool chooses = request.action == ACTION_TAP || request.action == ACTION_SELECT;
    if (chooses && session_contexts(session).has[WITH_LABEL_TOOL])
        prompt_open_label(screen->prompt, session,
                          request.action == ACTION_TAP ? request.argument
                                                       : session_view_front(session).cursor);
    else
        screen_act_on_board(screen, session, request, false);
}

/* Over the panel it goes through the mistakes, or scrolls the summary. */
static void turn_wheel_in_review(Screen *screen, Session *session, const StudyView *study,
                                 Request request)
{
    bool back = request.action == ACTION_SCROLL_UP;
    if (request.argument != WHEEL_OVER_PANEL)
        screen_send(session, back ? ACTION_STEP_BACK : ACTION_STEP_ON, 0);
    else if (study->at_mistake || (back && screen->scroll.top == 0))
        screen_send(session, back ? ACTION_PREVIOUS : ACTION_NEXT, 0);
    else
        screen->scroll.top += SCROLL_ROWS * action_scrolls(request.action);
}

static void act(Screen *screen, Session *session, Request request)
{
    StudyView study;
    int scroll = action_scrolls(request.action);
    session_view_study(session, &study);
    if (study.mode == STUDY_DETAILS) {
        if (screen_choose_row(session, request))
            prompt_open(
                screen->prompt, session,
                (Command){ACTION_SET_DETAIL, .argument = session_view_front(session).selected});
    } else if (request.action == ACTION_PICK && study.mode != STUDY_REVIEWING) {
        if (study.curve && request.argument < study.curve->count)
            screen_send(session, ACTION_GO_TO_NODE,
                        (int)study.curve->points[request.argument].node);
    } else if (request.action == ACTION_PICK) {
        screen_send(session, ACTION_GO_TO_REVIEWED, request.argument);
    } else if (scroll && study.mode == STUDY_REVIEWING && request.argument != WHEEL_NONE) {
        turn_wheel_in_review(screen, session, &study, request);
    } else if (scroll) {
        screen->scroll.top += SCROLL_ROWS * scroll;
    } else {
        act_on_board(screen, session, request);
    }
    study_view_free(&study);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    PageView page = screen_read_page(screen, hint);
    screen_draw_board(screen, canvas, layout);
    study_panel_draw(screen, canvas, layout, text_string(&page.text));
    page_view_free(&page);
}

const ScreenType study_screen = {.act = act, .draw = draw, .wordy = true};
