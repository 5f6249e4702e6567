/* The screen of a review. It lies over the viewer, whose game it is about. */
#include "ui/screen.h"

#include "base/numbers.h"
#include "ui/widgets/goban.h"
#include "ui/widgets/graph.h"

#include <stdio.h>

enum { MOST_LISTED = 10, JUMP = 10, GRAPH_ROWS = 7 };

void review_screen_close(Reviewing *reviewing)
{
    if (reviewing->open) {
        review_free(&reviewing->review);
        game_free(&reviewing->game);
    }
    reviewing->open = false;
}

static const Variation *shown_line(const Reviewing *reviewing)
{
    const MoveLoss *move_loss = &reviewing->review.reviewed[reviewing->number].move_loss;
    return reviewing->view == VIEW_BETTER ? &move_loss->better : &move_loss->refutation;
}

static void show(Reviewing *reviewing, int number, ReviewView view)
{
    const Review *review = &reviewing->review;
    Game *game = &reviewing->game;
    reviewing->number = clamp_int(number, 0, review->moves);
    reviewing->view = view;
    game_go_to(game, review->reviewed[reviewing->number].node);
    if (view == VIEW_GAME)
        return;
    const Node *node = review_move(review, reviewing->number);
    Color color = view == VIEW_BETTER ? (Color)node->mover : opponent((Color)node->mover);
    if (view == VIEW_BETTER)
        game_go_to(game, node->parent);
    reviewing->line = *shown_line(reviewing);
    for (int i = 0; i < reviewing->line.count; i++, color = opponent(color))
        game_play(game, color, reviewing->line.moves[i]);
}

void review_screen_open(App *app, Color subject, const Screen *origin)
{
    Reviewing *reviewing = &app->reviewing;
    Game *record = &app->viewer.game;
    NodeId here = game_node(record);
    int number = game_move_number(record);
    game_go_to(record, app->viewer.furthest);
    game_advance(record, INT32_MAX);
    Error error;
    review_screen_close(reviewing);
    if (review_start(&reviewing->review, &app->models, record, subject, &error)) {
        game_copy_line(&reviewing->game, record);
        reviewing->open = true;
        reviewing->stopped = reviewing->browsed = false;
        reviewing->end = game_node(record);
        reviewing->origin = origin;
        show(reviewing, number, VIEW_GAME);
        app_show(app, &review_screen);
    } else {
        app_show(app, origin);
        app_warn(app, "No review: %s.", error.text);
    }
    game_go_to(record, here);
}

void review_screen_open_match(App *app, const Match *match)
{
    const Screen *origin = app->screen;
    bool alone = match->setup.opponent != OPPONENT_FRIEND || match->at_table;
    if (viewer_open_match(app, match))
        review_screen_open(app, alone ? match->person : EMPTY, origin);
}

static void step_through_mistakes(App *app, int step)
{
    Reviewing *reviewing = &app->reviewing;
    int numbers[REVIEW_MOVE_LIMIT];
    int count = review_mistakes(&reviewing->review, numbers, REVIEW_MOVE_LIMIT);
    int place = 0;
    while (place < count && numbers[place] != reviewing->number)
        place++;
    if (count == 0)
        app_say(app,
                reviewing->review.done ? "There are no mistakes to show." : "No mistakes so far.");
    else
        show(reviewing, numbers[place == count ? 0 : (place + step + count) % count], VIEW_GAME);
}

static void try_again(App *app)
{
    Reviewing *reviewing = &app->reviewing;
    show(reviewing, reviewing->number, VIEW_GAME);
    if (review_is_mistake(&reviewing->review, reviewing->number))
        game_go_to(&reviewing->game, review_move(&reviewing->review, reviewing->number)->parent);
    game_screen_play_on(app, &reviewing->game);
    review_screen_close(reviewing);
}

