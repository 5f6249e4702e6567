/* The home screen: a board, and a few plain choices. */
#include "ui/screens/views.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/common/rating_words.h"
#include "session/navigation.h"
#include "ui/screens/showpiece.h"
#include "ui/widgets/goban.h"

typedef enum {
    ITEM_CONTINUE,
    ITEM_PLAY,
    ITEM_LEARN,
    ITEM_STUDY,
    ITEM_PEOPLE,
    ITEM_NEW_GAME,
    ITEM_RANK,
    ITEM_SETTINGS,
    /* Under Study. */
    ITEM_GAMES,
    ITEM_OPEN,
    ITEM_EDIT,
    ITEM_BACK,
} Item;

enum { ITEM_COUNT = ITEM_BACK + 1, KEY_WIDTH = 3 };

typedef struct {
    View view;
    Item chosen;
    bool offers_pictures;
} Home;

static const struct {
    const char *label, *key, *detail;
    Request request;
    const char *hint;
} items[ITEM_COUNT] = {
    [ITEM_CONTINUE] = {"Continue",
                       "",
                       "",
                       {ACTION_COMMAND, COMMAND_CONTINUE},
                       "Enter takes up your unfinished game."},
    [ITEM_PLAY] = {"Play",
                   "",
                   "",
                   {ACTION_COMMAND, COMMAND_START},
                   "Enter starts a game. To choose another size or opponent, press n."},
    [ITEM_LEARN] = {"Learn",
                    "e",
                    "lessons and puzzles",
                    {ACTION_COMMAND, COMMAND_LEARN},
                    "From the first stone to a club player's game, and then puzzles."},
    [ITEM_STUDY] = {"Study",
                    "",
                    "your games and records",
                    {ACTION_NONE, 0},
                    "Replay, review or analyse a game, or set up a position."},
    [ITEM_PEOPLE] = {"People",
                     "t",
                     "at other terminals",
                     {ACTION_COMMAND, COMMAND_TABLES},
                     "Join a game at a table, watch one, or open a table."},
    [ITEM_NEW_GAME] = {"New game...",
                       "n",
                       "",
                       {ACTION_COVER, COVER_NEW_GAME},
                       "Choose the size, the opponent, the handicap and the rules."},
    [ITEM_RANK] = {"Your rank",
                   "r",
                   "",
                   {ACTION_COMMAND, COMMAND_RATING},
                   "Your rank over time, and your record against each level."},
    [ITEM_SETTINGS] =
        {"Settings", "s", "", {ACTION_COVER, COVER_SETTINGS}, "Stones, colours and aids."},
    [ITEM_GAMES] = {"Saved games",
                    "g",
                    "all that you have played",
                    {ACTION_COMMAND, COMMAND_SAVED_GAMES},
                    "Continue, replay, review or delete a game."},
    [ITEM_OPEN] = {"Open a record",
                   "o",
                   "SGF, GIB, NGF or UGF",
                   {ACTION_COMMAND, COMMAND_RECORDS},
                   "Choose among the records in this folder, or type another path."},
    [ITEM_EDIT] = {"Set up a position",
                   "d",
                   "on an empty board",
                   {ACTION_COMMAND, COMMAND_NEW_RECORD},
                   "Place stones, and then analyse or play on."},
    [ITEM_BACK] = {"Back", "b", "", {ACTION_NONE, 0}, "Back to the first choices."},
};

static bool is_studying(const Home *home)
{
    return home->chosen >= ITEM_GAMES;
}

/* Whether it is on the page that is open. */
static bool is_offered(const Home *home, int item)
{
    const Session *session = home->view.session;
    if (item < 0 || item >= ITEM_COUNT || (item >= ITEM_GAMES) != is_studying(home))
        return false;
    return item == ITEM_CONTINUE ? session_unfinished(session) != NULL
                                 : item != ITEM_OPEN || !session->profile.quota.guest;
}

static void open_home(View *view)
{
    ((Home *)view)->chosen = session_unfinished(view->session) ? ITEM_CONTINUE : ITEM_PLAY;
}

