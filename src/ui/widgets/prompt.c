/* A line of input: a point, a move number, a file to write, a remark or a table. */
#include "ui/screen.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/parse.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { INPUT_LIMIT = 1024, LONGEST_RUNE = 4 };

void prompt_open(App *app, PromptKind kind)
{
    Prompt *prompt = &app->prompt;
    prompt->kind = kind;
    prompt->suggested = kind == PROMPT_FILE;
    text_cut(&prompt->input, 0);
    if (prompt->suggested) {
        char name[64];
        time_t now = time(NULL);
        struct tm date;
        strftime(name, sizeof name, "tengen-%Y%m%d-%H%M.sgf", localtime_r(&now, &date));
        text_add(&prompt->input, name);
    }
}

static void erase_character(Text *input)
{
    size_t length = input->length;
    while (length > 0 && (input->bytes[--length] & 0xc0) == 0x80) {
    }
    text_cut(input, length);
}

bool prompt_type(App *app, Key key)
{
    Prompt *prompt = &app->prompt;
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

void prompt_describe(const App *app, Text *line)
{
    static const char *const questions[] = {[PROMPT_POINT] = "Point",
                                            [PROMPT_MOVE] = "Go to move",
                                            [PROMPT_FILE] = "Save as",
                                            [PROMPT_REMARK] = "Say",
                                            [PROMPT_TABLE] = "Name of the table"};
    const char *input = text_string(&app->prompt.input);
    if (app->prompt.kind == PROMPT_REPLACE)
        text_printf(line, "%s already exists. Replace it?", input);
    else
        text_printf(line, "%s: %s_", questions[app->prompt.kind], input);
}

static void write_file(App *app, const char *name, FileMode mode)
{
    Text path = {0};
    Text sgf = {0};
    Error error;
    const char *home = getenv("HOME");
    if (home && strncmp(name, "~/", 2) == 0)
        text_printf(&path, "%s%s", home, name + 1);
    else
        text_add(&path, name);

    if (!app->screen->export_sgf(app, &sgf))
        app_warn(app, "There is no game to save.");
    else if (file_write(path.bytes, &sgf, mode, &error))
        app_say(app, "Saved as %s", path.bytes);
    else if (errno == EEXIST && mode == FILE_MUST_BE_NEW)
        app->prompt.kind = PROMPT_REPLACE;
    else
        app_warn(app, "Not saved: %s", error.text);
    text_free(&path);
    text_free(&sgf);
}

static void answer_point(App *app, const char *input)
{
    int size = app->screen->game(app)->board.size;
    Point point = point_parse(input, size);
    if (point != NO_POINT)
        app->screen->act(app, ACTION_PLAY, point);
    else
        app_warn(app, "\"%.12s\" is not a point: use A1 to %s%s.", input,
                 point_name(point_at(size - 1, size - 1)).text,
                 size > 8 ? ", with no column I" : "");
}

static void answer_move(App *app, const char *input)
{
    int number = 0;
    if (parse_int(input, 0, INT32_MAX, &number))
        app->screen->act(app, ACTION_GO_TO, number);
    else
        app_warn(app, "\"%.12s\" is not a move number.", input);
}

void prompt_act(App *app, Action action)
{
    Prompt *prompt = &app->prompt;
    PromptKind kind = prompt->kind;
    if (action != ACTION_SELECT && action != ACTION_BACK)
        return;
    prompt->kind = PROMPT_NONE;
    char *copy = memory_copy_string(text_string(&prompt->input));
    const char *input = trim(copy);
    if (action == ACTION_BACK || !input[0])
        app->dirty = true;
    else if (kind == PROMPT_POINT)
        answer_point(app, input);
    else if (kind == PROMPT_MOVE)
        answer_move(app, input);
    else if (kind == PROMPT_REMARK)
        table_screen_say(app, input);
    else if (kind == PROMPT_TABLE)
        tables_open_named(app, input);
    else
        write_file(app, input, kind == PROMPT_REPLACE ? FILE_REPLACE : FILE_MUST_BE_NEW);
    free(copy);
}
