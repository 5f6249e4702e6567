#include "library/filter.h"

#include "base/memory.h"
#include "base/parse.h"
#include "record/game_info.h"
#include "rules/rank.h"

#include <ctype.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

enum { TEXT_SIZE = 64, MOST_DANS = 9 };

/* What one value covers, as a year covers its days. It is not given if the text is no such value.
 */
typedef Range ValueReader(const char *text);

static Range read_rank(const char *text)
{
    char bare[TEXT_SIZE];
    char *end = NULL;
    /* Servers mark a rank's standing, and professionals' records add their titles. */
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(text, "?*,"), text);
    Rank rank = rank_parse(bare);
    long dans = strtol(bare, &end, 10);
    if (dans >= 1 && dans <= MOST_DANS && same_word(end, "p"))
        rank = RANK_STRONGEST + (int)dans;
    return (Range){rank != RANK_NONE, rank, rank};
}

/* A record may go on after the date, with further days or with words. */
static Range read_first_date(const char *text, const char **rest)
{
    static const int most[] = {9999, 12, 31};
    Range range = {0};
    bool known = false; /* the last part */
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        const char *start = text + (i > 0 && *text);
        bool goes_on = i == 0 || (known && *text && strchr("-/.", *text));
        long part = goes_on && isdigit((unsigned char)*start) ? strtol(start, &end, 10) : 0;
        known = part >= 1 && part <= most[i] && (i > 0 || end - start == 4);
        range = (Range){range.given || known, range.low * 100 + (known ? (int)part : 0),
                        range.high * 100 + (known ? (int)part : 99)};
        text = known ? end : text;
    }
    *rest = text;
    return range;
}

static Range read_date(const char *text)
{
    const char *rest = NULL;
    Range range = read_first_date(text, &rest);
    range.given &= !rest[0];
    return range;
}

static bool read_range(Range *range, const char *text, ValueReader *read)
{
    char copy[TEXT_SIZE];
    snprintf(copy, sizeof copy, "%s", text);
    char *dots = strstr(copy, "..");
    if (dots)
        *dots = '\0';
    const char *ends[] = {trim(copy), dots ? trim(dots + 2) : trim(copy)};
    Range from = ends[0][0] ? read(ends[0]) : (Range){true, 0, 0};
    Range to = ends[1][0] ? read(ends[1]) : (Range){true, INT32_MAX, INT32_MAX};
    if (!from.given || !to.given || (!ends[0][0] && !ends[1][0]))
        return false;
    *range = (Range){true, min_int(from.low, to.low), max_int(from.high, to.high)};
    return true;
}

bool filter_set_ranks(GameFilter *filter, const char *text, Error *error)
{
    return read_range(&filter->ranks, text, read_rank) ||
           fail(error, "ranks takes a rank or a range, such as 9p, 5k..2d or 1d.., not \"%.40s\"",
                text);
}

bool filter_set_dates(GameFilter *filter, const char *text, Error *error)
{
    char years[2][5];
    char dotted[sizeof "1990..1999"];
    if (strlen(text) == strlen("1990-1999") &&
        sscanf(text, "%4[0-9]-%4[0-9]", years[0], years[1]) == 2) {
        snprintf(dotted, sizeof dotted, "%s..%s", years[0], years[1]);
        text = dotted;
    }
    return read_range(&filter->dates, text, read_date) ||
           fail(error,
                "dates takes a date or a range, such as 1997, 1990..1999 or 2016-03-09.., not "
                "\"%.40s\"",
                text);
}

bool filter_set_player(GameFilter *filter, const char *text, Error *error)
{
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t usual = uselocale(unicode);
    game_info_fit(text, filter->player, sizeof filter->player);
    memset(filter->cases, 0, sizeof filter->cases);
    const char *at = filter->player;
    for (Rune(*cases)[2] = filter->cases; *at; cases++) {
        wint_t letter = utf8_next(&at);
        (*cases)[0] = towlower(letter);
        (*cases)[1] = towupper(letter);
    }
    uselocale(usual);
    if (unicode)
        freelocale(unicode);
    return filter->player[0] || fail(error, "by takes a name");
}

bool filter_set_winner(GameFilter *filter, const char *text, Error *error)
{
    filter->winner = color_parse(text);
    return filter->winner != EMPTY ||
           fail(error, "winner takes black or white, not \"%.40s\"", text);
}

static bool parse_part(GameFilter *filter, char *part, Error *error)
{
    static const struct {
        const char *words[2];
        bool (*set)(GameFilter *filter, const char *text, Error *error);
    } fields[] = {{{"by", "player"}, filter_set_player},
                  {{"ranks", "rank"}, filter_set_ranks},
                  {{"dates", "date"}, filter_set_dates},
                  {{"winner", "result"}, filter_set_winner}};
    const char *word = strsep(&part, " \t:=");
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (same_word(word, fields[i].words[0]) || same_word(word, fields[i].words[1]))
            return fields[i].set(filter, part ? trim(part) : "", error);
    bool mine = same_word(word, "mine");
    bool others = same_word(word, "others") || same_word(word, "others'");
    if (mine || others)
        filter->whose = mine ? GAMES_OF_MINE : GAMES_OF_OTHERS;
    if (!part && (mine || others || same_word(word, "all") || same_word(word, "none") || !word[0]))
        return true;
    return fail(error,
                "a filter is a list with commas of: by NAME, ranks 5k..2d, dates 1990..1999, "
                "winner black, mine, others; or all");
}

bool filter_parse(GameFilter *filter, const char *text, Error *error)
{
    char *copy = memory_copy_string(text);
    bool ok = true;
    *filter = (GameFilter){0};
    for (char *rest = copy; ok && rest;)
        ok = parse_part(filter, trim(strsep(&rest, ",")), error);
    free(copy);
    return ok;
}

static bool has_player(const GameFilter *filter, const char *name)
{
    for (; *name; utf8_next(&name)) {
        const Rune(*cases)[2] = filter->cases;
        for (const char *at = name; (*cases)[0] && *at; cases++) {
            Rune letter = utf8_next(&at);
            if (letter != (*cases)[0] && letter != (*cases)[1])
                break;
        }
        if (!(*cases)[0])
            return true;
    }
    return false;
}

static bool is_within(Range value, Range range)
{
    return value.given && value.low >= range.low && value.high <= range.high;
}

static bool admits_players(const GameFilter *filter, const char *black, const char *white,
                           bool is_own)
{
    if (filter->player[0] && !has_player(filter, black) && !has_player(filter, white))
        return false;
    return filter->whose == GAMES_OF_ANYONE ||
           (filter->whose == GAMES_OF_MINE) ==
               (is_own || filter->names_person(filter->person, black) ||
                filter->names_person(filter->person, white));
}

bool filter_admits(const GameFilter *filter, const Segment *segment, const IndexedGame *game,
                   bool is_own)
{
    const char *rest = NULL;
    if ((filter->player[0] || filter->whose != GAMES_OF_ANYONE) &&
        !admits_players(filter, segment_game_name(segment, game, NAME_BLACK),
                        segment_game_name(segment, game, NAME_WHITE), is_own))
        return false;
    if (filter->ranks.given &&
        !(is_within(read_rank(segment_game_name(segment, game, NAME_BLACK_RANK)), filter->ranks) &&
          is_within(read_rank(segment_game_name(segment, game, NAME_WHITE_RANK)), filter->ranks)))
        return false;
    return !filter->dates.given ||
           is_within(read_first_date(segment_game_name(segment, game, NAME_DATE), &rest),
                     filter->dates);
}
