#include "session/game/table_game.h"

#include "base/parse.h"
#include "record/sgf.h"
#include "session/game/game.h"
#include "session/game/table_words.h"
#include "storage/saved.h"
#include "table/club.h"

/* What the person knows of the table. The arrays are indexed by Color. */
typedef struct {
    size_t offsets[3]; /* in each player's log, of the last event that was told */
    bool present[3];
    bool awaited, over;
    Color asks_undo;
    uint32_t revision;
    int watchers;
    size_t asides; /* the length of the watchers' talk */
    bool studied;
    bool rematch; /* the other player asks for one */
} Seen;

typedef struct {
    GameSession game;
    Table *table;
    Seen seen;
} TableGame;

static Seen see(const Table *table)
{
    const Referee *referee = table_referee(table);
    Seen seen = {.awaited = referee_awaits(referee, table_color(table)),
                 .over = referee->match.phase == PHASE_OVER,
                 .asks_undo = referee->asks_undo,
                 .revision = referee->match.revision,
                 .watchers = table->gallery.count,
                 .asides = table->gallery.talk.length,
                 .studied = table->is_studied,
                 .rematch =
                     table_color(table) != EMPTY && referee->rematch[opponent(table_color(table))]};
    for (Color color = BLACK; color <= WHITE; color++)
        seen.present[color] = table_is_present(table, color);
    for (size_t i = 0; i < referee->history_count; i++)
        seen.offsets[referee->history[i].color] = referee->history[i].offset;
    return seen;
}

static void narrate_presence(const TableGame *at, const Seen *now, bool present)
{
    Messages *messages = activity_messages(&at->game.activity);
    for (Color color = BLACK; color <= WHITE; color++)
        if (now->present[color] == present && at->seen.present[color] != present)
            messages_narrate(messages, present ? "%s (%s) is here." : "%s (%s) has left.",
                             color_name(color), at->game.match->names[color]);
}

static void tell_events(const TableGame *at)
{
    Messages *messages = activity_messages(&at->game.activity);
    const Referee *referee = table_referee(at->table);
    for (size_t i = 0; i < referee->history_count; i++) {
        const AppliedEvent *event = &referee->history[i];
        bool announced = (event->kind == TABLE_SAY || event->kind == TABLE_REMATCH) &&
                         at->game.announces_remarks && event->color != table_color(at->table);
        if (event->offset <= at->seen.offsets[event->color])
            continue;
        if (announced)
            messages_expire(messages);
        Text *text = announced ? &messages->text : messages_narration(messages);
        table_words_event(referee, event, text);
        text_add_char(text, '\n');
        if (event->kind == TABLE_REMATCH && table_color(at->table) == opponent(event->color) &&
            !referee->rematch[table_color(at->table)])
            messages_narrate(messages, "{Press} {rematch} to play.");
    }
}

static void tell_gallery(const TableGame *at, const Seen *now)
{
    Messages *messages = activity_messages(&at->game.activity);
    if (now->asides > at->seen.asides && at->game.announces_remarks) {
        messages_expire(messages);
        text_add(&messages->text, at->table->gallery.talk.bytes + at->seen.asides);
    }
    if (now->watchers != at->seen.watchers) {
        Text *text = messages_narration(messages);
        table_words_watchers(at->table, text);
        text_add(text, now->watchers ? ".\n" : "Nobody is watching.\n");
    }
}

static void catch_up(TableGame *at)
{
    Seen now = see(at->table);
    narrate_presence(at, &now, true);
    tell_events(at);
    narrate_presence(at, &now, false);
    tell_gallery(at, &now);
    if (now.studied && !at->seen.studied && !at->game.is_studied_here)
        messages_say(activity_messages(&at->game.activity),
                     "The game is being studied on a shared board. {Press} {go_over} to join.");
    at->seen = now;
    messages_note_change(activity_messages(&at->game.activity), CHANGE_MAJOR);
}

/* Takes the place of any table that it was at. */
static bool sit_down(TableGame *at, const SeatRequest *request, Error *error)
{
    Profile *profile = at->game.activity.profile;
    Table *table = storage_has_room(&profile->storage, &profile->quota, error)
                       ? table_open(request, error)
                       : NULL;
    if (!table)
        return false;
    table_close(at->table);
    at->table = table;
    table_work(table); /* which sees that the person no longer watches */
    at->seen = see(table);
    at->game.turn_told = false;
    game_session_begin(&at->game, table_match(table));
    table_words_arrival(table, profile->messages.face, messages_narration(&profile->messages));
    return true;
}

