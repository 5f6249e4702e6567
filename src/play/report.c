#include "play/report.h"

#include "base/memory.h"
#include "base/parse.h"

#include <stdlib.h>
#include <string.h>

#define LZ_ONE 10000.0F
#define MOST_VISITS 1e8

void report_from_analysis(Report *report, const Analysis *analysis)
{
    report->visits = analysis_visits(analysis);
    report->has_ownership = false;
    report->count = report->visits > 0
                        ? analysis_candidates(analysis, report->candidates, REPORT_CANDIDATES)
                        : 0;
    while (report->count > 1 && report->candidates[report->count - 1].visits == 0)
        report->count--;
}

typedef struct {
    char *rest;
    const char *word; /* the current one; empty at the end */
    const Board *board;
    bool inverted; /* the values are the opponent's */
} Words;

static void advance(Words *words)
{
    const char *word = strtok_r(NULL, " \t", &words->rest);
    words->word = word ? word : "";
}

static bool is_section(const char *word)
{
    return !word[0] || strcmp(word, "info") == 0 || strcmp(word, "rootInfo") == 0 ||
           strncmp(word, "ownership", strlen("ownership")) == 0;
}

/* Engines write such as 1e-05, which is more than people type. */
static float take_number(Words *words, double low, double high)
{
    double number = strtod(words->word, NULL);
    advance(words);
    return (float)fmin(fmax(number, low), high);
}

static void take_line(Words *words, Variation *line)
{
    for (Point move; (move = point_parse(words->word, words->board->size)) != NO_POINT;
         advance(words))
        if (line->count < VARIATION_LIMIT)
            line->moves[line->count++] = move;
}

/* The fields may come in any order, among others that we do not know.
 *
 * KataGo can be configured to report every value as Black's or as White's, and no command tells or
 * changes that. But it then turns the mover's lower bound round too, which puts it above the mean.
 */
static Candidate take_candidate(Words *words, Dialect dialect, bool first)
{
    Candidate candidate = {.move = NO_POINT, .chance = 0.5F};
    float one = dialect == DIALECT_LZ ? LZ_ONE : 1;
    float bound = 0;
    while (!is_section(words->word)) {
        const char *key = words->word;
        advance(words);
        if (strcmp(key, "move") == 0)
            candidate.move = point_parse(words->word, words->board->size);
        else if (strcmp(key, "visits") == 0)
            candidate.visits = (int)take_number(words, 0, MOST_VISITS);
        else if (strcmp(key, "winrate") == 0)
            candidate.chance = take_number(words, 0, one) / one;
        else if (strcmp(key, "lcb") == 0)
            bound = take_number(words, -one, 2 * one) / one;
        else if (strcmp(key, "scoreLead") == 0 || strcmp(key, "scoreMean") == 0)
            candidate.lead = take_number(words, -1000, 1000);
        else if (strcmp(key, "pv") == 0)
            take_line(words, &candidate.line);
    }
    if (first)
        words->inverted = bound > candidate.chance;
    if (words->inverted) {
        candidate.chance = 1 - candidate.chance;
        candidate.lead = -candidate.lead;
    }
    if (dialect == DIALECT_LZ)
        candidate.lead = 100 * (candidate.chance - 0.5F);
    if (candidate.line.count == 0 || candidate.line.moves[0] != candidate.move)
        candidate.line = (Variation){1, {candidate.move}};
    return candidate;
}

static void take_ownership(Words *words, Color side, Report *report)
{
    int size = words->board->size;
    int count = 0;
    for (; count < size * size && !is_section(words->word); count++)
        report->ownership[point_at(count % size, size - 1 - count / size)] =
            (int8_t)(take_number(words, -1, 1) * OWNERSHIP_ONE * (float)color_sign(side));
    report->has_ownership = count == size * size;
}

bool report_parse(Report *report, const char *line, Dialect dialect, const Board *board,
                  Color to_move)
{
    Report read = {0};
    char *copy = memory_copy_string(line);
    Words words = {.board = board};
    words.word = strtok_r(copy, " \t", &words.rest);
    while (words.word && words.word[0]) {
        const char *section = words.word;
        advance(&words);
        if (strcmp(section, "ownership") == 0)
            take_ownership(&words, words.inverted ? opponent(to_move) : to_move, &read);
        if (strcmp(section, "info") != 0)
            continue;
        Candidate candidate = take_candidate(&words, dialect, read.visits == 0);
        read.visits = (int)fmin((double)read.visits + candidate.visits, MOST_VISITS);
        if (candidate.move != NO_POINT && read.count < REPORT_CANDIDATES &&
            (candidate.move == PASS || board_at(board, candidate.move) == EMPTY))
            read.candidates[read.count++] = candidate;
    }
    free(copy);
    if (read.count > 0)
        *report = read;
    return read.count > 0;
}

void report_write_candidate(Text *line, const Candidate *candidate, int order, Dialect dialect)
{
    /* The search keeps no variances, so the bound treats the visits as binomial trials. */
    double chance = candidate->chance;
    double bound = fmax(0, chance - sqrt(chance * (1 - chance) / (candidate->visits + 1)));
    text_printf(line, "%sinfo move %s visits %d ", order ? " " : "",
                point_name(candidate->move).text, candidate->visits);
    if (dialect == DIALECT_LZ)
        text_printf(line, "winrate %ld prior %ld lcb %ld", lround(chance * LZ_ONE),
                    lroundf(candidate->prior * LZ_ONE), lround(bound * LZ_ONE));
    else
        text_printf(line,
                    "utility %.4f winrate %.4f scoreMean %.2f scoreLead %.2f scoreSelfplay %.2f "
                    "prior %.4f lcb %.4f utilityLcb %.4f",
                    2 * chance - 1, chance, (double)candidate->lead, (double)candidate->lead,
                    (double)candidate->lead, (double)candidate->prior, bound, 2 * bound - 1);
    text_printf(line, " order %d pv", order);
    for (int i = 0; i < candidate->line.count; i++)
        text_printf(line, " %s", point_name(candidate->line.moves[i]).text);
}