static int step_of(const Review *review, Action action)
{
    switch (action) {
    case ACTION_LEFT:
    case ACTION_SCROLL_UP:
        return -1;
    case ACTION_RIGHT:
    case ACTION_SCROLL_DOWN:
        return 1;
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        return action == ACTION_PAGE_UP ? -JUMP : JUMP;
    default:
        return action == ACTION_FIRST ? -review->moves : review->moves;
    }
}

static void act(App *app, Action action, int argument)
{
    Reviewing *reviewing = &app->reviewing;
    if (action == ACTION_HOVER || action == ACTION_TAP)
        return;
    reviewing->browsed |= action != ACTION_STOP;
    if (action == ACTION_GO_TO) {
        show(reviewing, argument, VIEW_GAME);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        step_through_mistakes(app, action == ACTION_UP ? -1 : 1);
    } else if (action == ACTION_SELECT) {
        show(reviewing, reviewing->number,
             (ReviewView)((reviewing->view + 1) % (VIEW_REFUTATION + 1)));
    } else if (action == ACTION_STOP) {
        reviewing->stopped = !reviewing->stopped;
    } else if (action == ACTION_PLAY_ON) {
        try_again(app);
    } else if (action == ACTION_BACK) {
        review_screen_close(reviewing);
        app_show(app, reviewing->origin);
    } else {
        show(reviewing, reviewing->number + step_of(&reviewing->review, action), VIEW_GAME);
    }
}

static bool is_working(const Reviewing *reviewing)
{
    return !reviewing->review.done && !reviewing->stopped;
}

static void work(App *app, Seconds until)
{
    Reviewing *reviewing = &app->reviewing;
    if (!is_working(reviewing))
        return;
    bool done = review_work(&reviewing->review, until);
    int worst = 0;
    if (done && !reviewing->browsed && review_mistakes(&reviewing->review, &worst, 1))
        show(reviewing, worst, VIEW_GAME);
    app->dirty |= done;
    app_show_progress(app);
}

static Wait wait(const App *app)
{
    return (Wait){is_working(&app->reviewing) ? 0 : NEVER, -1};
}

static void draw_mistakes(const Reviewing *reviewing, Canvas *canvas, Rect area)
{
    const Review *review = &reviewing->review;
    int numbers[REVIEW_MOVE_LIMIT];
    int count = review_mistakes(review, numbers, REVIEW_MOVE_LIMIT);
    if (count == 0) {
        if (review->done)
            panel_wrap(canvas, &area, STYLE_PLAIN, "No move lost much. Well played!");
        return;
    }
    if (area.height > 2)
        canvas_printf(canvas, rect_take(&area, 1), STYLE_DIM, " %-13s%4s %s",
                      review->subject == EMPTY ? "Mistakes" : "Your mistakes", "lost", "better");
    int rows = min_int(area.height, MOST_LISTED);
    int top = 0;
    for (int i = rows; i < count; i++)
        top = numbers[i] == reviewing->number ? i - rows + 1 : top;
    for (int i = top; i < min_int(count, top + rows); i++) {
        const Node *node = review_move(review, numbers[i]);
        const MoveLoss *move_loss = &review->reviewed[numbers[i]].move_loss;
        bool current = numbers[i] == reviewing->number;
        Rect line = rect_take(&area, 1);
        line.width =
            canvas_printf(canvas, line, current ? canvas_highlight(canvas) : STYLE_PLAIN,
                          "%s%3d %s %-4s%3.0f %-6s", current ? "▸" : " ", numbers[i],
                          color_name((Color)node->mover), point_name(node->point).text,
                          (double)move_loss->points, point_name(move_loss->better.moves[0]).text);
        canvas_add_hotspot(canvas, line, ACTION_GO_TO, numbers[i]);
    }
}

