#include "library/filter.h"

#include "base/parse.h"
#include "rules/rank.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    return read_range(&filter->dates, text, read_date) ||
           fail(error,
                "dates takes a date or a range, such as 1997, 1990..1999 or 2016-03-09.., not "
                "\"%.40s\"",
                text);
}

static bool is_within(Range value, Range range)
{
    return value.given && value.low >= range.low && value.high <= range.high;
}

bool filter_admits(const GameFilter *filter, const Segment *segment, const IndexedGame *game)
{
    const char *rest = NULL;
    if (filter->player[0] &&
        !strcasestr(segment_game_name(segment, game, NAME_BLACK), filter->player) &&
        !strcasestr(segment_game_name(segment, game, NAME_WHITE), filter->player))
        return false;
    if (filter->ranks.given &&
        !(is_within(read_rank(segment_game_name(segment, game, NAME_BLACK_RANK)), filter->ranks) &&
          is_within(read_rank(segment_game_name(segment, game, NAME_WHITE_RANK)), filter->ranks)))
        return false;
    return !filter->dates.given ||
           is_within(read_first_date(segment_game_name(segment, game, NAME_DATE), &rest),
                     filter->dates);
}
