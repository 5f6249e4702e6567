/* Allocation that cannot return NULL: running out of memory ends the program, with a message and
 * status 1. */
#ifndef TENGEN_BASE_MEMORY_H
#define TENGEN_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed. */
void *memory_new(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be so that it holds `needed` items. Growth is geometric. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));

char *memory_copy_string(const char *string) __attribute__((returns_nonnull));

#endif
