#include "play/match.h"

#include "base/numbers.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static void begin(Match *match)
{
    time_t now = time(NULL);
    struct tm date;
    localtime_r(&now, &date);
    strftime(match->date, sizeof match->date, "%Y-%m-%d", &date);
    match->floor = match->game.length;
    match->timers[BLACK] = match->timers[WHITE] = timer_start(match->setup.time);
}

void match_start(Match *match, const Setup *setup, Rng *rng)
{
    *match = (Match){.setup = *setup, .person = setup->color, .matched = setup->auto_level};
    match->setup.auto_level = false;
    if (match->person == EMPTY)
        match->person = rng_below(rng, 2) ? BLACK : WHITE;
    Setup start = *setup;
    start.given[SETUP_PLACEMENT] = true;
    start.free_placement = match_places_freely(match);
    setup_start(&start, &match->game);
    begin(match);
}

void match_start_from(Match *match, const Setup *setup, const Game *record)
{
    *match = (Match){.setup = *setup, .from_record = true};
    Game *game = &match->game;
    game_copy_line(game, record);
    /* A record that ended in passes would be over at once. */
    NodeId last = game_node(game);
    while (game->tree.nodes[last].point == PASS) {
        tree_remove(&game->tree, last);
        last = game->tree.nodes[last].parent;
    }
    game_go_to(game, last);

    match->person = match->setup.color = game->board.to_move;
    match->setup.size = game->board.size;
    match->setup.handicap = 0;
    match->setup.auto_level = false;
    if (match->setup.opponent == OPPONENT_FRIEND)
        match->setup.opponent = OPPONENT_COMPUTER;
    begin(match);
}

void match_free(Match *match)
{
    game_free(&match->game);
}

bool match_is_person(const Match *match, Color color)
{
    return match->setup.opponent == OPPONENT_FRIEND || color == match->person;
}

Color match_own_color(const Match *match)
{
    return match->setup.opponent == OPPONENT_FRIEND && !match->at_table ? EMPTY : match->person;
}

Color match_acting_color(const Match *match)
{
    return match->setup.opponent == OPPONENT_FRIEND ? match->game.board.to_move : match->person;
}

bool match_places_freely(const Match *match)
{
    return match->setup.handicap > 0 && setup_places_freely(&match->setup) &&
           match_is_person(match, BLACK);
}

int match_stones_to_place(const Match *match)
{
    const Game *game = &match->game;
    if (!match_places_freely(match) || game->length > 1 || game->board.to_move != BLACK ||
        match->phase != PHASE_PLAYING)
        return 0;
    return max_int(0, game->handicap - (int)game->tree.nodes[ROOT].edit_count);
}

static void end(Match *match, Ending ending, Color winner)
{
    match->phase = PHASE_OVER;
    match->ending = ending;
    match->winner = winner;
    match->revision++;
}

static void end_turn(Match *match, bool moved)
{
    Timer *timer = &match->timers[match->game.board.to_move];
    *timer = timer_after(match->setup.time, *timer, match->turn_used, moved);
    match->turn_used = 0;
}

static void begin_count(Match *match)
{
    Game *game = &match->game;
    if (rules_have_pass_stones(game->rules) && game->board.to_move == WHITE)
        game_play(game, WHITE, PASS);
    match->phase = PHASE_COUNTING;
    if (rules_count_every_stone(game->rules)) {
        match_mark(match, &(PointSet){0});
        match_accept_count(match);
    }
}

bool match_play(Match *match, Point point, Error *why)
{
    Game *game = &match->game;
    Ruling ruling = game_check(game, game->board.to_move, point);
    if (ruling.legality != MOVE_LEGAL) {
        ruling_explain(ruling, point, why);
        return false;
    }
    bool places = match_stones_to_place(match) > 0;
    if (places && point == PASS)
        return fail(why, "Place the handicap stones before you pass.");
    end_turn(match, !places);
    if (places)
        game_add_handicap_stone(game, point);
    else
        game_play(game, game->board.to_move, point);
    match->revision++;
    if (game_passes(game) >= 2)
        begin_count(match);
    else if (game_is_void(game))
        end(match, ENDING_VOID, EMPTY);
    return true;
}

