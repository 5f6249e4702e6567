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
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"
#define HEX_DIGITS "0123456789abcdef"

enum { LINE_SIZE = 2048 };

static const SetupField terms[] = {SETUP_COLOR, SETUP_SIZE, SETUP_HANDICAP, SETUP_RULES,
                                   SETUP_KOMI,  SETUP_KO,   SETUP_TIME};

static const char *const verbs[DEED_FINISH + 1] = {
    [DEED_PLAY] = "play",     [DEED_RESIGN] = "resign", [DEED_ASK_UNDO] = "undo",
    [DEED_GRANT] = "grant",   [DEED_REFUSE] = "refuse", [DEED_GUESS] = "guess",
    [DEED_FLIP] = "flip",     [DEED_ACCEPT] = "accept", [DEED_RESUME] = "resume",
    [DEED_SAY] = "say",       [DEED_ARRIVE] = "arrive", [DEED_LEAVE] = "leave",
    [DEED_FINISH] = "finish",
};

Stamp stamp_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Stamp)now.tv_sec * 1000 + now.tv_nsec / 1000000;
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

static bool take_stamp(char **rest, Stamp *stamp)
{
    uint64_t number = 0;
    bool ok = take_digits(rest, 10, 14, &number);
    *stamp = ok ? (Stamp)number : 0;
    return ok;
}

void heading_write(const Heading *heading, Text *log)
{
    text_printf(log, MAGIC " %d %s %d %016" PRIx64 " %016" PRIx64 " %" PRId64 " %s", TABLE_FORMAT,
                heading->id.name, heading->id.number, heading->game, heading->token, heading->time,
                heading->tag[0] ? heading->tag : "-");
    Setup setup = heading->setup;
    setup.komi = setup_komi(&heading->setup);
    setup.ko = setup_rules(&heading->setup).ko;
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        text_add_char(log, ' ');
        setup_get(&setup, terms[i], log);
    }
    text_add_char(log, '\n');
}

bool heading_read(const Text *log, Heading *heading)
{
    char line[LINE_SIZE];
    char *rest = line;
    size_t offset = 0;
    int format = 0;
    Error unused;
    *heading = (Heading){.setup = setup_default()};
    if (!take_line(log, &offset, line) || strcmp(take_word(&rest), MAGIC) != 0 ||
        !parse_int(take_word(&rest), 1, TABLE_FORMAT, &format) ||
        !table_name_parse(take_word(&rest), heading->id.name, &unused) ||
        !parse_int(take_word(&rest), 1, INT32_MAX, &heading->id.number) ||
        !take_digits(&rest, 16, 16, &heading->game) ||
        !take_digits(&rest, 16, 16, &heading->token) || !take_stamp(&rest, &heading->time))
        return false;
    const char *tag = take_word(&rest);
    snprintf(heading->tag, sizeof heading->tag, "%.*s", (int)strspn(tag, HEX_DIGITS), tag);
    Setup *setup = &heading->setup;
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        if (!setup_set(setup, terms[i], take_word(&rest), &unused))
            return false;
    setup->opponent = OPPONENT_FRIEND;
    return setup->color != EMPTY && setup->handicap <= handicap_game_limit(setup->size);
}

void deed_write(const Deed *deed, int size, Text *log)
{
    text_printf(log, "%d %" PRId64 " %d %s", deed->order, deed->time, deed->move,
                verbs[deed->kind]);
    if (deed->kind == DEED_PLAY || deed->kind == DEED_FLIP)
        text_printf(log, " %s", point_name(deed->point).text);
    else if (deed->kind == DEED_ARRIVE || deed->kind == DEED_LEAVE)
        text_printf(log, " %d", deed->visit);
    else if (deed->kind == DEED_SAY)
        text_printf(log, " %.*s", (int)strcspn(deed->remark, "\n"), deed->remark);
    FOR_EACH_POINT (point, size)
        if (deed->dead.has[point])
            text_printf(log, " %s", point_name(point).text);
    text_add_char(log, '\n');
}

static bool parse_argument(char *rest, int size, Deed *deed)
{
    switch (deed->kind) {
    case DEED_PLAY:
    case DEED_FLIP:
        deed->point = point_parse(take_word(&rest), size);
        return deed->point != NO_POINT;
    case DEED_GUESS:
    case DEED_ACCEPT:
        while (rest)
            deed->dead.has[point_parse(take_word(&rest), size)] = true;
        return !deed->dead.has[NO_POINT] && !deed->dead.has[PASS];
    case DEED_SAY:
        return rest && snprintf(deed->remark, sizeof deed->remark, "%s", rest) <= REMARK_LIMIT;
    case DEED_ARRIVE:
    case DEED_LEAVE:
        return parse_int(take_word(&rest), 1, INT32_MAX, &deed->visit);
    default:
        return true;
    }
}

static bool parse_deed(char *rest, int size, Deed *deed)
{
    *deed = (Deed){0};
    if (!parse_int(take_word(&rest), 1, INT32_MAX, &deed->order) ||
        !take_stamp(&rest, &deed->time) || !parse_int(take_word(&rest), 0, INT32_MAX, &deed->move))
        return false;
    const char *verb = take_word(&rest);
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        deed->kind = (DeedKind)i;
        if (strcmp(verb, verbs[i]) == 0)
            return parse_argument(rest, size, deed);
    }
    return false;
}

bool deed_read(const Text *log, size_t *offset, int size, Deed *deed)
{
    for (char line[LINE_SIZE]; take_line(log, offset, line);)
        if (parse_deed(line, size, deed))
            return true;
    return false;
}
