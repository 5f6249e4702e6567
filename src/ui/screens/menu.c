/* The start menu. */
#include "ui/screens/views.h"

#include "base/numbers.h"
#include "session/choices.h"
#include "session/common/rating_words.h"
#include "session/game/game_words.h"
#include "session/navigation.h"
#include "ui/widgets/goban.h"

#include <string.h>

/* The rows between the buttons are the SetupFields that are remembered. */
enum {
    ROW_CONTINUE,
    ROW_START,
    FIRST_CHOICE,
    ROW_GAMES = FIRST_CHOICE + SETUP_REMEMBERED,
    ROW_LEARN,
    ROW_TABLES,
    ROW_RATING,
    ROW_COUNT,
    CHOICES_PER_PICK = 100, /* a hotspot's argument is its row times this, plus its choice */
    LABEL_WIDTH = 12,
    ROOMY = 20,
};

typedef struct {
    View view;
    int row;
} Menu;

static const struct {
    const char *label;
    const char *hint;
} rows[SETUP_REMEMBERED] = {
    [SETUP_SIZE] = {"Size",
                    "9x9 takes ten minutes and is the place to start; 19x19 is the full game."},
    [SETUP_OPPONENT] = {"Opponent", "Play the computer, or a friend at this keyboard."},
    [SETUP_LEVEL] = {"Level",
                     "30k is a first day's play, 1k and 3d a club's best. Auto follows your rank."},
    [SETUP_COLOR] = {"Colour", "Black moves first, and gets any handicap stones."},
    [SETUP_HANDICAP] = {"Handicap",
                        "Stones that Black starts with, to even a game. White moves first."},
    [SETUP_RULES] = {"Rules",
                     "Chinese and simple count area; Japanese and Korean count territory."},
};

static Setup *setup_of(const Menu *menu)
{
    return &menu->view.session->profile.next_game;
}

static int first_row(const Menu *menu)
{
    return session_unfinished(menu->view.session) ? ROW_CONTINUE : ROW_START;
}

static void open_menu(View *view)
{
    Menu *menu = (Menu *)view;
    menu->row = first_row(menu);
}

static void uncover(View *view)
{
    ((Menu *)view)->row = ROW_START;
}

static CommandKind command_of(int row)
{
    switch (row) {
    case ROW_CONTINUE:
        return COMMAND_CONTINUE;
    case ROW_GAMES:
        return COMMAND_SAVED_GAMES;
    case ROW_LEARN:
        return COMMAND_LEARN;
    case ROW_TABLES:
        return COMMAND_TABLES;
    case ROW_RATING:
        return COMMAND_RATING;
    default:
        return COMMAND_START;
    }
}

static bool is_choice(int row)
{
    return row >= FIRST_CHOICE && row < ROW_GAMES;
}

static void act(View *view, Request request)
{
    Menu *menu = (Menu *)view;
    Action action = request.action;
    if (action == ACTION_PICK)
        menu->row = request.argument / CHOICES_PER_PICK;
    SetupField field = (SetupField)(menu->row - FIRST_CHOICE);
    int sideways = action_sign(action, ACTION_LEFT, ACTION_RIGHT);
    if (action == ACTION_PICK && is_choice(menu->row))
        choices_choose(setup_of(menu), field, request.argument % CHOICES_PER_PICK);
    else if (action == ACTION_PICK || action == ACTION_SELECT)
        view_send(view, command_of(menu->row), 0);
    else if (sideways && is_choice(menu->row))
        choices_choose(setup_of(menu), field, choices_of(setup_of(menu), field).chosen + sideways);
    else
        menu->row = clamp_int(menu->row + action_sign(action, ACTION_UP, ACTION_DOWN),
                              first_row(menu), ROW_COUNT - 1);
}

/* Draws the row's pointer, and returns the rest of its line. */
static Rect begin_row(const Menu *menu, Canvas *canvas, Rect *area, int row)
{
    Rect line = rect_take(area, 1);
    if (menu->row == row)
        canvas_printf(canvas, line, STYLE_ACCENT, "▸");
    return rect_indent(line, 2);
}

static void draw_button(const Menu *menu, Canvas *canvas, Rect *area, int row, const char *label,
                        const char *detail)
{
    Rect line = begin_row(menu, canvas, area, row);
    Style style = menu->row == row ? canvas_highlight(canvas) : STYLE_BOLD;
    int used = canvas_printf(canvas, line, style, "[ %s ]", label);
    if (row < FIRST_CHOICE || used + 2 + canvas_text_width(canvas, detail) <= line.width)
        canvas_printf(canvas, rect_indent(line, used + 2), STYLE_DIM, "%s", detail);
    line.width = used;
    canvas_add_hotspot(canvas, line, ACTION_PICK, row * CHOICES_PER_PICK);
}

static int draw_choice(Canvas *canvas, Rect line, int row, int index, const char *text, Style style)
{
    line.width = canvas_printf(canvas, line, style, " %s ", text);
    canvas_add_hotspot(canvas, line, ACTION_PICK, row * CHOICES_PER_PICK + index);
    return line.width;
}

