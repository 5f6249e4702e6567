#include "session/study.h"

#include "storage/saved.h"

static void adopt_game(Study *study, const Game *game, size_t index, const Error *warning)
{
    study->game = *game;
    study->index = index;
    study->recorded = study->written = game->tree.count;
    study->trying = false;
    setup_overrule(&study->activity.profile->given, &study->game.rules);
    navigator_init(&study->navigator, &study->game);
    navigator_go_to_move(&study->navigator, 0);
    activity_show(&study->activity, &study->game);
    messages_warn(activity_messages(&study->activity), "%s", warning->text);
}

static bool has_unwritten_nodes(const Study *study)
{
    const Tree *tree = &study->game.tree;
    for (size_t id = study->written; id < tree->count; id++) {
        const Node *node = &tree->nodes[id];
        if (node->parent < study->written &&
            tree_find_child(tree, node->parent, (Color)node->mover, node->point) == id)
            return true;
    }
    return false;
}

bool study_has_unsaved_moves(const Study *study)
{
    return study->others_changed || has_unwritten_nodes(study);
}

static void release_game(Study *study)
{
    navigator_free(&study->navigator);
    game_free(&study->game);
}

/* What was tried in this game stays in the record. One unreadable game is skipped. */
static void change_game(Study *study, int step)
{
    Messages *messages = activity_messages(&study->activity);
    int skipped = 0;
    for (size_t index = study->index + (size_t)step; index < study->record.count && skipped < 2;
         index += (size_t)step) {
        Game game;
        Error warning;
        Error error;
        if (record_load(&study->record, index, &game, &warning, &error)) {
            study->others_changed |= has_unwritten_nodes(study);
            if (study->game.tree.count > study->recorded)
                record_replace(&study->record, study->index, &study->game);
            release_game(study);
            adopt_game(study, &game, index, &warning);
            return;
        }
        if (skipped++ == 0)
            messages_warn(messages, "Game %zu was skipped. %s", index + 1, error.text);
    }
    if (skipped == 0)
        messages_say(messages, "This is the file's %s game.", step > 0 ? "last" : "first");
}

static void step_back(Study *study)
{
    if (study->game.length > 1)
        navigator_rewind(&study->navigator, study->game.length - 1);
}

static void change_variation(Study *study, bool later)
{
    const Tree *tree = &study->game.tree;
    NodeId node = game_node(&study->game);
    const Node *parent = &tree->nodes[tree->nodes[node].parent];
    if (node == ROOT || parent->child == parent->last_child) {
        messages_say(activity_messages(&study->activity), "This move has no other variation.");
        return;
    }
    NodeId other = later ? tree->nodes[node].sibling : tree_elder(tree, node);
    if (other == NO_NODE)
        other = later ? parent->child : parent->last_child;
    step_back(study);
    navigator_branch(&study->navigator, other);
}

static void try_move(Study *study, Point point)
{
    Game *game = &study->game;
    Color color = game->board.to_move;
    NodeId child = tree_find_child(&game->tree, game_node(game), color, point);
    Ruling ruling = game_check(game, color, point);
    if (child == NO_NODE && ruling.legality != MOVE_LEGAL) {
        Error why;
        ruling_explain(ruling, point, &why);
        messages_warn(activity_messages(&study->activity), "%s", why.text);
        return;
    }
    if (child == NO_NODE)
        child = tree_add(&game->tree, game_node(game), color, point);
    navigator_branch(&study->navigator, child);
    study->trying |= child >= study->recorded;
}

static void undo(Study *study)
{
    Tree *tree = &study->game.tree;
    NodeId node = game_node(&study->game);
    step_back(study);
    navigator_forget_ahead(&study->navigator);
    if (node >= study->recorded)
        tree_remove(tree, node);
    if (study->written > tree->count)
        study->written = tree->count;
}

static void stop_trying(Study *study)
{
    size_t length = study->game.length;
    while (study->game.line[length - 1].node >= study->recorded)
        length--;
    navigator_rewind(&study->navigator, length);
    navigator_forget_ahead(&study->navigator);
    study->trying = false;
}

