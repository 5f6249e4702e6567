#include "table/log.h"

#include "base/memory.h"
#include "base/parse.h"
#include "rules/board.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAGIC "tengen-table"
#define LOCKED "locked"
#define ALONE "alone"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"
#define HEX_DIGITS "0123456789abcdef"

enum { LINE_SIZE = 2048, FORMAT_FREE_HANDICAP = 2 /* which differs from 1 in nothing else */ };

static const SetupField terms[] = {SETUP_COLOR, SETUP_SIZE, SETUP_HANDICAP, SETUP_RULES,
                                   SETUP_KOMI,  SETUP_KO,   SETUP_TIME};

static const char *const verbs[TABLE_FINISH + 1] = {
    [TABLE_PLAY] = "play",     [TABLE_RESIGN] = "resign",   [TABLE_ASK_UNDO] = "undo",
    [TABLE_GRANT] = "grant",   [TABLE_REFUSE] = "refuse",   [TABLE_MARK] = "guess",
    [TABLE_FLIP] = "flip",     [TABLE_ACCEPT] = "accept",   [TABLE_RESUME] = "resume",
    [TABLE_SAY] = "say",       [TABLE_ARRIVE] = "arrive",   [TABLE_LEAVE] = "leave",
    [TABLE_FINISH] = "finish", [TABLE_REMATCH] = "rematch",
};

Timestamp timestamp_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Timestamp)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool table_name_parse(const char *string, char name[TABLE_NAME_LIMIT + 1], Error *error)
{
    size_t length = strnlen(string, TABLE_NAME_LIMIT);
    for (size_t i = 0; i < length; i++)
        name[i] = (char)tolower((unsigned char)string[i]);
    name[length] = '\0';
    return (length > 0 && !string[length] && name[0] != '-' &&
            strspn(name, NAME_CHARACTERS) == length) ||
           fail(error, "a table's name is 1 to %d of a-z, 0-9, _ and inner -, not \"%.40s\"",
                TABLE_NAME_LIMIT, string);
}

/* Copies the next whole line. One that is too long comes out empty. */
static bool take_line(const Text *log, size_t *offset, char line[LINE_SIZE])
{
    const char *start = text_string(log) + *offset;
    const char *end = memchr(start, '\n', log->length - *offset);
    if (!end)
        return false;
    size_t length = (size_t)(end - start);
    *offset += length + 1;
    snprintf(line, LINE_SIZE, "%.*s", length < LINE_SIZE ? (int)length : 0, start);
    return true;
}

static const char *take_word(char **rest)
{
    return *rest ? strsep(rest, " ") : "";
}

static bool take_digits(char **rest, int base, size_t most, uint64_t *number)
{
    const char *word = take_word(rest);
    size_t length = strspn(word, base == 16 ? HEX_DIGITS : "0123456789");
    *number = strtoull(word, NULL, base);
    return length > 0 && length <= most && !word[length];
}

static bool take_stamp(char **rest, Timestamp *stamp)
{
    uint64_t number = 0;
    bool ok = take_digits(rest, 10, 14, &number);
    *stamp = ok ? (Timestamp)number : 0;
    return ok;
}

/* An account with no name is "user 1002", which has to be one word. */
static void replace_all(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text = to;
}

void log_header_write(const LogHeader *header, Text *log)
{
    bool freely = header->setup.handicap > 0 && setup_places_freely(&header->setup);
    text_printf(log, MAGIC " %d %s %d %016" PRIx64 " %016" PRIx64 " %" PRId64 " %s",
                freely ? FORMAT_FREE_HANDICAP : 1, header->id.name, header->id.number, header->game,
                header->token, header->time, header->tag[0] ? header->tag : "-");
    Setup setup = header->setup;
    setup.komi = setup_komi(&header->setup);
    setup.ko = setup_rules(&header->setup).ko;
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        text_add_char(log, ' ');
        setup_get(&setup, terms[i], log);
    }
    if (header->ranked)
        text_printf(log, " %.1f ", header->rank);
    else
        text_add(log, " - ");
    size_t start = log->length;
    text_add(log, header->invited[0] ? header->invited : "-");
    replace_all(log->bytes + start, ' ', ':');
    text_printf(log, " %s\n", header->name.text);
}

