/* Sentences with named gaps, such as "{stones} {are} in atari." */
#ifndef TENGEN_BASE_TEMPLATE_H
#define TENGEN_BASE_TEMPLATE_H

#include "base/text.h"

typedef struct {
    const char *name, *value;
} Filling;

/* A value that starts a sentence gets a capital. A gap with no filling stays as it is. */
void template_fill(Text *text, const char *template, const Filling *fillings, size_t count);

#endif
