#include "online/remote_game.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "record/game_info.h"
#include "record/notes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void add_to_comments(RemoteGame *game, const ChatLine *line)
{
    Game *played = &game->match.game;
    Text comment = {0};
    NodeId node =
        played->line[clamp_int(line->move - game->data.free_stones, 0, (int)played->length - 1)]
            .node;
    if (notes_get(&played->tree, node, "C", &comment))
        text_add_char(&comment, '\n');
    text_add(&comment, line->text);
    notes_set(&played->tree, node, "C", comment.bytes);
    text_free(&comment);
}

/* Takes the data only if it makes a game. An annulment stands, though later data lacks it. */
static bool adopt(RemoteGame *game, GameData *data)
{
    Match match;
    data->annulled |= game->data.annulled;
    if (!game_data_make_match(data, game->self, &match))
        return false;
    match.revision = game->match.revision + 1;
    snprintf(match.place, sizeof match.place, "%.80s/game/%" PRId64, game->server->origin,
             game->id);
    if (game->loaded)
        match_free(&game->match);
    game->match = match;
    game->data = *data;
    game->loaded = true;
    for (size_t i = 0; data->phase == PHASE_OVER && i < game->chat_count; i++)
        add_to_comments(game, &game->chat[i]);
    return true;
}

/* So that the same state, sent again, is no news. */
static bool looks_the_same(const GameData *a, const GameData *b)
{
    return a->count == b->count && a->phase == b->phase &&
           memcmp(a->moves, b->moves, (size_t)a->count * sizeof a->moves[0]) == 0 &&
           memcmp(&a->removed, &b->removed, sizeof a->removed) == 0;
}

static Taken take_whole(RemoteGame *game, GameData *data, const json_t *json)
{
    uint32_t revision = game->match.revision;
    Error obstacle;
    if (json_object_size(json) == 0)
        return TAKEN_NOTHING;
    if (!game_data_read(data, json, &obstacle) ||
        (game->loaded && data->terms.width != game->data.terms.width)) {
        game->obstacle = game->loaded ? game->obstacle : obstacle;
        return TAKEN_NOTHING;
    }
    bool same = game->loaded && looks_the_same(data, &game->data);
    if (!adopt(game, data)) {
        if (!game->loaded)
            fail(&game->obstacle, "a game with moves that make no sense");
        return TAKEN_NOTHING;
    }
    game->match.revision = revision + !same;
    return TAKEN_WHOLE;
}

static Taken change_to(RemoteGame *game, GameData *data)
{
    return adopt(game, data) ? TAKEN_CHANGE : TAKEN_OUT_OF_STEP;
}

static Taken take_move(RemoteGame *game, GameData *data, const json_t *json)
{
    int number = field_count(json, "move_number", INT32_MAX);
    Point point = game_data_read_move(data, json_object_get(json, "move"));
    if (number >= 1 && number <= data->count && data->moves[number - 1] == point)
        return TAKEN_NOTHING;
    if (number != data->count + 1 || number > MOST_SERVER_MOVES || point == NO_POINT ||
        data->phase == PHASE_OVER || (point == PASS && number <= data->free_stones))
        return TAKEN_OUT_OF_STEP;
    data->moves[data->count++] = (PackedPoint)point;
    data->asks_undo = EMPTY;
    data->clock.awaits_first_move = false;
    return change_to(game, data);
}

static Taken take_clock(RemoteGame *game, GameData *data, const json_t *json)
{
    if (field_time(json, "last_move") == 0 || data->phase == PHASE_OVER)
        return TAKEN_NOTHING;
    game_data_read_clock(data, json);
    game->data.clock = data->clock;
    memcpy(game->match.timers, data->clock.timers, sizeof data->clock.timers);
    return TAKEN_CHANGE;
}