static void browse(Study *study, Command command)
{
    Navigator *navigator = &study->navigator;
    int number = game_move_number(&study->game);
    switch (command.kind) {
    case COMMAND_STEP_BACK:
        step_back(study);
        break;
    case COMMAND_STEP_ON:
        navigator_step_on(navigator);
        break;
    case COMMAND_JUMP_BACK:
        navigator_go_to_move(navigator, number - JUMP_MOVES);
        break;
    case COMMAND_JUMP_ON:
        navigator_go_to_move(navigator, number + JUMP_MOVES);
        break;
    case COMMAND_FIRST:
        navigator_go_to_move(navigator, 0);
        break;
    case COMMAND_LAST:
        navigator_go_to_move(navigator, INT32_MAX);
        break;
    case COMMAND_GO_TO:
        navigator_go_to_move(navigator, command.argument);
        break;
    case COMMAND_PREVIOUS:
    case COMMAND_NEXT:
        change_variation(study, command.kind == COMMAND_NEXT);
        break;
    default:
        break;
    }
}

static void obey(Activity *activity, Command command)
{
    Study *study = (Study *)activity;
    NodeId before = game_node(&study->game);
    if (command.kind == COMMAND_PLAY)
        try_move(study, command.argument);
    else if (command.kind == COMMAND_UNDO)
        undo(study);
    else if (command.kind == COMMAND_TRY)
        study->trying = true;
    else if (command.kind == COMMAND_STOP)
        stop_trying(study);
    else if (command.kind == COMMAND_PREVIOUS_GAME || command.kind == COMMAND_NEXT_GAME)
        change_game(study, command.kind == COMMAND_NEXT_GAME ? 1 : -1);
    else
        browse(study, command);
    activity->revision += game_node(&study->game) != before;
}

static bool write_sgf(Activity *activity, Text *sgf)
{
    const Study *study = (Study *)activity;
    record_write(&study->record, study->index, &study->game, sgf);
    return true;
}

static void note_written(Activity *activity)
{
    Study *study = (Study *)activity;
    study->written = study->game.tree.count;
    study->others_changed = false;
}

static void close_study(Activity *activity)
{
    release_game((Study *)activity);
    record_free(&((Study *)activity)->record);
}

static const ActivityType type = {.kind = ACTIVITY_STUDY,
                                  .obey = obey,
                                  .write_sgf = write_sgf,
                                  .note_written = note_written,
                                  .close = close_study};

/* Takes the record over. */
static Study *open_record(Profile *profile, Record *record, Error *error)
{
    Game game;
    Error warning;
    if (!record_load(record, 0, &game, &warning, error)) {
        record_free(record);
        return NULL;
    }
    Study *study = activity_new(sizeof *study, &type, profile);
    study->record = *record;
    adopt_game(study, &game, 0, &warning);
    return study;
}

Study *study_open_file(Profile *profile, const char *path, Error *error)
{
    Record record;
    return record_open(&record, path, error) ? open_record(profile, &record, error) : NULL;
}

Study *study_open_match(Profile *profile, const Match *match, Error *error)
{
    Text sgf = {0};
    Record record;
    saved_write(match, SAVED_FOR_OTHERS, &sgf);
    bool ok = record_from_bytes(&record, "Saved game", &sgf, error);
    text_free(&sgf);
    return ok ? open_record(profile, &record, error) : NULL;
}

/* Both of these come back to the same line, so the navigator's boards stay true. */

void study_copy_line(Study *study, Game *copy)
{
    NodeId here = game_node(&study->game);
    game_go_to(&study->game, navigator_line_end(&study->navigator));
    game_copy_line(copy, &study->game);
    game_go_to(&study->game, here);
}

void study_annotate(Study *study, const Review *review)
{
    NodeId here = game_node(&study->game);
    game_go_to(&study->game, navigator_line_end(&study->navigator));
    review_annotate(review, &study->game);
    game_go_to(&study->game, here);
}
