/* The help. */
#include "ui/screens/views.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/screens/topics.h"
#include "ui/widgets/goban.h"

#include <string.h>

enum { INDEX_WIDTH = 21, NARROW = 64, KEY_COLUMN = 14, SCROLL_ROWS = 3, NARROWEST_CAPTION = 20 };

/* A long page seen through a window. `row` is where the next line goes, counted from the window's
 * top, so it starts negative when the page is scrolled. */
typedef struct {
    Canvas *canvas;
    Rect window;
    int row;
    Contexts role; /* AS_GUEST or none */
} Page;

typedef struct {
    View view;
    Contexts contexts; /* of the screen beneath */
    int topic, scroll, page;
} Help;

/* Returns the number of lines, without moving on. */
static int write_text(const Page *page, int indent, Style style, const char *text)
{
    Rect rect = rect_indent(page->window, indent);
    rect_take(&rect, page->row);
    return max_int(1, canvas_paragraph(page->canvas, rect, max_int(0, -page->row), style, text));
}

static Cell diagram_cell(Display display, char glyph)
{
    bool letters = goban_uses_letters(display);
    if (glyph == '.' || glyph == 'X' || glyph == 'O')
        return goban_small_cell(display,
                                glyph == '.' ? EMPTY : color_parse(glyph == 'X' ? "b" : "w"));
    if (!strchr("xobw", glyph))
        return (Cell){(Rune)glyph, {INK_CURSOR, INK_WOOD, FACE_BOLD}};
    Cell cell = goban_small_cell(display, glyph == 'x' || glyph == 'b' ? BLACK : WHITE);
    Rune picture = glyph == 'b' || glyph == 'w' ? U'▪' : U'○';
    cell.rune = letters ? (Rune)glyph : picture;
    return cell;
}

static int write_diagram_row(const Page *page, const char *glyphs)
{
    Canvas *canvas = page->canvas;
    int count = (int)strcspn(glyphs, " ");
    if (page->row < 0 || page->row >= page->window.height)
        return 2 * count + 1;
    int y = page->window.y + page->row;
    Style grid = goban_small_cell(canvas->display, EMPTY).style;
    canvas_fill(canvas, (Rect){page->window.x, y, 2 * count + 1, 1},
                goban_uses_letters(canvas->display) ? ' ' : U'─', grid);
    for (int i = 0; i < count; i++) {
        Cell cell = diagram_cell(canvas->display, glyphs[i]);
        canvas_put(canvas, page->window.x + 2 * i + 1, y, cell.rune, cell.style);
    }
    return 2 * count + 1;
}

/* Takes the diagram's other rows from `rest`. */
static void write_diagram(Page *page, const char *first, char **rest)
{
    const char *caption = first + strcspn(first, " ");
    caption += strspn(caption, " ");
    int indent = write_diagram_row(page, first) + 2;
    bool beside = page->window.width - indent >= NARROWEST_CAPTION;
    int end = page->row + (beside ? write_text(page, indent, STYLE_PLAIN, caption) : 0);
    for (page->row++; *rest && **rest == '|'; page->row++)
        write_diagram_row(page, strsep(rest, "\n") + 1);
    page->row =
        beside ? max_int(page->row, end) : page->row + write_text(page, 0, STYLE_PLAIN, caption);
}

static void write_topic(Page *page, const Topic *topic)
{
    Text text = {0};
    topic_add_text(topic, &text);
    for (char *rest = text.bytes; rest && *rest;) {
        const char *line = strsep(&rest, "\n");
        if (line[0] == '|')
            write_diagram(page, line + 1, &rest);
        else if (line[0] == '#')
            page->row += write_text(page, 0, STYLE_ACCENT, line + 1);
        else
            page->row += write_text(page, 0, STYLE_PLAIN, line);
    }
    text_free(&text);
}

static void write_bindings(Page *page, const char *heading, Contexts contexts, Contexts covered)
{
    page->row += write_text(page, 0, STYLE_ACCENT, heading);
    for (const Binding *binding = bindings(); binding->request.action != ACTION_NONE; binding++) {
        if (!binding->help || !binding_applies(binding, contexts | page->role) ||
            binding->contexts & covered)
            continue;
        Text keys = {0};
        for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++) {
            text_add(&keys, i ? " " : "");
            key_add_name(binding->keys[i], &keys);
        }
        write_text(page, 1, STYLE_BOLD, text_string(&keys));
        page->row += write_text(page, KEY_COLUMN, STYLE_PLAIN, binding->help);
        text_free(&keys);
    }
    page->row++;
}

