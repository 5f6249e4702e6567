#include "table/club.h"

#include "base/file.h"
#include "base/file_write.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/utf8.h"
#include "play/odds.h"

#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define MAGIC "tengen club 1"
#define POINTS_A_RANK 60.0

static const Glicko newcomer = {1500, 350, 0.06};

enum { RESULT_LIMIT = 1024, MOST_RESULTS_SHOWN = 30 };

/* The lines of a result's file. */
enum {
    LINE_MAGIC,
    LINE_BLACK,
    LINE_WHITE,
    LINE_DATE,
    LINE_SIZE,
    LINE_HANDICAP,
    LINE_KOMI,
    LINE_RESULT,
    LINE_COUNT
};

typedef struct {
    char name[PLAYER_NAME_SIZE]; /* the latest */
    Glicko rating;
    int wins, losses;
} Member;

typedef struct {
    Member *members;
    size_t count, capacity;
    Text results; /* a line each, the oldest first */
    int unreadable;
} Club;

static bool find_folder(const Quota *quota, Text *path, Error *error)
{
    if (quota->host_data)
        text_add(path, quota->host_data);
    else if (!folder_xdg("XDG_DATA_HOME", ".local/share", path, error))
        return false;
    text_add(path, "/club");
    return true;
}

bool club_record(const Quota *quota, const Snapshot *snapshot, Error *error)
{
    const Match *match = &snapshot->referee.match;
    if (match->ending == ENDING_VOID)
        return true;
    Text content = {0};
    Text path = {0};
    text_printf(&content, MAGIC "\n%s\n%s\n%s\n%d\n%d\n%g\n", match->names[BLACK],
                match->names[WHITE], match->date, match->setup.size, match->setup.handicap,
                setup_komi(&match->setup));
    match_abbreviate_result(match, &content);
    text_add_char(&content, '\n');
    /* Both headers name it, so that neither player alone can choose a file to write over. */
    LogHeader second;
    log_header_read(&snapshot->logs[SEAT_SECOND], &second);
    bool ok = find_folder(quota, &path, error) && folder_make(path.bytes, error);
    text_printf(&path, "/%014" PRId64 "-%016" PRIx64 "-%016" PRIx64, second.time,
                snapshot->header.game, second.token);
    ok = ok && file_write(path.bytes, &content, FILE_REPLACE, error);
    text_free(&content);
    text_free(&path);
    return ok;
}

/* A guest is known by their key. People who share an account are told apart by their nicknames. */
static bool is_same_member(const char *one, const char *other)
{
    return strchr(one, '#') ? strcmp(account_in(one).text, account_in(other).text) == 0
                            : strcmp(one, other) == 0;
}

static size_t find_member(Club *club, const char *name)
{
    size_t i = 0;
    while (i < club->count && !is_same_member(club->members[i].name, name))
        i++;
    if (i == club->count) {
        club->members =
            memory_reserve(club->members, &club->capacity, ++club->count, sizeof(Member));
        club->members[i] = (Member){.rating = newcomer};
    }
    snprintf(club->members[i].name, PLAYER_NAME_SIZE, "%s", name);
    return i;
}

static void rate(Member *member, Glicko opponent, double advantage, double score)
{
    member->rating = glicko_update(
        member->rating, &(GlickoGame){opponent.rating - advantage, opponent.deviation, score}, 1);
    member->wins += score > 0.5;
    member->losses += score < 0.5;
}

static bool add_result(Club *club, char *content)
{
    const char *lines[LINE_COUNT];
    int size = 0;
    int handicap = 0;
    double komi = 0;
    for (int i = 0; i < LINE_COUNT; i++)
        lines[i] = content ? strsep(&content, "\n") : "";
    if (!content || strcmp(lines[LINE_MAGIC], MAGIC) != 0 ||
        !parse_int(lines[LINE_SIZE], BOARD_MIN, BOARD_MAX, &size) ||
        !parse_int(lines[LINE_HANDICAP], 0, HANDICAP_MAX, &handicap) ||
        !parse_decimal(lines[LINE_KOMI], -KOMI_LIMIT, KOMI_LIMIT, &komi))
        return false;
    size_t black = find_member(club, lines[LINE_BLACK]);
    size_t white = find_member(club, lines[LINE_WHITE]);
    double score = lines[LINE_RESULT][0] == 'B' ? 1 : lines[LINE_RESULT][0] == 'W' ? 0 : 0.5;
    double advantage =
        POINTS_A_RANK * fmax(-20, fmin(20, odds_advantage(size, BLACK, handicap, komi)));
    Glicko before = club->members[black].rating;
    if (black != white) {
        rate(&club->members[black], club->members[white].rating, advantage, score);
        rate(&club->members[white], before, -advantage, 1 - score);
    }
    Text line = {0};
    text_printf(&line, "%s  %-7s %s against %s, %dx%d", lines[LINE_DATE], lines[LINE_RESULT],
                lines[LINE_BLACK], lines[LINE_WHITE], size, size);
    if (handicap > 0)
        text_printf(&line, ", handicap %d", handicap);
    utf8_add_printable(&club->results, line.bytes);
    text_add_char(&club->results, '\n');
    text_free(&line);
    return true;
}

