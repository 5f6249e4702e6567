#include "ui/screens/view.h"

#include "base/memory.h"
#include "session/navigation.h"
#include "ui/widgets/goban.h"

View *view_new(const ViewType *type, Session *session, Activity *activity, Prompt *prompt)
{
    View *view = memory_new(1, type->size);
    *view = (View){.type = type,
                   .session = session,
                   .prompt = prompt,
                   .activity = activity,
                   .serial = activity ? activity->serial : 0,
                   .tapped = NO_POINT};
    if (type->open)
        type->open(view);
    return view;
}

void view_follow(View *view)
{
    if (!view->activity || view->activity->revision == view->revision)
        return;
    view->revision = view->activity->revision;
    view->scroll = 0;
    view->tapped = NO_POINT;
}

Contexts view_contexts(const View *view)
{
    const ViewType *type = view->type;
    return type->contexts | (type->more_contexts ? type->more_contexts(view) : 0) |
           (view->session->profile.quota.guest ? AS_GUEST : 0);
}

void view_send(const View *view, CommandKind kind, int argument)
{
    session_do(view->session, (Command){.kind = kind, .argument = argument});
}

void view_act_on_board(View *view, Request request, bool final)
{
    Activity *activity = view->activity;
    Messages *messages = activity_messages(activity);
    Point point = request.argument;
    if (request.action == ACTION_HOVER) {
        point = point > PASS ? point : activity->cursor;
        messages_note_change(messages, activity->cursor == point ? CHANGE_NONE : CHANGE_MINOR);
        activity->cursor = point;
    } else if (request.action == ACTION_TAP && final && view_shows(view, TOGGLE_TAP_TWICE) &&
               view->tapped != point) {
        activity->cursor = view->tapped = point;
        messages_say(messages, "Tap %s again to play there.", point_name(point).text);
    } else if (request.action == ACTION_TAP || request.action == ACTION_SELECT) {
        view_send(view, COMMAND_PLAY, request.action == ACTION_TAP ? point : activity->cursor);
    } else {
        activity->cursor = goban_step(activity->window, activity->cursor, request.action);
    }
}
