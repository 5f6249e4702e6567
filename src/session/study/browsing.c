#include "session/study/browsing.h"

#include "base/numbers.h"
#include "base/parse.h"

enum { JUMP_MOVES = 10 };

static void step_back(Study *study)
{
    if (study_game(study)->length > 1)
        navigator_rewind(&study->editor.navigator, study_game(study)->length - 1);
}

static void change_variation(Study *study, bool later)
{
    const Tree *tree = &study_game(study)->tree;
    NodeId node = game_node(study_game(study));
    const Node *parent = &tree->nodes[tree->nodes[node].parent];
    if (node == ROOT || parent->child == parent->last_child) {
        messages_say(study_messages(study), "This move has no other variation.");
        return;
    }
    NodeId other = later ? tree->nodes[node].sibling : tree_elder(tree, node);
    if (other == NO_NODE)
        other = later ? parent->child : parent->last_child;
    step_back(study);
    navigator_branch(&study->editor.navigator, other);
}

/* False if the command leaves the line. */
static bool step_in_line(ShownLine *line, Action action)
{
    int steps = action == ACTION_STEP_ON ? 1 : action == ACTION_STEP_BACK ? -1 : 0;
    if (line->kind == LINE_NONE || (steps == 0 && action != ACTION_LAST) || line->shown + steps < 1)
        return false;
    line->shown = steps ? min_int(line->shown + steps, line->count) : line->count;
    return true;
}

bool browsing_handle(Study *study, Command command)
{
    Navigator *navigator = &study->editor.navigator;
    const Game *game = study_game(study);
    int number = game_move_number(game);
    bool in_line = study->line.kind != LINE_NONE;
    if (step_in_line(&study->line, command.action))
        return true;
    switch (command.action) {
    case ACTION_STEP_BACK:
        if (!in_line)
            step_back(study);
        break;
    case ACTION_STEP_ON:
        navigator_step_on(navigator);
        break;
    case ACTION_JUMP_BACK:
    case ACTION_JUMP_ON:
        navigator_go_to_move(
            navigator, number + (command.action == ACTION_JUMP_ON ? JUMP_MOVES : -JUMP_MOVES));
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        navigator_go_to_move(navigator, command.action == ACTION_LAST ? INT32_MAX : 0);
        break;
    case ACTION_GO_TO:
        navigator_go_to_move(navigator, game_find_shown_number(game, navigator_line_end(navigator),
                                                               command.argument));
        break;
    case ACTION_GO_TO_NODE:
        navigator_go_to_node(navigator, (NodeId)command.argument);
        break;
    case ACTION_PREVIOUS:
    case ACTION_NEXT:
        change_variation(study, command.action == ACTION_NEXT);
        break;
    default:
        return false;
    }
    study->line.kind = LINE_NONE;
    return true;
}

bool browsing_read_variation(const Study *study, Command *command)
{
    const Game *game = study_game(study);
    NodeId child = game->tree.nodes[game_node(game)].child;
    int number = 0;
    if (!command->text[0]) {
        command->action = ACTION_NEXT;
        return true;
    }
    parse_int(command->text, 1, INT32_MAX, &number);
    for (; number > 1 && child != NO_NODE; number--)
        child = game->tree.nodes[child].sibling;
    if (number != 1 || child == NO_NODE) {
        messages_say(study_messages(study), "No variation of that number follows.");
        return false;
    }
    *command = (Command){.action = ACTION_GO_TO_NODE, .argument = (int)child};
    return true;
}

bool browsing_try(Study *study, Point move)
{
    Error why;
    bool played = editor_play(&study->editor, move, &why);
    if (!played)
        messages_warn(study_messages(study), "%s", why.text);
    else if (game_node(study_game(study)) >= study->recorded || study->mode == STUDY_REVIEWING)
        study->mode = STUDY_TRYING;
    return played;
}

void browsing_take_back(Study *study)
{
    Editor *editor = &study->editor;
    NodeId node = game_node(&editor->game);
    const TreeChange *last = history_last(&editor->history);
    if (node >= study->recorded && last && last->after == node && last->before != node &&
        editor->game.tree.nodes[node].parent == last->before) {
        editor_undo(editor);
    } else if (node >= study->recorded) {
        editor_delete(editor);
    } else {
        step_back(study);
        navigator_forget_ahead(&editor->navigator);
    }
}

void browsing_stop_trying(Study *study)
{
    const Game *game = study_game(study);
    size_t length = game->length;
    while (game->line[length - 1].node >= study->recorded)
        length--;
    navigator_rewind(&study->editor.navigator, length);
    navigator_forget_ahead(&study->editor.navigator);
    study->mode = STUDY_BROWSING;
}
