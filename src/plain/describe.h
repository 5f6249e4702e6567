/* A position in sentences, for someone who cannot see it. Each adds whole lines. */
#ifndef TENGEN_PLAIN_DESCRIBE_H
#define TENGEN_PLAIN_DESCRIBE_H

#include "base/text.h"
#include "play/match.h"

void describe_point(const Match *match, Point point, Text *text);
void describe_chain(const Match *match, Point stone, Text *text);

/* Rows and columns count from 0. */
void describe_row(const Match *match, int row, Text *text);
void describe_column(const Match *match, int column, Text *text);

/* Where each side's stones are. */
void describe_stones(const Match *match, Text *text);

/* The chains that the last move has left with one liberty. */
void describe_new_ataris(const Match *match, Text *text);

/* The dead stones, and the count that follows from them. */
void describe_count(const Match *match, Text *text);

/* The captures and the clocks. */
void describe_standing(const Match *match, Text *text);

#endif
