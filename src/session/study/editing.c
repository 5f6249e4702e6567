#include "session/study/editing.h"

#include "base/parse.h"
#include "record/terms.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name;
    const char *mark;
} tools[TOOL_COUNT] = {
    {"move", NULL},   {"black", NULL},  {"white", NULL}, {"erase", NULL},  {"triangle", "TR"},
    {"square", "SQ"}, {"circle", "CR"}, {"cross", "MA"}, {"letter", "LB"}, {"label", "LB"},
};

const char *tool_name(Tool tool)
{
    return tools[tool].name;
}

const Detail *detail_at(int index)
{
    static const Detail details[DETAIL_COUNT] = {
        {"PB", "black", "Black"}, {"BR", "black rank", "Black rank"},
        {"PW", "white", "White"}, {"WR", "white rank", "White rank"},
        {"KM", "komi", "Komi"},   {"HA", "handicap", "Handicap"},
        {"RU", "rules", "Rules"}, {"RE", "result", "Result"},
        {"DT", "date", "Date"},   {"GN", "title", "Title"},
        {"EV", "event", "Event"}, {"PC", "place", "Place"},
        {"GC", "about", "About"},
    };
    return &details[index];
}

static void read_terms(Study *study)
{
    Error already_told;
    terms_read(&study->editor.game, &already_told);
    setup_overrule(&study->activity.profile->given, &study->editor.game.rules);
}

/* Terms are written in the one form that reads back the same. False, with a message, if it is none.
 */
static bool spell_detail(const Study *study, const char *property, const char *typed, Text *value)
{
    double komi = 0;
    int stones = 0;
    int size = study_game(study)->board.size;
    RuleSet set = RULES_CHINESE;
    bool understood = true;
    if (!typed[0] || !property_is(&(PropertyName){{property[0], property[1]}}, "KM HA RU"))
        text_add(value, typed);
    else if (property[0] == 'K' && parse_decimal(typed, -KOMI_LIMIT, KOMI_LIMIT, &komi) &&
             fmod(komi, 0.5) == 0)
        terms_add_komi(value, komi);
    else if (property[0] == 'H' && parse_int(typed, 0, size * size / 2, &stones))
        text_printf(value, "%d", stones);
    else if (property[0] == 'R' && rules_parse(typed, &set))
        text_add(value, rules_name(set));
    else
        understood = false;
    if (!understood)
        messages_warn(
            study_messages(study),
            property[0] == 'K' ? "The komi is whole or half points, not \"%.20s\"."
            : property[0] == 'H'
                ? "The handicap is a number of stones that the board has room for, not \"%.20s\"."
                : "The rules are such as Chinese or Japanese, not \"%.20s\".",
            typed);
    return understood;
}

static void set_detail(Study *study, int index, const char *typed)
{
    const char *property = detail_at(index)->property;
    Text value = {0};
    Text old = {0};
    notes_get_info(&study_game(study)->tree, property, &old);
    if (spell_detail(study, property, typed, &value) &&
        strcmp(text_string(&old), text_string(&value)) != 0) {
        editor_set_info(&study->editor, property, text_string(&value));
        read_terms(study);
    }
    text_free(&value);
    text_free(&old);
}

/* The first letter that the node does not use yet. */
static Label next_letter(const Game *game)
{
    Label labels[POINT_LIMIT];
    bool used[UINT8_MAX + 1] = {false};
    notes_get_labels(game, labels);
    FOR_EACH_POINT (point, game->board.size)
        used[(uint8_t)labels[point].text[0]] |= !labels[point].text[1];
    char letter = 'A';
    while (used[(uint8_t)letter] && letter != 'z')
        letter = (char)(letter == 'Z' ? 'a' : letter + 1);
    return (Label){{letter}};
}

