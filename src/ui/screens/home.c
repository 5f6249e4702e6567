/* The home screen: a board, who is there, their next step, and a few other choices. */
#include "ui/screens/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/choices.h"
#include "ui/screens/showpiece.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

typedef enum {
    ITEM_STEP,
    ITEM_STATE_RANK,
    ITEM_CONTINUE,
    ITEM_PLAY,
    ITEM_DAILY,
    ITEM_LEARN,
    ITEM_STUDY,
    ITEM_PEOPLE,
    ITEM_NEW_GAME,
    ITEM_RANK,
    ITEM_PROGRESS,
    ITEM_SETTINGS,
    ITEM_GAMES,
    ITEM_OPEN,
    ITEM_EDIT,
    ITEM_JOSEKI,
    ITEM_OPENINGS,
    ITEM_SEARCH,
    ITEM_BACK,
} Item;

enum { ITEM_COUNT = ITEM_BACK + 1, KEY_WIDTH = 3 };

typedef struct {
    Screen screen;
    Item chosen;
} Home;

static const struct {
    const char *label, *key, *detail, *hint;
    Action action;
    int argument;
    bool is_minor, is_under_study;
} items[ITEM_COUNT] = {
    [ITEM_STEP] = {"", "", "", "", .action = ACTION_NEXT_STEP},
    [ITEM_STATE_RANK] = {"I have played before", "{choose_rank}", "state your rank",
                         "Say about how strong you are, and get games and lessons to match.",
                         .action = ACTION_CHOOSE_RANK},
    [ITEM_CONTINUE] = {"Continue", "{continue}", "", "Take up your unfinished game.",
                       .action = ACTION_CONTINUE},
    [ITEM_PLAY] = {"Quick game", "{quick_game}", "",
                   "To choose another size or opponent, press {set_up}.",
                   .action = ACTION_QUICK_GAME},
    [ITEM_DAILY] = {"Today's puzzle", "{daily}", "", "One puzzle a day, at about your level.",
                    .action = ACTION_DAILY},
    [ITEM_LEARN] = {"Learn", "{learn}", "lessons and puzzles",
                    "From the first stone to a club player's game, and then puzzles.",
                    .action = ACTION_LEARN},
    [ITEM_STUDY] = {"Study", "", "your games and records",
                    "Replay, review or analyse a game, or set up a position.",
                    .action = ACTION_NONE},
    [ITEM_PEOPLE] = {"People", "{tables}", "at a table, or online",
                     "Play or watch at another terminal of this machine, or on online-go.com.",
                     .action = ACTION_TABLES},
    [ITEM_NEW_GAME] = {"New game...", "{set_up}", "",
                       "Choose the size, the opponent, the handicap and the rules.",
                       .action = ACTION_SET_UP, .is_minor = true},
    [ITEM_RANK] = {"Your rank", "{rating}", "",
                   "Your rank over time, and your record against each level.",
                   .action = ACTION_RATING, .is_minor = true},
    [ITEM_PROGRESS] = {"Progress", "{progress}", "",
                       "What your reviewed games show: where the points go, and what is changing.",
                       .action = ACTION_PROGRESS, .is_minor = true},
    [ITEM_SETTINGS] = {"Settings", "{settings}", "",
                       "Stones, colours, aids and the usual terms of a game.",
                       .action = ACTION_SETTINGS, .is_minor = true},
    [ITEM_GAMES] = {"Saved games", "{saved_games}", "all that you have played",
                    "Continue, replay, review or delete a game.", .action = ACTION_SAVED_GAMES,
                    .is_under_study = true},
    [ITEM_OPEN] = {"Open a record", "{records}", "SGF, GIB, NGF or UGF",
                   "Choose among the records in this folder, or type another path.",
                   .action = ACTION_RECORDS, .is_under_study = true},
    [ITEM_EDIT] = {"Set up a position", "{new_record}", "on an empty board",
                   "Place stones, and then analyse or play on.", .action = ACTION_NEW_RECORD,
                   .is_under_study = true},
    [ITEM_JOSEKI] = {"Joseki", "{openings}", "the usual corner moves",
                     "See what strong players do in a corner of 19x19, and practise it.",
                     .action = ACTION_OPENINGS, .argument = 19, .is_under_study = true},
    [ITEM_OPENINGS] = {"9x9 openings", "{small_openings}", "the usual first moves",
                       "See how strong players begin on 9x9, and practise it.",
                       .action = ACTION_OPENINGS, .argument = 9, .is_under_study = true},
    [ITEM_SEARCH] = {"Search", "{explore}", "a library, by position",
                     "Add collections of games, and see what was played in any position.",
                     .action = ACTION_EXPLORE, .is_under_study = true},
    [ITEM_BACK] = {"Back", "{leave_submenu}", "", "Back to the first choices.",
                   .action = ACTION_NONE, .is_minor = true, .is_under_study = true},
};

