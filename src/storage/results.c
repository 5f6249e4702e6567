#include "storage/results.h"

#include "base/numbers.h"
#include "base/parse.h"

#include <stdio.h>

enum { WINS_TO_RISE = 2, LOSSES_TO_FALL = 3 };

static const AppendFile file = {"results", 1, "wins and losses"};
static const char *const outcomes[] = {"loss", "draw", "win"};

bool result_of(const Match *match, Result *result)
{
    const Setup *setup = &match->setup;
    *result =
        (Result){setup->size, setup->level, color_sign(match->winner) * color_sign(match->person)};
    return match->phase == PHASE_OVER && match->ending != ENDING_VOID && !match->from_record &&
           !(match->helped && result->outcome > 0) && setup->opponent == OPPONENT_COMPUTER &&
           !setup->given[SETUP_SECONDS] && !setup->given[SETUP_PLAYOUTS] &&
           setup_strength(setup).network == level_strength(setup->level, setup->size).network;
}

static bool tally_line(void *context, const char *line)
{
    Results *results = context;
    char words[3][16];
    Result result = {.outcome = -1};
    if (sscanf(line, "%15s %15s %15s", words[0], words[1], words[2]) != 3 ||
        !parse_int(words[0], BOARD_MIN, BOARD_MAX, &result.size) ||
        !level_parse(words[1], &result.level))
        return false;
    while (!same_word(words[2], outcomes[result.outcome + 1]))
        if (++result.outcome > 1)
            return false;
    Tally *tally = &results->tallies[result.size][result.level];
    tally->wins += result.outcome > 0;
    tally->losses += result.outcome < 0;
    tally->streak = (tally->streak * result.outcome > 0 ? tally->streak : 0) + result.outcome;
    return true;
}

bool results_load(Results *results, const char *root, Error *error)
{
    *results = (Results){0};
    return append_file_read(&file, root, tally_line, results, error);
}

AppendStatus results_add(const char *root, const char *game, Result result, Error *error)
{
    Text line = {0};
    text_printf(&line, "%d %s %s %s\n", result.size, level_name(result.level),
                outcomes[result.outcome + 1], game);
    AppendStatus status = append_file_add(&file, root, line.bytes, APPEND_ONCE, error);
    text_free(&line);
    return status;
}

static bool make_harder(Setup *setup)
{
    if (setup->level == LEVEL_HARD)
        return false;
    setup->level = setup->level + 1 == RANK_COUNT ? LEVEL_HARD : (Level)(setup->level + 1);
    return true;
}

static bool make_easier(Setup *setup)
{
    if (setup->level != LEVEL_30K && setup->level != LEVEL_EASY) {
        setup->level--;
        return true;
    }
    setup->handicap = max_int(2, setup->color == BLACK ? setup->handicap + 1 : 0);
    setup->color = BLACK;
    setup->given[SETUP_KOMI] = false;
    return setup->handicap <= handicap_game_limit(setup->size);
}

bool results_suggest(const Results *results, const Setup *setup, Suggestion *suggestion)
{
    int streak = results->tallies[setup->size][setup->level].streak;
    if (setup->opponent != OPPONENT_COMPUTER || (streak < WINS_TO_RISE && streak > -LOSSES_TO_FALL))
        return false;
    *suggestion = (Suggestion){*setup, streak, false};
    bool found = streak > 0 ? make_harder(&suggestion->setup) : make_easier(&suggestion->setup);
    suggestion->adds_stones = suggestion->setup.level == setup->level;
    return found;
}
