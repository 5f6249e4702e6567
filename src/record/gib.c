/* Tygem's GIB. Between \HS and \HE are fields such as \[GAMEGONGJE=65\]. Between \GS and \GE, the
 * line INI gives the handicap, STO a move and SKI a pass. The board is always 19x19. */
#include "record/foreign.h"

#include "base/parse.h"

#include <stdio.h>
#include <string.h>

enum { SIZE = 19, FIELD_LIMIT = 256 };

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
    foreign_add_player(sgf, color, trim(name), rank ? rank : "");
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

static void add_header(const char *text, Text *sgf)
{
    char value[FIELD_LIMIT];
    char parts[3][5];
    int komi = number_field(text, "GONGJE:", number_field(text, "[GAMEGONGJE=", 0));
    text_printf(sgf, "(;SZ[%d]RU[Korean]KM[%g]", SIZE, komi / 10.0);
    add_player(text, BLACK, sgf);
    add_player(text, WHITE, sgf);
    add_result(text, sgf);
    foreign_add(sgf, "GN", field(text, "[GAMENAME=", "\\\n", value));
    foreign_add(sgf, "PC", field(text, "[GAMEPLACE=", "\\\n", value));
    if (sscanf(field(text, "[GAMEDATE=", "\\\n", value), "%4[0-9]%*[^0-9]%2[0-9]%*[^0-9]%2[0-9]",
               parts[0], parts[1], parts[2]) == 3)
        text_printf(sgf, "DT[%s-%s%s-%s%s]", parts[0], parts[1][1] ? "" : "0", parts[1],
                    parts[2][1] ? "" : "0", parts[2]);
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
    add_header(text, sgf);
    Color last = EMPTY;
    for (Lines lines = {.rest = text}; lines_next(&lines);) {
        int numbers[5];
        int count = read_numbers(lines.text, numbers, 5);
        if (strncmp(lines.text, "\\GE", 3) == 0) {
            text_add_char(sgf, ')');
            break;
        }
        if (strncmp(lines.text, "INI", 3) == 0 && last == EMPTY) {
            if (count < 3 || !foreign_add_handicap(sgf, SIZE, numbers[2]))
                return foreign_fail(&lines, "gives no handicap from 0 to 9", error);
            last = numbers[2] >= 2 ? BLACK : WHITE;
        } else if (strncmp(lines.text, "SKI", 3) == 0) {
            last = last == BLACK ? WHITE : BLACK;
            foreign_add_pass(sgf, last);
        } else if (strncmp(lines.text, "STO", 3) == 0 && (count == 5 || *lines.rest)) {
            last = count == 5 && numbers[2] == 1 ? BLACK : WHITE;
            if (count < 5 || numbers[2] < 1 || numbers[2] > 2 ||
                !foreign_add_move(sgf, SIZE, last, numbers[3], numbers[4]))
                return foreign_fail(&lines, "is not a move on the 19x19 board", error);
        }
    }
    return FOREIGN_READ;
}
