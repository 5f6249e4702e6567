#include "online/game_link.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define ANSWER_WAIT 5.0
#define STATE_WAIT 10.0
#define COUNT_WAIT 1.0
#define ASKING_INTERVAL 0.5 /* however much is out of step */

enum { MOVES_TO_CANCEL_IN = 5 }; /* after Black's first, or the stones of a free handicap */

/* Takes over `data`, which may be NULL. */
static json_t *with_id(const GameLink *link, json_t *data)
{
    data = data ? data : json_object();
    json_object_set_new(data, "game_id", json_integer(link->game.id));
    return data;
}

static void tell(GameLink *link, const char *command, json_t *data)
{
    channel_tell(&link->connection->channel, command, with_id(link, data));
}

static void doubt_move(GameLink *link)
{
    link->delivery = link->delivery == DELIVERY_SENT ? DELIVERY_IN_DOUBT : link->delivery;
}

static void ask_for_state(GameLink *link, bool is_connected)
{
    if (is_connected)
        tell(link, "game/disconnect", NULL);
    tell(link, "game/connect", json_pack("{sb}", "chat", true));
    doubt_move(link);
    link->asked++;
    link->ask_at = clock_now() + STATE_WAIT;
}

GameLink *game_link_open(Connection *connection, ServerId game)
{
    GameLink *link = memory_new(1, sizeof *link);
    link->connection = connection;
    link->game =
        (RemoteGame){.id = game, .self = connection->user.id, .server = &connection->server};
    link->answer_by = NEVER;
    ask_for_state(link, false);
    return link;
}

void game_link_close(GameLink *link)
{
    if (!link)
        return;
    tell(link, "game/disconnect", NULL);
    remote_game_free(&link->game);
    free(link);
}

static void fall_out_of_step(GameLink *link)
{
    if (link->asked == 0)
        link->ask_at = fmin(link->ask_at, fmax(clock_now(), link->had_state_at + ASKING_INTERVAL));
}

/* A move that was given up for lost may still turn up, if it was slow on the old link. */
static void follow_move(GameLink *link, bool is_final)
{
    const GameData *data = &link->game.data;
    bool has_place = data->count >= link->move_number;
    if (!game_link_awaits_move(link) && link->delivery != DELIVERY_LOST)
        return;
    if (has_place && data->moves[link->move_number - 1] == link->move)
        link->delivery = DELIVERY_RECEIVED;
    else if (has_place || data->count < link->move_number - 1 || data->phase != PHASE_PLAYING ||
             (is_final && link->delivery == DELIVERY_IN_DOUBT))
        link->delivery = DELIVERY_LOST;
}

static void take_refusal(GameLink *link, const Error *refusal)
{
    link->answer_by = NEVER;
    if (!link->game.loaded) {
        fail(&link->failure, "The server says: %.400s.", refusal->text);
    } else if (link->delivery == DELIVERY_SENT) {
        link->delivery = DELIVERY_REFUSED;
        link->refusal = *refusal;
        fall_out_of_step(link);
    } else {
        connection_notice(link->connection, "The server says: %s.", refusal->text);
    }
}

static void take_event(GameLink *link, const char *event, const json_t *data)
{
    Error refusal;
    if (strcmp(event, "error") == 0) {
        refusal_read(data, "something has gone wrong", &refusal);
        take_refusal(link, &refusal);
        return;
    }
    if (strcmp(event, "message") == 0) {
        refusal_read(data, "", &refusal);
        if (refusal.text[0])
            connection_notice(link->connection, "The server says: %s.", refusal.text);
        return;
    }
    Taken taken = remote_game_take(&link->game, event, data);
    if (taken == TAKEN_WHOLE) {
        link->asked = 0;
        link->ask_at = NEVER;
        link->had_state_at = clock_now();
    } else if (taken == TAKEN_OUT_OF_STEP) {
        fall_out_of_step(link);
    }
    if (!link->game.loaded && link->game.obstacle.text[0])
        fail(&link->failure, "tengen cannot show %.400s.", link->game.obstacle.text);
    if (!link->game.loaded)
        return;
    follow_move(link, taken == TAKEN_WHOLE);
    if (link->game.data.phase != PHASE_PLAYING)
        link->count_by = 0;
    else if (taken == TAKEN_CHANGE && strcmp(event, "move") == 0 &&
             game_passes(&link->game.match.game) >= 2)
        link->count_by = clock_now() + COUNT_WAIT;
    if (taken != TAKEN_NOTHING && link->delivery != DELIVERY_SENT)
        link->answer_by = NEVER;
}

/* The server allows for that in the clocks. */
static void tell_latency(GameLink *link)
{
    if (remote_game_color(&link->game) != EMPTY && link->game.data.phase == PHASE_PLAYING)
        tell(link, "game/latency",
             json_pack("{sI}", "latency", (json_int_t)link->connection->channel.latency));
}