static void write_keys(Page *page, Contexts origin)
{
    if (origin & (IN_EDITOR | IN_DETAILS)) {
        write_bindings(page, "While editing", IN_EDITOR | WITH_ANALYSIS, 0);
    } else if (origin & (IN_GUESSING | IN_RECORD_LIST)) {
        write_bindings(page, origin & IN_GUESSING ? "While guessing" : "In a list of records",
                       origin & (IN_GUESSING | IN_RECORD_LIST), 0);
    } else if (origin & (IN_RECORD | IN_VARIATION)) {
        write_bindings(page, "In a record", IN_RECORD | WITH_COLLECTION | WITH_ANALYSIS, 0);
        write_bindings(page, "While trying moves", IN_VARIATION, IN_RECORD);
    } else if (origin & IN_REVIEW) {
        write_bindings(page, "In a review",
                       IN_REVIEW | WITH_MISTAKE | REVIEW_RUNNING | WITH_ANALYSIS, 0);
    } else if (origin & (IN_LESSONS | IN_TASK)) {
        write_bindings(page, "In a lesson or a puzzle",
                       IN_TASK | TASK_ASKING | TASK_SOLVED | TASK_FAILED | WITH_PUZZLE |
                           WITH_EARLIER_TASK | (origin & IN_PROBLEM) |
                           (origin & TASK_LETTERED ? TASK_LETTERED : TASK_UNLETTERED),
                       0);
    } else if (origin & (AT_TABLE | IN_TABLES)) {
        Contexts playing = AT_TABLE | TABLE_SEATED | TABLE_PLAYING | WITH_REQUEST;
        write_bindings(page, "At a table", playing, 0);
        write_bindings(page, "While counting", TABLE_COUNTING, playing);
        write_bindings(page, "Before and after the game",
                       IN_TABLES | TABLE_WAITING | TABLE_OVER | WITH_REMATCH | WITH_SEAT_OFFER,
                       playing);
        write_bindings(page, "While watching", TABLE_WATCHING, 0);
    } else if (origin & (IN_MENU | IN_SETTINGS)) {
        write_bindings(page, "Here", origin & (IN_MENU | AT_HOME | IN_NEW_GAME | IN_SETTINGS), 0);
        write_bindings(page, "While playing", IN_PLAY, 0);
    } else if (origin & IN_GAMES) {
        write_bindings(page, "In the saved games", IN_GAMES, 0);
    } else {
        write_bindings(page, "While playing",
                       IN_PLAY | (origin & (WITH_ENGINE_TROUBLE | WITH_WARNING)), 0);
        write_bindings(page, "While counting", IN_COUNT, IN_PLAY);
        write_bindings(page, "After the game", IN_RESULT | WITH_SUGGESTION, IN_PLAY);
    }
    page->row += write_text(page, 0, STYLE_PLAIN,
                            "The buttons under the board can be clicked, and Tab shows more.");
}

static void draw_index(const Help *help, Canvas *canvas, Rect area)
{
    area.width = INDEX_WIDTH - 2;
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        Rect line = rect_take(&area, 1);
        bool current = topic == help->topic;
        canvas_printf(canvas, line, current ? canvas_highlight(canvas) : STYLE_PLAIN, "%s %-17s",
                      current ? "▸" : " ", topic_at(topic)->title);
        canvas_add_hotspot(canvas, line, ACTION_PICK, topic);
    }
}

/* Returns the page's length. */
static int write_page(const Help *help, Canvas *canvas, Rect window)
{
    Page page = {canvas, window, -help->scroll, help->contexts & AS_GUEST};
    if (topic_at(help->topic)->text)
        write_topic(&page, topic_at(help->topic));
    else
        write_keys(&page, help->contexts);
    return page.row + help->scroll;
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    Help *help = (Help *)view;
    Rect window = layout->body;
    canvas_printf(canvas, rect_take(&window, 1), STYLE_ACCENT, "Help: %s",
                  topic_at(help->topic)->title);
    rect_take(&window, 1);
    if (window.width >= NARROW) {
        draw_index(help, canvas, window);
        window = rect_indent(window, INDEX_WIDTH);
    }
    help->page = window.height;
    int hidden = write_page(help, canvas, (Rect){0, 0, window.width, 0}) - window.height;
    help->scroll = clamp_int(help->scroll, 0, hidden);
    write_page(help, canvas, window);
    if (help->scroll < hidden)
        text_add(hint, "↓ There is more below.");
}

static void act(View *view, Request request)
{
    Help *help = (Help *)view;
    Action action = request.action;
    int sideways = action_sign(action, ACTION_LEFT, ACTION_RIGHT);
    if (action == ACTION_PICK || sideways) {
        help->topic =
            sideways ? (help->topic + sideways + TOPIC_COUNT) % TOPIC_COUNT : request.argument;
        help->scroll = 0;
    } else {
        help->scroll += action_sign(action, ACTION_UP, ACTION_DOWN) +
                        SCROLL_ROWS * action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN) +
                        (help->page - 1) * action_sign(action, ACTION_PAGE_UP, ACTION_PAGE_DOWN);
    }
}

const ViewType help_view = {.size = sizeof(Help), .contexts = IN_HELP, .act = act, .draw = draw};

void help_view_set_subject(View *view, Contexts contexts)
{
    Help *help = (Help *)view;
    help->contexts = contexts;
    help->topic = contexts & IN_MENU     ? TOPIC_HOW_TO_WIN
                  : contexts & IN_RATING ? TOPIC_RANKS
                                         : TOPIC_KEYS;
}
