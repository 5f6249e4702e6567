#include "online/game_data.h"

#include "base/numbers.h"
#include "base/parse.h"

#include <stdio.h>
#include <stdlib.h>

#define LONGEST_CLOCK 1e9
/* A time before this is in seconds. */
#define FIRST_IN_MILLISECONDS 2e9

static const char *const sides[] = {[BLACK] = "black", [WHITE] = "white"};

void server_point_add(Point point, int size, Text *text)
{
    text_add_char(text, (char)(point == PASS ? '.' : 'a' + point_column(point)));
    text_add_char(text, (char)(point == PASS ? '.' : 'a' + size - 1 - point_row(point)));
}

/* Two players agree only if their strings are equal, so the order matters. */
void server_points_add(const PointSet *points, int size, Text *text)
{
    text_add(text, "");
    for (int row = size - 1; row >= 0; row--)
        for (int column = 0; column < size; column++)
            if (points->has[point_at(column, row)])
                server_point_add(point_at(column, row), size, text);
}

static Point point_from_top(int x, int y, int size)
{
    return x >= 0 && x < size && y >= 0 && y < size ? point_at(x, size - 1 - y) : NO_POINT;
}

PointSet server_points_read(const char *letters, int size)
{
    PointSet points = {0};
    for (; letters[0] && letters[1]; letters += 2)
        points.has[point_from_top(letters[0] - 'a', letters[1] - 'a', size)] = true;
    points.has[NO_POINT] = false;
    return points;
}

Color game_data_color_of(const GameData *data, ServerId player)
{
    return player == 0                         ? EMPTY
           : player == data->players[BLACK].id ? BLACK
           : player == data->players[WHITE].id ? WHITE
                                               : EMPTY;
}

Color game_data_mover(const GameData *data, int number)
{
    if (data->free_stones > 0)
        return number <= data->free_stones || (number - data->free_stones) % 2 == 0 ? BLACK : WHITE;
    return number % 2 ? data->first : opponent(data->first);
}

/* A stone that was put on the board by hand has a fifth member that says so. */
Point game_data_read_move(const GameData *data, const json_t *move)
{
    int x = (int)number_of(json_array_get(move, 0), -2, BOARD_MAX, -2);
    int y = (int)number_of(json_array_get(move, 1), -2, BOARD_MAX, -2);
    if (field_flag(json_array_get(move, 4), "edited"))
        return NO_POINT;
    return x == -1 && y == -1 ? PASS : point_from_top(x, y, data->terms.width);
}

static Timer read_timer(const json_t *json, TimeLimit limit)
{
    Timer timer = timer_start(limit);
    if (!json_is_object(json))
        return timer;
    timer.main = field_number(json, "thinking_time", 0, LONGEST_CLOCK);
    if (json_object_get(json, "periods"))
        timer.periods = field_count(json, "periods", limit.periods);
    if (limit.stones > 0 && field_count(json, "moves_left", limit.stones) > 0) {
        timer.stones = field_count(json, "moves_left", limit.stones);
        timer.block = field_number(json, "block_time", 0, limit.extra);
    }
    return timer;
}

static void read_pause(ServerClock *clock, const json_t *control, ServerTime since)
{
    clock->paused = json_object_size(control) > 0;
    clock->paused_by_player = json_object_get(control, "paused") != NULL;
    clock->paused_since = since < FIRST_IN_MILLISECONDS ? since * 1000 : since;
}

/* A clock that says nothing of a pause leaves that as it was. */
void game_data_read_clock(GameData *data, const json_t *json)
{
    ServerClock *clock = &data->clock;
    const json_t *pause = json_object_get(json, "pause");
    clock->timers[BLACK] = read_timer(json_object_get(json, "black_time"), data->terms.time);
    clock->timers[WHITE] = read_timer(json_object_get(json, "white_time"), data->terms.time);
    clock->runs_for = field_id(json, "current_player");
    clock->last_move = field_time(json, "last_move");
    clock->expiration = field_time(json, "expiration");
    clock->count_expiration = field_time(json, "stone_removal_expiration");
    clock->awaits_first_move = field_flag(json, "start_mode");
    if (!json_is_object(pause))
        return;
    read_pause(clock, json_object_get(pause, "pause_control"), field_time(pause, "paused_since"));
    clock->paused = field_flag(pause, "paused");
    clock->paused_by_player &= clock->paused;
}

