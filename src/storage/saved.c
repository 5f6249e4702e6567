#include "storage/saved.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/game_info.h"
#include "record/notes.h"
#include "record/record.h"
#include "record/sgf.h"
#include "record/terms.h"

#include <stdio.h>
#include <string.h>

#define FORMAT "TGV"
#define PERSON "TGY"
#define FLOOR "TGF"  /* only in a game that went on from a record */
#define MARKED "TGM" /* the dead stones have been guessed */
#define DEAD "TGD"
#define HELPED "TGH"
#define AID "TGI"
#define UNDONE "TGB"
#define MATCHED "TGW"
#define GUIDED "TGG"
#define NETWORK "TGZ"
#define AT_TABLE "TGA"
#define CLOCKS                                                                                     \
    "TGU" /* the time and periods of each side, the time used on this turn, and any Canadian       \
             periods */

static const char *const aid_names[] = {[AID_HINT] = "hint",
                                        [AID_COACH] = "coach",
                                        [AID_ESTIMATE] = "estimate",
                                        [AID_LIBERTIES] = "liberties",
                                        [AID_MARKS] = "marks"};

static const struct {
    const char *property;
    SetupField field;
} choices[] = {
    {"TGO", SETUP_OPPONENT}, {"TGL", SETUP_LEVEL},   {"TGC", SETUP_COLOR},
    {"TGE", SETUP_ENGINE},   {"TGS", SETUP_SECONDS}, {"TGP", SETUP_PLAYOUTS},
    {"TGN", SETUP_CLASSIC},  {"TGT", SETUP_TIME},    {"TGX", SETUP_PLACEMENT},
};

static void set_number(Game *game, const char *name, size_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", number);
    notes_set(&game->tree, ROOT, name, digits);
}

static void write_players(const Match *match, Game *game)
{
    if (match->at_table) {
        notes_set(&game->tree, ROOT, "PB", match->names[BLACK]);
        notes_set(&game->tree, ROOT, "PW", match->names[WHITE]);
    }
    if (match->place[0]) {
        notes_set(&game->tree, ROOT, "PC", match->place);
        notes_set(&game->tree, ROOT, "BR", match->ranks[BLACK][0] ? match->ranks[BLACK] : NULL);
        notes_set(&game->tree, ROOT, "WR", match->ranks[WHITE][0] ? match->ranks[WHITE] : NULL);
    }
    if (match->setup.opponent == OPPONENT_FRIEND)
        return;
    bool black = match->person == BLACK;
    bool ours = match->setup.opponent == OPPONENT_COMPUTER;
    notes_set(&game->tree, ROOT, black ? "PB" : "PW",
              match->names[match->person][0] ? match->names[match->person] : "Player");
    char name[sizeof PACKAGE_NAME + NETWORK_NAME_SIZE];
    snprintf(name, sizeof name, match->network[0] ? PACKAGE_NAME " %s" : PACKAGE_NAME "%s",
             match->network);
    notes_set(&game->tree, ROOT, black ? "PW" : "PB", ours ? name : "Engine");
    if (ours)
        notes_set(&game->tree, ROOT, black ? "WR" : "BR", level_name(match->setup.level));
}

/* The players' talk is in the comments. */
static void copy_talk(const Match *match, Game *game)
{
    Text comment = {0};
    for (size_t i = 0; match->at_table && i < game->length; i++) {
        text_cut(&comment, 0);
        if (notes_get(&match->game.tree, match->game.line[i].node, "C", &comment))
            notes_set(&game->tree, game->line[i].node, "C", text_string(&comment));
    }
    text_free(&comment);
}

static void write_time_limit(TimeLimit limit, Game *game)
{
    char overtime[48];
    if (limit.periods > 0)
        snprintf(overtime, sizeof overtime, "%dx%d byo-yomi", limit.periods, limit.extra);
    else if (limit.stones > 0)
        snprintf(overtime, sizeof overtime, "%d/%d Canadian", limit.stones, limit.extra);
    else
        snprintf(overtime, sizeof overtime, "%d fischer", limit.extra);
    set_number(game, "TM", (size_t)limit.main);
    notes_set(&game->tree, ROOT, "OT", limit.extra > 0 ? overtime : NULL);
}

static void write_clocks(const Match *match, Game *game)
{
    Text clocks = {0};
    for (Color color = BLACK; color <= WHITE; color++)
        text_printf(&clocks, "%.3f %d ", match->timers[color].main, match->timers[color].periods);
    text_printf(&clocks, "%.3f", match->turn_used);
    for (Color color = BLACK; color <= WHITE && match->setup.time.stones > 0; color++)
        text_printf(&clocks, " %.3f %d", match->timers[color].block, match->timers[color].stones);
    notes_set(&game->tree, ROOT, CLOCKS, clocks.bytes);
    text_free(&clocks);
}