static void uncover(View *view)
{
    Home *home = (Home *)view;
    home->chosen = ITEM_PLAY;
    home->offers_pictures = false;
}

static void step(Home *home, int direction)
{
    for (int item = (int)home->chosen + direction; direction && item >= 0 && item < ITEM_COUNT;
         item += direction) {
        if (is_offered(home, item)) {
            home->chosen = (Item)item;
            return;
        }
    }
}

static void act(View *view, Request request)
{
    Home *home = (Home *)view;
    Action action = request.action;
    if (action == ACTION_PICK)
        home->chosen = (Item)request.argument;
    bool opens = action == ACTION_PICK || action == ACTION_SELECT;
    if (action == ACTION_ACCEPT) {
        home->offers_pictures = false;
        profile_set(&view->session->profile, TOGGLE_STONES, STONES_PICTURE);
    } else if ((action == ACTION_LEFT && is_studying(home)) ||
               (opens && home->chosen == ITEM_BACK)) {
        home->chosen = ITEM_STUDY;
    } else if ((opens || action == ACTION_RIGHT) && home->chosen == ITEM_STUDY) {
        home->chosen = ITEM_GAMES;
    } else if (opens || (action == ACTION_RIGHT && home->chosen == ITEM_PLAY)) {
        view->passed_on = items[opens ? home->chosen : ITEM_NEW_GAME].request;
    } else {
        step(home, action_sign(action, ACTION_UP, ACTION_DOWN) +
                       action_sign(action, ACTION_SCROLL_UP, ACTION_SCROLL_DOWN));
    }
}

static void add_detail(const Session *session, Item item, Text *text)
{
    const Match *unfinished = session_unfinished(session);
    text_add(text, items[item].detail);
    if (item == ITEM_CONTINUE) {
        text_printf(text, "%dx%d, move %d, ", unfinished->game.board.size,
                    unfinished->game.board.size, game_move_number(&unfinished->game));
        if (unfinished->setup.opponent == OPPONENT_COMPUTER)
            text_add(text, level_name(unfinished->setup.level));
        else
            match_name_opponent(unfinished, text);
    } else if (item == ITEM_PLAY) {
        profile_name_next_game(&session->profile, text);
    } else if (item == ITEM_RANK && session->profile.storage.rating.games > 0) {
        text_add(text, rank_name(rating_nearest_rank(session->profile.storage.rating.rank)));
    }
}

/* A main choice has its detail on a row of its own, if there are `rows` for that. */
static void draw_item(const Home *home, Canvas *canvas, Rect *area, Item item, int rows)
{
    bool chosen = item == home->chosen;
    bool minor = (item >= ITEM_NEW_GAME && item <= ITEM_SETTINGS) || item == ITEM_BACK;
    Rect place = rect_take(area, minor ? 1 : rows);
    canvas_add_hotspot(canvas, place, ACTION_PICK, (int)item);
    Rect line = rect_take(&place, 1);
    Style style = chosen ? canvas_highlight(canvas) : minor ? STYLE_PLAIN : STYLE_BOLD;
    Text detail = {0};
    add_detail(home->view.session, item, &detail);
    canvas_fill(canvas, line, ' ', style);
    int used = canvas_printf(canvas, line, style, "%s %s  ", chosen ? "▸" : " ", items[item].label);
    Rect rest = rect_indent(line, minor ? used : max_int(used, 12));
    rest.width -= KEY_WIDTH;
    if (place.height > 0)
        canvas_printf(canvas, rect_indent(place, 2), STYLE_DIM, "%s", text_string(&detail));
    else if (canvas_text_width(canvas, text_string(&detail)) <= rest.width)
        canvas_printf(canvas, rest, chosen ? style : STYLE_DIM, "%s", text_string(&detail));
    canvas_printf(canvas, rect_indent(line, line.width - 2), chosen ? style : STYLE_ACCENT, "%s",
                  items[item].key);
    text_free(&detail);
}

