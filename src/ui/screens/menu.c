/* The start menu. */
#include "ui/screen.h"

#include "base/numbers.h"
#include "ui/widgets/goban.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* The rows between the buttons are the SetupFields that are remembered. */
enum {
    ROW_CONTINUE,
    ROW_START,
    FIRST_CHOICE,
    ROW_GAMES = FIRST_CHOICE + SETUP_REMEMBERED,
    ROW_LEARN,
    ROW_TABLES,
    ROW_COUNT,
    MOST_CHOICES = LEVEL_COUNT + 1,
    CHOICES_PER_PICK = 100, /* a hotspot's argument is its row times this, plus its choice */
    LABEL_WIDTH = 12,
    ROOMY = 20,
};

typedef struct {
    int count;
    int chosen; /* -1 if the row does not apply */
    char values[MOST_CHOICES][16];
} Choices;

static const struct {
    const char *label;
    const char *hint;
} rows[SETUP_REMEMBERED] = {
    [SETUP_SIZE] = {"Size",
                    "9x9 takes ten minutes and is the place to start; 19x19 is the full game."},
    [SETUP_OPPONENT] = {"Opponent", "Play the computer, or a friend at this keyboard."},
    [SETUP_LEVEL] = {"Level",
                     "30k is a first day's play; the number falls to 1k, and then d ranks rise."},
    [SETUP_COLOR] = {"Colour", "Black moves first, and gets any handicap stones."},
    [SETUP_HANDICAP] = {"Handicap",
                        "Stones that Black starts with, to even a game. White moves first."},
    [SETUP_RULES] = {"Rules",
                     "Chinese and simple count area; Japanese and Korean count territory."},
};

PRINTF_LIKE(2) static void offer(Choices *choices, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(choices->values[choices->count++], sizeof choices->values[0], format, args);
    va_end(args);
}

static Choices choices_of(const Setup *setup, SetupField field)
{
    Choices choices = {0};
    bool computer = setup->opponent == OPPONENT_COMPUTER;
    if (field == SETUP_SIZE) {
        for (int size = BOARD_MIN; size <= BOARD_MAX; size++) {
            if (size == setup->size)
                choices.chosen = choices.count;
            if (size == setup->size || size == 9 || size == 13 || size == 19)
                offer(&choices, "%dx%d", size, size);
        }
    } else if (field == SETUP_OPPONENT) {
        choices = (Choices){
            2 + setup->given[SETUP_ENGINE], (int)setup->opponent, {"Computer", "Friend", "Engine"}};
    } else if (field == SETUP_LEVEL) {
        for (Level level = LEVEL_30K; level <= LEVEL_HARD; level++)
            offer(&choices, "%s", level_name(level));
        choices.chosen = computer ? (int)setup->level : -1;
    } else if (field == SETUP_COLOR) {
        choices = (Choices){3, ((int)setup->color + 2) % 3, {"Black", "White", "Random"}};
        choices.chosen = setup->opponent == OPPONENT_FRIEND ? -1 : choices.chosen;
    } else if (field == SETUP_HANDICAP) {
        offer(&choices, "none");
        for (int stones = 2; stones <= handicap_game_limit(setup->size); stones++)
            offer(&choices, "%d", stones);
        choices.chosen = max_int(0, setup->handicap - 1);
    } else {
        for (RuleSet set = RULES_CHINESE; set <= RULES_KOREAN; set++)
            offer(&choices, "%s", rules_name(set));
        choices.chosen = (int)setup->rules;
    }
    return choices;
}

static void choose(Setup *setup, SetupField field, int index)
{
    Choices choices = choices_of(setup, field);
    Error unused;
    index = clamp_int(index, 0, choices.count - 1);
    if (field == SETUP_OPPONENT)
        setup->opponent = (Opponent)index;
    else
        setup_set(setup, field, choices.values[index], &unused);
    if (field == SETUP_LEVEL || (field == SETUP_COLOR && setup->opponent == OPPONENT_FRIEND))
        setup->opponent = OPPONENT_COMPUTER;
    /* A komi that was given was meant for the old handicap. */
    if (field == SETUP_HANDICAP)
        setup->given[SETUP_KOMI] = false;
    setup_fit_handicap(setup);
}

static bool can_continue(const App *app)
{
    const Match *match = &app->sitting.match;
    return app->sitting.loaded && match->phase != PHASE_OVER &&
           (match->revision > 0 || match->game.length > 1);
}

void app_open_menu(App *app)
{
    Match match;
    GameFile game_file;
    if (!can_continue(app) && storage_find_unfinished(&app->storage, &game_file, &match)) {
        match.revision++;
        game_screen_adopt(app, &match, &game_file);
    }
    app->menu.row = can_continue(app) && app->screen == &menu_screen ? ROW_CONTINUE : ROW_START;
    const char *root = app->storage.root.bytes;
    app->menu.offers_lessons =
        !app->sitting.loaded && root && access(root, F_OK) != 0 && progress_offer_once(root);
    app_show(app, &menu_screen);
}

static void activate(App *app)
{
    if (app->menu.row == ROW_CONTINUE) {
        app_show(app, &game_screen);
    } else if (app->menu.row == ROW_GAMES) {
        games_open(app);
    } else if (app->menu.row == ROW_LEARN) {
        app_open_lessons(app);
    } else if (app->menu.row == ROW_TABLES) {
        app_open_tables(app);
    } else {
        app_start_game(app, &app->menu.setup);
    }
}

static bool is_choice(int row)
{
    return row >= FIRST_CHOICE && row < ROW_GAMES;
}