void game_link_take(GameLink *link, const Incoming *incoming)
{
    char prefix[32];
    int length = snprintf(prefix, sizeof prefix, "game/%" PRId64 "/", link->game.id);
    if (incoming->kind == INCOMING_OPENED) {
        link->game.away_until[BLACK] = link->game.away_until[WHITE] = 0;
        link->asked = 0;
        ask_for_state(link, false);
    } else if (incoming->kind == INCOMING_LOST) {
        if (link->answer_by != NEVER && !game_link_awaits_move(link))
            connection_notice(link->connection, "What you sent last may not have arrived.");
        doubt_move(link);
        link->answer_by = NEVER;
    } else if (incoming->kind == INCOMING_ANSWER && incoming->number == link->question &&
               incoming->failed) {
        take_refusal(link, &incoming->error);
    } else if (incoming->kind == INCOMING_EVENT &&
               strncmp(incoming->event, prefix, (size_t)length) == 0) {
        take_event(link, incoming->event + length, incoming->data);
    } else if (strcmp(incoming->event, "net/pong") == 0) {
        tell_latency(link);
    } else if (field_is(incoming->data, "type", "gameEnded") &&
               field_flag(incoming->data, "annulled") &&
               field_id(incoming->data, "game_id") == link->game.id) {
        remote_game_annul(&link->game);
    }
    game_link_work(link);
}

/* The server would notice by itself, but later. */
static void admit_timeout(GameLink *link)
{
    const RemoteGame *game = &link->game;
    const Match *match = &game->match;
    Color own = remote_game_color(game);
    if (own != match->game.board.to_move || !match_is_timed(match) || game_link_awaits_move(link) ||
        link->asked > 0 || !link->connection->channel.knows_time || game->data.clock.paused ||
        match->turn_used == 0 || match_time_left(match) > 0 ||
        link->told_of_timeout == game->data.clock.last_move)
        return;
    link->told_of_timeout = game->data.clock.last_move;
    tell(link, "game/timed_out", NULL);
}

void game_link_work(GameLink *link)
{
    Channel *channel = &link->connection->channel;
    if (link->game.loaded)
        remote_game_set_time(&link->game, channel_server_time(channel));
    if (!link->game.loaded && !link->failure.text[0] &&
        (clock_now() >= link->ask_at || !channel->is_open))
        fail(&link->failure, "The server has not sent that game.");
    if (!channel->is_open || !link->game.loaded)
        return;
    if (clock_now() >= link->answer_by) {
        if (!game_link_awaits_move(link))
            connection_notice(link->connection, "The server has not answered that.");
        link->answer_by = NEVER;
        link->ask_at = 0;
    }
    if (clock_now() >= link->ask_at)
        ask_for_state(link, true);
    admit_timeout(link);
}

void game_link_add_waits(const GameLink *link, Wait *wait)
{
    if (link->connection->channel.is_open && !link->failure.text[0])
        wait_add_deadline(wait, fmin(link->ask_at, link->answer_by));
    wait_add_deadline(wait, link->count_by > clock_now() ? link->count_by : NEVER);
}

bool game_link_is_busy(const GameLink *link)
{
    enum { QUICK_TRIES = 3 };
    const Channel *channel = &link->connection->channel;
    if (!channel->is_open)
        return link->game.loaded && channel->failures <= QUICK_TRIES && channel_is_trying(channel);
    return !link->failure.text[0] && (link->answer_by != NEVER || clock_now() < link->count_by ||
                                      (link->ask_at != NEVER && link->asked <= 1));
}

/* Whether the person may act in that phase, and on a board that is known to be the server's. */
static bool may_act(const GameLink *link, Phase phase, Error *why)
{
    const RemoteGame *game = &link->game;
    if (remote_game_color(game) == EMPTY)
        return fail(why, "You are watching this game.");
    if (game->data.phase == PHASE_OVER)
        return fail(why, "The game is over.");
    if (!connection_is_signed_in(link->connection, why))
        return false;
    if (game_link_awaits_move(link) || link->asked > 0)
        return fail(why, "Not sent: the server has yet to answer.");
    return game->data.phase == phase ||
           fail(why, phase == PHASE_PLAYING ? "That is not for the count."
                                            : "The game is counted after both players pass.");
}

static bool send_command(GameLink *link, const char *command, json_t *data)
{
    tell(link, command, data);
    link->answer_by = clock_now() + ANSWER_WAIT;
    return true;
}

static json_t *at_this_move(const GameLink *link)
{
    return json_pack("{si}", "move_number", link->game.data.count);
}

bool game_link_may_play(const GameLink *link, Point point, Error *why)
{
    const Match *match = &link->game.match;
    Color own = remote_game_color(&link->game);
    if (!may_act(link, PHASE_PLAYING, why))
        return false;
    if (match->game.board.to_move != own)
        return fail(why, "It is %s's turn.", color_name(opponent(own)));
    if (point == PASS && link->game.data.count < link->game.data.free_stones)
        return fail(why, "Place the handicap stones before you pass.");
    Ruling ruling = game_check(&match->game, own, point);
    if (ruling.legality != MOVE_LEGAL)
        ruling_explain(ruling, point, why);
    return ruling.legality == MOVE_LEGAL;
}

