#include "cli/commands.h"

#include "base/utf8.h"

int complain(int status, const Error *error)
{
    Text line = {0};
    utf8_add_printable(&line, error->text);
    fprintf(stderr, "tengen: %s%s\n", text_string(&line),
            status == EXIT_USAGE ? " (see tengen --help)" : "");
    text_free(&line);
    return status;
}

void warn(const Error *warning)
{
    Error labelled = *warning;
    fail_in(&labelled, "warning");
    if (warning->text[0])
        complain(0, &labelled);
}
