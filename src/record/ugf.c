/* Pandanet's UGF and UGI. [Header] has lines of Key=value. [Data] has moves such as PP,B1,1,0: the
 * point, the colour, the number and the seconds. Handicap stones have the number 0.
 *
 * A review adds [ReviewNode], with lines such as NODE,2,1,17,16: the node's number, its colour and
 * its point. Node N of the main line is move N - 1, and the nodes between VARIATION and
 * VARIATIONEND branch off from the one before. In [ReviewComment], ".Comment,N" starts the lines of
 * node N's comment. */
#include "record/foreign.h"

#include "base/memory.h"
#include "base/parse.h"
#include "rules/board.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FIELDS = 5, REVIEW_NODE_LIMIT = 100000, FORK_LIMIT = 256 };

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
    if (value && same_word(key, "Comment"))
        foreign_add(ugf->sgf, "GC", value);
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
    } else if (same_word(key, "Date")) {
        foreign_add_date(ugf->sgf, fields[0]);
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

typedef struct {
    Commentary commentary;
    NodeId *nodes; /* by the review's numbers; NO_NODE for those of the main line */
    NodeId current;
    NodeId forks[FORK_LIMIT];
    int depth;
} UgfReview;

static NodeId find_node(const UgfReview *review, int number)
{
    return review->nodes[number] != NO_NODE ? review->nodes[number]
                                            : commentary_find_move(&review->commentary, number - 1);
}

static void read_review_node(const Ugf *ugf, UgfReview *review, Lines line)
{
    const char *fields[FIELDS];
    int number = 0;
    int color = 0;
    int column = 0;
    int row = 0;
    split(line.text, fields);
    if (same_word(fields[0], "VARIATION") && review->depth < FORK_LIMIT)
        review->forks[review->depth++] = review->current;
    else if (same_word(fields[0], "VARIATIONEND") && review->depth > 0)
        review->current = review->forks[--review->depth];
    if (!same_word(fields[0], "NODE") || !parse_int(fields[1], 1, REVIEW_NODE_LIMIT, &number))
        return;
    if (review->depth == 0) {
        review->current = find_node(review, number);
        return;
    }
    if (parse_int(fields[2], 1, 2, &color)) {
        Point point = PASS;
        if (parse_int(fields[3], 1, ugf->size, &column) && parse_int(fields[4], 1, ugf->size, &row))
            point = point_at(column - 1, ugf->from_bottom ? row - 1 : ugf->size - row);
        review->current = tree_add(&review->commentary.game.tree, review->current,
                                   color == 1 ? BLACK : WHITE, point);
    }
    review->nodes[number] = review->current;
}

static bool starts_section(const char *line)
{
    static const char *const sections[] = {"[ReviewNode]", "[ReviewComment]", "[Figure]",
                                           "[Comment]",    "[Remote]",        "[Files]"};
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (same_word(line, sections[i]))
            return true;
    return false;
}

/* From the line after the moves. */
static void read_review(const Ugf *ugf, Lines lines)
{
    UgfReview review = {0};
    if (!*lines.rest || !commentary_begin(&review.commentary, ugf->sgf))
        return;
    review.nodes = memory_new(REVIEW_NODE_LIMIT + 1, sizeof(NodeId));
    bool in_nodes = false;
    int commented = 0; /* the node whose comment is being read */
    do {
        if (starts_section(lines.text)) {
            in_nodes = same_word(lines.text, "[ReviewNode]");
            commented = 0;
        } else if (in_nodes) {
            read_review_node(ugf, &review, lines);
        } else if (strncasecmp(lines.text, ".Comment,", strlen(".Comment,")) == 0) {
            const char *fields[FIELDS];
            split(lines.text, fields);
            parse_int(fields[1], 1, REVIEW_NODE_LIMIT, &commented);
        } else if (commented > 0) {
            commentary_add(&review.commentary, find_node(&review, commented), lines.whole,
                           strcspn(lines.whole, "\n"));
        }
    } while (lines_next(&lines));
    free(review.nodes);
    commentary_end(&review.commentary, ugf->sgf);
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
    read_review(&ugf, lines);
    return FOREIGN_READ;
}
