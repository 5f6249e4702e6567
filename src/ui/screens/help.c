/* The help. */
#include "ui/screens/screen.h"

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
} Page;

typedef struct {
    Screen screen;
    Contexts contexts; /* of the screen beneath */
    int topic;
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

/* What keys there are in a game whose capabilities allow a pause, and in one whose do not. */
#define PAUSING_GAME                                                                               \
    IN_GAME, IN_PLAY, WITH_COPIES, WITH_PAUSE, WITH_AIDS, WITH_HINTS, WITH_UNDO, WITH_REMATCH
#define RUNNING_GAME                                                                               \
    IN_GAME, IN_PLAY, WITHOUT_PAUSE, WITH_TALK, WITH_UNDO_BY_CONSENT, WITH_UNDO_REQUEST

#define ANY_TASK IN_TASK, TASK_ASKING, TASK_SOLVED, TASK_FAILED, TASK_SKIPPABLE, WITH_EARLIER_TASK
#define ANY_DRILL                                                                                  \
    IN_TASK, IN_DRILL, TASK_ASKING, TASK_SOLVED, TASK_FAILED, TASK_SKIPPABLE, TASK_UNLETTERED
#define ANY_ROOM IN_ROOM, AS_TEACHER, WHILE_ALONE

/* The keys that are explained, by where the help was asked for. */
static const struct {
    const Context *origin; /* the first row that has one that holds is taken */
    const Context *kept;   /* these count too, if they hold */
    struct {
        const char *heading;
        const Context *contexts, *covered; /* by an earlier heading */
    } parts[4];
} key_pages[] = {
    {WHERE(IN_MARKING), NULL, {{"While choosing an area", NULL, NULL}}},
    {WHERE(IN_TURNING), NULL, {{"While turning the board", NULL, NULL}}},
    {WHERE(IN_SHARING), NULL, {{"While sharing", NULL, NULL}}},
    {WHERE(IN_HITS), NULL, {{"In the games that were found", NULL, NULL}}},
    {WHERE(IN_DRILL), NULL, {{"In a drill", WHERE(ANY_DRILL), NULL}}},
    {WHERE(IN_EDITOR, IN_DETAILS),
     NULL,
     {{"While editing", WHERE(IN_STUDY, IN_EDITOR, WITH_ANALYSIS), NULL}}},
    {WHERE(IN_GUESSING), NULL, {{"While guessing", WHERE(IN_STUDY, IN_GUESSING), NULL}}},
    {WHERE(IN_RECORD_LIST), NULL, {{"In a list of records", WHERE(IN_RECORD_LIST), NULL}}},
    {WHERE(IN_RECORD, IN_VARIATION),
     NULL,
     {{"In a record", WHERE(IN_STUDY, IN_RECORD, WITH_COLLECTION, WITH_ANALYSIS), NULL},
      {"While trying moves", WHERE(IN_VARIATION), WHERE(IN_RECORD)},
      {"While searching, and with joseki", WHERE(WITH_SEARCH, WITH_JOSEKI), NULL},
      {"While studying together", WHERE(ANY_ROOM), NULL}}},
    {WHERE(IN_REVIEW),
     NULL,
     {{"In a review", WHERE(IN_STUDY, IN_REVIEW, WITH_MISTAKE, REVIEW_RUNNING, WITH_ANALYSIS),
       NULL}}},
    {WHERE(TASK_LETTERED),
     NULL,
     {{"In a lesson or a puzzle", WHERE(ANY_TASK, TASK_LETTERED), NULL}}},
    {WHERE(IN_LESSONS, IN_TASK),
     WHERE(IN_PROBLEM),
     {{"In a lesson or a puzzle", WHERE(ANY_TASK, TASK_UNLETTERED), NULL}}},
    {WHERE(IN_ONLINE),
     NULL,
     {{"In the server's lobby", WHERE(IN_ONLINE, IN_LIST, SIGNED_IN, SIGNED_OUT, WITH_OWN_LIST),
       NULL}}},
    {WHERE(WATCHING_ON_SERVER), NULL, {{"While watching", NULL, NULL}}},
    {WHERE(ON_SERVER),
     NULL,
     {{"On the server",
       WHERE(RUNNING_GAME, IN_PLAY_ON_SERVER, WITH_EARLIER_MOVES, IN_EARLIER_MOVE,
             WITH_UNSENT_MOVE),
       NULL},
      {"While counting", WHERE(IN_COUNT, WITH_COUNT_BY_CONSENT), WHERE(RUNNING_GAME)},
      {"After the game", WHERE(IN_RESULT, WITH_COPIES, WITH_REMATCH_BY_CONSENT),
       WHERE(RUNNING_GAME)}}},
    {WHERE(WITHOUT_PAUSE, IN_TABLES),
     NULL,
     {{"At a table", WHERE(RUNNING_GAME, WITH_COPIES), NULL},
      {"While counting", WHERE(IN_COUNT, WITH_COUNT_BY_CONSENT), WHERE(RUNNING_GAME)},
      {"Before and after the game",
       WHERE(IN_TABLES, AWAITING_OPPONENT, IN_RESULT, WITH_REMATCH_BY_CONSENT, WITH_SEAT_OFFER),
       WHERE(RUNNING_GAME)},
      {"While watching", WHERE(WATCHING, WITH_WATCHERS_TALK), NULL}}},
    {WHERE(IN_MENU, IN_SETTINGS),
     NULL,
     {{"Here", NULL, NULL}, {"While playing", WHERE(PAUSING_GAME), NULL}}},
    {WHERE(IN_GAMES), NULL, {{"In the saved games", NULL, NULL}}},
    {WHERE(IN_GAME),
     WHERE(WITH_ENGINE_TROUBLE, WITH_WARNING),
     {{"While playing", WHERE(PAUSING_GAME), NULL},
      {"While counting", WHERE(IN_COUNT, WITH_COUNT), WHERE(PAUSING_GAME)},
      {"After the game", WHERE(IN_RESULT, WITH_SUGGESTION), WHERE(PAUSING_GAME)}}},
    {NULL, NULL, {{"Here", NULL, NULL}}},
};

static void write_bindings(Page *page, const Contexts *contexts, const Context *covered)
{
    Contexts earlier = {0};
    contexts_add(&earlier, covered);
    for (const Binding *binding = bindings(); binding->action != ACTION_NONE; binding++) {
        if (!binding->help || !binding_applies(binding, contexts) ||
            contexts_have_any(&earlier, binding->where))
            continue;
        Text text = {0};
        for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++) {
            text_add(&text, i ? " " : "");
            key_add_name(binding->keys[i], &text);
        }
        write_text(page, 1, STYLE_BOLD, text_string(&text));
        text_cut(&text, 0);
        face_fill(&keys_face, &text, binding->help);
        page->row += write_text(page, KEY_COLUMN, STYLE_PLAIN, text.bytes);
        text_free(&text);
    }
}