static PlayerView player_of(const Home *home)
{
    return session_view_player(home->screen.session);
}

static bool is_studying(const Home *home)
{
    return items[home->chosen].is_under_study;
}

/* Whether it is on the page that is open. */
static bool is_offered(const Home *home, const HomeView *view, int item)
{
    if (items[item].is_under_study != is_studying(home))
        return false;
    if (item == ITEM_CONTINUE)
        return player_of(home).unfinished && !view->step_continues;
    if (item == ITEM_STATE_RANK || item == ITEM_DAILY || item == ITEM_RANK || item == ITEM_PROGRESS)
        return view->is_new == (item == ITEM_STATE_RANK);
    return !action_traits(items[item].action)->names_file || !player_of(home).quota->guest;
}

static void uncover(Screen *screen)
{
    ((Home *)screen)->chosen = ITEM_STEP;
}

static void step(Home *home, int direction)
{
    HomeView view;
    session_view_home(home->screen.session, &view);
    int item = (int)home->chosen + direction;
    while (direction && item >= 0 && item < ITEM_COUNT && !is_offered(home, &view, item))
        item += direction;
    if (item >= 0 && item < ITEM_COUNT)
        home->chosen = (Item)item;
    home_view_free(&view);
}

static void act(Screen *screen, Session *session, Request request)
{
    (void)session;
    Home *home = (Home *)screen;
    Action action = request.action;
    if (action == ACTION_PICK)
        home->chosen = (Item)request.argument;
    bool opens = action == ACTION_PICK || action == ACTION_SELECT;
    if ((action == ACTION_LEFT && is_studying(home)) || (opens && home->chosen == ITEM_BACK)) {
        home->chosen = ITEM_STUDY;
    } else if ((opens || action == ACTION_RIGHT) && home->chosen == ITEM_STUDY) {
        home->chosen = ITEM_GAMES;
    } else if (opens || (action == ACTION_RIGHT && home->chosen == ITEM_PLAY)) {
        Item item = opens ? home->chosen : ITEM_NEW_GAME;
        screen->passed_on = (Request){items[item].action, items[item].argument};
        /* That row goes once a rank is stated. */
        home->chosen = home->chosen == ITEM_STATE_RANK ? ITEM_STEP : home->chosen;
    } else {
        step(home, action_steps(action));
    }
}

static void add_detail(const Home *home, const HomeView *view, Item item, Text *text)
{
    const Match *unfinished = player_of(home).unfinished;
    text_add(text, items[item].detail);
    if (item == ITEM_CONTINUE || (item == ITEM_STEP && view->step_continues)) {
        text_printf(text, "%dx%d, move %d, ", unfinished->game.board.size,
                    unfinished->game.board.size, game_move_number(&unfinished->game));
        if (unfinished->setup.opponent == OPPONENT_COMPUTER)
            text_add(text, level_name(unfinished->setup.level));
        else
            match_name_opponent(unfinished, text);
    } else if (item == ITEM_STEP || item == ITEM_PLAY) {
        text_add(text,
                 home_view_text(view, item == ITEM_STEP ? HOME_STEP_DETAIL : HOME_QUICK_GAME));
    }
}

/* With two `rows`, its detail has one of its own. */
static void draw_item(const Home *home, const HomeView *view, Canvas *canvas, Rect *area, Item item,
                      int rows)
{
    bool chosen = item == home->chosen;
    Text detail = {0};
    add_detail(home, view, item, &detail);
    Rect place = rect_take(area, detail.length > 0 ? rows : 1);
    canvas_add_hotspot(canvas, place, ACTION_PICK, (int)item);
    Rect line = rect_take(&place, 1);
    Style style = chosen                 ? canvas_highlight(canvas)
                  : items[item].is_minor ? STYLE_PLAIN
                                         : STYLE_BOLD;
    canvas_fill(canvas, line, ' ', style);
    int used =
        canvas_printf(canvas, line, style, "%s %s%s  ", chosen ? "▸" : " ",
                      item == ITEM_STEP ? home_view_text(view, HOME_STEP) : items[item].label,
                      item == ITEM_DAILY && view->has_tried_daily ? " ✓" : "");
    Rect rest = rect_indent(line, max_int(used, 12));
    rest.width -= KEY_WIDTH;
    if (place.height > 0)
        canvas_printf(canvas, rect_indent(place, 2), item == ITEM_STEP ? STYLE_PLAIN : STYLE_DIM,
                      "%s", text_string(&detail));
    else if (canvas_text_width(canvas, text_string(&detail)) <= rest.width)
        canvas_printf(canvas, rest, chosen ? style : STYLE_DIM, "%s", text_string(&detail));
    text_cut(&detail, 0);
    face_fill(&keys_face, &detail, items[item].key);
    canvas_printf(canvas, rect_indent(line, line.width - 2), chosen ? style : STYLE_ACCENT, "%s",
                  text_string(&detail));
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
}

