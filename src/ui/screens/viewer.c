/* The screen that steps through a record. Moves tried in it become variations. */
#include "ui/screen.h"

#include "storage/saved.h"
#include "ui/widgets/goban.h"

enum { JUMP = 10, MOST_BRANCHES_LETTERED = 26 };

void viewer_close(Viewer *viewer)
{
    if (viewer->loaded) {
        game_free(&viewer->game);
        record_free(&viewer->record);
    }
    *viewer = (Viewer){0};
}

static void adopt_game(App *app, const Game *game, size_t index, const Error *warning)
{
    Viewer *viewer = &app->viewer;
    viewer->game = *game;
    viewer->index = index;
    viewer->recorded = game->tree.count;
    viewer->furthest = ROOT;
    viewer->trying = false;
    viewer->scroll = 0;
    viewer->cursor = point_at(game->board.size / 2, game->board.size / 2);
    setup_overrule(&app->record_options, &viewer->game.rules);
    game_advance(&viewer->game, 0);
    estimate_clear(&app->estimate);
    if (warning->text[0])
        app_warn(app, "%s", warning->text);
}

bool viewer_open(App *app, Record *record, Error *error)
{
    Game game;
    Error warning;
    if (!record_load(record, 0, &game, &warning, error)) {
        record_free(record);
        return false;
    }
    viewer_close(&app->viewer);
    app->viewer = (Viewer){.loaded = true, .record = *record, .origin = app->screen};
    adopt_game(app, &game, 0, &warning);
    app_show(app, &viewer_screen);
    return true;
}

bool app_open_record(App *app, const char *path, const Setup *options, Error *error)
{
    Record record;
    app->record_options = *options;
    return record_open(&record, path, error) && viewer_open(app, &record, error);
}

bool viewer_open_match(App *app, const Match *match)
{
    Text sgf = {0};
    Record record;
    Error error;
    saved_write(match, SAVED_FOR_OTHERS, &sgf);
    bool ok =
        record_from_bytes(&record, "Saved game", &sgf, &error) && viewer_open(app, &record, &error);
    if (!ok)
        app_warn(app, "%s", error.text);
    text_free(&sgf);
    return ok;
}

static void change_game(App *app, int step)
{
    Viewer *viewer = &app->viewer;
    size_t count = viewer->record.count;
    for (size_t index = viewer->index + (size_t)step; index < count; index += (size_t)step) {
        Game game;
        Error warning;
        Error error;
        if (record_load(&viewer->record, index, &game, &warning, &error)) {
            game_free(&viewer->game);
            adopt_game(app, &game, index, &warning);
            return;
        }
        if (app->message.length > 0)
            break;
        app_warn(app, "Game %zu was skipped. %s", index + 1, error.text);
    }
    if (app->message.length == 0)
        app_say(app, "This is the file's %s game.", step > 0 ? "last" : "first");
}

/* Goes along the line that leads to the furthest node and on from there, to a node or a move
 * number, whichever comes first. */
static void go(Viewer *viewer, size_t length, int number)
{
    Game *game = &viewer->game;
    game_go_to(game, viewer->furthest);
    game_advance(game, INT32_MAX);
    viewer->furthest = game_node(game);
    size_t index = (length < game->length ? length : game->length) - 1;
    while (index > 0 && game->line[index].number > number)
        index--;
    game_go_to(game, game->line[index].node);
    viewer->scroll = 0;
}

static void change_variation(App *app, bool later)
{
    Viewer *viewer = &app->viewer;
    const Tree *tree = &viewer->game.tree;
    NodeId node = game_node(&viewer->game);
    const Node *parent = &tree->nodes[tree->nodes[node].parent];
    if (node == ROOT || parent->child == parent->last_child) {
        app_say(app, "This move has no other variation.");
        return;
    }
    NodeId other = later ? tree->nodes[node].sibling : tree_elder(tree, node);
    if (other == NO_NODE)
        other = later ? parent->child : parent->last_child;
    game_go_to(&viewer->game, other);
    viewer->furthest = other;
    viewer->scroll = 0;
}

static void try_move(App *app, Point point)
{
    Viewer *viewer = &app->viewer;
    Game *game = &viewer->game;
    Color color = game->board.to_move;
    Ruling ruling = game_check(game, color, point);
    if (point != PASS)
        viewer->cursor = point;
    if (ruling.legality != MOVE_LEGAL &&
        tree_find_child(&game->tree, game_node(game), color, point) == NO_NODE) {
        Error why;
        ruling_explain(ruling, point, &why);
        app_warn(app, "%s", why.text);
        return;
    }
    game_play(game, color, point);
    viewer->trying |= game_node(game) >= viewer->recorded;
    viewer->furthest = game_node(game);
    viewer->scroll = 0;
}

static void undo_trial(App *app)
{
    Viewer *viewer = &app->viewer;
    Game *game = &viewer->game;
    if (game_node(game) >= viewer->recorded)
        game_take_back(game);
    else
        game_go_to(game, game->tree.nodes[game_node(game)].parent);
    viewer->furthest = game_node(game);
}

static void stop_trying(Viewer *viewer)
{
    Game *game = &viewer->game;
    NodeId node = game_node(game);
    while (node >= viewer->recorded)
        node = game->tree.nodes[node].parent;
    game_go_to(game, node);
    viewer->furthest = node;
    viewer->trying = false;
}

