#include "play/results.h"

#include "base/file.h"
#include "base/numbers.h"
#include "base/parse.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define HEADER "tengen results "

enum { FORMAT = 1, BYTE_LIMIT = 64 << 20, WINS_TO_RISE = 2, LOSSES_TO_FALL = 3 };

static const char *const outcomes[] = {"loss", "draw", "win"};

bool result_of(const Match *match, Result *result)
{
    const Setup *setup = &match->setup;
    *result =
        (Result){setup->size, setup->level, color_sign(match->winner) * color_sign(match->person)};
    return match->phase == PHASE_OVER && match->ending != ENDING_VOID && !match->from_record &&
           setup->opponent == OPPONENT_COMPUTER && !setup->given[SETUP_SECONDS] &&
           !setup->given[SETUP_PLAYOUTS];
}

/* A missing file reads as one with just the header. */
static ResultsStatus read_file(const char *path, Text *content, Error *error)
{
    Error cause;
    if (!file_read_plain(path, BYTE_LIMIT, content, &cause) && !file_was_missing()) {
        *error = cause;
        return RESULTS_UNUSABLE;
    }
    if (content->length == 0)
        text_printf(content, HEADER "%d\n", FORMAT);
    char digits[12] = "";
    int format = 0;
    if (sscanf(content->bytes, HEADER "%11s", digits) != 1 ||
        !parse_int(digits, 1, INT32_MAX, &format))
        fail(error, "%s: line 1: damaged, so wins and losses are not being kept", path);
    else if (format > FORMAT)
        fail(error, "%s: written by a newer tengen, so wins and losses are not being kept", path);
    return format == FORMAT ? RESULTS_OK : RESULTS_UNUSABLE;
}

static bool tally_line(Results *results, const char *line)
{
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
    Text path = {0};
    Text content = {0};
    text_printf(&path, "%s/results", root);
    bool ok = read_file(path.bytes, &content, error) == RESULTS_OK;
    char *rest = ok ? content.bytes : NULL;
    strsep(&rest, "\n");
    for (int number = 2; rest; number++) {
        const char *line = trim(strsep(&rest, "\n"));
        if (line[0] && !tally_line(results, line) && ok)
            ok =
                fail(error, "%s: line %d: damaged, and left out of the totals", path.bytes, number);
    }
    text_free(&path);
    text_free(&content);
    return ok;
}

ResultsStatus results_add(const char *root, const char *game, Result result, Error *error)
{
    int lock = folder_lock(root, error);
    if (lock < 0)
        return RESULTS_TRY_AGAIN;
    Text path = {0};
    Text content = {0};
    Text line = {0};
    text_printf(&path, "%s/results", root);
    text_printf(&line, "%d %s %s %s\n", result.size, level_name(result.level),
                outcomes[result.outcome + 1], game);
    ResultsStatus status = read_file(path.bytes, &content, error);
    if (status == RESULTS_OK && !memmem(content.bytes, content.length, line.bytes, line.length)) {
        if (content.bytes[content.length - 1] != '\n')
            text_add_char(&content, '\n');
        text_add(&content, line.bytes);
        if (!file_write(path.bytes, &content, FILE_REPLACE, error))
            status = RESULTS_TRY_AGAIN;
    }
    close(lock);
    text_free(&path);
    text_free(&content);
    text_free(&line);
    return status;
}

static bool suggest_harder(Setup *setup, Text *reason)
{
    if (setup->level == LEVEL_HARD)
        return false;
    setup->level = setup->level == LEVEL_10K ? LEVEL_MEDIUM : (Level)(setup->level + 1);
    text_printf(reason, "Ready for %s?", level_name(setup->level));
    return true;
}

static bool suggest_easier(Setup *setup, Text *reason)
{
    if (setup->level != LEVEL_30K && setup->level != LEVEL_EASY) {
        setup->level--;
        text_printf(reason, "Try %s?", level_name(setup->level));
        return true;
    }
    int stones = max_int(2, setup->color == BLACK ? setup->handicap + 1 : 0);
    if (stones > handicap_game_limit(setup->size))
        return false;
    setup->handicap = stones;
    setup->color = BLACK;
    setup->given[SETUP_KOMI] = false;
    text_printf(reason, "Try a handicap of %d stones?", stones);
    return true;
}

bool results_suggest(const Results *results, Setup *setup, Text *reason)
{
    int streak = results->tallies[setup->size][setup->level].streak;
    if (setup->opponent != OPPONENT_COMPUTER || (streak < WINS_TO_RISE && streak > -LOSSES_TO_FALL))
        return false;
    text_printf(reason, "%d %s in a row. ", streak > 0 ? streak : -streak,
                streak > 0 ? "wins" : "losses");
    return streak > 0 ? suggest_harder(setup, reason) : suggest_easier(setup, reason);
}