/* Their rank and their run of days, and under those a bar of their progress. */
static void draw_standing(const HomeView *view, Canvas *canvas, Rect *area)
{
    const char *days = home_view_text(view, HOME_DAYS);
    Rect line = rect_indent(rect_take(area, 1), 2);
    int used = canvas_printf(canvas, line, STYLE_BOLD, "%s  ", home_view_text(view, HOME_STANDING));
    bool fits = used + canvas_text_width(canvas, days) <= line.width;
    canvas_printf(canvas,
                  fits ? rect_indent(line, used) : rect_indent(rect_take(area, days[0] != '\0'), 2),
                  STYLE_ACCENT, "%s", days);
    line = rect_indent(rect_take(area, 1), 2);
    used = canvas_printf(canvas, line, STYLE_DIM, "%s ", home_view_text(view, HOME_PROGRESS));
    panel_progress(canvas, rect_indent(line, used), view->progress);
}

/* What there is room for, from the least on. */
typedef enum {
    ROOM_BARE,
    ROOM_FOR_STEP,
    ROOM_FOR_GAMES,
    ROOM_FOR_GAPS,
    ROOM_FOR_TITLE,
    ROOM_FOR_ALL
} Room;

static int rows_of(Item item, Room room)
{
    bool is_game = item == ITEM_CONTINUE || item == ITEM_PLAY || items[item].is_under_study;
    return 1 + (room >= (item == ITEM_STEP ? ROOM_FOR_STEP
                         : is_game         ? ROOM_FOR_GAMES
                                           : ROOM_FOR_ALL));
}

/* Returns the rows that are left, so that it can be tried on a canvas of no size first. */
static int draw_menu(const Home *home, const HomeView *view, Canvas *canvas, Rect area, Room room)
{
    bool gaps = room >= ROOM_FOR_GAPS;
    draw_title(canvas, &area, room >= ROOM_FOR_TITLE);
    rect_take(&area, gaps);
    if (!view->is_new && !is_studying(home)) {
        draw_standing(view, canvas, &area);
        rect_take(&area, room >= ROOM_FOR_STEP);
    }
    for (Item item = ITEM_STEP; (int)item < ITEM_COUNT; item++) {
        if (!is_offered(home, view, (int)item))
            continue;
        rect_take(&area, gaps && (item == ITEM_NEW_GAME || item == ITEM_BACK));
        draw_item(home, view, canvas, &area, item, rows_of(item, room));
        rect_take(&area, gaps && item == ITEM_STEP);
    }
    return area.height;
}

static Room find_room(const Home *home, const HomeView *view, Display display, Rect area)
{
    Canvas nowhere = {.display = display};
    Room room = ROOM_FOR_ALL;
    area.height++;
    while (room > ROOM_BARE && draw_menu(home, view, &nowhere, area, room) == 0)
        room--;
    canvas_free(&nowhere);
    return room;
}

static int backdrop_size(const Screen *screen)
{
    const Match *unfinished = session_view_player(screen->session).unfinished;
    return unfinished ? unfinished->game.board.size : SHOWPIECE_SIZE;
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    enum { WIDEST = 40 };
    const Home *home = (const Home *)screen;
    PlayerView player = player_of(home);
    HomeView view;
    session_view_home(screen->session, &view);
    Rect area = layout->window.side ? layout->panel : layout->body;
    area.width = min_int(area.width - 1, WIDEST);
    if (layout->window.side && player.unfinished)
        goban_draw(canvas, layout,
                   &(BoardView){.game = &player.unfinished->game, .coordinates = true});
    else if (layout->window.side)
        showpiece_draw(canvas, layout, screen, false);
    draw_menu(home, &view, canvas, area, find_room(home, &view, canvas->display, area));
    if (player.save_error)
        text_printf(hint, "A game is not being saved: %s", player.save_error->text);
    else if (home->chosen == ITEM_STEP)
        text_add(hint, home_view_text(&view, HOME_STEP_REASON));
    else
        face_fill(&keys_face, hint, items[home->chosen].hint);
    home_view_free(&view);
}

static void add_contexts(const Screen *screen, Contexts *contexts)
{
    const Home *home = (const Home *)screen;
    HomeView view;
    session_view_home(screen->session, &view);
    contexts->has[WITH_WELCOME] = view.is_new;
    contexts->has[WITH_UNFINISHED] = player_of(home).unfinished != NULL;
    contexts->has[IN_SUBMENU] = is_studying(home);
    home_view_free(&view);
}

const ScreenType home_screen = {.size = sizeof(Home),
                                .contexts = WHERE(IN_MENU),
                                .add_contexts = add_contexts,
                                .uncover = uncover,
                                .act = act,
                                .draw = draw,
                                .backdrop_size = backdrop_size};