void match_resign(Match *match, Color color)
{
    end(match, ENDING_RESIGNATION, opponent(color));
}

void match_abandon(Match *match)
{
    end(match, ENDING_VOID, EMPTY);
}

void match_note_help(Match *match, Aid aid)
{
    if (match->helped)
        return;
    match->helped = true;
    match->aid = aid;
    match->revision++;
}

bool match_is_timed(const Match *match)
{
    return match->phase == PHASE_PLAYING && time_is_limited(match->setup.time);
}

void match_spend(Match *match, Seconds time)
{
    if (!match_is_timed(match) || time <= 0)
        return;
    Color mover = match->game.board.to_move;
    Seconds allowance = timer_allowance(match->setup.time, match->timers[mover]);
    match->turn_used = fmin(match->turn_used + time, allowance);
    if (match->turn_used >= allowance)
        end(match, ENDING_TIME, opponent(mover));
}

void match_describe_clock(const Match *match, Color color, Text *text)
{
    timer_describe(match->setup.time, match->timers[color],
                   color == match->game.board.to_move ? match->turn_used : 0, text);
}

Seconds match_time_left(const Match *match)
{
    return timer_allowance(match->setup.time, match->timers[match->game.board.to_move]) -
           match->turn_used;
}

Seconds match_next_tick(const Match *match)
{
    return match_is_timed(match)
               ? timer_next_tick(match->timers[match->game.board.to_move], match->turn_used)
               : NEVER;
}

/* The length of the line after an undo; under the floor if there is none. EMPTY is either side. */
static size_t length_after_undo(const Match *match, Color color)
{
    const Game *game = &match->game;
    size_t kept = game->length - 1;
    if (match->phase != PHASE_PLAYING)
        return match->phase == PHASE_COUNTING ? game->length - (size_t)game_passes(game) : 0;
    while (kept >= match->floor && color != EMPTY &&
           game->tree.nodes[game->line[kept].node].mover != color)
        kept--;
    return kept;
}

static bool undo_takes_handicap_stone(const Match *match, Color color)
{
    return length_after_undo(match, color) < match->floor && color != WHITE &&
           match->phase == PHASE_PLAYING && match_places_freely(match) &&
           match->game.tree.nodes[ROOT].edit_count > 0;
}

bool match_can_undo_for(const Match *match, Color color)
{
    return length_after_undo(match, color) >= match->floor ||
           undo_takes_handicap_stone(match, color);
}

bool match_undo(Match *match)
{
    return match_undo_for(match, match->setup.opponent == OPPONENT_FRIEND ? EMPTY : match->person);
}

bool match_undo_for(Match *match, Color color)
{
    Game *game = &match->game;
    if (!match_can_undo_for(match, color))
        return false;
    bool takes_stone = undo_takes_handicap_stone(match, color);
    size_t kept = takes_stone ? match->floor : length_after_undo(match, color);
    end_turn(match, false);
    match->undone |= match->phase == PHASE_PLAYING && game->length > kept;
    while (game->length > kept)
        game_take_back(game);
    if (takes_stone)
        game_take_back_handicap_stone(game);
    match->phase = PHASE_PLAYING;
    match->marked = false;
    match->dead = (PointSet){0};
    match->revision++;
    return true;
}

void match_mark(Match *match, const PointSet *dead)
{
    match->dead = *dead;
    match->marked = true;
    match->revision++;
}

void match_flip(Match *match, Point stone)
{
    score_flip_group(&match->game.board, stone, &match->dead);
    match->revision++;
}

void match_accept_count(Match *match)
{
    Score score;
    score_game(&score, &match->game, &match->dead);
    double margin = score_margin(&score);
    Color leader = margin > 0 ? BLACK : WHITE;
    end(match, ENDING_COUNT, margin == 0 ? EMPTY : leader);
}

