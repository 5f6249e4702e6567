/* WBaduk's NGF: twelve lines of header, and then moves such as PMABBQEEQ. There AB numbers the
 * move, B is its colour, and QE its point, with B for the first line from the top left. */
#include "record/foreign.h"

#include "base/parse.h"
#include "rules/board.h"

#include <stdio.h>
#include <string.h>

enum {
    TITLE,
    SIZE,
    WHITE_PLAYER,
    BLACK_PLAYER,
    PLACE,
    HANDICAP,
    KOMI = 7,
    DATE,
    RESULT = 10,
    MOVES
};

/* "heron       3K*". */
static void add_player(char *line, Color color, Text *sgf)
{
    char *rank = strrchr(line, ' ');
    if (rank)
        *rank++ = '\0';
    foreign_add_player(sgf, color, trim(line), rank ? rank : "");
}

/* "Black wins by 0.5!", or "White loses on time!". */
static void add_result(const char *line, Text *sgf)
{
    const char *black = strcasestr(line, "black");
    const char *white = strcasestr(line, "white");
    if (!black && !white) {
        foreign_add(sgf, "RE", line);
        return;
    }
    bool black_is_named = black && (!white || black < white);
    const char *margin = line + strcspn(line, "0123456789");
    text_printf(sgf, "RE[%c+", black_is_named != !!strcasestr(line, " los") ? 'B' : 'W');
    if (strcasestr(line, "resign") || strcasestr(line, "time"))
        text_add(sgf, strcasestr(line, "resign") ? "R]" : "T]");
    else
        text_printf(sgf, "%.*s]", (int)strspn(margin, "0123456789."), margin);
}

/* The komi of an even game is written without its half. */
static void add_header(Lines header[], int handicap, double komi, Text *sgf)
{
    const char *date = header[DATE].text;
    text_printf(sgf, "RU[Korean]KM[%g]", handicap == 0 && komi == floor(komi) ? komi + 0.5 : komi);
    add_player(header[BLACK_PLAYER].text, BLACK, sgf);
    add_player(header[WHITE_PLAYER].text, WHITE, sgf);
    add_result(header[RESULT].text, sgf);
    foreign_add(sgf, "GN", header[TITLE].text);
    foreign_add(sgf, "PC", header[PLACE].text);
    if (strspn(date, "0123456789") >= 8)
        text_printf(sgf, "DT[%.4s-%.2s-%.2s]", date, date + 4, date + 6);
}

ForeignStatus ngf_read(const char *text, Text *sgf, Error *error)
{
    Lines lines = {.rest = text};
    Lines header[MOVES + 1];
    int size = 0;
    int handicap = 0;
    int moves = 0;
    double komi = 0;
    for (int i = TITLE; i <= MOVES; i++) {
        if (!lines_next(&lines) || (i == SIZE && !parse_int(lines.text, 0, 99, &size)))
            return FOREIGN_NOT;
        header[i] = lines;
    }
    if (!parse_int(header[HANDICAP].text, 0, 99, &handicap) ||
        !parse_decimal(header[KOMI].text, -AREA_MAX, AREA_MAX, &komi) ||
        !parse_int(header[MOVES].text, 0, INT32_MAX, &moves))
        return FOREIGN_NOT;
    if (size < BOARD_MIN || size > BOARD_MAX)
        return foreign_fail(&header[SIZE], "is not a board size from 5 to 19", error);
    text_printf(sgf, "(;SZ[%d]", size);
    if (!foreign_add_handicap(sgf, size, handicap))
        return foreign_fail(&header[HANDICAP], "is not a handicap for this board", error);
    add_header(header, handicap, komi, sgf);
    while (lines_next(&lines)) {
        const char *move = lines.text;
        if (strncmp(move, "PM", 2) != 0 || (strlen(move) < 7 && !*lines.rest))
            continue;
        Color color = strlen(move) < 7 ? EMPTY : color_parse((const char[]){move[4], '\0'});
        if (color != EMPTY && move[5] == 'A' && move[6] == 'A')
            foreign_add_pass(sgf, color);
        else if (color == EMPTY ||
                 !foreign_add_move(sgf, size, color, move[5] - 'B', move[6] - 'B'))
            return foreign_fail(&lines, "is not a move on the board", error);
        moves--;
    }
    text_add(sgf, moves > 0 ? "" : ")");
    return FOREIGN_READ;
}
