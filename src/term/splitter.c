#include "term/splitter.h"

#include <string.h>

enum {
    BEL = 0x07,
    ESC = 0x1b,
    PREFIX_LENGTH = 3,
    X10_LENGTH = 6,
    X10_OFFSET = 32,
    X10_RELEASE = 3,
    BIG = 99999
};

bool splitter_is_in_report(const Splitter *splitter)
{
    return splitter->count >= PREFIX_LENGTH;
}

/* Whether it holds Esc with the P of a device control string or the ] of a system command. */
static bool holds_string_opener(const Splitter *splitter)
{
    return splitter->count > 1 && splitter->held[1] != '[';
}

/* No action has either opener as its key, so what turns out not to be a string is a plain Esc. */
static void forget_string_opener(Splitter *splitter)
{
    if (splitter->count == 2 && holds_string_opener(splitter))
        splitter->count = 1;
}

Split splitter_flush(Splitter *splitter)
{
    Split split = {0};
    forget_string_opener(splitter);
    if (!splitter_is_in_report(splitter)) {
        memcpy(split.keys, splitter->held, splitter->count);
        split.key_count = splitter->count;
    }
    *splitter = (Splitter){0};
    return split;
}

static Split finish_x10(Splitter *splitter)
{
    const unsigned char *fields = splitter->held + PREFIX_LENGTH;
    int button = fields[0] - X10_OFFSET;
    MouseReport report = {button, fields[1] - X10_OFFSET, fields[2] - X10_OFFSET,
                          button < 32 && (button & 3) == X10_RELEASE};
    splitter->count = 0;
    return (Split){.has_report = button >= 0 && report.x > 0 && report.y > 0, .report = report};
}

static Split finish_sgr(Splitter *splitter, bool release)
{
    int fields[3] = {0};
    int field = 0;
    for (size_t i = PREFIX_LENGTH; i < splitter->count && field < 3; i++) {
        if (splitter->held[i] == ';')
            field++;
        else if (splitter->held[i] == '-' || fields[field] > BIG)
            field = 3;
        else
            fields[field] = fields[field] * 10 + splitter->held[i] - '0';
    }
    splitter->count = 0;
    return (Split){.has_report = field == 2 && fields[1] > 0 && fields[2] > 0,
                   .report = {fields[0], fields[1], fields[2], release}};
}

static bool continues(const Splitter *splitter, unsigned char byte)
{
    if (splitter->count == 0)
        return byte == ESC;
    if (splitter->count == 1)
        return byte == '[' || byte == ']' || byte == 'P';
    if (splitter->count == 2)
        return byte == '<' || byte == 'M';
    if (splitter->held[2] == 'M')
        return byte >= X10_OFFSET || byte == 0; /* 0 is a column out of range */
    return splitter->count < sizeof splitter->held &&
           ((byte >= '0' && byte <= '9') || byte == ';' || byte == '-');
}

/* Returns whether the byte belongs to a control string. Any control character ends one. */
static bool skip_string(Splitter *splitter, unsigned char byte)
{
    if (splitter->after_string) {
        splitter->after_string = false;
        splitter->count = byte == '\\' ? 0 : 1;
        return byte == '\\';
    }
    if (!holds_string_opener(splitter))
        return false;
    /* What terminals put first in their answers. */
    if (splitter->count == 2 && (byte == 0 || !strchr("0123456789>!", byte))) {
        forget_string_opener(splitter);
        return false;
    }
    splitter->after_string = byte == ESC;
    splitter->count = byte >= ' ' ? PREFIX_LENGTH : byte == ESC;
    return byte >= ' ' || byte == ESC || byte == BEL;
}

Split splitter_push(Splitter *splitter, unsigned char byte)
{
    if (skip_string(splitter, byte))
        return (Split){0};
    bool sgr = splitter_is_in_report(splitter) && splitter->held[2] == '<';
    if (sgr && (byte == 'M' || byte == 'm'))
        return finish_sgr(splitter, byte == 'm');
    Split split = {0};
    if (!continues(splitter, byte)) {
        split = splitter_flush(splitter);
        if (byte != ESC) {
            split.keys[split.key_count++] = (char)byte;
            return split;
        }
    }
    split.whole = byte == ESC;
    splitter->held[splitter->count++] = byte;
    if (splitter->count == X10_LENGTH && splitter->held[2] == 'M')
        return finish_x10(splitter);
    return split;
}