bool game_link_play(GameLink *link, Point point, Error *why)
{
    Text letters = {0};
    if (!game_link_may_play(link, point, why))
        return false;
    server_point_add(point, link->game.data.terms.width, &letters);
    link->delivery = DELIVERY_SENT;
    link->move = point;
    link->move_number = link->game.data.count + 1;
    link->sent_at = clock_now();
    link->answer_by = clock_now() + ANSWER_WAIT;
    link->question = channel_ask(&link->connection->channel, "game/move",
                                 with_id(link, json_pack("{ss}", "move", letters.bytes)));
    text_free(&letters);
    return true;
}

bool game_link_would_cancel(const GameLink *link)
{
    const GameData *data = &link->game.data;
    return data->phase == PHASE_PLAYING && !data->is_competition &&
           data->count < MOVES_TO_CANCEL_IN + data->first_turn_moves;
}

bool game_link_resign(GameLink *link, Error *why)
{
    return may_act(link, link->game.data.phase, why) &&
           send_command(link, game_link_would_cancel(link) ? "game/cancel" : "game/resign", NULL);
}

bool game_link_ask_undo(GameLink *link, Error *why)
{
    const GameData *data = &link->game.data;
    Color own = remote_game_color(&link->game);
    if (!may_act(link, PHASE_PLAYING, why))
        return false;
    if (data->asks_undo != EMPTY)
        return fail(why, data->asks_undo == own ? "You have asked already."
                                                : "Answer the request to undo first.");
    if (data->count == 0 || (data->count == 1 && game_data_mover(data, 1) != own))
        return fail(why, "You have no move to take back.");
    return send_command(link, "game/undo/request", at_this_move(link));
}

bool game_link_answer_undo(GameLink *link, bool grants, Error *why)
{
    Color asker = link->game.data.asks_undo;
    if (!may_act(link, PHASE_PLAYING, why))
        return false;
    if (asker == EMPTY || (grants && asker == remote_game_color(&link->game)))
        return fail(why, "Nobody has asked you anything.");
    return send_command(link, grants ? "game/undo/accept" : "game/undo/cancel", at_this_move(link));
}

bool game_link_pause(GameLink *link, bool pauses, Error *why)
{
    if (!may_act(link, PHASE_PLAYING, why))
        return false;
    if (pauses == link->game.data.clock.paused_by_player)
        return fail(why, pauses ? "The game is paused already." : "No player has paused the game.");
    return send_command(link, pauses ? "game/pause" : "game/resume", NULL);
}

bool game_link_say(GameLink *link, const char *words, Error *why)
{
    if (!connection_is_signed_in(link->connection, why))
        return false;
    if (strlen(words) >= CHAT_SIZE)
        return fail(why, "Not sent: a remark is at most %d bytes.", CHAT_SIZE - 1);
    json_t *line = json_pack("{ss si ss}", "type", "main", "move_number", link->game.data.count,
                             "body", words);
    return line ? send_command(link, "game/chat", line) : fail(why, "Not sent: that is not UTF-8.");
}

bool game_link_flip(GameLink *link, Point stone, Error *why)
{
    const Match *match = &link->game.match;
    int size = match->game.board.size;
    PointSet changed = match->dead;
    Text letters = {0};
    if (!may_act(link, PHASE_COUNTING, why))
        return false;
    if (stone == PASS || !is_stone(board_at(&match->game.board, stone)))
        return fail(why, "Choose a stone, to mark its group dead or alive.");
    score_flip_group(&match->game.board, stone, &changed);
    FOR_EACH_POINT (point, size)
        changed.has[point] = changed.has[point] != match->dead.has[point];
    server_points_add(&changed, size, &letters);
    link->flipped = stone;
    send_command(link, "game/removed_stones/set",
                 json_pack("{sb ss}", "removed", !match->dead.has[stone], "stones", letters.bytes));
    text_free(&letters);
    return true;
}

bool game_link_has_accepted(const GameLink *link, Color color)
{
    const GameData *data = &link->game.data;
    return data->phase == PHASE_COUNTING && data->has_accepted[color] &&
           memcmp(&data->accepted[color], &data->removed, sizeof data->removed) == 0;
}

bool game_link_accept_count(GameLink *link, Error *why)
{
    const GameData *data = &link->game.data;
    Text letters = {0};
    if (!may_act(link, PHASE_COUNTING, why))
        return false;
    server_points_add(&data->removed, data->terms.width, &letters);
    send_command(
        link, "game/removed_stones/accept",
        json_pack("{ss sb}", "stones", letters.bytes, "strict_seki_mode", data->strict_seki));
    text_free(&letters);
    return true;
}

bool game_link_play_on(GameLink *link, Error *why)
{
    return may_act(link, PHASE_COUNTING, why) &&
           send_command(link, "game/removed_stones/reject", NULL);
}
