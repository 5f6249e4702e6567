#include "storage/results.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/parse.h"
#include "play/odds.h"
#include "storage/game_files.h"
#include "storage/saved.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Starting up must stay quick, and earlier games hardly bear on the rating. */
    MOST_GAMES_OPENED = 60,
};

static const AppendFile file = {"results", 1, "wins and losses"};
static const char *const outcomes[] = {"loss", "draw", "win"};

static void take_terms(Result *result, const Match *match)
{
    result->color = match->person;
    result->handicap = match->setup.handicap;
    result->komi = setup_komi(&match->setup);
    result->assisted = match->helped || match->undone;
}

/* Such a game was started by mistake, and says nothing of the player. */
static bool resigned_before_moving(const Match *match)
{
    const Game *game = &match->game;
    for (size_t i = match->floor; i < game->length; i++)
        if (game->tree.nodes[game->line[i].node].mover == match->person)
            return false;
    return match->ending == ENDING_RESIGNATION && match->winner != match->person && !match->undone;
}

static bool is_altered(const Setup *setup)
{
    return setup->given[SETUP_SECONDS] || setup->given[SETUP_PLAYOUTS] ||
           (setup->classic && setup->level != LEVEL_EASY && setup->level != LEVEL_MEDIUM);
}

Unrated result_why_unrated(const Match *match)
{
    if (match->setup.opponent != OPPONENT_COMPUTER)
        return UNRATED_OPPONENT;
    if (match->from_record)
        return UNRATED_FROM_RECORD;
    if (is_altered(&match->setup))
        return UNRATED_ALTERED;
    if (!level_is_rank(match->setup.level))
        return UNRATED_LEVEL;
    if (match->helped)
        return match->guided ? UNRATED_GUIDED : UNRATED_HELP;
    return match->undone ? UNRATED_UNDO : RATED;
}

bool result_of(const Match *match, Result *result)
{
    const Setup *setup = &match->setup;
    *result = (Result){.size = setup->size,
                       .level = setup->level,
                       .outcome = color_sign(match->winner) * color_sign(match->person),
                       .stated = RANK_NONE};
    take_terms(result, match);
    return match->phase == PHASE_OVER && match->ending != ENDING_VOID && !match->from_record &&
           setup->opponent == OPPONENT_COMPUTER && !is_altered(setup) &&
           !resigned_before_moving(match);
}

/* A line is "SIZE LEVEL OUTCOME GAME", which may go on with "COLOUR HANDICAP KOMI alone|assisted"
 * and the stated rank. Without those the terms are in the game's own file, if it is still there. */
typedef struct {
    Results *results;
    struct {
        size_t index;
        char name[64];
    } bare[MOST_GAMES_OPENED]; /* a ring of the latest lines without terms */
    size_t bare_count;
} Loading;

static bool parse_outcome(const char *word, int *outcome)
{
    for (*outcome = -1; *outcome <= 1; ++*outcome)
        if (same_word(word, outcomes[*outcome + 1]))
            return true;
    return false;
}

static bool parse_terms(const char *words, Result *result)
{
    char word[5][16] = {""};
    if (sscanf(words, "%15s %15s %15s %15s %15s", word[0], word[1], word[2], word[3], word[4]) < 4)
        return false;
    Result read = *result;
    read.color = color_parse(word[0]);
    read.stated = rank_parse(word[4]);
    read.assisted = same_word(word[3], "assisted");
    if (read.color == EMPTY || !parse_int(word[1], 0, HANDICAP_MAX, &read.handicap) ||
        !parse_decimal(word[2], -KOMI_LIMIT, KOMI_LIMIT, &read.komi))
        return false;
    *result = read;
    return true;
}

static void add(Results *results, Result result)
{
    results->list =
        memory_reserve(results->list, &results->capacity, results->count + 1, sizeof result);
    results->list[results->count++] = result;
    Tally *tally = &results->tallies[result.size][result.level];
    tally->wins += result.outcome > 0;
    tally->losses += result.outcome < 0;
    tally->assisted += result.assisted && result.outcome != 0;
    tally->streak = (tally->streak * result.outcome > 0 ? tally->streak : 0) + result.outcome;
}

static bool read_line(void *context, const char *line)
{
    Loading *loading = context;
    char words[3][16];
    char game[sizeof loading->bare[0].name] = "";
    int length = 0;
    Result result = {.color = BLACK, .komi = FAIR_KOMI, .stated = RANK_NONE};
    if (sscanf(line, "%15s %15s %15s %63s%n", words[0], words[1], words[2], game, &length) < 3 ||
        !parse_int(words[0], BOARD_MIN, BOARD_MAX, &result.size) ||
        !level_parse(words[1], &result.level) || !parse_outcome(words[2], &result.outcome))
        return false;
    result.began = game_file_began(game);
    if (length > 0 && !parse_terms(line + length, &result)) {
        size_t slot = loading->bare_count++ % MOST_GAMES_OPENED;
        loading->bare[slot].index = loading->results->count;
        memcpy(loading->bare[slot].name, game, sizeof game);
    }
    add(loading->results, result);
    return true;
}

static void look_up_terms(Result *result, const char *root, const char *name)
{
    GameFile game_file = {.place = FOLDER_FINISHED};
    Text sgf = {0};
    Match match;
    Error unused;
    snprintf(game_file.name, sizeof game_file.name, "%s", name);
    if (game_file_read(root, &game_file, &sgf, &unused) &&
        saved_read(&match, name, &sgf, &unused)) {
        take_terms(result, &match);
        match_free(&match);
    }
    text_free(&sgf);
}

bool results_load(Results *results, const char *root, Error *error)
{
    results_free(results);
    Loading loading = {.results = results};
    bool ok = append_file_read(&file, root, read_line, &loading, error);
    for (size_t i = 0; i < loading.bare_count && i < MOST_GAMES_OPENED; i++)
        look_up_terms(&results->list[loading.bare[i].index], root, loading.bare[i].name);
    return ok;
}

void results_free(Results *results)
{
    free(results->list);
    *results = (Results){0};
}

AppendStatus results_add(const char *root, const char *game, Result result, Error *error)
{
    Text key = {0};
    Text line = {0};
    text_printf(&key, "%d %s %s %s", result.size, level_name(result.level),
                outcomes[result.outcome + 1], game);
    text_printf(&line, "%s %c %d %g %s", key.bytes, color_name(result.color)[0], result.handicap,
                result.komi, result.assisted ? "assisted" : "alone");
    if (result.stated != RANK_NONE)
        text_printf(&line, " %s", rank_name(result.stated));
    text_add_char(&line, '\n');
    AppendStatus status = append_file_add(&file, root, line.bytes, key.bytes, error);
    text_free(&key);
    text_free(&line);
    return status;
}
