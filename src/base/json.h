/* What tengen's uses of jansson have in common. */
#ifndef TENGEN_BASE_JSON_H
#define TENGEN_BASE_JSON_H

#include "base/text.h"

#include <jansson.h>

/* Adds it on one line, with the digits that a float needs, and releases it. */
void json_add_to_text(json_t *json, Text *text);

/* A number that was read, held to between `-most` and `most`. */
float json_bound(double number, float most);

#endif