void game_data_read_result(GameData *data, const json_t *json)
{
    const json_t *winner = json_object_get(json, "winner");
    field_line(json, "outcome", data->outcome, sizeof data->outcome);
    data->winner = game_data_color_of(data, id_of(winner));
    if (data->winner == EMPTY && json_is_string(winner))
        data->winner = color_parse(json_string_value(winner));
    data->annulled = field_flag(json, "annulled");
}

static void read_rules(GameData *data, const json_t *json)
{
    if (json_object_get(json, "allow_self_capture"))
        data->rules.suicide = field_flag(json, "allow_self_capture");
    if (field_flag(json, "allow_superko"))
        data->rules.ko = KO_SIMPLE;
    else if (json_object_get(json, "superko_algorithm"))
        data->rules.ko =
            field_is(json, "superko_algorithm", "ssk") ? KO_SITUATIONAL : KO_POSITIONAL;
}

static void read_players(GameData *data, const json_t *json)
{
    int size = data->terms.width;
    for (Color color = BLACK; color <= WHITE; color++) {
        const json_t *player = json_object_get(json_object_get(json, "players"), sides[color]);
        PointSet stones = server_points_read(
            field_string(json_object_get(json, "initial_state"), sides[color]), size);
        data->players[color] = server_player_read(player);
        data->has_accepted[color] = json_is_string(json_object_get(player, "accepted_stones"));
        data->accepted[color] = server_points_read(field_string(player, "accepted_stones"), size);
        FOR_EACH_POINT (point, size)
            data->start[point] = stones.has[point] ? (uint8_t)color : data->start[point];
    }
}

static bool read_moves(GameData *data, const json_t *moves)
{
    if (json_array_size(moves) > MOST_SERVER_MOVES)
        return false;
    for (size_t i = 0; i < json_array_size(moves); i++) {
        Point point = game_data_read_move(data, json_array_get(moves, i));
        if (point == NO_POINT)
            return false;
        /* Old games have passes for White among the stones of a handicap, which do not count. */
        if (point != PASS || data->count >= data->free_stones)
            data->moves[data->count++] = (PackedPoint)point;
    }
    return json_is_array(moves);
}

static void read_undo_request(GameData *data, const json_t *json)
{
    Color asker = game_data_color_of(data, field_id(json, "undo_requested_by"));
    if (data->count == 0 || field_count(json, "undo_requested", INT32_MAX) != data->count)
        return;
    data->asks_undo = asker != EMPTY ? asker : game_data_mover(data, data->count);
    data->undo_count = max_int(1, field_count(json, "undo_requested_move_count", data->count));
}

bool game_data_read(GameData *data, const json_t *json, Error *obstacle)
{
    const json_t *clock = json_object_get(json, "clock");
    *data = (GameData){.terms = server_terms_read(json),
                       .began = (time_t)field_number(json, "start_time", 0, 1e11),
                       .first = field_is(json, "initial_player", "white") ? WHITE : BLACK,
                       .phase = field_is(json, "phase", "finished")        ? PHASE_OVER
                                : field_is(json, "phase", "stone removal") ? PHASE_COUNTING
                                                                           : PHASE_PLAYING,
                       .strict_seki = field_flag(json, "strict_seki_mode")};
    ServerTerms *terms = &data->terms;
    if (server_terms_obstacle(terms))
        return fail(obstacle, "%s", server_terms_obstacle(terms));
    if (!server_terms_rules(terms, &data->rules))
        return fail(obstacle, "a game of unknown rules");
    bool is_free = field_flag(json, "free_handicap_placement");
    data->first_turn_moves = is_free ? terms->handicap : 1;
    data->is_competition = field_id(json, "tournament_id") || field_id(json, "ladder_id");
    /* The server gives White a point even for a handicap of one, which is no stone. */
    terms->komi += terms->handicap == 1 && data->rules.set == RULES_CHINESE &&
                   !json_is_false(json_object_get(json, "score_handicap"));
    terms->handicap = terms->handicap < 2 ? 0 : terms->handicap;
    data->free_stones = is_free ? terms->handicap : 0;
    data->removed = server_points_read(field_string(json, "removed"), terms->width);
    read_rules(data, json);
    read_players(data, json);
    read_pause(&data->clock, json_object_get(json, "pause_control"),
               field_time(json_object_get(json, "paused_since") ? json : clock, "paused_since"));
    game_data_read_clock(data, clock);
    game_data_read_result(data, json);
    if (!read_moves(data, json_object_get(json, "moves")))
        return fail(obstacle, "a game with moves that make no sense, or more than 2,000");
    read_undo_request(data, json);
    return true;
}

