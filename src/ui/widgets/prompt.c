#include "ui/widgets/prompt.h"

#include "base/memory.h"
#include "base/parse.h"
#include "session/navigation.h"

#include <stdlib.h>

enum { INPUT_LIMIT = 1024, LONGEST_RUNE = 4 };

void prompt_open(Prompt *prompt, PromptKind kind)
{
    prompt->kind = kind;
    prompt->suggested = kind == PROMPT_FILE;
    text_cut(&prompt->input, 0);
    if (prompt->suggested)
        session_suggest_path(&prompt->input);
}

static void erase_character(Text *input)
{
    size_t length = input->length;
    while (length > 0 && (input->bytes[--length] & 0xc0) == 0x80) {
    }
    text_cut(input, length);
}

bool prompt_type(Prompt *prompt, Key key)
{
    bool printable = key < PRESS_UP && rune_is_printable(key);
    if (prompt->kind == PROMPT_REPLACE ||
        (!printable && key != PRESS_BACKSPACE && key != PRESS_CLEAR_LINE))
        return false;
    if (key == PRESS_BACKSPACE && prompt->input.length == 0)
        prompt->kind = PROMPT_NONE;
    else if (key == PRESS_BACKSPACE)
        erase_character(&prompt->input);
    else if (key == PRESS_CLEAR_LINE || prompt->suggested)
        text_cut(&prompt->input, 0);
    size_t limit = prompt->kind == PROMPT_REMARK ? REMARK_LIMIT - LONGEST_RUNE + 1 : INPUT_LIMIT;
    if (printable && prompt->input.length < limit)
        utf8_add(&prompt->input, key);
    prompt->suggested = false;
    return true;
}

void prompt_describe(const Prompt *prompt, Text *line)
{
    static const char *const questions[] = {[PROMPT_POINT] = "Point",
                                            [PROMPT_MOVE] = "Go to move",
                                            [PROMPT_FILE] = "Save as",
                                            [PROMPT_REMARK] = "Say",
                                            [PROMPT_TABLE] = "Name of the table"};
    const char *input = text_string(&prompt->input);
    if (prompt->kind == PROMPT_REPLACE)
        text_printf(line, "%s already exists. Replace it?", input);
    else
        text_printf(line, "%s: %s_", questions[prompt->kind], input);
}

static void answer_point(Session *session, const char *input)
{
    Point point = session_read_point(session, input, true);
    if (point != NO_POINT)
        session_do(session, (Command){.kind = COMMAND_PLAY, .argument = point});
}

static void answer_move(Session *session, const char *input)
{
    int number = 0;
    if (parse_int(input, 0, INT32_MAX, &number))
        session_do(session, (Command){.kind = COMMAND_GO_TO, .argument = number});
    else
        messages_warn(&session->profile.messages, "\"%.12s\" is not a move number.", input);
}

static void answer(Prompt *prompt, PromptKind kind, Session *session, const char *input)
{
    if (kind == PROMPT_POINT)
        answer_point(session, input);
    else if (kind == PROMPT_MOVE)
        answer_move(session, input);
    else if (kind == PROMPT_REMARK)
        session_do(session, (Command){.kind = COMMAND_SAY, .text = input});
    else if (kind == PROMPT_TABLE)
        session_do(session, (Command){.kind = COMMAND_JOIN, .text = input});
    else if (session_write(session, input,
                           kind == PROMPT_REPLACE ? FILE_REPLACE : FILE_MUST_BE_NEW) == WRITE_TAKEN)
        prompt->kind = PROMPT_REPLACE;
}

void prompt_act(Prompt *prompt, Session *session, Action action)
{
    PromptKind kind = prompt->kind;
    if (action != ACTION_SELECT && action != ACTION_BACK)
        return;
    prompt->kind = PROMPT_NONE;
    char *copy = memory_copy_string(text_string(&prompt->input));
    const char *input = trim(copy);
    if (action == ACTION_SELECT && input[0])
        answer(prompt, kind, session, input);
    free(copy);
}