/* The new table is kept for the other player, so that no watcher gets there first. Watchers
 * follow once it is there. */
static bool begin_agreed_rematch(TableGame *at, Error *why)
{
    const Referee *referee = table_referee(at->table);
    Color color = table_color(at->table);
    /* A watcher may find the files cleared away before it has read the second player's word. */
    int needed = color == EMPTY && table_is_broken(at->table) ? 1 : 2;
    if (referee->rematch[BLACK] + referee->rematch[WHITE] < needed)
        return true;
    SeatRequest request = table_rematch(at->table);
    request.only_watches = color == EMPTY;
    request.invited = account_in(referee->match.names[opponent(color)]);
    request.agrees_to_any = true;
    return sit_down(at, &request, why) || request.only_watches;
}

static void work(GameSession *game, Seconds until)
{
    (void)until;
    TableGame *at = (TableGame *)game;
    Messages *messages = activity_messages(&game->activity);
    if (match_is_timed(game->match))
        messages_note_change(messages, CHANGE_MINOR);
    if (!table_work(at->table))
        return;
    Seen now = see(at->table);
    bool moved = now.revision != at->seen.revision;
    bool asks = now.asks_undo != EMPTY && at->seen.asks_undo == EMPTY;
    bool called = now.awaited &&
                  (!at->seen.awaited || asks || (moved && game->match->phase == PHASE_PLAYING));
    messages->bell |= called || (now.rematch && !at->seen.rematch) ||
                      (now.over && !at->seen.over && table_color(at->table) != EMPTY);
    if (moved || asks)
        messages_expire(messages);
    catch_up(at);
    Error why;
    if (!begin_agreed_rematch(at, &why))
        messages_warn(messages, "%s", why.text);
}

static bool send_event(TableGame *at, TableEventKind kind, Point point, Error *why)
{
    return table_do(at->table, (TableEvent){.kind = kind, .point = point}, why);
}

/* If the other has gone for good, the same table is opened for whoever comes. */
static bool ask_rematch(TableGame *at, Error *why)
{
    const Referee *referee = table_referee(at->table);
    Color color = table_color(at->table);
    if (color == EMPTY || referee->match.phase != PHASE_OVER)
        return fail(why, "A player can start another game when this one is over.");
    if (table_is_present(at->table, opponent(color)))
        return send_event(at, TABLE_REMATCH, NO_POINT, why) && begin_agreed_rematch(at, why);
    SeatRequest request = table_rematch(at->table);
    return sit_down(at, &request, why);
}

static bool accept_terms(TableGame *at, Error *why)
{
    SeatRequest request = table_rematch(at->table);
    request.agreed = at->table->ticket.snapshot.header.game;
    return sit_down(at, &request, why);
}

#define NOT_AT_TABLE "That is not for a game at a table."

static bool carry_out(TableGame *at, Command command, Error *why)
{
    Phase phase = at->game.match->phase;
    Messages *messages = activity_messages(&at->game.activity);
    if (table_offers_seat(at->table) && command.action == ACTION_YES)
        return accept_terms(at, why);
    if (table_offers_seat(at->table) && command.action == ACTION_PLAY) {
        messages_warn(messages,
                      "You have no seat until you accept the terms. {Press} {yes} to accept.");
        return true;
    }
    if (command.action == ACTION_YES && at->seen.rematch)
        command.action = ACTION_REMATCH;
    switch (command.action) {
    case ACTION_REMATCH:
        return ask_rematch(at, why);
    case ACTION_PLAY:
        if (phase == PHASE_OVER && !command.deliberate)
            return true;
        return send_event(at, phase == PHASE_COUNTING ? TABLE_FLIP : TABLE_PLAY, command.argument,
                          why);
    case ACTION_UNDO:
        return send_event(at, phase == PHASE_COUNTING ? TABLE_RESUME : TABLE_ASK_UNDO, NO_POINT,
                          why);
    case ACTION_RESIGN:
        return send_event(at, TABLE_RESIGN, NO_POINT, why);
    case ACTION_ACCEPT_COUNT:
        return send_event(at, TABLE_ACCEPT, NO_POINT, why);
    case ACTION_YES:
        return send_event(at, TABLE_GRANT, NO_POINT, why);
    case ACTION_NO:
        return send_event(at, TABLE_REFUSE, NO_POINT, why);
    case ACTION_SAY:
        return command.text[0] ? table_say(at->table, command.text, why)
                               : fail(why, "Put the words after it, as in: say good game");
    case ACTION_ESTIMATE:
        return true;
    default:
        return fail(why, NOT_AT_TABLE);
    }
}

