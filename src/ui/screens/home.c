/* The home screen: a board, and a few plain choices. */
#include "ui/screens/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "session/choices.h"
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
    ITEM_GAMES,
    ITEM_OPEN,
    ITEM_EDIT,
    ITEM_BACK,
} Item;

enum { ITEM_COUNT = ITEM_BACK + 1, KEY_WIDTH = 3 };

typedef struct {
    Screen screen;
    Item chosen;
    bool offers_pictures;
} Home;

static const struct {
    const char *label, *key, *detail, *hint;
    Action action;
    bool is_minor, is_under_study;
} items[ITEM_COUNT] = {
    [ITEM_CONTINUE] = {"Continue", "", "", "{select} takes up your unfinished game.",
                       .action = ACTION_CONTINUE},
    [ITEM_PLAY] = {"Play", "", "",
                   "{select} starts a game. To choose another size or opponent, press {set_up}.",
                   .action = ACTION_START},
    [ITEM_LEARN] = {"Learn", "{learn}", "lessons and puzzles",
                    "From the first stone to a club player's game, and then puzzles.",
                    .action = ACTION_LEARN},
    [ITEM_STUDY] = {"Study", "", "your games and records",
                    "Replay, review or analyse a game, or set up a position.",
                    .action = ACTION_NONE},
    [ITEM_PEOPLE] = {"People", "{tables}", "at other terminals",
                     "Join a game at a table, watch one, or open a table.",
                     .action = ACTION_TABLES},
    [ITEM_NEW_GAME] = {"New game...", "{set_up}", "",
                       "Choose the size, the opponent, the handicap and the rules.",
                       .action = ACTION_SET_UP, .is_minor = true},
    [ITEM_RANK] = {"Your rank", "{rating}", "",
                   "Your rank over time, and your record against each level.",
                   .action = ACTION_RATING, .is_minor = true},
    [ITEM_SETTINGS] = {"Settings", "{settings}", "", "Stones, colours and aids.",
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
static bool is_offered(const Home *home, int item)
{
    if (items[item].is_under_study != is_studying(home))
        return false;
    return item == ITEM_CONTINUE
               ? player_of(home).unfinished != NULL
               : !action_traits(items[item].action)->names_file || !player_of(home).quota->guest;
}

static void open_home(Screen *screen, const Contexts *beneath)
{
    (void)beneath;
    Home *home = (Home *)screen;
    home->chosen = player_of(home).unfinished ? ITEM_CONTINUE : ITEM_PLAY;
}

static void uncover(Screen *screen)
{
    Home *home = (Home *)screen;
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

static void act(Screen *screen, Session *session, Request request)
{
    Home *home = (Home *)screen;
    Action action = request.action;
    if (action == ACTION_PICK)
        home->chosen = (Item)request.argument;
    bool opens = action == ACTION_PICK || action == ACTION_SELECT;
    if (action == ACTION_ACCEPT_PICTURES) {
        home->offers_pictures = false;
        session_do(session, (Command){ACTION_SET, TOGGLE_STONES, .option = STONES_PICTURE});
    } else if ((action == ACTION_LEFT && is_studying(home)) ||
               (opens && home->chosen == ITEM_BACK)) {
        home->chosen = ITEM_STUDY;
    } else if ((opens || action == ACTION_RIGHT) && home->chosen == ITEM_STUDY) {
        home->chosen = ITEM_GAMES;
    } else if (opens || (action == ACTION_RIGHT && home->chosen == ITEM_PLAY)) {
        screen->passed_on.action = items[opens ? home->chosen : ITEM_NEW_GAME].action;
    } else {
        step(home, action_steps(action));
    }
}

static void add_detail(const Home *home, Item item, Text *text)
{
    PlayerView player = player_of(home);
    const Match *unfinished = player.unfinished;
    text_add(text, items[item].detail);
    if (item == ITEM_CONTINUE) {
        text_printf(text, "%dx%d, move %d, ", unfinished->game.board.size,
                    unfinished->game.board.size, game_move_number(&unfinished->game));
        if (unfinished->setup.opponent == OPPONENT_COMPUTER)
            text_add(text, level_name(unfinished->setup.level));
        else
            match_name_opponent(unfinished, text);
    } else if (item == ITEM_PLAY) {
        choices_name_game(player.next_game, text);
    } else if (item == ITEM_RANK && player.rating->games > 0) {
        text_add(text, rank_name(rating_nearest_rank(player.rating->rank)));
    }
}

/* A main choice has its detail on a row of its own, if there are `rows` for that. */
static void draw_item(const Home *home, Canvas *canvas, Rect *area, Item item, int rows)
{
    bool chosen = item == home->chosen;
    bool minor = items[item].is_minor;
    Rect place = rect_take(area, minor ? 1 : rows);
    canvas_add_hotspot(canvas, place, ACTION_PICK, (int)item);
    Rect line = rect_take(&place, 1);
    Style style = chosen ? canvas_highlight(canvas) : minor ? STYLE_PLAIN : STYLE_BOLD;
    Text detail = {0};
    add_detail(home, item, &detail);
    canvas_fill(canvas, line, ' ', style);
    int used = canvas_printf(canvas, line, style, "%s %s  ", chosen ? "▸" : " ", items[item].label);
    Rect rest = rect_indent(line, minor ? used : max_int(used, 12));
    rest.width -= KEY_WIDTH;
    if (place.height > 0)
        canvas_printf(canvas, rect_indent(place, 2), STYLE_DIM, "%s", text_string(&detail));
    else if (canvas_text_width(canvas, text_string(&detail)) <= rest.width)
        canvas_printf(canvas, rest, chosen ? style : STYLE_DIM, "%s", text_string(&detail));
    text_cut(&detail, 0);
    face_fill(&keys_face, &detail, items[item].key);
    canvas_printf(canvas, rect_indent(line, line.width - 2), chosen ? style : STYLE_ACCENT, "%s",
                  detail.bytes);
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
    PlayerView player = player_of(home);
    bool first = home->chosen == ITEM_CONTINUE || home->chosen == ITEM_PLAY;
    if (player.save_error)
        text_printf(hint, "A game is not being saved: %s", player.save_error->text);
    else if (first && player.offers_lessons)
        face_printf(&keys_face, hint,
                    "New to Go? Press {accept_lessons} for short lessons on the board. ");
    else if (first && home->offers_pictures)
        face_fill(
            &keys_face, hint,
            "This terminal can draw the board as a picture. Press {accept_pictures} to see it.");
    else
        face_fill(&keys_face, hint, items[home->chosen].hint);
    if (!player.save_error && first && player.offers_lessons)
        face_fill(&keys_face, hint,
                  home->offers_pictures ? "Or {accept_pictures} for picture stones."
                                        : "Or {select} starts a game.");
}

/* Pictures are offered once. A terminal tells that it has them only after the first frame. */
static void update(Screen *screen, Session *session, Display display)
{
    if (display.cell_width == 0 || !screen_setting(screen, TOGGLE_OFFER_PICTURES) ||
        screen_setting(screen, TOGGLE_STONES) == STONES_PICTURE)
        return;
    ((Home *)screen)->offers_pictures = true;
    session_do(session, (Command){ACTION_SET, TOGGLE_OFFER_PICTURES, .option = false});
}

static int backdrop_size(const Screen *screen)
{
    const Match *unfinished = session_view_player(screen->session).unfinished;
    return unfinished ? unfinished->game.board.size : SHOWPIECE_SIZE;
}

static void draw(const Screen *screen, Canvas *canvas, const Layout *layout, Text *hint)
{
    enum {
        WIDEST = 40,
        LARGE_TITLE_ROWS = 5,
        SMALL_TITLE_ROWS = 2,
        MINOR_ROWS = 4,
        MAIN_ITEMS = 4
    };
    const Home *home = (const Home *)screen;
    const Match *unfinished = session_view_player(screen->session).unfinished;
    Rect area = layout->window.side ? layout->panel : layout->body;
    area.width = min_int(area.width - 1, WIDEST);
    if (layout->window.side && unfinished)
        goban_draw(canvas, layout, &(BoardView){.game = &unfinished->game, .coordinates = true});
    else if (layout->window.side)
        showpiece_draw(canvas, layout, screen, false);
    int spare = area.height - MINOR_ROWS - 2 * (MAIN_ITEMS + (unfinished != NULL));
    draw_title(canvas, &area, spare >= LARGE_TITLE_ROWS);
    for (int item = 0; item < ITEM_COUNT; item++) {
        if (!is_offered(home, item))
            continue;
        rect_take(&area, item == ITEM_NEW_GAME || item == ITEM_BACK);
        draw_item(home, canvas, &area, (Item)item, spare >= SMALL_TITLE_ROWS ? 2 : 1);
    }
    add_hint(home, hint);
}

static void add_contexts(const Screen *screen, Contexts *contexts)
{
    const Home *home = (const Home *)screen;
    contexts->has[WITH_LESSON_OFFER] = player_of(home).offers_lessons;
    contexts->has[WITH_PICTURE_OFFER] = home->offers_pictures;
    contexts->has[IN_SUBMENU] = is_studying(home);
}

const ScreenType home_screen = {.size = sizeof(Home),
                                .contexts = WHERE(IN_MENU),
                                .add_contexts = add_contexts,
                                .open = open_home,
                                .uncover = uncover,
                                .update = update,
                                .act = act,
                                .draw = draw,
                                .backdrop_size = backdrop_size};
