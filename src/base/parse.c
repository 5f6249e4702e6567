#include "base/parse.h"

#include "base/memory.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char white_space[] = " \t\r\n\v\f";

bool parse_decimal(const char *string, double low, double high, double *value)
{
    char digits[64];
    string += strspn(string, white_space);
    /* The short alphabet keeps strtod from taking "nan", "inf" and hexadecimal. */
    size_t length = strspn(string, "+-0123456789.,eE");
    const char *rest = string + length;
    if (length == 0 || length >= sizeof digits || rest[strspn(rest, white_space)] != '\0')
        return false;
    memcpy(digits, string, length);
    digits[length] = '\0';
    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';

    char *end = NULL;
    double number = strtod(digits, &end);
    if (*end != '\0' || number < low || number > high)
        return false;
    *value = number + 0.0; /* -0 becomes 0 */
    return true;
}

bool parse_int(const char *string, int low, int high, int *value)
{
    /* "1,000" is a thousand to some and one to others, so only "9" and "9.0" are whole. */
    const char *mark = strpbrk(string, ".,");
    double number = 0;
    if ((mark && strspn(mark + 1, "0") > 2) || !parse_decimal(string, low, high, &number) ||
        number != floor(number))
        return false;
    *value = (int)number;
    return true;
}

bool parse_switch(const char *string, bool *value)
{
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (same_word(string, words[i])) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool same_word(const char *a, const char *b)
{
    static const char ignored[] = " \t\r\n-_";
    for (;; a++, b++) {
        a += strspn(a, ignored);
        b += strspn(b, ignored);
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return false;
        if (*a == '\0')
            return true;
    }
}

char *trim(char *string)
{
    string += strspn(string, white_space);
    size_t length = strlen(string);
    while (length > 0 && strchr(white_space, string[length - 1]))
        string[--length] = '\0';
    return string;
}