/* A header may end before any of these. */
static void read_player(char *rest, LogHeader *header)
{
    enum { FARTHEST_RANK = 99 };
    Error unused;
    header->ranked = parse_decimal(take_word(&rest), -FARTHEST_RANK, FARTHEST_RANK, &header->rank);
    const char *invited = take_word(&rest);
    snprintf(header->invited, sizeof header->invited, "%s", strcmp(invited, "-") ? invited : "");
    replace_all(header->invited, ':', ' ');
    nickname_parse(rest ? rest : "", &header->name, &unused);
}

bool log_header_read(const Text *log, LogHeader *header)
{
    char line[LINE_SIZE];
    char *rest = line;
    size_t offset = 0;
    int format = 0;
    Error unused;
    *header = (LogHeader){.setup = setup_default()};
    if (!take_line(log, &offset, line) || strcmp(take_word(&rest), MAGIC) != 0 ||
        !parse_int(take_word(&rest), 1, FORMAT_FREE_HANDICAP, &format) ||
        !table_name_parse(take_word(&rest), header->id.name, &unused) ||
        !parse_int(take_word(&rest), 1, INT32_MAX, &header->id.number) ||
        !take_digits(&rest, 16, 16, &header->game) || !take_digits(&rest, 16, 16, &header->token) ||
        !take_stamp(&rest, &header->time))
        return false;
    const char *tag = take_word(&rest);
    snprintf(header->tag, sizeof header->tag, "%.*s", (int)strspn(tag, HEX_DIGITS), tag);
    Setup *setup = &header->setup;
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (!setup_set(setup, terms[i], take_word(&rest), &unused))
            return false;
    setup->opponent = OPPONENT_FRIEND;
    setup->free_placement = format == FORMAT_FREE_HANDICAP;
    setup->given[SETUP_PLACEMENT] = true;
    read_player(rest, header);
    return setup->color != EMPTY && setup->handicap <= handicap_game_limit(setup->size);
}

void table_event_write(const TableEvent *event, int size, Text *log)
{
    text_printf(log, "%d %" PRId64 " %d %s", event->lamport, event->time, event->move,
                verbs[event->kind]);
    if (event->kind == TABLE_PLAY || event->kind == TABLE_FLIP)
        text_printf(log, " %s", point_name(event->point).text);
    else if (event->kind == TABLE_ARRIVE || event->kind == TABLE_LEAVE)
        text_printf(log, " %d%s%s", event->visit, event->locked ? " " LOCKED : "",
                    event->alone ? " " ALONE : "");
    else if (event->kind == TABLE_SAY)
        text_printf(log, " %.*s", (int)strcspn(event->remark, "\n"), event->remark);
    FOR_EACH_POINT (point, size)
        if (event->dead.has[point])
            text_printf(log, " %s", point_name(point).text);
    text_add_char(log, '\n');
}

static bool parse_argument(char *rest, int size, TableEvent *event)
{
    switch (event->kind) {
    case TABLE_PLAY:
    case TABLE_FLIP:
        event->point = point_parse(take_word(&rest), size);
        return event->point != NO_POINT;
    case TABLE_MARK:
    case TABLE_ACCEPT:
        while (rest)
            event->dead.has[point_parse(take_word(&rest), size)] = true;
        return !event->dead.has[NO_POINT] && !event->dead.has[PASS];
    case TABLE_SAY:
        return rest && snprintf(event->remark, sizeof event->remark, "%s", rest) <= REMARK_LIMIT;
    case TABLE_ARRIVE:
    case TABLE_LEAVE:
        if (!parse_int(take_word(&rest), 1, INT32_MAX, &event->visit))
            return false;
        while (rest) {
            const char *word = take_word(&rest);
            event->locked |= strcmp(word, LOCKED) == 0;
            event->alone |= strcmp(word, ALONE) == 0;
        }
        return true;
    default:
        return true;
    }
}

static bool parse_event(char *rest, int size, TableEvent *event)
{
    *event = (TableEvent){0};
    if (!parse_int(take_word(&rest), 1, INT32_MAX, &event->lamport) ||
        !take_stamp(&rest, &event->time) ||
        !parse_int(take_word(&rest), 0, INT32_MAX, &event->move))
        return false;
    const char *verb = take_word(&rest);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        event->kind = (TableEventKind)i;
        if (strcmp(verb, verbs[i]) == 0)
            return parse_argument(rest, size, event);
    }
    return false;
}

bool table_event_read(const Text *log, size_t *offset, int size, TableEvent *event)
{
    for (char line[LINE_SIZE]; take_line(log, offset, line);)
        if (parse_event(line, size, event))
            return true;
    return false;
}
