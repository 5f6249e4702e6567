/* The details of a new game. */
#include "ui/screens/views.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/choices.h"
#include "session/game/game_words.h"

#include <string.h>

/* The rows after the button. */
static const SetupField fields[] = {SETUP_SIZE,     SETUP_OPPONENT,  SETUP_LEVEL, SETUP_COLOR,
                                    SETUP_HANDICAP, SETUP_PLACEMENT, SETUP_RULES, SETUP_TIME};

enum {
    ROW_START,
    FIRST_CHOICE,
    ROW_COUNT = FIRST_CHOICE + COUNT_OF(fields),
    CHOICES_PER_PICK = 100, /* a hotspot's argument is its row times this, plus its choice */
    LABEL_WIDTH = 12,
    ROOMY = 20,
};

typedef struct {
    View view;
    int row;
} Form;

static const struct {
    const char *label;
    const char *hint;
} rows[SETUP_FIELDS] = {
    [SETUP_TIME] = {"Clock",
                    "Main time, with seconds added for each move, or with periods of byo-yomi."},
    [SETUP_SIZE] = {"Size",
                    "9x9 takes ten minutes and is the place to start; 19x19 is the full game."},
    [SETUP_OPPONENT] =
        {"Opponent",
         "The computer, a friend at this keyboard, or an engine that the settings name."},
    [SETUP_LEVEL] = {"Level",
                     "30k is a first day's play, 1k and 3d a club's best. Auto follows your rank."},
    [SETUP_COLOR] = {"Colour", "Black moves first, and gets any handicap stones."},
    [SETUP_HANDICAP] = {"Handicap",
                        "Stones that Black starts with, to even a game. White moves first."},
    [SETUP_PLACEMENT] = {"Placement",
                         "Handicap stones go on the star points, or wherever Black likes."},
    [SETUP_RULES] = {"Rules", "Japanese and Korean count territory; the others count area."},
};

static Setup *setup_of(const Form *form)
{
    return &form->view.session->profile.next_game;
}

static const Settings *settings_of(const Form *form)
{
    return &form->view.session->profile.settings;
}

static SetupField field_of(int row)
{
    return fields[max_int(row - FIRST_CHOICE, 0)];
}

static bool is_choice(int row)
{
    return row >= FIRST_CHOICE;
}

static bool is_for_table(const View *view)
{
    return session_front(view->session)->type->kind == ACTIVITY_TABLE_LIST;
}

static bool is_hidden(const View *view, int row)
{
    SetupField field = field_of(row);
    if (field == SETUP_PLACEMENT)
        return setup_of((const Form *)view)->handicap == 0;
    return is_for_table(view) && (field == SETUP_OPPONENT || field == SETUP_LEVEL);
}

static void step(Form *form, int direction)
{
    do
        form->row = clamp_int(form->row + direction, ROW_START, ROW_COUNT - 1);
    while (direction && is_hidden(&form->view, form->row));
}

static void act(View *view, Request request)
{
    Form *form = (Form *)view;
    Action action = request.action;
    if (action == ACTION_PICK)
        form->row = request.argument / CHOICES_PER_PICK;
    SetupField field = field_of(form->row);
    int sideways = action_sign(action, ACTION_LEFT, ACTION_RIGHT);
    if (action == ACTION_PICK && is_choice(form->row))
        choices_choose(settings_of(form), setup_of(form), field,
                       request.argument % CHOICES_PER_PICK);
    else if ((action == ACTION_PICK || action == ACTION_SELECT) && is_for_table(view))
        view->passed_on = (Request){ACTION_ASK, PROMPT_TABLE};
    else if (action == ACTION_PICK || action == ACTION_SELECT)
        view_send(view, COMMAND_START, 0);
    else if (sideways && is_choice(form->row))
        choices_choose(settings_of(form), setup_of(form), field,
                       choices_of(settings_of(form), setup_of(form), field).chosen + sideways);
    else
        step(form, action_sign(action, ACTION_UP, ACTION_DOWN) +
                       action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN));
}

/* Draws the row's pointer, and returns the rest of its line. */
static Rect begin_row(const Form *form, Canvas *canvas, Rect *area, int row)
{
    Rect line = rect_take(area, 1);
    if (form->row == row)
        canvas_printf(canvas, line, STYLE_ACCENT, "▸");
    return rect_indent(line, 2);
}