static void draw_title(Canvas *canvas, Rect *area, bool large)
{
    static const char *const letters[] = {"╺┳╸┏━╸┏┓╻┏━╸┏━╸┏┓╻", " ┃ ┣╸ ┃┗┫┃╺┓┣╸ ┃┗┫",
                                          " ╹ ┗━╸╹ ╹┗━┛┗━╸╹ ╹"};
    if (large && canvas->display.unicode) {
        for (size_t i = 0; i < COUNT_OF(letters); i++)
            canvas_printf(canvas, rect_indent(rect_take(area, 1), 2), STYLE_ACCENT, "%s",
                          letters[i]);
        canvas_printf(canvas, rect_indent(rect_take(area, 1), 2), STYLE_DIM,
                      "tengen, the game of Go");
    } else {
        Rect line = rect_indent(rect_take(area, 1), 2);
        line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "tengen  "));
        canvas_printf(canvas, line, STYLE_DIM, "the game of Go");
    }
    rect_take(area, 1);
}

static void add_hint(const Home *home, Text *hint)
{
    const Session *session = home->view.session;
    bool first = home->chosen <= ITEM_PLAY;
    if (session->profile.storage.failing)
        text_printf(hint, "A game is not being saved: %s", session->profile.storage.error.text);
    else if (first && session->offers_lessons)
        text_printf(hint, "New to Go? Press y for short lessons on the board. %s",
                    home->offers_pictures ? "Or p for picture stones." : "Or Enter starts a game.");
    else if (first && home->offers_pictures)
        text_add(hint, "This terminal can draw the board as a picture. Press p to see it.");
    else
        text_add(hint, items[home->chosen].hint);
}

/* The terminal tells that it can only after the first screen. */
static void offer_pictures_once(Home *home)
{
    Profile *profile = &home->view.session->profile;
    if (!profile->shows_pictures || !profile_is_on(profile, TOGGLE_OFFER_PICTURES) ||
        profile->settings.toggles[TOGGLE_STONES] == STONES_PICTURE)
        return;
    home->offers_pictures = true;
    profile_set(profile, TOGGLE_OFFER_PICTURES, false);
}

static int backdrop_size(const View *view)
{
    const Match *unfinished = session_unfinished(view->session);
    return unfinished ? unfinished->game.board.size : SHOWPIECE_SIZE;
}

static void draw(View *view, Canvas *canvas, const Layout *layout, Text *hint)
{
    enum { WIDEST = 40, LARGE_TITLE_ROWS = 5, SMALL_TITLE_ROWS = 2, MINOR_ROWS = 4 };
    Home *home = (Home *)view;
    const Match *unfinished = session_unfinished(view->session);
    Rect area = layout->window.side ? layout->panel : layout->body;
    area.width = min_int(area.width - 1, WIDEST);
    offer_pictures_once(home);
    if (layout->window.side && unfinished)
        goban_draw(canvas, layout, &(Goban){.game = &unfinished->game, .coordinates = true});
    else if (layout->window.side)
        showpiece_draw(canvas, layout, view, false);
    int spare = area.height - MINOR_ROWS - 2 * (ITEM_PEOPLE + (unfinished != NULL));
    draw_title(canvas, &area, spare >= LARGE_TITLE_ROWS);
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (!is_offered(home, item))
            continue;
        rect_take(&area, item == ITEM_NEW_GAME || item == ITEM_BACK);
        draw_item(home, canvas, &area, (Item)item, spare >= SMALL_TITLE_ROWS ? 2 : 1);
    }
    add_hint(home, hint);
}

static Contexts more_contexts(const View *view)
{
    const Home *home = (const Home *)view;
    return (view->session->offers_lessons ? WITH_OFFER : 0) |
           (home->offers_pictures ? WITH_PICTURE_OFFER : 0) | (is_studying(home) ? IN_SUBMENU : 0);
}

const ViewType home_view = {.size = sizeof(Home),
                            .contexts = IN_MENU | AT_HOME,
                            .more_contexts = more_contexts,
                            .open = open_home,
                            .uncover = uncover,
                            .act = act,
                            .draw = draw,
                            .backdrop_size = backdrop_size};
