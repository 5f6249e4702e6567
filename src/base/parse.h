/* Values as people type them: any letter case, spaces around, a decimal comma. */
#ifndef TENGEN_BASE_PARSE_H
#define TENGEN_BASE_PARSE_H

#include <stdbool.h>

/* Each is false unless the whole string is such a value, and then leaves `value` alone. */
bool parse_int(const char *string, int low, int high, int *value);
bool parse_decimal(const char *string, double low, double high, double *value);
bool parse_switch(const char *string, bool *value);

/* Compares without regard to case, spaces, hyphens and underscores. */
bool same_word(const char *a, const char *b);

/* Cuts white space from both ends, in place, and returns the new start. */
char *trim(char *string);

#endif