/* That a game is finished says nothing yet of how. */
static Taken take_phase(RemoteGame *game, GameData *data, const json_t *json)
{
    const char *name = json_is_string(json) ? json_string_value(json) : "";
    Phase phase = strcmp(name, "play") == 0            ? PHASE_PLAYING
                  : strcmp(name, "stone removal") == 0 ? PHASE_COUNTING
                                                       : PHASE_OVER;
    if (phase == data->phase)
        return TAKEN_NOTHING;
    if (phase == PHASE_OVER || data->phase == PHASE_OVER)
        return TAKEN_OUT_OF_STEP;
    data->phase = phase;
    data->removed = (PointSet){0};
    data->asks_undo = EMPTY;
    data->has_accepted[BLACK] = data->has_accepted[WHITE] = false;
    return change_to(game, data);
}

static Taken take_marks(RemoteGame *game, GameData *data, const json_t *json)
{
    int size = data->terms.width;
    PointSet changed = server_points_read(field_string(json, "stones"), size);
    if (data->phase != PHASE_COUNTING)
        return data->phase == PHASE_PLAYING ? TAKEN_OUT_OF_STEP : TAKEN_NOTHING;
    if (json_object_get(json, "strict_seki_mode"))
        data->strict_seki = field_flag(json, "strict_seki_mode");
    FOR_EACH_POINT (point, size)
        if (changed.has[point])
            data->removed.has[point] = field_flag(json, "removed");
    if (json_is_string(json_object_get(json, "all_removed")))
        data->removed = server_points_read(field_string(json, "all_removed"), size);
    return looks_the_same(data, &game->data) && data->strict_seki == game->data.strict_seki
               ? TAKEN_NOTHING
               : change_to(game, data);
}

static Taken take_acceptance(RemoteGame *game, GameData *data, const json_t *json)
{
    Color accepter = game_data_color_of(data, field_id(json, "player_id"));
    PointSet stones = server_points_read(field_string(json, "stones"), data->terms.width);
    if (data->phase != PHASE_COUNTING)
        return TAKEN_NOTHING;
    for (Color color = BLACK; color <= WHITE; color++) {
        if (color == accepter || field_id(json, "player_id") == 0) {
            game->data.has_accepted[color] = true;
            game->data.accepted[color] = stones;
        }
    }
    if (!field_is(json, "phase", "finished"))
        return TAKEN_CHANGE;
    game_data_read_result(data, json);
    data->phase = PHASE_OVER;
    data->removed = stones;
    return data->outcome[0] ? change_to(game, data) : TAKEN_OUT_OF_STEP;
}

static int undo_number(const json_t *json)
{
    return (int)number_of(json_is_object(json) ? json_object_get(json, "move_number") : json, 0,
                          INT32_MAX, 0);
}

static Taken take_undo_request(RemoteGame *game, GameData *data, const json_t *json)
{
    Color asker = game_data_color_of(data, field_id(json, "requested_by"));
    if (data->count == 0 || data->phase != PHASE_PLAYING || undo_number(json) != data->count)
        return TAKEN_NOTHING;
    game->data.asks_undo = asker != EMPTY ? asker : game_data_mover(data, data->count);
    game->data.undo_count = max_int(1, field_count(json, "undo_move_count", data->count));
    return TAKEN_CHANGE;
}

static Taken take_undo(RemoteGame *game, GameData *data, const json_t *json)
{
    int count = field_count(json, "undo_move_count", data->count);
    if (data->asks_undo == EMPTY)
        return TAKEN_OUT_OF_STEP;
    data->count -= count > 0 ? count : data->undo_count;
    data->asks_undo = EMPTY;
    game->undos++;
    return change_to(game, data);
}

static Taken take_undo_refusal(RemoteGame *game, GameData *data, const json_t *json)
{
    (void)json;
    game->data.asks_undo = EMPTY;
    return data->asks_undo == EMPTY ? TAKEN_NOTHING : TAKEN_CHANGE;
}

/* The event that they are back has no expiration. */
static Taken take_absence(RemoteGame *game, GameData *data, const json_t *json)
{
    game->away_until[game_data_color_of(data, field_id(json, "player_id"))] =
        field_time(json, "expiration");
    return TAKEN_CHANGE;
}

