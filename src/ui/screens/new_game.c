/* The details of a new game. */
#include "ui/screens/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/choices.h"
#include "session/common/rating_words.h"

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
    Screen screen;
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

static const Setup *setup_of(const Form *form)
{
    return session_view_player(form->screen.session).next_game;
}

static Choices choices_in(const Form *form, SetupField field)
{
    return choices_of(session_view_player(form->screen.session).settings, setup_of(form), field);
}

static SetupField field_of(int row)
{
    return fields[max_int(row - FIRST_CHOICE, 0)];
}

static bool is_choice(int row)
{
    return row >= FIRST_CHOICE;
}

static bool is_for_table(const Screen *screen)
{
    return session_view_front(screen->session).screen == IN_TABLES;
}

static bool is_hidden(const Screen *screen, int row)
{
    SetupField field = field_of(row);
    if (field == SETUP_PLACEMENT)
        return setup_of((const Form *)screen)->handicap == 0;
    return is_for_table(screen) && (field == SETUP_OPPONENT || field == SETUP_LEVEL);
}

static void step(Form *form, int direction)
{
    do
        form->row = clamp_int(form->row + direction, ROW_START, ROW_COUNT - 1);
    while (direction && is_hidden(&form->screen, form->row));
}

static void act(Screen *screen, Session *session, Request request)
{
    Form *form = (Form *)screen;
    Action action = request.action;
    if (action == ACTION_PICK)
        form->row = request.argument / CHOICES_PER_PICK;
    SetupField field = field_of(form->row);
    int sideways = action_sign(action, ACTION_LEFT, ACTION_RIGHT);
    if (action == ACTION_PICK && is_choice(form->row))
        session_do(session, (Command){ACTION_CHOOSE, (int)field,
                                      .option = request.argument % CHOICES_PER_PICK});
    else if ((action == ACTION_PICK || action == ACTION_SELECT) && is_for_table(screen))
        screen->passed_on = (Request){ACTION_JOIN, 0};
    else if (action == ACTION_PICK || action == ACTION_SELECT)
        screen_send(session, ACTION_START, 0);
    else if (sideways && is_choice(form->row))
        session_do(session, (Command){ACTION_CHOOSE, (int)field,
                                      .option = choices_in(form, field).chosen + sideways});
    else
        step(form, action_steps(action));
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
    PlayerView player = session_view_player(form->screen.session);
    choices_describe_game(&player, &terms);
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
    Choices choices = choices_in(form, field);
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
            width += canvas_text_width(canvas, choices.labels[i]) + 2;
        if (width <= line.width || first == last)
            break;
        if (shown - first > last - shown)
            first++;
        else
            last--;
    }

    Style others = choices.chosen < 0 ? STYLE_DIM : STYLE_PLAIN;
    for (int i = max_int(0, first - 1); i <= min_int(last + 1, choices.count - 1); i++) {
        const char *text = i < first ? "←" : i > last ? "→" : choices.labels[i];
        line =
            rect_indent(line, draw_choice(canvas, line, row, i, text,
                                          i == choices.chosen ? canvas_highlight(canvas) : others));
    }
}

static void draw_standing(const Form *form, Canvas *canvas, Rect area)
{
    const Setup *setup = setup_of(form);
    const Results *results = session_view_player(form->screen.session).results;
    Text text = {0};
    Suggestion suggestion;
    if (setup->opponent != OPPONENT_COMPUTER || setup->auto_level ||
        !rating_words_tally(results, setup->size, setup->level, &text))
        return;
    if (suggestion_find(results, session_view_player(form->screen.session).rating, setup,
                        &suggestion)) {
        text_add_char(&text, ' ');
        rating_words_suggestion(&suggestion, &text);
    }
    canvas_paragraph(canvas, rect_indent(area, 2), 0, STYLE_DIM, text.bytes);
    text_free(&text);
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Form *form = (const Form *)screen;
    Rect area = layout->body;
    int gap = area.height >= ROOMY;
    canvas_printf(canvas, rect_take(&area, 2), STYLE_ACCENT, "%s",
                  is_for_table(screen) ? "  New table" : "  New game");
    draw_start(form, canvas, &area);
    rect_take(&area, 1);
    for (int row = FIRST_CHOICE; row < ROW_COUNT; row++) {
        if (is_hidden(screen, row))
            continue;
        draw_choices(form, canvas, &area, row);
        rect_take(&area, gap);
    }
    draw_standing(form, canvas, area);
    face_fill(&keys_face, hint,
              is_choice(form->row) ? rows[field_of(form->row)].hint
                                   : "{select} starts. The arrows change the choices.");
}

const ScreenType new_game_screen = {
    .size = sizeof(Form), .contexts = WHERE(IN_MENU), .act = act, .draw = draw};