/* Of a name such as kata1-b28c512nbt-s8209287936-d4596492266, people use the size. */
static void shorten_network_name(const char *name, char shortened[NETWORK_NAME_SIZE])
{
    const char *part = name;
    while (*part && !(part[0] == 'b' && isdigit((unsigned char)part[1])))
        part += strcspn(part, "-") + (strchr(part, '-') != NULL);
    int length = *part ? (int)strcspn(part, "-") : NETWORK_NAME_SIZE;
    snprintf(shortened, NETWORK_NAME_SIZE, "%.*s", min_int(length, NETWORK_NAME_SIZE - 1),
             *part ? part : name);
}

bool match_meet_network(Match *match, const char *name)
{
    const Setup *setup = &match->setup;
    char before[NETWORK_NAME_SIZE];
    memcpy(before, match->network, sizeof before);
    bool plays =
        setup->opponent == OPPONENT_COMPUTER && setup->level == LEVEL_HARD && !setup->classic;
    if (match->phase != PHASE_OVER)
        shorten_network_name(name && plays ? name : "", match->network);
    return strcmp(before, match->network) == 0;
}

void match_name_opponent(const Match *match, Text *text)
{
    if (match->at_table)
        text_add(text, match->names[opponent(match->person)]);
    else if (match->network[0])
        text_add(text, match->network);
    else if (match->setup.opponent == OPPONENT_COMPUTER)
        text_printf(text, "Computer %s", level_name(match->setup.level));
    else
        text_add(text, match->setup.opponent == OPPONENT_ENGINE ? "Engine" : "Friend");
}

/* Programs differ a little over seki and unfinished borders, and the server's count is the one that
 * holds. */
static void describe_count_result(const Match *match, Text *text)
{
    Score score;
    Text ours = {0};
    const char *margin = strchr(match->result, '+');
    score_game(&score, &match->game, &match->dead);
    score_abbreviate(&score, &ours);
    if (!match->result[0] || strcmp(ours.bytes, match->result) == 0)
        score_describe(&score, text);
    else if (margin)
        text_printf(text, "%s wins by %s, by the server's count.", color_name(match->winner),
                    margin + 1);
    else
        text_add(text, "The game is a draw, by the server's count.");
    text_free(&ours);
}

void match_describe_result(const Match *match, Text *text)
{
    if (match->ending == ENDING_COUNT) {
        describe_count_result(match, text);
    } else if (match->ending == ENDING_FORFEIT) {
        text_printf(text, "%s wins by forfeit.", color_name(match->winner));
    } else if (match->ending == ENDING_RESIGNATION) {
        text_printf(text, "%s resigns. %s wins by resignation.",
                    color_name(opponent(match->winner)), color_name(match->winner));
    } else if (match->ending == ENDING_TIME) {
        text_printf(text, "%s has run out of time. %s wins.", color_name(opponent(match->winner)),
                    color_name(match->winner));
    } else if (game_is_void(&match->game)) {
        text_add(text, "No result: the same position has returned three times.");
    } else {
        text_add(text, "No result: the game was abandoned.");
    }
}

void match_abbreviate_result(const Match *match, Text *text)
{
    if (match->result[0]) {
        text_add(text, match->result);
    } else if (match->ending == ENDING_COUNT) {
        Score score;
        score_game(&score, &match->game, &match->dead);
        score_abbreviate(&score, text);
    } else if (match->ending == ENDING_FORFEIT) {
        text_add(text, match->winner == BLACK ? "B+F" : "W+F");
    } else if (match->ending == ENDING_RESIGNATION) {
        text_add(text, match->winner == BLACK ? "B+R" : "W+R");
    } else if (match->ending == ENDING_TIME) {
        text_add(text, match->winner == BLACK ? "B+T" : "W+T");
    } else {
        text_add(text, "Void");
    }
}
