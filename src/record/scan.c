#include "record/scan.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

#define SPACE " \t\r\n\v\f"

/* FF[3] marks the short name by capitals, as in AddBlack. These are for names with none. */
static const struct {
    const char *spelled;
    PropertyName name;
} long_names[] = {
    {"BLACK", {"B"}},        {"WHITE", {"W"}},        {"ADDBLACK", {"AB"}}, {"ADDWHITE", {"AW"}},
    {"ADDEMPTY", {"AE"}},    {"SIZE", {"SZ"}},        {"KOMI", {"KM"}},     {"HANDICAP", {"HA"}},
    {"COMMENT", {"C"}},      {"PLAYER", {"PL"}},      {"RULES", {"RU"}},    {"RESULT", {"RE"}},
    {"PLAYERBLACK", {"PB"}}, {"PLAYERWHITE", {"PW"}}, {"GAME", {"GM"}},
};

bool property_is(const PropertyName *name, const char *list)
{
    while (*list) {
        const char *letter = name->text;
        for (; *letter && *letter == *list; letter++)
            list++;
        if (!*letter && (*list == ' ' || !*list))
            return true;
        while (*list && *list++ != ' ') {
        }
    }
    return false;
}

bool property_is_text(const PropertyName *name)
{
    return property_is(name, "C GC N PB PW BR WR BT WT GN EV RO PC SO US AN CP ON OT RE");
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static const char *skip_letters(const char *at)
{
    while (is_letter(*at))
        at++;
    return at;
}

static bool starts_property(const char *at)
{
    const char *end = skip_letters(at);
    return end > at && end[strspn(end, SPACE)] == '[';
}

static PropertyName read_name(const char *start, const char *end)
{
    bool has_capital = false;
    for (const char *at = start; at < end; at++)
        has_capital |= *at < 'a';
    PropertyName name = {{0}};
    size_t length = 0;
    for (const char *at = start; at < end && length < sizeof name.text - 1; at++)
        if (*at < 'a' || !has_capital)
            name.text[length++] = (char)toupper((unsigned char)*at);
    for (size_t i = 0; length > 3 && i < COUNT_OF(long_names); i++)
        if (strcmp(name.text, long_names[i].spelled) == 0)
            return long_names[i].name;
    if (strcmp(name.text, "M") == 0)
        name.text[1] = 'A'; /* FF[4] renamed it */
    return name;
}

/* Whether a bracket in prose ends it. In valid SGF it always does: there the next bracket is an
 * opening one, and a property follows. */
static bool ends_prose(const char *after, bool bracket_open)
{
    const char *next = strpbrk(after, "[]");
    if (!next)
        return true;
    /* Another closing one shows that this one is prose, unless it is a stray after the game. */
    if (*next == ']') {
        const char *closing = after + strspn(after, SPACE);
        size_t closed = strspn(closing, ")");
        return !bracket_open && closed > 0 && (closing[closed] == '\n' || closing[closed] == '\r');
    }
    const char *name = after + strspn(after, SPACE ";()");
    if (!bracket_open || (name > after && name[-1] == ';') ||
        memchr(after, ')', (size_t)(name - after)))
        return true;
    size_t letters = (size_t)(skip_letters(name) - name);
    bool capitals = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == letters;
    return starts_property(name) && (capitals || name[letters] == '[');
}

static void read_value(Scanner *scanner)
{
    const char *start = scanner->at + 1;
    const char *at = start;
    bool bracket_open = false;
    for (; *at; at++) {
        if (*at == '\\' && at[1]) {
            bracket_open &= *++at != ']';
        } else if (*at == '[') {
            bracket_open = true;
        } else if (*at == ']') {
            bool plain_end = at[1] == ';' && (at[2] == 'B' || at[2] == 'W') && at[3] == '[';
            if (plain_end || !property_is_text(&scanner->value.name) ||
                ends_prose(at + 1, bracket_open))
                break;
            bracket_open = false;
        }
    }
    scanner->value.start = start;
    scanner->value.length = (size_t)(at - start);
    scanner->cut = *at == '\0';
    scanner->at = scanner->cut ? at : at + 1;
}

TokenKind scan_next(Scanner *scanner)
{
    for (;;) {
        char byte = *scanner->at;
        if (byte == '\0')
            return TOKEN_END;
        if (byte == '(' || byte == ')' || byte == ';') {
            scanner->at++;
            scanner->value.name.text[0] = '\0';
            if (byte == ';')
                return TOKEN_NODE;
            return byte == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
        }
        if (byte == '[') {
            read_value(scanner);
            if (scanner->value.name.text[0])
                return TOKEN_VALUE;
            scanner->skipped = true;
        } else if (is_letter(byte)) {
            const char *end = skip_letters(scanner->at);
            scanner->value.name = read_name(scanner->at, end);
            if (!starts_property(scanner->at)) {
                scanner->value.name.text[0] = '\0';
                scanner->skipped = true;
            }
            scanner->at = end;
        } else {
            scanner->skipped |= (unsigned char)byte > ' ';
            scanner->at++;
        }
    }
}

const char *scan_find_game(const char *text)
{
    for (const char *open = strchr(text, '('); open; open = strchr(open + 1, '(')) {
        const char *first = open + 1 + strspn(open + 1, SPACE);
        if (*first != ';') {
            if (starts_property(first) && *skip_letters(first) == '[' && *first < 'a')
                return open;
            continue;
        }
        const char *stop = first + strcspn(first, "[()");
        if (*stop == '[' || stop == first + strspn(first, SPACE ";") ||
            (!*stop && stop - first < 4))
            return open;
    }
    return NULL;
}

/* Such as "B[aa];". */
static bool is_bare_move(const char *at)
{
    return (at[0] == 'B' || at[0] == 'W') && at[1] == '[' && at[2] >= 'a' && at[3] >= 'a' &&
           at[4] == ']' && at[5] == ';';
}

const char *scan_skip_game(const char *start)
{
    Scanner scanner = {.at = start};
    size_t depth = 0;
    for (TokenKind kind; (kind = scan_next(&scanner)) != TOKEN_END;) {
        /* Nearly all of a large collection is bare moves. */
        while (kind == TOKEN_NODE && is_bare_move(scanner.at))
            scanner.at += sizeof "B[aa]";
        depth += kind == TOKEN_OPEN;
        if (kind == TOKEN_CLOSE && --depth == 0)
            break;
    }
    return scanner.at;
}