/* All the choices side by side or, where they do not fit, those around the chosen one. */
static void draw_choices(const Menu *menu, Canvas *canvas, Rect *area, SetupField field)
{
    enum { ARROW_WIDTH = 3 };
    int row = FIRST_CHOICE + (int)field;
    Choices choices = choices_of(setup_of(menu), field);
    Rect line = begin_row(menu, canvas, area, row);
    canvas_printf(canvas, line, menu->row == row ? STYLE_BOLD : STYLE_PLAIN, "%s",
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

static void draw_title(Canvas *canvas, Rect line)
{
    if (!goban_uses_letters(canvas->display)) {
        for (Color color = BLACK; color <= WHITE; color++) {
            Cell stone = goban_small_cell(canvas->display, color);
            canvas_fill(canvas, (Rect){line.x, line.y, 3, 1}, ' ', stone.style);
            canvas_put(canvas, line.x + 1, line.y, stone.rune, stone.style);
            line = rect_indent(line, 2);
        }
        line = rect_indent(line, 3);
    }
    line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "tengen  "));
    canvas_printf(canvas, line, STYLE_DIM, "the game of Go");
}

static void draw_continue(const Menu *menu, Canvas *canvas, Rect *area, const Match *match)
{
    Text detail = {0};
    text_printf(&detail, "%dx%d, ", match->game.board.size, match->game.board.size);
    match_name_opponent(match, &detail);
    text_printf(&detail, ", move %d", game_move_number(&match->game));
    draw_button(menu, canvas, area, ROW_CONTINUE, "Continue", detail.bytes);
    text_free(&detail);
}

static void draw_rating(const Menu *menu, Canvas *canvas, Rect *area)
{
    Text rank = {0};
    rating_words_rank(&menu->view.session->profile.storage.rating, &rank);
    draw_button(menu, canvas, area, ROW_RATING, "Your rank", rank.bytes);
    text_free(&rank);
}

static void draw_standing(const Menu *menu, Canvas *canvas, Rect area)
{
    const Setup *setup = setup_of(menu);
    const Results *results = &menu->view.session->profile.storage.results;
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

static void add_hint(const Menu *menu, Text *hint)
{
    static const char *const of_buttons[ROW_COUNT] = {
        [ROW_CONTINUE] = "Enter takes up your unfinished game.",
        [ROW_START] = "Enter starts. The arrows change the choices.",
        [ROW_GAMES] = "Continue, replay, review or delete a game.",
        [ROW_LEARN] = "From the first stone to a whole game, and then puzzles.",
        [ROW_TABLES] = "Join a game, watch one, or open a table with the choices above.",
        [ROW_RATING] = "Your rank over time, and your record against each level.",
    };
    const Session *session = menu->view.session;
    if (session->profile.storage.failing)
        text_printf(hint, "A game is not being saved: %s", session->profile.storage.error.text);
    else if (menu->row == ROW_START && session->offers_lessons)
        text_add(hint,
                 "New to Go? Press y for short lessons on the board. Or Enter starts a game.");
    else
        text_add(hint, is_choice(menu->row) ? rows[menu->row - FIRST_CHOICE].hint
                                            : of_buttons[menu->row]);
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Menu *menu = (const Menu *)view;
    const Match *unfinished = session_unfinished(view->session);
    Rect area = layout->body;
    int gap = area.height >= ROOMY;
    rect_take(&area, gap && !unfinished);
    draw_title(canvas, rect_indent(rect_take(&area, 1), 2));
    rect_take(&area, 1);
    if (unfinished)
        draw_continue(menu, canvas, &area, unfinished);
    Text terms = {0};
    profile_describe_next_game(&view->session->profile, &terms);
    draw_button(menu, canvas, &area, ROW_START, "Start a new game", terms.bytes);
    text_free(&terms);
    rect_take(&area, gap);
    for (SetupField field = SETUP_SIZE; field <= SETUP_RULES; field++) {
        draw_choices(menu, canvas, &area, field);
        rect_take(&area, gap);
    }
    draw_button(menu, canvas, &area, ROW_GAMES, "Saved games", "");
    draw_button(menu, canvas, &area, ROW_LEARN, "Learn to play", "lessons and puzzles");
    draw_button(menu, canvas, &area, ROW_TABLES, "Tables", "play someone at another terminal");
    draw_rating(menu, canvas, &area);
    draw_standing(menu, canvas, area);
    add_hint(menu, hint);
}

static Contexts more_contexts(const View *view)
{
    return view->session->offers_lessons ? WITH_OFFER : 0;
}

const ViewType menu_view = {.size = sizeof(Menu),
                            .contexts = IN_MENU,
                            .more_contexts = more_contexts,
                            .open = open_menu,
                            .uncover = uncover,
                            .act = act,
                            .draw = draw};