static void draw_start(const Form *form, Canvas *canvas, Rect *area)
{
    Rect line = begin_row(form, canvas, area, ROW_START);
    Text terms = {0};
    profile_describe_next_game(&form->view.session->profile, &terms);
    int used = canvas_printf(
        canvas, line, form->row == ROW_START ? canvas_highlight(canvas) : STYLE_BOLD, "[ Start ]");
    canvas_printf(canvas, rect_indent(line, used + 2), STYLE_DIM, "%s", terms.bytes);
    line.width = used;
    canvas_add_hotspot(canvas, line, ACTION_PICK, ROW_START);
    text_free(&terms);
}

static int draw_choice(Canvas *canvas, Rect line, int row, int index, const char *text, Style style)
{
    line.width = canvas_printf(canvas, line, style, " %s ", text);
    canvas_add_hotspot(canvas, line, ACTION_PICK, row * CHOICES_PER_PICK + index);
    return line.width;
}

/* All the choices side by side or, where they do not fit, those around the chosen one. */
static void draw_choices(const Form *form, Canvas *canvas, Rect *area, int row)
{
    enum { ARROW_WIDTH = 3 };
    SetupField field = field_of(row);
    Choices choices = choices_of(settings_of(form), setup_of(form), field);
    Rect line = begin_row(form, canvas, area, row);
    canvas_printf(canvas, line, form->row == row ? STYLE_BOLD : STYLE_PLAIN, "%s",
                  rows[field].label);
    line = rect_indent(line, LABEL_WIDTH - 2);
    int first = 0;
    int last = choices.count - 1;
    int shown = max_int(choices.chosen, 0);
    for (;;) {
        int width = ARROW_WIDTH * ((first > 0) + (last < choices.count - 1));
        for (int i = first; i <= last; i++)
            width += (int)strlen(choices.values[i]) + 2;
        if (width <= line.width || first == last)
            break;
        if (shown - first > last - shown)
            first++;
        else
            last--;
    }

    Style others = choices.chosen < 0 ? STYLE_DIM : STYLE_PLAIN;
    for (int i = max_int(0, first - 1); i <= min_int(last + 1, choices.count - 1); i++) {
        const char *text = i < first ? "←" : i > last ? "→" : choices.values[i];
        line =
            rect_indent(line, draw_choice(canvas, line, row, i, text,
                                          i == choices.chosen ? canvas_highlight(canvas) : others));
    }
}

static void draw_standing(const Form *form, Canvas *canvas, Rect area)
{
    const Setup *setup = setup_of(form);
    const Results *results = &form->view.session->profile.storage.results;
    const Tally *tally = &results->tallies[setup->size][setup->level];
    if (setup->opponent != OPPONENT_COMPUTER || setup->auto_level ||
        tally->wins + tally->losses == 0)
        return;
    Text text = {0};
    Suggestion suggestion;
    text_printf(&text, "Against %s on %dx%d: %d won, %d lost.", level_name(setup->level),
                setup->size, setup->size, tally->wins, tally->losses);
    if (results_suggest(results, setup, &suggestion)) {
        text_add_char(&text, ' ');
        game_words_suggestion(&suggestion, &text);
    }
    canvas_paragraph(canvas, rect_indent(area, 2), 0, STYLE_DIM, text.bytes);
    text_free(&text);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Form *form = (const Form *)view;
    Rect area = layout->body;
    int gap = area.height >= ROOMY;
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "%s",
                  is_for_table(view) ? "  New table" : "  New game");
    draw_start(form, canvas, &area);
    rect_take(&area, 1);
    for (int row = FIRST_CHOICE; row < ROW_COUNT; row++) {
        if (is_hidden(view, row))
            continue;
        draw_choices(form, canvas, &area, row);
        rect_take(&area, gap);
    }
    draw_standing(form, canvas, area);
    text_add(hint, is_choice(form->row) ? rows[field_of(form->row)].hint
                                        : "Enter starts. The arrows change the choices.");
}

const ViewType new_game_view = {
    .size = sizeof(Form), .contexts = IN_MENU | IN_NEW_GAME, .act = act, .draw = draw};
