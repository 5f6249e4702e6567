/* The integer helpers that C lacks. */
#ifndef TENGEN_BASE_NUMBERS_H
#define TENGEN_BASE_NUMBERS_H

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the range is empty. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* To the nearest; 0 of nothing. */
static inline int percent_of(long long part, long long whole)
{
    return whole > 0 ? (int)((200 * part + whole) / (2 * whole)) : 0;
}

#endif
