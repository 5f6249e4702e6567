/* A study: a record to browse, analyse, edit, review or guess at. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/study/editing.h"
#include "session/study/picture.h"
#include "session/study/reviewing.h"
#include "session/study/study.h"
#include "session/study/words.h"
#include "ui/screens/study_panel.h"
#include "ui/widgets/goban.h"

enum { SCROLL_ROWS = 3 };

static bool has_cursor(const Study *study)
{
    return study->mode == STUDY_TRYING || study->mode == STUDY_EDITING ||
           study->mode == STUDY_GUESSING;
}

static void act_on_details(View *view, Request request)
{
    int *selected = &view->activity->selected;
    int step = action_sign(request.action, ACTION_UP, ACTION_DOWN) +
               action_sign(request.action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    *selected = clamp_int(request.action == ACTION_PICK ? request.argument : *selected + step, 0,
                          DETAIL_COUNT - 1);
    if (request.action == ACTION_PICK || request.action == ACTION_SELECT)
        prompt_open(view->prompt, view->session, PROMPT_DETAIL);
}

static void act_on_board(View *view, Request request)
{
    Study *study = (Study *)view->activity;
    Action action = request.action;
    bool chooses = action == ACTION_TAP || action == ACTION_SELECT;
    if (chooses && study->mode == STUDY_EDITING && study->tool == TOOL_LABEL &&
        !study->solving.choosing) {
        study->activity.cursor = action == ACTION_TAP ? request.argument : study->activity.cursor;
        prompt_open(view->prompt, view->session, PROMPT_LABEL);
        return;
    }
    view_act_on_board(view, request, false);
    if (!chooses)
        study_point_at(study, action == ACTION_HOVER ? request.argument : study->activity.cursor);
}

/* Over the panel it goes through the mistakes, or scrolls the summary. */
static void turn_wheel_in_review(View *view, int direction, bool over_panel)
{
    const Study *study = (const Study *)view->activity;
    if (!over_panel)
        view_send(view, direction < 0 ? COMMAND_STEP_BACK : COMMAND_STEP_ON, 0);
    else if (reviewing_is_at_mistake(study) || (direction < 0 && view->scroll == 0))
        view_send(view, direction < 0 ? COMMAND_PREVIOUS : COMMAND_NEXT, 0);
    else
        view->scroll += SCROLL_ROWS * direction;
}

static void act(View *view, Request request)
{
    const Study *study = (const Study *)view->activity;
    int scroll = action_sign(request.action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN);
    if (study->mode == STUDY_DETAILS)
        act_on_details(view, request);
    else if (request.action == ACTION_NODE)
        view_send(view, COMMAND_GO_TO_NODE, request.argument);
    else if (request.action == ACTION_TOOL)
        view_send(view, COMMAND_TOOL, request.argument);
    else if (request.action == ACTION_PICK)
        view_send(view, COMMAND_GO_TO_REVIEWED, request.argument);
    else if (scroll && study->mode == STUDY_REVIEWING && request.argument != WHEEL_NONE)
        turn_wheel_in_review(view, scroll, request.argument == WHEEL_OVER_PANEL);
    else if (scroll)
        view->scroll += SCROLL_ROWS * scroll;
    else
        act_on_board(view, request);
}

static void draw_board(const View *view, Canvas *canvas, const Layout *layout)
{
    const Study *study = (const Study *)view->activity;
    const Estimate *estimate = &view->session->estimate;
    Picture picture;
    picture_make(&picture, study);
    bool own = picture.game == study_game(study);
    bool estimates =
        own && view_shows(view, TOGGLE_TERRITORY) && estimate->ready && !picture.has_ownership;
    goban_draw(canvas, layout,
               &(Goban){
                   .game = picture.game,
                   .cursor = has_cursor(study) ? study->activity.cursor : NO_POINT,
                   .previews = own && (study->mode != STUDY_EDITING || study->tool == TOOL_MOVE),
                   .dead = &picture.dead,
                   .owner = estimates ? estimate->owner : picture.owner,
                   .shades = true,
                   .labels = picture.labels,
                   .liberties = own && view_shows(view, TOGGLE_LIBERTIES),
                   .numbers = own && view_shows(view, TOGGLE_NUMBERS),
                   .coordinates = view_shows(view, TOGGLE_COORDINATES),
               });
    picture_free(&picture);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    draw_board(view, canvas, layout);
    study_panel_draw(view, canvas, layout);
    study_words_prompt((const Study *)view->activity, hint);
}

static Contexts review_contexts(const Study *study)
{
    Contexts state = study->review->stopped ? REVIEW_STOPPED : REVIEW_RUNNING;
    return IN_REVIEW | (reviewing_is_at_mistake(study) ? WITH_MISTAKE : 0) |
           (study->review->review.done ? 0 : state);
}

static Contexts more_contexts(const View *view)
{
    const Study *study = (const Study *)view->activity;
    Contexts analysis = study->live.on ? WITH_ANALYSIS : 0;
    switch (study->mode) {
    case STUDY_TRYING:
        return analysis | IN_VARIATION;
    case STUDY_EDITING:
        return analysis | IN_EDITOR;
    case STUDY_DETAILS:
        return IN_DETAILS;
    case STUDY_REVIEWING:
        return analysis | review_contexts(study);
    case STUDY_GUESSING:
        return IN_GUESSING;
    default:
        return analysis | IN_RECORD | (study->record->count > 1 ? WITH_COLLECTION : 0);
    }
}

const ViewType study_view = {
    .size = sizeof(View), .more_contexts = more_contexts, .act = act, .draw = draw, .wordy = true};
