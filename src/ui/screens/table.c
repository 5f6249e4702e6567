/* The screen of a game between two terminals. */
#include "storage/saved.h"
#include "ui/screen.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/panel.h"

#include <string.h>

void table_screen_leave(Visit *visit)
{
    table_close(visit->table);
    *visit = (Visit){0};
}

static bool is_awaited(const Table *table)
{
    return referee_awaits(table_referee(table), table_color(table));
}

static void catch_up(Visit *visit)
{
    visit->awaited = is_awaited(visit->table);
    visit->heard = table_referee(visit->table)->chat.length;
    visit->revision = table_match(visit->table)->revision;
}

bool app_open_table(App *app, const char *name, const Setup *setup, Error *error)
{
    char parsed[TABLE_NAME_LIMIT + 1];
    if (!table_name_parse(name, parsed, error) ||
        !storage_has_room(&app->storage, &app->quota, error))
        return false;
    Table *table = table_open(&(SeatRequest){parsed, *setup, app->quota}, error);
    if (!table)
        return false;
    int middle = table_match(table)->game.board.size / 2;
    app->visit = (Visit){.table = table, .cursor = point_at(middle, middle)};
    catch_up(&app->visit);
    app_show(app, &table_screen);
    return true;
}

static void work(App *app, Seconds until)
{
    Visit *visit = &app->visit;
    Table *table = visit->table;
    bool was_over = table_match(table)->phase == PHASE_OVER;
    bool had_asked = table_referee(table)->asks_undo != EMPTY;
    app->drifted |= match_is_timed(table_match(table));
    if (!table_work(table, app->sitting.runner.computer, until))
        return;
    const Referee *referee = table_referee(table);
    bool moved = referee->match.revision != visit->revision;
    bool asks = !had_asked && referee->asks_undo != EMPTY;
    bool ended = !was_over && referee->match.phase == PHASE_OVER;
    bool called = is_awaited(table) &&
                  (!visit->awaited || asks || (moved && referee->match.phase == PHASE_PLAYING));
    app->rings |= called || (ended && table_color(table) != EMPTY);
    if (moved || asks) {
        text_cut(&app->message, 0);
        app->armed = ACTION_NONE;
        visit->tapped = NO_POINT;
    }
    if (visit->cramped && referee->chat.length > visit->heard) {
        text_cut(&app->message, 0);
        app_say(app, "%.*s", (int)(referee->chat.length - visit->heard - 1),
                referee->chat.bytes + visit->heard);
    }
    catch_up(visit);
    app->dirty = true;
}

static Wait wait(const App *app)
{
    return (Wait){table_deadline(app->visit.table), app->visit.table->watch};
}

static Contexts contexts(const App *app)
{
    const Table *table = app->visit.table;
    const Referee *referee = table_referee(table);
    Color color = table_color(table);
    Contexts base = AT_TABLE | (color == EMPTY ? 0 : TABLE_SEATED);
    if (referee->match.phase == PHASE_OVER)
        return base | TABLE_OVER | (color == EMPTY ? 0 : WITH_REMATCH);
    if (color == EMPTY)
        return base;
    if (!referee->joined)
        return base | TABLE_WAITING;
    if (referee->match.phase == PHASE_COUNTING)
        return base | TABLE_COUNTING;
    return base | TABLE_PLAYING | (referee->asks_undo == opponent(color) ? WITH_REQUEST : 0);
}

static void carry_out(App *app, TableEventKind kind, Point point)
{
    Error why;
    if (!table_do(app->visit.table, (TableEvent){.kind = kind, .point = point}, &why))
        app_warn(app, "%s", why.text);
    app->visit.tapped = NO_POINT;
    catch_up(&app->visit);
}

void table_screen_say(App *app, const char *remark)
{
    Error why;
    if (!table_say(app->visit.table, remark, &why))
        app_warn(app, "%s", why.text);
    catch_up(&app->visit);
}

static bool is_to_play(const Table *table)
{
    const Match *match = table_match(table);
    return table_referee(table)->joined && match->phase == PHASE_PLAYING &&
           match->game.board.to_move == table_color(table);
}

static void play(App *app, Point point)
{
    Phase phase = table_match(app->visit.table)->phase;
    if (point != PASS)
        app->visit.cursor = point;
    if (phase != PHASE_OVER)
        carry_out(app, phase == PHASE_COUNTING ? TABLE_FLIP : TABLE_PLAY, point);
}

static void rematch(App *app)
{
    char name[TABLE_NAME_LIMIT + 1];
    memcpy(name, table_name(app->visit.table), sizeof name);
    Setup setup = table_rematch(app->visit.table);
    Error error;
    table_screen_leave(&app->visit);
    if (!app_open_table(app, name, &setup, &error)) {
        app_open_tables(app);
        app_warn(app, "No table: %s", error.text);
    }
}

static void look_back(App *app, Action action)
{
    Match match = *table_match(app->visit.table); /* borrows its game */
    match.person = table_color(app->visit.table);
    if (action == ACTION_REVIEW)
        review_screen_open_match(app, &match);
    else
        viewer_open_match(app, &match);
}

