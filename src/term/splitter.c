#include "term/splitter.h"

#include <ctype.h>
#include <string.h>

#define KITTY_AGREES "\033_Gi=1;OK"

enum {
    BEL = 0x07,
    ESC = 0x1b,
    OPENER_LENGTH = 2,
    X10_LENGTH = 6,
    X10_OFFSET = 32,
    X10_RELEASE = 3,
    MOST_PARAMETERS = 32,
    BIG = 99999,
    /* In the device attributes. tmux names a class below this, and a sixel that it cannot vouch
       for. */
    CLASS_VT100_FAMILY = 61,
    FEATURE_SIXEL = 4,
    WINDOW_CELL_SIZE = 6,
};

typedef struct {
    int count; /* 0 if they are malformed */
    int values[MOST_PARAMETERS];
} Parameters;

static bool holds(const Splitter *splitter, const char *start)
{
    return splitter->count >= strlen(start) && memcmp(splitter->held, start, strlen(start)) == 0;
}

bool splitter_is_in_report(const Splitter *splitter)
{
    return holds(splitter, "\033[<") || holds(splitter, "\033[M");
}

static void hold(Splitter *splitter, unsigned char byte)
{
    if (splitter->count < sizeof splitter->held)
        splitter->held[splitter->count++] = (char)byte;
}

void splitter_drop(Splitter *splitter)
{
    *splitter = (Splitter){0};
}

/* An opener alone was typed: Esc and then its key, of which only '[' is worth passing on. */
static Split give_up(Splitter *splitter)
{
    Split split = {0};
    if (splitter->count <= OPENER_LENGTH && !splitter->after_string &&
        !(splitter->paused && holds(splitter, "\033["))) {
        split.key_count = holds(splitter, "\033[") ? OPENER_LENGTH : splitter->count > 0;
        memcpy(split.keys, splitter->held, split.key_count);
    }
    splitter_drop(splitter);
    return split;
}

Split splitter_pause(Splitter *splitter)
{
    if (splitter->count <= OPENER_LENGTH && !holds(splitter, "\033["))
        return give_up(splitter);
    splitter->paused = true;
    return (Split){0};
}

/* A byte that is no part of what is held. */
static Split start_afresh(Splitter *splitter, unsigned char byte)
{
    Split split = give_up(splitter);
    split.whole = byte == ESC;
    if (byte == ESC)
        hold(splitter, byte);
    else
        split.keys[split.key_count++] = (char)byte;
    return split;
}

static Parameters read_parameters(const Splitter *splitter)
{
    Parameters read = {1, {0}};
    for (size_t i = OPENER_LENGTH + (holds(splitter, "\033[<") || holds(splitter, "\033[?"));
         i < splitter->count; i++) {
        char byte = splitter->held[i];
        int *value = &read.values[read.count - 1];
        if (byte == ';' && read.count < MOST_PARAMETERS)
            read.count++;
        else if (isdigit((unsigned char)byte) && *value <= BIG)
            *value = *value * 10 + byte - '0';
        else
            return (Parameters){0};
    }
    return read;
}

static bool lists_sixel(const Parameters *attributes)
{
    for (int i = 1; i < attributes->count; i++)
        if (attributes->values[i] == FEATURE_SIXEL)
            return attributes->values[0] >= CLASS_VT100_FAMILY;
    return false;
}

