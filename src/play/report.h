/* What an analysis has found so far, whichever engine made it. It is read and written in the
 * formats of lz-analyze and kata-analyze. */
#ifndef TENGEN_PLAY_REPORT_H
#define TENGEN_PLAY_REPORT_H

#include "engine/analysis.h"

enum { REPORT_CANDIDATES = 8, OWNERSHIP_ONE = 100 };

typedef enum { DIALECT_LZ, DIALECT_KATA } Dialect;

/* A zeroed one has found nothing. */
typedef struct {
    int count;
    Candidate candidates[REPORT_CANDIDATES]; /* best first */
    int visits;
    bool has_ownership;
    int8_t ownership[POINT_LIMIT]; /* up to OWNERSHIP_ONE for Black */
} Report;

/* The candidates that have been visited, or else the likeliest move. */
void report_from_analysis(Report *report, const Analysis *analysis);

/* Reads a line of "info move ...". False if it names no move. Leela Zero knows no points, so in its
 * dialect a lead is the chance above a half, in hundredths. */
bool report_parse(Report *report, const char *line, Dialect dialect, const Board *board,
                  Color to_move);

/* Adds "info move ... pv ...", for the candidate at this place in the order. */
void report_write_candidate(Text *line, const Candidate *candidate, int order, Dialect dialect);

#endif