/* The eraser takes a mark before the stone under it. */
static void apply(Study *study, Tool tool, Point point, const char *text)
{
    Editor *editor = &study->editor;
    bool marked = notes_mark_at(&editor->game, point)[0];
    Error why;
    if (tool == TOOL_MOVE || point == PASS) {
        if (!editor_play(editor, point, &why))
            messages_warn(study_messages(study), "%s", why.text);
    } else if (tool == TOOL_BLACK || tool == TOOL_WHITE) {
        editor_set_stone(editor, point, tool == TOOL_BLACK ? BLACK : WHITE);
    } else if (tool == TOOL_ERASE && !marked) {
        editor_set_stone(editor, point, EMPTY);
    } else if (tool == TOOL_ERASE || (tool == TOOL_LABEL && !text[0])) {
        if (marked)
            editor_set_mark(editor, point, NULL, NULL);
    } else {
        editor_set_mark(editor, point, tools[tool].mark,
                        tool == TOOL_LETTER ? next_letter(&editor->game).text : text);
    }
}

void editing_choose(Study *study, Point point)
{
    const Game *game = study_game(study);
    Tool tool = study->tool;
    Color placed = tool == TOOL_BLACK ? BLACK : tool == TOOL_WHITE ? WHITE : EMPTY;
    if (point != PASS && placed != EMPTY && board_at(&game->board, point) == placed)
        editor_set_stone(&study->editor, point, EMPTY);
    else if (point != PASS && tools[tool].mark &&
             strcmp(notes_mark_at(game, point), tools[tool].mark) == 0)
        editor_set_mark(&study->editor, point, NULL, NULL);
    else
        apply(study, tool, point, "");
    study->edited = true;
}

static void say_unless(const Study *study, bool done, const char *otherwise)
{
    if (!done)
        messages_say(study_messages(study), "%s", otherwise);
}

static void delete_node(Study *study)
{
    Messages *messages = study_messages(study);
    if (editor_delete(&study->editor))
        messages_say(messages, "Deleted, with all that followed. {undo} brings it back.");
    else
        messages_say(messages, "The start of the game cannot be deleted.");
}

/* The longest word that fits is meant. */
bool editing_read_detail(const Study *study, Command *command)
{
    const char *typed = command->text;
    size_t longest = 0;
    Text all = {0};
    for (int i = 0; i < DETAIL_COUNT; i++) {
        size_t length = strlen(detail_at(i)->word);
        text_printf(&all, i ? ", %s" : "%s", detail_at(i)->title);
        if (length > longest && strncasecmp(typed, detail_at(i)->word, length) == 0 &&
            strchr(" \t", typed[length])) {
            *command = (Command){ACTION_SET_DETAIL, i,
                                 .text = typed + length + strspn(typed + length, " \t")};
            longest = length;
        }
    }
    if (longest == 0)
        messages_say(study_messages(study),
                     "After {set_named_detail} comes one of these, and then its value: %s.",
                     all.bytes);
    text_free(&all);
    return longest > 0;
}

bool editing_handle(Study *study, Command command)
{
    Editor *editor = &study->editor;
    Color to_move = editor->game.board.to_move;
    switch (command.action) {
    case ACTION_APPLY:
        apply(study, (Tool)command.option, command.argument, command.text ? command.text : "");
        break;
    case ACTION_TURN:
        if (command.argument != (int)to_move)
            editor_set_turn(editor, opponent(to_move));
        break;
    case ACTION_COMMENT:
        editor_set_comment(editor, command.text);
        break;
    case ACTION_SET_DETAIL:
        set_detail(study, command.argument, command.text);
        break;
    case ACTION_DELETE:
        delete_node(study);
        break;
    case ACTION_PROMOTE:
        messages_say(study_messages(study), editor_promote(editor)
                                                ? "This is now the main line."
                                                : "This is already the main line.");
        break;
    case ACTION_UNDO:
        say_unless(study, editor_undo(editor), "There is nothing to undo.");
        read_terms(study);
        break;
    case ACTION_REDO:
        say_unless(study, editor_redo(editor), "There is nothing to redo.");
        read_terms(study);
        break;
    default:
        return false;
    }
    study->edited = true;
    return true;
}