static Split finish_sequence(Splitter *splitter, unsigned char final)
{
    Parameters read = read_parameters(splitter);
    const int *values = read.values;
    bool bare = splitter->count == OPENER_LENGTH;
    Split split = {0};
    if (holds(splitter, "\033[<") && tolower(final) == 'm') {
        split.has_report = read.count == 3 && values[1] > 0 && values[2] > 0;
        split.report = (MouseReport){values[0], values[1], values[2], final == 'm'};
    } else if (final == 'c' && holds(splitter, "\033[?")) {
        split.reply.kind = lists_sixel(&read) ? REPLY_SIXEL : REPLY_NONE;
    } else if (final == 'n' && !bare) {
        split.reply.kind = REPLY_STATUS;
    } else if (final == 'R' && read.count == 2) {
        split.reply = (Reply){REPLY_POSITION, values[1], values[0]};
    } else if (final == 't' && read.count == 3 && values[0] == WINDOW_CELL_SIZE) {
        split.reply = (Reply){REPLY_CELL_SIZE, values[2], values[1]};
    } else if (holds(splitter, "\033[<") || (splitter->paused && !isupper(final) && final != '~')) {
        return start_afresh(splitter, final);
    } else {
        memcpy(split.keys, splitter->held, splitter->count);
        split.keys[splitter->count] = (char) final;
        split.key_count = splitter->count + 1;
    }
    splitter_drop(splitter);
    return split;
}

static Split push_x10(Splitter *splitter, unsigned char byte)
{
    if (byte < X10_OFFSET && byte != 0) /* 0 is a column out of range */
        return start_afresh(splitter, byte);
    hold(splitter, byte);
    if (splitter->count < X10_LENGTH)
        return (Split){0};
    const unsigned char *fields = (const unsigned char *)splitter->held + OPENER_LENGTH + 1;
    int button = fields[0] - X10_OFFSET;
    MouseReport report = {button, fields[1] - X10_OFFSET, fields[2] - X10_OFFSET,
                          button < 32 && (button & 3) == X10_RELEASE};
    splitter_drop(splitter);
    return (Split){.has_report = button >= 0 && report.x > 0 && report.y > 0, .report = report};
}

/* ECMA-48's control sequence, less the intermediate bytes, which no key or reply of ours has. */
static Split push_sequence(Splitter *splitter, unsigned char byte)
{
    bool first = splitter->count == OPENER_LENGTH;
    bool parameter = (byte >= '0' && byte <= '?' && !(byte == ':' && splitter->paused)) ||
                     (byte == '-' && holds(splitter, "\033[<"));
    if (parameter || (first && byte == 'M')) {
        hold(splitter, byte);
        return (Split){0};
    }
    /* rxvt ends some keys with a dollar sign. */
    bool final = (byte >= '@' && byte <= '~') || (byte == '$' && !first);
    if (final && byte == '$') {
        splitter_drop(splitter);
        return (Split){0};
    }
    return final ? finish_sequence(splitter, byte) : start_afresh(splitter, byte);
}

/* A control string can only be a reply. Any control character ends one. */
static Split push_string(Splitter *splitter, unsigned char byte)
{
    /* What terminals put first in them. */
    bool opens = byte != 0 && strchr(holds(splitter, "\033_") ? "G" : "0123456789>!", byte);
    if (splitter->count == OPENER_LENGTH ? !opens : byte < ' ' && byte != ESC && byte != BEL)
        return start_afresh(splitter, byte);
    if (byte >= ' ') {
        hold(splitter, byte);
        return (Split){0};
    }
    Split split = {.reply.kind = holds(splitter, KITTY_AGREES) ? REPLY_KITTY : REPLY_NONE};
    splitter_drop(splitter);
    if (byte == ESC)
        *splitter = (Splitter){.held = {ESC}, .count = 1, .after_string = true};
    return split;
}

Split splitter_push(Splitter *splitter, unsigned char byte)
{
    if (splitter->after_string && byte == '\\') {
        splitter_drop(splitter);
        return (Split){0};
    }
    splitter->after_string = false;
    if (splitter->count == 1 && byte != 0 && strchr("[]P_", byte)) {
        hold(splitter, byte);
        return (Split){0};
    }
    if (splitter->count < OPENER_LENGTH)
        return start_afresh(splitter, byte);
    if (holds(splitter, "\033[M"))
        return push_x10(splitter, byte);
    return holds(splitter, "\033[") ? push_sequence(splitter, byte) : push_string(splitter, byte);
}