static void handle(GameSession *game, Command command)
{
    TableGame *at = (TableGame *)game;
    Error why;
    if (!carry_out(at, command, &why))
        messages_warn(activity_messages(&game->activity), "%s", why.text);
    catch_up(at);
}

static bool mark_dead_stones(GameSession *game, const PointSet *dead)
{
    TableGame *at = (TableGame *)game;
    Error unused;
    bool sent = table_do(at->table, (TableEvent){.kind = TABLE_MARK, .dead = *dead}, &unused);
    if (game->match->revision != at->seen.revision)
        messages_expire(activity_messages(&game->activity));
    catch_up(at);
    return sent;
}

static void refuse(GameSession *game, Action action)
{
    messages_warn(activity_messages(&game->activity),
                  action == ACTION_ESTIMATE ? "There is no estimate at a table." : NOT_AT_TABLE);
}

static void add_waits(const GameSession *game, Wait *wait)
{
    const Table *table = ((const TableGame *)game)->table;
    wait_add_deadline(wait, table_deadline(table));
    wait_add_fd(wait, table->watch, POLLIN);
}

static void describe(const GameStatus *status, Subject subject, Text *text)
{
    table_words_describe(((const TableGame *)status->game)->table, status->face, subject, text);
}

static void report(const GameSession *game, GameStatus *status)
{
    const Table *table = ((const TableGame *)game)->table;
    const Referee *referee = table_referee(table);
    status->allows = (Capabilities){.aids = game->match->phase == PHASE_OVER,
                                    .talk = true,
                                    .undo = BY_CONSENT,
                                    .count = BY_CONSENT,
                                    .rematch = BY_CONSENT};
    status->describe = describe;
    status->remote = true;
    status->color = table_color(table);
    for (Color color = BLACK; color <= WHITE; color++) {
        status->away[color] = !table_is_present(table, color);
        status->accepts_count[color] = referee->accepted[color];
        status->asks_rematch[color] = referee->rematch[color];
    }
    status->awaited = referee_awaits(referee, status->color);
    status->watchers = table->gallery.count;
    status->watching = status->color == EMPTY;
    status->asks_undo = referee->asks_undo;
    status->offers_seat = table_offers_seat(table);
    status->displaced = table->displaced;
    status->save_error = table->unsaved ? &table->save_error : NULL;
    if (status->stage != STAGE_OVER && !referee->joined)
        status->stage = STAGE_NO_OPPONENT;
    else if (game->match->phase == PHASE_PLAYING &&
             game->match->game.board.to_move == status->color)
        status->stage = STAGE_OWN_TURN;
}

static void close_game(GameSession *game)
{
    table_close(((TableGame *)game)->table);
}

static const GameBackEnd back_end = {.handle = handle,
                                     .mark_dead_stones = mark_dead_stones,
                                     .work = work,
                                     .refuse = refuse,
                                     .add_waits = add_waits,
                                     .report = report,
                                     .close = close_game};

GameSession *table_game_open(Profile *profile, TableChoice choice, Error *error)
{
    char name[TABLE_NAME_LIMIT + 1];
    SeatRequest request = {
        .name = name,
        .setup = *choice.setup,
        .quota = &profile->quota,
        .visitor = visitor_of(&profile->quota, profile->settings.name, &profile->storage.rating)};
    if (!table_name_parse(choice.name, name, error) ||
        (choice.invited &&
         !club_find_player(&profile->quota, choice.invited, &request.invited, error)))
        return NULL;
    TableGame *at = game_session_new(sizeof *at, &back_end, profile);
    if (sit_down(at, &request, error))
        return &at->game;
    activity_free(&at->game.activity);
    return NULL;
}

bool table_game_is_at(const GameSession *game, const char *name)
{
    return game->back_end == &back_end && game->match->phase != PHASE_OVER &&
           same_word(table_name(((const TableGame *)game)->table), name);
}

bool table_game_copy_finished(const GameSession *game, const char **name, uint64_t *token,
                              Game *copy, Error *error)
{
    if (game->back_end != &back_end || game->match->phase != PHASE_OVER)
        return fail(error, "that is for a game at a table, when it is over");
    const Table *table = ((const TableGame *)game)->table;
    Text sgf = {0};
    *name = table_name(table);
    *token = table->ticket.snapshot.header.game;
    saved_write(game->match, SAVED_FOR_OTHERS, &sgf);
    bool ok = sgf_read(copy, sgf.bytes, 1, error, error);
    text_free(&sgf);
    return ok;
}