static bool replay(const GameData *data, Game *game)
{
    for (int i = 0; i < data->count; i++) {
        Point point = data->moves[i];
        if (point != PASS && board_at(&game->board, point) != EMPTY)
            return false;
        if (i >= data->free_stones)
            game_play(game, game_data_mover(data, i + 1), point);
        else
            game_add_handicap_stone(game, point);
    }
    game->board.to_move = game_data_mover(data, data->count + 1);
    return true;
}

static void set_result(const GameData *data, Match *match)
{
    char *rest = NULL;
    double margin = strtod(data->outcome, &rest);
    bool counted = rest != data->outcome && margin >= 0 && margin < 10 * AREA_MAX;
    char winner = data->winner == BLACK ? 'B' : 'W';
    match->winner =
        data->annulled || same_word(data->outcome, "Cancellation") ? EMPTY : data->winner;
    if (data->annulled || (match->winner == EMPTY && !counted))
        match->ending = ENDING_VOID;
    else if (same_word(data->outcome, "Resignation"))
        match->ending = ENDING_RESIGNATION;
    else if (same_word(data->outcome, "Timeout"))
        match->ending = ENDING_TIME;
    else if (!counted)
        match->ending = ENDING_FORFEIT;
    else
        snprintf(match->result, sizeof match->result, match->winner == EMPTY ? "0" : "%c+%g",
                 winner, margin);
    match->marked = match->ending == ENDING_COUNT;
    if (match->ending == ENDING_TIME)
        match->timers[opponent(match->winner)] = (Timer){0};
}

static void describe_game(const GameData *data, Match *match)
{
    Setup *setup = &match->setup;
    *setup = setup_default();
    setup->opponent = OPPONENT_FRIEND;
    setup->size = data->terms.width;
    setup->rules = data->rules.set;
    setup->handicap = data->terms.handicap;
    setup->free_placement = data->free_stones > 0;
    setup->time = data->terms.time;
    setup->given[SETUP_PLACEMENT] = true;
    setup->given[SETUP_TIME] = time_is_limited(setup->time);
    for (Color color = BLACK; color <= WHITE; color++) {
        snprintf(match->names[color], PLAYER_NAME_SIZE, "%s", data->players[color].name);
        snprintf(match->ranks[color], sizeof match->ranks[color], "%s", data->players[color].rank);
        match->timers[color] = data->clock.timers[color];
    }
    if (data->began > 0)
        strftime(match->date, sizeof match->date, "%Y-%m-%d",
                 localtime_r(&data->began, &(struct tm){0}));
}

bool game_data_make_match(const GameData *data, ServerId self, Match *match)
{
    int size = data->terms.width;
    Board start;
    *match = (Match){.person = game_data_color_of(data, self) == WHITE ? WHITE : BLACK,
                     .at_table = true,
                     .floor = 1,
                     .phase = data->phase,
                     .marked = data->phase == PHASE_COUNTING};
    board_init(&start, size);
    board_arrange(&start, data->start);
    start.to_move = game_data_mover(data, 1);
    game_init(&match->game, size, data->rules, data->terms.has_komi ? data->terms.komi : 0);
    match->game.handicap = data->terms.handicap;
    game_arrange(&match->game, &start);
    if (!replay(data, &match->game)) {
        match_free(match);
        return false;
    }
    describe_game(data, match);
    if (data->phase == PHASE_OVER)
        set_result(data, match);
    const Board *board = &match->game.board;
    FOR_EACH_POINT (point, size)
        match->dead.has[point] =
            match->marked && is_stone(board_at(board, point)) && data->removed.has[point];
    return true;
}