/* A part with no contexts of its own has the keys of the screen beneath, as they are now. */
static void write_keys(Page *page, const Contexts *origin)
{
    size_t chosen = 0;
    while (key_pages[chosen].origin && !contexts_have_any(origin, key_pages[chosen].origin))
        chosen++;
    for (size_t i = 0; i < COUNT_OF(key_pages[0].parts) && key_pages[chosen].parts[i].heading;
         i++) {
        Contexts contexts = {0};
        if (!key_pages[chosen].parts[i].contexts)
            contexts = *origin;
        contexts.has[AS_GUEST] = origin->has[AS_GUEST];
        contexts_add(&contexts, key_pages[chosen].parts[i].contexts);
        for (const Context *kept = key_pages[chosen].kept; i == 0 && kept && *kept != CONTEXT_NONE;
             kept++)
            contexts.has[*kept] = origin->has[*kept];
        page->row += write_text(page, 0, STYLE_ACCENT, key_pages[chosen].parts[i].heading);
        write_bindings(page, &contexts, key_pages[chosen].parts[i].covered);
        page->row++;
    }
    Text note = {0};
    face_fill(&keys_face, &note,
              "The buttons under the board can be clicked, and {more} shows more.");
    page->row += write_text(page, 0, STYLE_PLAIN, note.bytes);
    text_free(&note);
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
static int write_page(const Help *help, Canvas *canvas, Rect window, int top)
{
    Page page = {canvas, window, -top};
    if (topic_at(help->topic)->text)
        write_topic(&page, topic_at(help->topic));
    else
        write_keys(&page, &help->contexts);
    return page.row + top;
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Help *help = (const Help *)screen;
    Rect window = layout->body;
    canvas_printf(canvas, rect_take(&window, 1), STYLE_ACCENT, "Help: %s",
                  topic_at(help->topic)->title);
    rect_take(&window, 1);
    if (window.width >= NARROW) {
        draw_index(help, canvas, window);
        window = rect_indent(window, INDEX_WIDTH);
    }
    int lines = write_page(help, canvas, (Rect){0, 0, window.width, 0}, 0);
    write_page(help, canvas, window, canvas_scroll(canvas, lines, window.height));
    if (!canvas->scroll.at_end)
        text_add(hint, "↓ There is more below.");
}

static void act(Screen *screen, Session *session, Request request)
{
    (void)session;
    Help *help = (Help *)screen;
    Action action = request.action;
    int sideways = action_sign(action, ACTION_LEFT, ACTION_RIGHT);
    if (action == ACTION_PICK || sideways) {
        help->topic =
            sideways ? (help->topic + sideways + TOPIC_COUNT) % TOPIC_COUNT : request.argument;
        screen->scroll.top = 0;
    } else {
        screen->scroll.top +=
            action_sign(action, ACTION_UP, ACTION_DOWN) + SCROLL_ROWS * action_scrolls(action) +
            (screen->scroll.page - 1) * action_sign(action, ACTION_PAGE_UP, ACTION_PAGE_DOWN);
    }
}

static void open_help(Screen *screen, const Contexts *beneath)
{
    Help *help = (Help *)screen;
    help->contexts = *beneath;
    help->topic = beneath->has[IN_MENU]                              ? TOPIC_HOW_TO_WIN
                  : beneath->has[IN_RATING] || beneath->has[IN_CLUB] ? TOPIC_RANKS
                                                                     : TOPIC_KEYS;
}

const ScreenType help_screen = {.size = sizeof(Help), .open = open_help, .act = act, .draw = draw};
