#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(Error *error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    // cppcheck-suppress ctuuninitvar ; the text is only written
    vsnprintf(error->text, sizeof error->text, format, args);
    va_end(args);
    return false;
}

bool fail_in(Error *error, const char *subject)
{
    Error cause = *error;
    return fail(error, "%.300s: %s", subject, cause.text);
}
