/* WBaduk's NGF: a header of fixed lines, and then moves such as PMABBQEEQ. There AB numbers the
 * move, B is its colour, and QE its point, with B for the first line from the top left. The older
 * header has GI before each line, and comments such as "IDB[6] Adjourned.[EndTxt]" may follow. */
#include "record/foreign.h"

#include "base/parse.h"
#include "record/scan.h"
#include "rules/board.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    TITLE,
    SIZE,
    WHITE_PLAYER,
    BLACK_PLAYER,
    PLACE,
    HANDICAP,
    KOMI,
    DATE,
    RESULT,
    MOVES, /* ends the header */
    UNUSED,
} Field;

static const Field new_header[] = {TITLE,  SIZE, WHITE_PLAYER, BLACK_PLAYER, PLACE,  HANDICAP,
                                   UNUSED, KOMI, DATE,         UNUSED,       RESULT, MOVES};
static const Field old_header[] = {TITLE, WHITE_PLAYER, BLACK_PLAYER, UNUSED, UNUSED, DATE,
                                   SIZE,  HANDICAP,     UNUSED,       KOMI,   MOVES};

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
    text_printf(sgf, "RU[Korean]KM[%g]", handicap == 0 && komi == floor(komi) ? komi + 0.5 : komi);
    add_player(header[BLACK_PLAYER].text, BLACK, sgf);
    add_player(header[WHITE_PLAYER].text, WHITE, sgf);
    add_result(header[RESULT].text, sgf);
    foreign_add(sgf, "GN", header[TITLE].text);
    foreign_add(sgf, "PC", header[PLACE].text);
    foreign_add_date(sgf, header[DATE].text);
}

static bool read_header(Lines *lines, const Field *fields, Lines header[UNUSED + 1])
{
    do {
        /* SGF may follow any text, and its comments hold any lines. */
        if (!lines_next(lines) || scan_find_game(lines->text))
            return false;
        header[*fields] = *lines;
    } while (*fields++ != MOVES);
    return true;
}

static bool read_old_header(Lines *lines, Lines header[UNUSED + 1])
{
    if (!read_header(lines, old_header, header) || strncmp(header[SIZE].text, "GI", 2) != 0)
        return false;
    for (Field field = TITLE; field <= MOVES; field++)
        if (strncmp(header[field].text, "GI", 2) == 0)
            memmove(header[field].text, header[field].text + 2, sizeof header[field].text - 2);
    header[PLACE] = header[RESULT] = (Lines){0};
    return true;
}

static void add_comments(const char *text, Text *sgf)
{
    Commentary commentary;
    if (!strstr(text, "[EndTxt]") || !commentary_begin(&commentary, sgf))
        return;
    for (Lines lines = {.rest = text}; lines_next(&lines);) {
        char digits[8];
        int move = 0;
        int start = 0;
        if (sscanf(lines.text, "ID%*1[A-Z][%7[0-9]]%n", digits, &start) != 1 || start == 0 ||
            !parse_int(digits, 0, INT32_MAX, &move))
            continue;
        const char *end = strstr(lines.whole + start, "[EndTxt]");
        if (!end)
            break;
        commentary_add(&commentary, commentary_find_move(&commentary, move), lines.whole + start,
                       (size_t)(end - lines.whole - start));
        lines.rest = end;
    }
    commentary_end(&commentary, sgf);
}

ForeignStatus ngf_read(const char *text, Text *sgf, Error *error)
{
    Lines lines = {.rest = text};
    Lines header[UNUSED + 1] = {0};
    int size = 0;
    int handicap = 0;
    int moves = 0;
    double komi = 0;
    while (lines.rest[strspn(lines.rest, " \t")] == '\n' && lines_next(&lines))
        continue;
    const Lines start = lines;
    bool has_header = read_old_header(&lines, header);
    /* The title may be blank, and an editor may have put blank lines above it. */
    for (int blank = 0; blank < 2 && !has_header; blank++) {
        lines = start;
        header[TITLE] = (Lines){0};
        has_header = read_header(&lines, new_header + blank, header) &&
                     parse_int(header[SIZE].text, 0, 99, &size);
    }
    if (!has_header || !parse_int(header[SIZE].text, 0, 99, &size))
        return FOREIGN_NOT;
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
    if (moves <= 0) {
        text_add_char(sgf, ')');
        add_comments(text, sgf);
    }
    return FOREIGN_READ;
}