static void draw_panel(const Reviewing *reviewing, Canvas *canvas, const Layout *layout)
{
    const Review *review = &reviewing->review;
    Rect area = layout->panel;
    Rect line = rect_take(&area, 1);
    line = rect_indent(line, canvas_printf(canvas, line, STYLE_ACCENT, "Move %d of %d  ",
                                           reviewing->number, review->moves));
    if (!layout->compact) {
        line = rect_take(&area, 1);
        if (reviewing->number < review->read)
            panel_lead(canvas, line, review->reviewed[reviewing->number].lead);
    }
    Rect graph = rect_take(&area, area.height > 2 * GRAPH_ROWS ? GRAPH_ROWS
                                  : area.height > GRAPH_ROWS   ? 5
                                                               : 3);
    graph.width--;
    if (graph.height >= 3)
        graph_draw(canvas, graph, review, reviewing->number);
    if (!layout->compact)
        line = rect_take(&area, 1);
    if (reviewing->stopped && !review->done)
        canvas_printf(canvas, line, STYLE_WARNING, "Stopped at %.0f%%",
                      100 * review_progress(review));
    else if (!review->done)
        panel_progress(canvas, line, review_progress(review));
    draw_mistakes(reviewing, canvas, area);
}

static void add_hint(const Reviewing *reviewing, Text *hint)
{
    const Review *review = &reviewing->review;
    if (reviewing->view == VIEW_BETTER) {
        text_add(hint, "The better move is 1. Enter shows what the mistake allows.");
    } else if (reviewing->view == VIEW_REFUTATION) {
        text_add(hint, "Best play after the mistake, from 1. Enter returns to the game.");
    } else if (review_is_mistake(review, reviewing->number)) {
        review_describe(review, reviewing->number, hint);
        text_add(hint, " Enter shows how.");
    } else {
        describe_last_move(&reviewing->game, hint);
        text_printf(hint, "%s%s", hint->length ? " " : "",
                    is_working(reviewing) ? "Reviewing; you can browse meanwhile."
                                          : "Down goes to the mistakes.");
    }
}

static void draw(App *app, Canvas *canvas, const Layout *layout, Text *hint)
{
    const Reviewing *reviewing = &app->reviewing;
    const Review *review = &reviewing->review;
    Label labels[POINT_LIMIT] = {0};
    if (reviewing->view != VIEW_GAME) {
        for (int i = reviewing->line.count; i-- > 0;)
            labels[reviewing->line.moves[i]] = (Label){{(char)('1' + i)}};
    } else if (review_is_mistake(review, reviewing->number)) {
        labels[review_move(review, reviewing->number)->point] = (Label){"?"};
        labels[review->reviewed[reviewing->number].move_loss.better.moves[0]] = (Label){"a"};
    }
    goban_draw(canvas, layout,
               &(Goban){.game = &reviewing->game,
                        .labels = labels,
                        .coordinates = app->settings.toggles[TOGGLE_COORDINATES]});
    draw_panel(reviewing, canvas, layout);
    add_hint(reviewing, hint);
}

static Contexts contexts(const App *app)
{
    const Reviewing *reviewing = &app->reviewing;
    bool lines =
        reviewing->view != VIEW_GAME || review_is_mistake(&reviewing->review, reviewing->number);
    Contexts state = reviewing->stopped ? REVIEW_STOPPED : REVIEW_RUNNING;
    return IN_REVIEW | (lines ? WITH_MISTAKE : 0) | (reviewing->review.done ? 0 : state);
}

static const Game *game(const App *app)
{
    return &app->reviewing.game;
}

static bool export_sgf(App *app, Text *sgf)
{
    Game *record = &app->viewer.game;
    NodeId here = game_node(record);
    game_go_to(record, app->reviewing.end);
    review_annotate(&app->reviewing.review, record);
    app->viewer.recorded = record->tree.count;
    game_go_to(record, here);
    return viewer_screen.export_sgf(app, sgf);
}

const Screen review_screen = {.contexts = contexts,
                              .act = act,
                              .draw = draw,
                              .game = game,
                              .export_sgf = export_sgf,
                              .work = work,
                              .wait = wait,
                              .wordy = true};