/* A line may be a variation, or a link to a review. A player gets no watcher's advice. */
static Taken take_chat(RemoteGame *game, GameData *data, const json_t *json)
{
    const json_t *said = json_object_get(json, "line");
    const json_t *body = json_object_get(said, "body");
    char words[CHAT_SIZE];
    Text key = {0};
    ChatLine line = {.id = string_digest(field_string(said, "chat_id")),
                     .speaker = field_id(said, "player_id"),
                     .move = field_count(said, "move_number", MOST_SERVER_MOVES)};
    game_info_fit(json_is_string(body) ? json_string_value(body) : field_string(body, "en"), words,
                  sizeof words);
    snprintf(line.text, sizeof line.text, "%s: %s", server_player_read(said).name, words);
    text_printf(&key, "%s %.0f %s", field_string(said, "chat_id"), field_time(said, "date"),
                line.text);
    line.key = text_digest(&key);
    text_free(&key);
    bool is_wanted = words[0] && (field_is(json, "channel", "main") || data->phase == PHASE_OVER ||
                                  remote_game_color(game) == EMPTY);
    for (size_t i = 0; i < game->chat_count; i++)
        is_wanted &= game->chat[i].key != line.key;
    if (!is_wanted || game->chat_count == MOST_CHAT_LINES)
        return TAKEN_NOTHING;
    game->chat =
        memory_reserve(game->chat, &game->chat_capacity, game->chat_count + 1, sizeof line);
    game->chat[game->chat_count++] = line;
    if (data->phase == PHASE_OVER)
        add_to_comments(game, &line);
    return TAKEN_CHANGE;
}

/* The line keeps its place, so that it is not taken for news if it comes again. */
static Taken take_chat_removal(RemoteGame *game, GameData *data, const json_t *json)
{
    const json_t *ids = json_object_get(json, "chat_ids");
    for (size_t k = 0; k < json_array_size(ids) && k < MOST_CHAT_LINES; k++) {
        const char *id = json_string_value(json_array_get(ids, k));
        uint64_t digest = string_digest(id ? id : "");
        for (size_t i = 0; id && i < game->chat_count; i++)
            if (game->chat[i].id == digest)
                snprintf(game->chat[i].text, CHAT_SIZE, "(A remark has been removed.)");
    }
    return data->phase == PHASE_OVER ? change_to(game, data) : TAKEN_CHANGE;
}

void remote_game_annul(RemoteGame *game)
{
    GameData copy = game->data;
    copy.annulled = true;
    if (game->loaded && !game->data.annulled)
        adopt(game, &copy);
}

Taken remote_game_take(RemoteGame *game, const char *event, const json_t *json)
{
    /* Each gets a copy of the data, to change. */
    static const struct {
        const char *event;
        Taken (*take)(RemoteGame *game, GameData *data, const json_t *json);
    } takers[] = {{"gamedata", take_whole},
                  {"move", take_move},
                  {"clock", take_clock},
                  {"phase", take_phase},
                  {"removed_stones", take_marks},
                  {"removed_stones_accepted", take_acceptance},
                  {"undo_requested", take_undo_request},
                  {"undo_accepted", take_undo},
                  {"undo_canceled", take_undo_refusal},
                  {"auto_resign", take_absence},
                  {"clear_auto_resign", take_absence},
                  {"chat", take_chat},
                  {"chat/remove", take_chat_removal}};
    GameData copy = game->data;
    for (size_t i = 0; i < (game->loaded ? COUNT_OF(takers) : 1); i++)
        if (strcmp(event, takers[i].event) == 0)
            return takers[i].take(game, &copy, json);
    return TAKEN_NOTHING;
}

void remote_game_set_time(RemoteGame *game, ServerTime now)
{
    const ServerClock *clock = &game->data.clock;
    Match *match = &game->match;
    Color mover = match->game.board.to_move;
    bool runs = match_is_timed(match) && !clock->awaits_first_move &&
                game_data_color_of(&game->data, clock->runs_for) == mover;
    Seconds used = ((clock->paused ? clock->paused_since : now) - clock->last_move) / 1000;
    match->turn_used =
        runs ? fmin(fmax(0, used), timer_allowance(match->setup.time, match->timers[mover])) : 0;
}

void remote_game_free(RemoteGame *game)
{
    if (game->loaded)
        match_free(&game->match);
    free(game->chat);
}