static void write_result(const Match *match, Game *game)
{
    Text result = {0};
    match_abbreviate_result(match, &result);
    notes_set(&game->tree, ROOT, "RE", result.bytes);
    text_free(&result);
    if (match->ending != ENDING_COUNT)
        return;
    Score score;
    score_game(&score, game, &match->dead);
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet territory = {0};
        FOR_EACH_POINT (point, game->board.size)
            territory.has[point] =
                score.owner[point] == color && board_at(&game->board, point) != color;
        notes_set_points(game, game_node(game), color == BLACK ? "TB" : "TW", &territory);
    }
}

static void write_private(const Match *match, Game *game)
{
    set_number(game, FORMAT, SAVED_FORMAT);
    notes_set(&game->tree, ROOT, PERSON, match->person == BLACK ? "B" : "W");
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        SetupField field = choices[i].field;
        bool applies = field == SETUP_ENGINE
                           ? match->setup.opponent == OPPONENT_ENGINE
                           : field == SETUP_OPPONENT || field == SETUP_LEVEL ||
                                 field == SETUP_COLOR || match->setup.given[field];
        if (!applies)
            continue;
        Text value = {0};
        setup_get(&match->setup, field, &value);
        notes_set(&game->tree, ROOT, choices[i].property, value.bytes);
        text_free(&value);
    }
    if (match->from_record)
        set_number(game, FLOOR, match->floor);
    if (match->helped)
        set_number(game, HELPED, 1);
    if (match->aid != AID_UNNAMED)
        notes_set(&game->tree, ROOT, AID, aid_names[match->aid]);
    if (match->undone)
        set_number(game, UNDONE, 1);
    if (match->matched)
        set_number(game, MATCHED, 1);
    if (match->guided)
        set_number(game, GUIDED, 1);
    if (match->network[0])
        notes_set(&game->tree, ROOT, NETWORK, match->network);
    if (match->at_table)
        set_number(game, AT_TABLE, 1);
    if (time_is_limited(match->setup.time))
        write_clocks(match, game);
    if (match->marked) {
        set_number(game, MARKED, 1);
        notes_set_points(game, ROOT, DEAD, &match->dead);
    }
}

void saved_write(const Match *match, SavedExtent extent, Text *sgf)
{
    Game game;
    game_copy_line(&game, &match->game);
    terms_write(&game);
    notes_set(&game.tree, ROOT, "DT", match->date[0] ? match->date : NULL);
    write_players(match, &game);
    copy_talk(match, &game);
    if (time_is_limited(match->setup.time))
        write_time_limit(match->setup.time, &game);
    if (match->phase == PHASE_OVER)
        write_result(match, &game);
    if (extent == SAVED_WHOLE)
        write_private(match, &game);
    sgf_write(&game, sgf);
    game_free(&game);
}

/* A root property's value, or NULL. */
static const char *get(const Match *match, const char *name, Text *scratch)
{
    text_cut(scratch, 0);
    return notes_get(&match->game.tree, ROOT, name, scratch) ? text_string(scratch) : NULL;
}

static bool read_format(const Match *match, Text *scratch, Error *error)
{
    const char *value = get(match, FORMAT, scratch);
    int format = 0;
    if (!value || !parse_int(value, 1, INT32_MAX, &format))
        return fail(error, "not a game that tengen saved");
    return format <= SAVED_FORMAT ||
           fail(error, "saved by a newer tengen, in format %d; this one reads %d", format,
                SAVED_FORMAT);
}

/* The choices that would start the same game again. */
static bool read_setup(Match *match, Text *scratch, Error *error)
{
    const Game *game = &match->game;
    Setup *setup = &match->setup;
    *setup = setup_default();
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const char *value = get(match, choices[i].property, scratch);
        if (value && !setup_set(setup, choices[i].field, value, error))
            return fail_in(error, "damaged");
    }
    setup->size = game->board.size;
    if (match->from_record)
        return true;
    setup->handicap = game->handicap;
    setup_fit_handicap(setup);
    setup->rules = game->rules.set;
    setup->ko = game->rules.ko;
    setup->given[SETUP_KO] = setup->ko != rules_of(setup->rules).ko;
    setup->komi = game_white_points(game);
    setup->given[SETUP_KOMI] = setup->komi != rules_default_komi(setup->rules, setup->handicap);
    return true;
}

static void read_phase(Match *match, Text *scratch)
{
    const Game *game = &match->game;
    if (game_passes(game) >= 2) {
        match->phase = PHASE_COUNTING;
        match->marked = get(match, MARKED, scratch) != NULL;
        PointSet listed;
        notes_get_points(game, ROOT, DEAD, &listed);
        FOR_EACH_POINT (point, game->board.size)
            match->dead.has[point] = listed.has[game->board.head[point]];
    }
    const char *result = get(match, "RE", scratch);
    if (!result || !result[0])
        return;
    match->phase = PHASE_OVER;
    match->winner = color_parse((const char[]){result[0], '\0'});
    if (strstr(result, "+R"))
        match->ending = ENDING_RESIGNATION;
    else if (strstr(result, "+T"))
        match->ending = ENDING_TIME;
    else if (strstr(result, "+F"))
        match->ending = ENDING_FORFEIT;
    else
        match->ending = same_word(result, "Void") ? ENDING_VOID : ENDING_COUNT;
}