static void act(App *app, Action action, int argument)
{
    Menu *menu = &app->menu;
    if (action == ACTION_PICK)
        menu->row = argument / CHOICES_PER_PICK;
    SetupField field = (SetupField)(menu->row - FIRST_CHOICE);
    int sideways = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    if (action == ACTION_PICK && is_choice(menu->row))
        choose(&menu->setup, field, argument % CHOICES_PER_PICK);
    else if (action == ACTION_PICK || action == ACTION_SELECT)
        activate(app);
    else if (sideways && is_choice(menu->row))
        choose(&menu->setup, field, choices_of(&menu->setup, field).chosen + sideways);
    else
        menu->row = clamp_int(menu->row + (action == ACTION_DOWN) - (action == ACTION_UP),
                              can_continue(app) ? ROW_CONTINUE : ROW_START, ROW_COUNT - 1);
}

/* Draws the row's pointer, and returns the rest of its line. */
static Rect begin_row(const App *app, Canvas *canvas, Rect *area, int row)
{
    Rect line = rect_take(area, 1);
    if (app->menu.row == row)
        canvas_printf(canvas, line, STYLE_ACCENT, "▸");
    return rect_indent(line, 2);
}

static void draw_button(const App *app, Canvas *canvas, Rect *area, int row, const char *label,
                        const char *detail)
{
    Rect line = begin_row(app, canvas, area, row);
    Style style = app->menu.row == row ? canvas_highlight(canvas) : STYLE_BOLD;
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
static void draw_choices(const App *app, Canvas *canvas, Rect *area, SetupField field)
{
    enum { ARROW_WIDTH = 3 };
    int row = FIRST_CHOICE + (int)field;
    Choices choices = choices_of(&app->menu.setup, field);
    Rect line = begin_row(app, canvas, area, row);
    canvas_printf(canvas, line, app->menu.row == row ? STYLE_BOLD : STYLE_PLAIN, "%s",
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

static void draw_continue(const App *app, Canvas *canvas, Rect *area)
{
    const Match *match = &app->sitting.match;
    Text detail = {0};
    text_printf(&detail, "%dx%d, ", match->game.board.size, match->game.board.size);
    match_name_opponent(match, &detail);
    text_printf(&detail, ", move %d", game_move_number(&match->game));
    draw_button(app, canvas, area, ROW_CONTINUE, "Continue", detail.bytes);
    text_free(&detail);
}

static void draw_standing(const App *app, Canvas *canvas, Rect *area)
{
    Setup setup = app->menu.setup;
    const Tally *tally = &app->storage.results.tallies[setup.size][setup.level];
    if (setup.opponent != OPPONENT_COMPUTER || tally->wins + tally->losses == 0)
        return;
    Text text = {0};
    Text reason = {0};
    text_printf(&text, "Against %s on %dx%d: %d won, %d lost.", level_name(setup.level), setup.size,
                setup.size, tally->wins, tally->losses);
    if (results_suggest(&app->storage.results, &setup, &reason))
        text_printf(&text, " %s", reason.bytes);
    canvas_paragraph(canvas, rect_indent(*area, 2), 0, STYLE_DIM, text.bytes);
    text_free(&text);
    text_free(&reason);
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    Rect area = layout->body;
    int gap = area.height >= ROOMY;
    rect_take(&area, gap && !can_continue(app));
    draw_title(canvas, rect_indent(rect_take(&area, 1), 2));
    rect_take(&area, 1);
    if (can_continue(app))
        draw_continue(app, canvas, &area);
    Text terms = {0};
    text_printf(&terms, "komi %g", setup_komi(&app->menu.setup));
    if (time_is_limited(app->menu.setup.time)) {
        text_add(&terms, ", time ");
        time_limit_add(app->menu.setup.time, &terms);
    }
    draw_button(app, canvas, &area, ROW_START, "Start a new game", terms.bytes);
    text_free(&terms);
    rect_take(&area, gap);
    for (SetupField field = SETUP_SIZE; field <= SETUP_RULES; field++) {
        draw_choices(app, canvas, &area, field);
        rect_take(&area, gap);
    }
    draw_button(app, canvas, &area, ROW_GAMES, "Saved games", "");
    draw_button(app, canvas, &area, ROW_LEARN, "Learn to play", "lessons and puzzles");
    draw_button(app, canvas, &area, ROW_TABLES, "Tables", "play someone at another terminal");
    draw_standing(app, canvas, &area);

    if (app->storage.trouble.text[0])
        text_printf(hint, "A game is not being saved: %s", app->storage.trouble.text);
    else if (is_choice(app->menu.row))
        text_add(hint, rows[app->menu.row - FIRST_CHOICE].hint);
    else if (app->menu.row == ROW_START && app->menu.offers_lessons)
        text_add(hint,
                 "New to Go? Press y for short lessons on the board. Or Enter starts a game.");
    else if (app->menu.row == ROW_START)
        text_add(hint, "Enter starts. The arrows change the choices.");
    else if (app->menu.row == ROW_TABLES)
        text_add(hint, "Join a game, watch one, or open a table with the choices above.");
    else if (app->menu.row == ROW_LEARN)
        text_add(hint, "From the first stone to a whole game, and then puzzles.");
    else
        text_add(hint, app->menu.row == ROW_GAMES ? "Continue, replay, review or delete a game."
                                                  : "Enter takes up your unfinished game.");
}

static Contexts contexts(const App *app)
{
    return IN_MENU | (app->menu.offers_lessons ? WITH_OFFER : 0);
}

const Screen menu_screen = {.contexts = contexts, .act = act, .draw = draw};