static void browse(App *app, Action action)
{
    Viewer *viewer = &app->viewer;
    size_t length = viewer->game.length;
    int number = game_move_number(&viewer->game);
    if (action == ACTION_RIGHT)
        go(viewer, length + 1, INT32_MAX);
    else if (action == ACTION_LEFT)
        go(viewer, length > 1 ? length - 1 : 1, INT32_MAX);
    else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        go(viewer, SIZE_MAX, number + (action == ACTION_PAGE_UP ? -JUMP : JUMP));
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        go(viewer, SIZE_MAX, action == ACTION_FIRST ? 0 : INT32_MAX);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        change_variation(app, action == ACTION_DOWN);
    else if (action == ACTION_SELECT)
        viewer->trying = true;
    else if (action == ACTION_BACK && viewer->origin == &menu_screen)
        app_open_menu(app);
    else if (action == ACTION_BACK)
        app_show(app, viewer->origin);
}

static void try_out(App *app, Action action)
{
    Viewer *viewer = &app->viewer;
    if (action == ACTION_SELECT || action == ACTION_PASS)
        try_move(app, action == ACTION_PASS ? PASS : viewer->cursor);
    else if (action == ACTION_UNDO)
        undo_trial(app);
    else if (action == ACTION_BACK)
        stop_trying(viewer);
    else
        viewer->cursor = goban_step(viewer->game.board.size, viewer->cursor, action);
}

static void act(App *app, Action action, int argument)
{
    Viewer *viewer = &app->viewer;
    if (action == ACTION_HOVER) {
        app->dirty |= viewer->trying && viewer->cursor != argument;
        viewer->cursor = argument;
    } else if (action == ACTION_TAP || action == ACTION_PLAY) {
        try_move(app, argument);
    } else if (action == ACTION_GO_TO) {
        go(viewer, SIZE_MAX, argument);
    } else if (action == ACTION_SCROLL_UP || action == ACTION_SCROLL_DOWN) {
        viewer->scroll += action == ACTION_SCROLL_UP ? -3 : 3;
    } else if (action == ACTION_EARLIER_GAME || action == ACTION_LATER_GAME) {
        change_game(app, action == ACTION_LATER_GAME ? 1 : -1);
    } else if (action == ACTION_PLAY_ON) {
        game_screen_play_on(app, &viewer->game);
    } else if (action == ACTION_REVIEW) {
        review_screen_open(app, EMPTY, &viewer_screen);
    } else if (viewer->trying) {
        try_out(app, action);
    } else {
        browse(app, action);
    }
}

/* Letters the moves that may follow, unless the record has labels of its own. Returns how many. */
static int label_branches(const Game *game, Label labels[POINT_LIMIT])
{
    const Node *nodes = game->tree.nodes;
    const Node *node = &nodes[game_node(game)];
    bool labelled = false;
    FOR_EACH_POINT (point, game->board.size)
        labelled |= labels[point].text[0] > ' ' && labels[point].text[0] <= '~';
    int count = 0;
    for (NodeId child = node->child; child != NO_NODE; child = nodes[child].sibling, count++) {
        Label *label = &labels[nodes[child].point];
        if (node->child != node->last_child && !labelled && !label->text[0] &&
            count < MOST_BRANCHES_LETTERED)
            label->text[0] = (char)('a' + count);
    }
    return count;
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Viewer *viewer = &app->viewer;
    const Game *game = &viewer->game;
    const bool *toggles = app->settings.toggles;
    Label labels[POINT_LIMIT];
    notes_get_labels(game, labels);
    int branches = label_branches(game, labels);

    uint8_t owner[POINT_LIMIT] = {EMPTY};
    PointSet dead = {0};
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet territory;
        notes_get_points(game, game_node(game), color == BLACK ? "TB" : "TW", &territory);
        FOR_EACH_POINT (point, game->board.size) {
            owner[point] = (uint8_t)(territory.has[point] ? color : owner[point]);
            dead.has[point] |=
                territory.has[point] && board_at(&game->board, point) == opponent(color);
        }
    }
    Goban goban = {
        .game = game,
        .cursor = viewer->trying ? viewer->cursor : NO_POINT,
        .previews = true,
        .dead = &dead,
        .owner = toggles[TOGGLE_TERRITORY] && app->estimate.ready ? app->estimate.owner : owner,
        .labels = labels,
        .liberties = toggles[TOGGLE_LIBERTIES],
        .numbers = toggles[TOGGLE_NUMBERS],
        .coordinates = toggles[TOGGLE_COORDINATES],
    };
    goban_draw(canvas, layout, &goban);
    viewer_panel_draw(app, canvas, layout);

    describe_last_move(game, hint);
    const char *space = hint->length ? " " : "";
    if (viewer->trying)
        text_printf(hint, "%sTrying moves: %s to play.", space, color_name(game->board.to_move));
    else if (branches > 1)
        text_printf(hint, "%s%d variations follow: step on, then Down changes between them.", space,
                    branches);
    else
        text_printf(hint, "%s%s", space, branches ? "" : "End of the record.");
}

static Contexts contexts(const App *app)
{
    if (app->viewer.trying)
        return IN_TRIAL;
    return IN_RECORD | (app->viewer.record.count > 1 ? WITH_COLLECTION : 0);
}

static const Game *game(const App *app)
{
    return &app->viewer.game;
}

static bool export_sgf(App *app, Text *sgf)
{
    record_write(&app->viewer.record, app->viewer.index, &app->viewer.game, sgf);
    return true;
}

const Screen viewer_screen = {
    .contexts = contexts, .act = act, .draw = draw, .game = game, .export_sgf = export_sgf};
