/* Tygem's GIB. Between \HS and \HE are fields such as \[GAMEGONGJE=65\]. Between \GS and \GE, the
 * line INI gives the handicap, STO a move and SKI a pass. Newer files have only the fields that
 * hold lists, such as \[BUSERINFO=BID:otter,BLV:13\]. */
#include "record/foreign.h"

#include "base/parse.h"

#include <stdio.h>
#include <string.h>

enum { FIELD_LIMIT = 256, FIRST_DAN_LEVEL = 18, FIRST_PRO_LEVEL = 27, LAST_LEVEL = 35 };

/* The value runs to `stop`. It is empty if the text lacks the key. */
static char *field(const char *text, const char *key, const char *stop, char value[FIELD_LIMIT])
{
    const char *found = strstr(text, key);
    const char *start = found ? found + strlen(key) : "";
    snprintf(value, FIELD_LIMIT, "%.*s", (int)strcspn(start, stop), start);
    return trim(value);
}

static int number_field(const char *text, const char *key, int otherwise)
{
    char value[FIELD_LIMIT];
    parse_int(field(text, key, ",\\\n", value), -10000, 10000, &otherwise);
    return otherwise;
}

/* A field of its own, or else an item of a list. */
static char *either_field(const char *text, const char *key, const char *item,
                          char value[FIELD_LIMIT])
{
    char *found = field(text, key, "\\\n", value);
    return found[0] ? found : field(text, item, ",\\\n", value);
}

static void add_listed_player(const char *text, Color color, Text *sgf)
{
    char value[FIELD_LIMIT];
    char rank[16] = "";
    int level = number_field(text, color == BLACK ? "BLV:" : "WLV:", -1);
    if (level >= FIRST_PRO_LEVEL && level <= LAST_LEVEL)
        snprintf(rank, sizeof rank, "%dp", level - FIRST_PRO_LEVEL + 1);
    else if (level >= FIRST_DAN_LEVEL && level <= LAST_LEVEL)
        snprintf(rank, sizeof rank, "%dd", level - FIRST_DAN_LEVEL + 1);
    else if (level >= 0 && level <= LAST_LEVEL)
        snprintf(rank, sizeof rank, "%dk", FIRST_DAN_LEVEL - level);
    const char *name = field(text, color == BLACK ? "BNICK:" : "WNICK:", ",\\\n", value);
    if (!name[0])
        name = field(text, color == BLACK ? "BID:" : "WID:", ",\\\n", value);
    foreign_add_player(sgf, color, name, rank);
}

/* "heron (3K)". */
static void add_player(const char *text, Color color, Text *sgf)
{
    char value[FIELD_LIMIT];
    char *name = field(text, color == BLACK ? "[GAMEBLACKNAME=" : "[GAMEWHITENAME=", "\\\n", value);
    char *rank = strrchr(name, '(');
    if (rank) {
        *rank++ = '\0';
        rank[strcspn(rank, ")")] = '\0';
    }
    if (name[0])
        foreign_add_player(sgf, color, trim(name), rank ? rank : "");
    else
        add_listed_player(text, color, sgf);
}

static void add_result(const char *text, Text *sgf)
{
    static const char *const endings[] = {[3] = "B+R", [4] = "W+R", [7] = "B+T", [8] = "W+T"};
    int code = number_field(text, "GRLT:", -1);
    if (code == 0 || code == 1)
        text_printf(sgf, "RE[%c+%g]", "BW"[code], number_field(text, "ZIPSU:", 0) / 10.0);
    else if (code > 0 && code <= 8 && endings[code])
        foreign_add(sgf, "RE", endings[code]);
}

static void add_header(const char *text, int size, Text *sgf)
{
    char value[FIELD_LIMIT];
    int komi = number_field(text, "GONGJE:", number_field(text, "[GAMEGONGJE=", 0));
    text_printf(sgf, "(;SZ[%d]RU[Korean]KM[%g]", size, komi / 10.0);
    add_player(text, BLACK, sgf);
    add_player(text, WHITE, sgf);
    add_result(text, sgf);
    foreign_add(sgf, "GN", either_field(text, "[GAMENAME=", "GNAME:", value));
    foreign_add(sgf, "PC", either_field(text, "[GAMEPLACE=", "GPLC:", value));
    foreign_add_date(sgf, either_field(text, "[GAMEDATE=", "GDATE:", value));
}

/* Reads the numbers that follow a line's first word, up to `most`. */
static int read_numbers(const char *line, int *numbers, int most)
{
    char word[12];
    int count = 0;
    int length = 0;
    for (line += strcspn(line, " \t"); count < most && sscanf(line, "%11s%n", word, &length) == 1 &&
                                       parse_int(word, 0, INT32_MAX, &numbers[count]);
         line += length)
        count++;
    return count;
}

ForeignStatus gib_read(const char *text, Text *sgf, Error *error)
{
    if (strncmp(text + strspn(text, " \t\n"), "\\HS", 3) != 0)
        return FOREIGN_NOT;
    int size = number_field(text, ",LINE:", BOARD_MAX);
    size = size >= BOARD_MIN && size <= BOARD_MAX ? size : BOARD_MAX;
    add_header(text, size, sgf);
    Color last = EMPTY;
    for (Lines lines = {.rest = text}; lines_next(&lines);) {
        int numbers[5];
        int count = read_numbers(lines.text, numbers, 5);
        if (strncmp(lines.text, "\\GE", 3) == 0) {
            text_add_char(sgf, ')');
            break;
        }
        if (strncmp(lines.text, "INI", 3) == 0 && last == EMPTY) {
            if (count < 3 || !foreign_add_handicap(sgf, size, numbers[2]))
                return foreign_fail(&lines, "gives no handicap from 0 to 9", error);
            last = numbers[2] >= 2 ? BLACK : WHITE;
        } else if (strncmp(lines.text, "SKI", 3) == 0) {
            last = last == BLACK ? WHITE : BLACK;
            foreign_add_pass(sgf, last);
        } else if (strncmp(lines.text, "STO", 3) == 0 && (count == 5 || *lines.rest)) {
            last = count == 5 && numbers[2] == 1 ? BLACK : WHITE;
            if (count < 5 || numbers[2] < 1 || numbers[2] > 2 ||
                !foreign_add_move(sgf, size, last, numbers[3], numbers[4]))
                return foreign_fail(&lines, "is not a move on the board", error);
        }
    }
    return FOREIGN_READ;
}
