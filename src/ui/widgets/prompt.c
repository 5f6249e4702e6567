#include "ui/widgets/prompt.h"

#include "base/memory.h"
#include "base/parse.h"
#include "table/log.h"

#include <stdlib.h>
#include <string.h>

enum {
    INPUT_LIMIT = 1024,
    COMMENT_LIMIT = 1 << 16,
    LONGEST_RUNE = 4,
    SHOWN_BEFORE = 600, /* bytes of a long text, around the caret */
    SHOWN_AFTER = 120,
};

/* These change a text of the record, so they start with it, and may be left empty. */
static bool edits_record(Action action)
{
    return action == ACTION_COMMENT || action_traits(action)->edits;
}

void prompt_open(Prompt *prompt, const Session *session, Command command)
{
    prompt->command = command;
    prompt->suggested = command.action == ACTION_SAVE || command.action == ACTION_SET_DETAIL;
    text_cut(&prompt->input, 0);
    text_add(&prompt->input, "");
    session_suggest_text(session, command, &prompt->input);
    prompt->caret = prompt->input.length;
}

void prompt_open_label(Prompt *prompt, Session *session, Point point)
{
    session_do(session, (Command){.action = ACTION_POINT_AT, .argument = point});
    prompt_open(prompt, session, (Command){ACTION_APPLY, point, .option = TOOL_LABEL});
}

bool prompt_add_contexts(const Prompt *prompt, Contexts *contexts)
{
    if (!prompt_is_open(prompt))
        return false;
    contexts->has[prompt->command.action == ACTION_REPLACE ? IN_QUESTION : IN_PROMPT] = true;
    contexts->has[IN_COMMENT] = prompt->command.action == ACTION_COMMENT;
    return true;
}

/* Replaces the text from `start` to the caret. */
static void replace_to_caret(Prompt *prompt, size_t start, Rune rune)
{
    Text changed = {0};
    text_add_bytes(&changed, prompt->input.bytes, start);
    if (rune)
        utf8_add(&changed, rune);
    size_t caret = changed.length;
    text_add(&changed, prompt->input.bytes + prompt->caret);
    text_free(&prompt->input);
    prompt->input = changed;
    prompt->caret = caret;
}

static bool move_caret(Prompt *prompt, Key key)
{
    const char *next = prompt->input.bytes + prompt->caret;
    if (key == PRESS_LEFT && prompt->caret > 0)
        prompt->caret = utf8_start_of(&prompt->input, prompt->caret - 1);
    else if (key == PRESS_RIGHT && *next && utf8_next(&next))
        prompt->caret = (size_t)(next - prompt->input.bytes);
    else if (key == PRESS_HOME || key == PRESS_END)
        prompt->caret = key == PRESS_HOME ? 0 : prompt->input.length;
    return key == PRESS_LEFT || key == PRESS_RIGHT || key == PRESS_HOME || key == PRESS_END;
}

bool prompt_type(Prompt *prompt, Key key)
{
    Action action = prompt->command.action;
    bool printable =
        key < PRESS_UP && (rune_is_printable(key) || (key == '\n' && action == ACTION_COMMENT));
    size_t limit = action == ACTION_SAY       ? REMARK_LIMIT - LONGEST_RUNE + 1
                   : action == ACTION_COMMENT ? COMMENT_LIMIT
                                              : INPUT_LIMIT;
    if (action == ACTION_REPLACE || (!printable && key != PRESS_BACKSPACE &&
                                     key != PRESS_CLEAR_LINE && !move_caret(prompt, key)))
        return false;
    if (key == PRESS_BACKSPACE && prompt->input.length == 0 && !edits_record(action) &&
        action != ACTION_FILTER && action != ACTION_PASSWORD)
        prompt->command.action = ACTION_NONE;
    else if (key == PRESS_BACKSPACE && prompt->caret > 0)
        replace_to_caret(prompt, utf8_start_of(&prompt->input, prompt->caret - 1), 0);
    else if (key == PRESS_CLEAR_LINE || (printable && prompt->suggested))
        replace_to_caret(prompt, 0, 0);
    if (printable && prompt->input.length < limit)
        replace_to_caret(prompt, prompt->caret, key);
    prompt->suggested = false;
    return true;
}

void prompt_describe(const Prompt *prompt, const Session *session, Text *line)
{
    Action action = prompt->command.action;
    const Text *input = &prompt->input;
    size_t caret = prompt->caret;
    size_t start = utf8_start_of(input, caret > SHOWN_BEFORE ? caret - SHOWN_BEFORE : 0);
    size_t end = utf8_start_of(input, input->length - caret > SHOWN_AFTER ? caret + SHOWN_AFTER
                                                                          : input->length);
    if (action == ACTION_REPLACE) {
        text_printf(line,
                    prompt->changed ? "Another program has changed %s. Replace it?"
                                    : "%s already exists. Replace it?",
                    input->bytes);
        return;
    }
    if (action == ACTION_SET_DETAIL) {
        RowView detail;
        session_view_row(session, prompt->command.argument, &detail);
        text_add(line, detail.cells[0].bytes);
        row_view_free(&detail);
    } else {
        face_fill(&keys_face, line, action_traits(action)->question);
    }
    if (action_traits(action)->is_secret)
        text_add(line, ": _");
    else
        text_printf(line, ": %.*s_%.*s", (int)(caret - start), input->bytes + start,
                    (int)(end - caret), input->bytes + caret);
}

static void answer(Prompt *prompt, Session *session, Command command)
{
    if (command.action == ACTION_SAVE || command.action == ACTION_REPLACE) {
        SaveStatus status =
            session_write(session, command.text,
                          command.action == ACTION_REPLACE ? FILE_REPLACE : FILE_MUST_BE_NEW);
        prompt->changed = status == SAVE_CHANGED;
        if (status == SAVE_TAKEN || status == SAVE_CHANGED)
            prompt->command.action = ACTION_REPLACE;
    } else if (command.action == ACTION_GO_TO &&
               !parse_int(command.text, 0, INT32_MAX, &command.argument)) {
        session_warn(session, "\"%.12s\" is not a move number.", command.text);
    } else if (command.action == ACTION_PLAY && session_contexts(session).has[WITH_LABEL_TOOL]) {
        Point point = session_read_point(session, command.text, false);
        if (point != NO_POINT)
            prompt_open_label(prompt, session, point);
    } else if (command.action != ACTION_PLAY ||
               (command.argument = session_read_point(session, command.text, true)) != NO_POINT) {
        command.deliberate = command.action == ACTION_PLAY;
        session_do(session, command);
    }
}

void prompt_act(Prompt *prompt, Session *session, Action action)
{
    Command command = prompt->command;
    if (action == ACTION_NEW_LINE)
        prompt_type(prompt, '\n');
    if (action != ACTION_SELECT && action != ACTION_BACK)
        return;
    prompt->command.action = ACTION_NONE;
    char *copy = memory_copy_string(text_string(&prompt->input));
    bool is_secret = action_traits(command.action)->is_secret;
    command.text = !is_secret ? trim(copy) : action == ACTION_SELECT ? copy : "";
    if (is_secret)
        memset(prompt->input.bytes, 0, prompt->input.length);
    if (is_secret || (action == ACTION_SELECT && (command.text[0] || edits_record(command.action) ||
                                                  action_traits(command.action)->takes_empty)))
        answer(prompt, session, command);
    free(copy);
}

void prompt_free(Prompt *prompt, Session *session)
{
    if (edits_record(prompt->command.action))
        prompt_act(prompt, session, ACTION_SELECT);
    text_free(&prompt->input);
}
