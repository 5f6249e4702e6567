/* Pandanet's UGF and UGI. [Header] has lines of Key=value. [Data] has moves such as PP,B1,1,0: the
 * point, the colour, the number and the seconds. Handicap stones have the number 0. */
#include "record/foreign.h"

#include "base/parse.h"
#include "rules/board.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { FIELDS = 3 };

typedef struct {
    Text *sgf;
    int size;
    bool from_bottom;
    bool has_moves;
} Ugf;

static void split(char *line, const char *fields[FIELDS])
{
    for (int i = 0; i < FIELDS; i++)
        fields[i] = line ? trim(strsep(&line, ",")) : "";
}

/* "B,C" is by resignation, "B,T" on time, and "B,3.5" by a count. */
static void add_result(const char *fields[FIELDS], Text *sgf)
{
    double margin = 0;
    if (color_parse(fields[0]) == EMPTY) {
        foreign_add(sgf, "RE", same_word(fields[0], "D") ? "0" : "");
        return;
    }
    text_printf(sgf, "RE[%c+", color_name(color_parse(fields[0]))[0]);
    if (parse_decimal(fields[1], 0, 1000, &margin))
        text_printf(sgf, "%g", margin);
    else if (same_word(fields[1], "C") || same_word(fields[1], "T"))
        text_add(sgf, same_word(fields[1], "C") ? "R" : "T");
    text_add_char(sgf, ']');
}

static bool read_setting(Ugf *ugf, Lines line)
{
    char *value = line.text;
    const char *key = strsep(&value, "=");
    const char *fields[FIELDS];
    if (value && (same_word(key, "Title") || same_word(key, "Place")))
        foreign_add(ugf->sgf, same_word(key, "Title") ? "GN" : "PC", value);
    split(value, fields);
    if (same_word(key, "Size"))
        return parse_int(fields[0], BOARD_MIN, BOARD_MAX, &ugf->size);
    if (same_word(key, "CoordinateType")) {
        ugf->from_bottom = same_word(fields[0], "IGS");
    } else if (same_word(key, "Hdcp")) {
        foreign_add(ugf->sgf, "HA", fields[0]);
        foreign_add(ugf->sgf, "KM", fields[1]);
    } else if (same_word(key, "Rule") && fields[0][0]) {
        foreign_add(ugf->sgf, "RU", same_word(fields[0], "JPN") ? "Japanese" : fields[0]);
    } else if (same_word(key, "PlayerB") || same_word(key, "PlayerW")) {
        foreign_add_player(ugf->sgf, same_word(key, "PlayerB") ? BLACK : WHITE, fields[0],
                           fields[1]);
    } else if (same_word(key, "Winner")) {
        add_result(fields, ugf->sgf);
    } else if (same_word(key, "Date") && strlen(fields[0]) == 10) {
        char date[11];
        snprintf(date, sizeof date, "%.4s-%.2s-%.2s", fields[0], fields[0] + 5, fields[0] + 8);
        foreign_add(ugf->sgf, "DT", date);
    }
    return true;
}

static bool read_move(Ugf *ugf, Lines line)
{
    const char *fields[FIELDS];
    split(line.text, fields);
    Color color = color_parse((const char[]){fields[1][0], '\0'});
    /* Marks and messages have lines here too. */
    if (color == EMPTY || (fields[1][1] && !isdigit((unsigned char)fields[1][1])))
        return true;
    if (strlen(fields[0]) != 2)
        return false;
    int column = toupper((unsigned char)fields[0][0]) - 'A';
    int row = toupper((unsigned char)fields[0][1]) - 'A';
    row = ugf->from_bottom ? ugf->size - 1 - row : row;
    if (same_word(fields[2], "0") && !ugf->has_moves) {
        text_printf(ugf->sgf, "A%c[%c%c]", color_name(color)[0], 'a' + column, 'a' + row);
        return column >= 0 && column < ugf->size && row >= 0 && row < ugf->size;
    }
    ugf->has_moves = true;
    /* A pass is YA, and other codes that begin with Y end the game. */
    if (column == 'Y' - 'A' && same_word(fields[0], "YA"))
        foreign_add_pass(ugf->sgf, color);
    return column == 'Y' - 'A' || foreign_add_move(ugf->sgf, ugf->size, color, column, row);
}

ForeignStatus ugf_read(const char *text, Text *sgf, Error *error)
{
    Lines lines = {.rest = text};
    while (lines_next(&lines) && (!lines.text[0] || lines.text[0] == '#'))
        continue;
    if (!same_word(lines.text, "[Header]"))
        return FOREIGN_NOT;
    Ugf ugf = {.sgf = sgf, .size = BOARD_MAX};
    text_add(sgf, "(;");
    while (lines_next(&lines) && lines.text[0] != '[')
        if (!read_setting(&ugf, lines))
            return foreign_fail(&lines, "is not a board size from 5 to 19", error);
    text_printf(sgf, "SZ[%d]%s", ugf.size, strstr(sgf->bytes, "RU[") ? "" : "RU[Japanese]");
    while (!same_word(lines.text, "[Data]") && lines_next(&lines))
        continue;
    while (lines_next(&lines) && lines.text[0] != '[')
        if (!read_move(&ugf, lines))
            return foreign_fail(&lines, "is not a move on the board", error);
    text_add_char(sgf, ')');
    return FOREIGN_READ;
}
