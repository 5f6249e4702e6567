/* Players' ranks, as one scale on which a step is a handicap stone on 19x19. */
#ifndef TENGEN_RULES_RANK_H
#define TENGEN_RULES_RANK_H

#include <stdbool.h>

/* 0 is 30k, 29 is 1k, 30 is 1d and 38 is 9d. */
typedef int Rank;

enum { RANK_NONE = -1, RANK_WEAKEST = 0, RANK_FIRST_DAN = 30, RANK_STRONGEST = 38 };

#define KYU(number) (RANK_FIRST_DAN - (number))
#define DAN(number) (RANK_FIRST_DAN - 1 + (number))

/* "14k" or "2d". */
const char *rank_name(Rank rank);

/* Reads "14k", "14 kyu" or "2 Dan". RANK_NONE if it is no rank from 30k to 9d. */
Rank rank_parse(const char *string);

#endif