static void read_names(Match *match, Text *scratch)
{
    match->at_table = get(match, AT_TABLE, scratch) != NULL;
    for (Color color = BLACK; color <= WHITE; color++) {
        if (!match->at_table &&
            (color != match->person || match->setup.opponent == OPPONENT_FRIEND))
            continue;
        const char *name = get(match, color == BLACK ? "PB" : "PW", scratch);
        snprintf(match->names[color], PLAYER_NAME_SIZE, "%s",
                 name              ? name
                 : match->at_table ? "Friend"
                                   : "");
    }
}

static void read_servers_part(Match *match)
{
    const Game *game = &match->game;
    if (match->at_table)
        game_info_get(game, "PC", match->place, sizeof match->place);
    if (!match->place[0])
        return;
    game_info_get(game, "BR", match->ranks[BLACK], sizeof match->ranks[BLACK]);
    game_info_get(game, "WR", match->ranks[WHITE], sizeof match->ranks[WHITE]);
    if (match->phase == PHASE_OVER && match->ending == ENDING_COUNT)
        game_info_get(game, "RE", match->result, sizeof match->result);
}

static bool read_clocks(Match *match, Text *scratch, Error *error)
{
    TimeLimit limit = match->setup.time;
    const char *value = get(match, CLOCKS, scratch);
    match->timers[BLACK] = match->timers[WHITE] = timer_start(limit);
    if (!value)
        return true;
    char words[9][24];
    bool ok = sscanf(value, "%23s %23s %23s %23s %23s %23s %23s %23s %23s", words[0], words[1],
                     words[2], words[3], words[4], words[5], words[6], words[7],
                     words[8]) >= (limit.stones > 0 ? 9 : 5) &&
              parse_decimal(words[4], 0, UINT32_MAX, &match->turn_used);
    for (size_t i = 0; ok && i < 2; i++) {
        Timer *timer = &match->timers[BLACK + i];
        ok =
            parse_decimal(words[2 * i], 0, 1e15, &timer->main) &&
            parse_int(words[2 * i + 1], 0, limit.periods, &timer->periods) &&
            (limit.stones == 0 || (parse_decimal(words[5 + 2 * i], 0, limit.extra, &timer->block) &&
                                   parse_int(words[6 + 2 * i], 1, limit.stones, &timer->stones)));
    }
    return ok || fail(error, "damaged: " CLOCKS " is not two clocks");
}

static bool read_match(Match *match, Text *scratch, Error *error)
{
    game_advance(&match->game, INT32_MAX);
    const char *value = get(match, FLOOR, scratch);
    int floor = 1;
    match->from_record = value != NULL;
    if (value && !parse_int(value, 1, (int)match->game.length, &floor))
        return fail(error, "damaged: " FLOOR " is not a move of the game");
    match->floor = (size_t)floor;
    value = get(match, PERSON, scratch);
    match->person = value ? color_parse(value) : EMPTY;
    if (match->person == EMPTY)
        return fail(error, "damaged: " PERSON " is not a colour");
    match->helped = get(match, HELPED, scratch) != NULL;
    value = get(match, AID, scratch);
    for (Aid aid = AID_HINT; value && aid < COUNT_OF(aid_names); aid++)
        match->aid = same_word(value, aid_names[aid]) ? aid : match->aid;
    match->undone = get(match, UNDONE, scratch) != NULL;
    match->matched = get(match, MATCHED, scratch) != NULL;
    match->guided = get(match, GUIDED, scratch) != NULL;
    const char *network = get(match, NETWORK, scratch);
    for (size_t i = 0;
         network && i + 1 < NETWORK_NAME_SIZE && network[i] > ' ' && network[i] <= '~'; i++)
        match->network[i] = network[i];
    value = get(match, "DT", scratch);
    snprintf(match->date, sizeof match->date, "%s", value ? value : "");
    read_phase(match, scratch);
    if (!read_setup(match, scratch, error))
        return false;
    read_names(match, scratch);
    read_servers_part(match);
    return read_clocks(match, scratch, error);
}

/* Loads the first game, unless the record has any flaw. */
static bool load_whole(Game *game, const Text *sgf, Error *error)
{
    Record record;
    Error warning;
    if (!record_from_bytes(&record, "damaged", sgf, NULL, error))
        return false;
    bool loaded = record_load(&record, 0, game, &warning, error);
    record_free(&record);
    if (!loaded || !warning.text[0])
        return loaded;
    game_free(game);
    *error = warning;
    return false;
}

bool saved_read(Match *match, const char *name, const Text *sgf, Error *error)
{
    *match = (Match){0};
    if (!load_whole(&match->game, sgf, error))
        return fail_in(error, name);
    Text scratch = {0};
    bool ok = read_format(match, &scratch, error) && read_match(match, &scratch, error);
    text_free(&scratch);
    if (!ok)
        match_free(match);
    return ok || fail_in(error, name);
}