static void act(App *app, Action action, int argument)
{
    Visit *visit = &app->visit;
    const Match *match = table_match(visit->table);
    switch (action) {
    case ACTION_HOVER:
        app->dirty |= visit->cursor != argument;
        visit->cursor = argument;
        break;
    case ACTION_TAP:
        visit->cursor = argument;
        if (!is_to_play(visit->table) || !app_awaits_second_tap(app, &visit->tapped, argument))
            play(app, argument);
        break;
    case ACTION_PLAY:
    case ACTION_SELECT:
        play(app, action == ACTION_PLAY ? argument : visit->cursor);
        break;
    case ACTION_PASS:
        play(app, PASS);
        break;
    case ACTION_UNDO:
        carry_out(app, match->phase == PHASE_COUNTING ? TABLE_RESUME : TABLE_ASK_UNDO, NO_POINT);
        break;
    case ACTION_GRANT:
    case ACTION_REFUSE:
        carry_out(app, action == ACTION_GRANT ? TABLE_GRANT : TABLE_REFUSE, NO_POINT);
        break;
    case ACTION_COUNT:
        carry_out(app, TABLE_ACCEPT, NO_POINT);
        break;
    case ACTION_RESIGN:
        if (app_confirm(app, action,
                        table_referee(visit->table)->joined
                            ? "Resign? Press r again to confirm."
                            : "Close the table? Press r again to confirm."))
            carry_out(app, TABLE_RESIGN, NO_POINT);
        break;
    case ACTION_TALK:
        prompt_open(app, PROMPT_REMARK);
        break;
    case ACTION_REMATCH:
        rematch(app);
        break;
    case ACTION_REVIEW:
    case ACTION_REPLAY:
        look_back(app, action);
        break;
    case ACTION_BACK:
        app_open_tables(app);
        break;
    default:
        visit->cursor = goban_step(match->game.board.size, visit->cursor, action);
    }
}

static void hint_count(const Table *table, Text *hint)
{
    const Referee *referee = table_referee(table);
    Color color = table_color(table);
    if (color == EMPTY || !referee->match.marked)
        text_add(hint, "Both players passed.");
    else if (referee->accepted[color])
        text_printf(hint, "You have accepted the count. Now %s decides.",
                    color_name(opponent(color)));
    else if (referee->accepted[opponent(color)])
        text_printf(hint, "%s accepts the count. Press c to agree, mark a group, or u to play on.",
                    color_name(opponent(color)));
    else
        text_add(hint, "Both passed. Click or Enter marks a group dead or alive. Then press c.");
}

static void hint_play(const Table *table, Text *hint)
{
    const Referee *referee = table_referee(table);
    Color color = table_color(table);
    Color asker = referee->asks_undo;
    if (asker != EMPTY && asker == color)
        text_printf(hint, "You have asked %s to let you undo.", color_name(opponent(color)));
    else if (asker != EMPTY)
        text_printf(hint, "%s asks to undo.%s", color_name(asker),
                    color == EMPTY ? "" : " Press y to grant it, or n to refuse.");
    else if (referee->latest[0])
        text_add(hint, referee->latest);
    else if (color != EMPTY)
        text_printf(hint, "You are %s.", color_name(color));
    if (asker == EMPTY && is_to_play(table) && referee->match.game.board.last == PASS)
        text_add(hint, " Pass too to end the game and count, or play on.");
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    Visit *visit = &app->visit;
    const Table *table = visit->table;
    const Match *match = table_match(table);
    bool plays = contexts(app) & (TABLE_PLAYING | TABLE_COUNTING);
    MatchView view = {match, plays ? visit->cursor : NO_POINT, is_to_play(table), NULL, false};
    Score score;
    visit->cramped = !table_panel_draw(visit, canvas, layout,
                                       game_board_draw(app, canvas, layout, view, &score));
    if (table->trouble.text[0])
        text_printf(hint, "Your own copy of the game is not being saved: %s", table->trouble.text);
    else if (match->phase == PHASE_OVER)
        table_describe_ending(table, hint);
    else if (table->displaced)
        text_add(hint, "You have taken your seat at another terminal. This one now watches.");
    else if (!table_referee(table)->joined)
        text_printf(hint, "Waiting for a second player to %s %s",
                    app->quota.guest ? "join the table" : "run: tengen table", table_name(table));
    else if (match->phase == PHASE_COUNTING)
        hint_count(table, hint);
    else
        hint_play(table, hint);
}

static const Game *game(const App *app)
{
    return &table_match(app->visit.table)->game;
}

static bool export_sgf(App *app, Text *sgf)
{
    saved_write(table_match(app->visit.table), SAVED_FOR_OTHERS, sgf);
    return true;
}

const Screen table_screen = {.contexts = contexts,
                             .act = act,
                             .draw = draw,
                             .game = game,
                             .export_sgf = export_sgf,
                             .work = work,
                             .wait = wait};
