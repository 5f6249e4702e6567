#include "ui/widgets/prompt.h"

#include "base/memory.h"
#include "base/parse.h"
#include "session/navigation.h"
#include "session/study/editing.h"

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
static bool edits_record(PromptKind kind)
{
    return kind == PROMPT_COMMENT || kind == PROMPT_DETAIL || kind == PROMPT_LABEL;
}

void prompt_open(Prompt *prompt, const Session *session, PromptKind kind)
{
    const Activity *front = session_front(session);
    prompt->kind = kind;
    prompt->suggested = kind == PROMPT_FILE || kind == PROMPT_DETAIL;
    text_cut(&prompt->input, 0);
    text_add(&prompt->input, "");
    if (kind == PROMPT_FILE)
        session_suggest_path(session, &prompt->input);
    else if (kind == PROMPT_COMMENT)
        notes_get(&front->game->tree, game_node(front->game), "C", &prompt->input);
    else if (kind == PROMPT_DETAIL)
        notes_get_info(&front->game->tree, detail_at(front->selected)->property, &prompt->input);
    prompt->caret = prompt->input.length;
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
    PromptKind kind = prompt->kind;
    bool printable =
        key < PRESS_UP && (rune_is_printable(key) || (key == '\n' && kind == PROMPT_COMMENT));
    size_t limit = kind == PROMPT_REMARK    ? REMARK_LIMIT - LONGEST_RUNE + 1
                   : kind == PROMPT_COMMENT ? COMMENT_LIMIT
                                            : INPUT_LIMIT;
    if (kind == PROMPT_REPLACE || (!printable && key != PRESS_BACKSPACE &&
                                   key != PRESS_CLEAR_LINE && !move_caret(prompt, key)))
        return false;
    if (key == PRESS_BACKSPACE && prompt->input.length == 0 && !edits_record(kind))
        prompt->kind = PROMPT_NONE;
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
    static const char *const questions[] = {
        [PROMPT_POINT] = "Point",
        [PROMPT_MOVE] = "Go to move",
        [PROMPT_FILE] = "Save as",
        [PROMPT_REMARK] = "Say",
        [PROMPT_COMMENT] = "Comment",
        [PROMPT_TABLE] = "Name of the table, as in \"friday\" or \"friday for ann\"",
        [PROMPT_NAME] = "Your nickname, which others see; or just Enter",
        [PROMPT_LABEL] = "Label"};
    const Text *input = &prompt->input;
    size_t caret = prompt->caret;
    size_t start = utf8_start_of(input, caret > SHOWN_BEFORE ? caret - SHOWN_BEFORE : 0);
    size_t end = utf8_start_of(input, input->length - caret > SHOWN_AFTER ? caret + SHOWN_AFTER
                                                                          : input->length);
    if (prompt->kind == PROMPT_REPLACE)
        text_printf(line,
                    prompt->changed ? "Another program has changed %s. Replace it?"
                                    : "%s already exists. Replace it?",
                    input->bytes);
    else
        text_printf(
            line, "%s: %.*s_%.*s",
            prompt->kind == PROMPT_DETAIL ? detail_at(session_front(session)->selected)->name
                                          : questions[prompt->kind],
            (int)(caret - start), input->bytes + start, (int)(end - caret), input->bytes + caret);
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

static void answer_file(Prompt *prompt, FileMode mode, Session *session, const char *input)
{
    SaveStatus status = session_write(session, input, mode);
    prompt->changed = status == SAVE_CHANGED;
    if (status == SAVE_TAKEN || status == SAVE_CHANGED)
        prompt->kind = PROMPT_REPLACE;
}

static void answer(Prompt *prompt, PromptKind kind, Session *session, const char *input)
{
    const Activity *front = session_front(session);
    if (kind == PROMPT_POINT)
        answer_point(session, input);
    else if (kind == PROMPT_MOVE)
        answer_move(session, input);
    else if (kind == PROMPT_REMARK)
        session_do(session, (Command){.kind = COMMAND_SAY, .text = input});
    else if (kind == PROMPT_TABLE)
        session_do(session, (Command){.kind = COMMAND_JOIN, .text = input});
    else if (kind == PROMPT_NAME)
        profile_rename(&session->profile, input);
    else if (kind == PROMPT_COMMENT)
        session_do(session, (Command){.kind = COMMAND_COMMENT, .text = input});
    else if (kind == PROMPT_DETAIL)
        session_do(session, (Command){COMMAND_SET_DETAIL, front->selected, .text = input});
    else if (kind == PROMPT_LABEL)
        session_do(session, (Command){COMMAND_APPLY, front->cursor, TOOL_LABEL, .text = input});
    else
        answer_file(prompt, kind == PROMPT_REPLACE ? FILE_REPLACE : FILE_MUST_BE_NEW, session,
                    input);
}

void prompt_act(Prompt *prompt, Session *session, Action action)
{
    PromptKind kind = prompt->kind;
    if (action == ACTION_NEW_LINE)
        prompt_type(prompt, '\n');
    if (action != ACTION_SELECT && action != ACTION_BACK)
        return;
    prompt->kind = PROMPT_NONE;
    char *copy = memory_copy_string(text_string(&prompt->input));
    const char *input = trim(copy);
    if (action == ACTION_SELECT && (input[0] || edits_record(kind)))
        answer(prompt, kind, session, input);
    free(copy);
}

void prompt_free(Prompt *prompt, Session *session)
{
    if (edits_record(prompt->kind))
        prompt_act(prompt, session, ACTION_SELECT);
    text_free(&prompt->input);
}