static void load(Club *club, const Quota *quota)
{
    Text path = {0};
    Text content = {0};
    FolderListing listing;
    Error unused;
    *club = (Club){0};
    if (find_folder(quota, &path, &unused) && folder_list(&listing, path.bytes, &unused)) {
        for (size_t i = 0, stem = path.length; i < listing.count; i++) {
            text_cut(&path, stem);
            text_printf(&path, "/%s", listing.entries[i].name);
            text_cut(&content, 0);
            club->unreadable += !file_read_plain(path.bytes, RESULT_LIMIT, &content, &unused) ||
                                !add_result(club, content.bytes);
        }
        folder_listing_free(&listing);
    }
    text_free(&path);
    text_free(&content);
}

static void unload(Club *club)
{
    free(club->members);
    text_free(&club->results);
}

static int by_rating(const void *first, const void *second)
{
    const Member *a = first;
    const Member *b = second;
    return (a->rating.rating < b->rating.rating) - (a->rating.rating > b->rating.rating);
}

static void add_latest(const Text *results, Text *text)
{
    size_t end = results->length;
    for (int shown = 0; end > 0 && shown < MOST_RESULTS_SHOWN; shown++) {
        size_t start = end - 1;
        while (start > 0 && results->bytes[start - 1] != '\n')
            start--;
        text_add_bytes(text, results->bytes + start, end - start);
        end = start;
    }
}

void club_describe(const Quota *quota, Text *text)
{
    Club club;
    load(&club, quota);
    if (club.count == 0) {
        text_add(text, "No game at a table has been finished yet.\n");
    } else {
        qsort(club.members, club.count, sizeof(Member), by_rating);
        text_add(text, "Place  Points  Won  Lost  Player\n");
        for (size_t i = 0; i < club.count; i++) {
            const Member *member = &club.members[i];
            text_printf(text, "%5zu  %6.0f  %3d  %4d  ", i + 1, member->rating.rating, member->wins,
                        member->losses);
            utf8_add_printable(text, member->name);
            text_add_char(text, '\n');
        }
        text_add(text, "\nThe latest results, with Black named first:\n");
        add_latest(&club.results, text);
    }
    if (club.unreadable > 0)
        text_printf(text, "%d of the club's files cannot be read.\n", club.unreadable);
    unload(&club);
}

/* How many accounts have played under this nickname. */
static int count_namesakes(const Quota *quota, const char *nickname, Account *account)
{
    Club club;
    int count = 0;
    size_t length = strlen(nickname);
    load(&club, quota);
    for (const Member *member = club.members; member && member < club.members + club.count;
         member++) {
        if (strncasecmp(member->name, nickname, length) == 0 &&
            strncmp(member->name + length, " (", 2) == 0) {
            *account = account_in(member->name);
            count++;
        }
    }
    unload(&club);
    return count;
}

bool club_find_player(const Quota *quota, const char *typed, Account *account, Error *error)
{
    Account named = account_in(typed);
    char *tag = strchr(named.text, '#');
    if (tag)
        *tag++ = '\0';
    const struct passwd *entry = named.text[0] ? getpwnam(named.text) : getpwuid(geteuid());
    if (entry && (tag ? strlen(tag) >= 4 && strlen(tag) < sizeof quota->tag &&
                            !tag[strspn(tag, "0123456789abcdef")]
                      : named.text[0])) {
        *account = account_of(entry->pw_uid, tag ? tag : "");
        return true;
    }
    int count = count_namesakes(quota, typed, account);
    return count == 1 || fail(error,
                              count ? "more than one player is called \"%.40s\"; name an account, "
                                      "or a guest as in go#7f3a"
                                    : "no known player is called \"%.40s\"; name an account, or a "
                                      "guest as in go#7f3a",
                              typed);
}
