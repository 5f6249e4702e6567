#include "base/memory.h"

#include "base/signals.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        signals_run_rescue();
        fputs("tengen: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_new(size_t count, size_t item_size)
{
    return checked(calloc(count ? count : 1, item_size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / item_size)
        return checked(NULL);
    *capacity = needed + needed / 2 + 16;
    return checked(realloc(items, *capacity * item_size));
}

char *memory_copy_string(const char *string)
{
    return checked(strdup(string));
}
