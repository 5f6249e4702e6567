#include "diagram/page.h"

#include "base/memory.h"
#include "diagram/svg.h"
#include "record/game_info.h"

#include <stdio.h>
#include <string.h>

enum { NAME_SIZE = 100, POINTS_A_MOVE = 7, FEWEST_MOVES = 20, MOVES_ROUNDED_TO = 10 };

static const char style[] =
    "body{font:15px/1.45 Georgia,serif;color:#111;background:#fff;max-width:62em;margin:2em "
    "auto;padding:0 1em}"
    "h1{font-size:1.6em;margin:0}"
    "main{display:grid;grid-template-columns:repeat(auto-fill,minmax(19em,1fr));gap:1.5em 2em}"
    "figure{margin:0;break-inside:avoid;overflow-wrap:anywhere}"
    "svg{max-width:100%;height:auto}"
    "figcaption p{margin:.4em 0}"
    "@media print{body{font-size:10pt;margin:0}main{grid-template-columns:1fr 1fr}}";

typedef struct {
    Game *game;
    Bounds crop;
    Text *text;
    int figures, variations; /* so far */
} Page;

static void add_info(const Game *game, const char *lead_in, const char *property, Text *text)
{
    char value[NAME_SIZE];
    game_info_get(game, property, value, sizeof value);
    text_add(text, value[0] ? lead_in : "");
    markup_add_text(text, value);
}

static void add_players(const Game *game, Text *text)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        text_add(text, color == BLACK ? "" : " against ");
        text_add(text, color_name(color));
        add_info(game, " ", color == BLACK ? "PB" : "PW", text);
        add_info(game, " ", color == BLACK ? "BR" : "WR", text);
    }
}

static void add_head(const Game *game, Text *text)
{
    text_printf(
        text,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n<style>%s</style>\n<title>",
        style);
    add_players(game, text);
    text_add(text, "</title>\n<h1>");
    add_players(game, text);
    text_printf(text, "</h1>\n<p>%s rules, komi %g", rules_name(game->rules.set), game->komi);
    add_info(game, ". ", "EV", text);
    add_info(game, ". ", "DT", text);
    add_info(game, ". Result: ", "RE", text);
    text_add(text, ".</p>\n<main>\n");
}

/* Each line of it is a paragraph. */
static void add_comment(const Game *game, Text *html)
{
    Text comment = {0};
    notes_get(&game->tree, game_node(game), "C", &comment);
    for (char *rest = comment.bytes; rest;) {
        const char *line = strsep(&rest, "\n");
        if (line[0]) {
            text_add(html, "<p>");
            markup_add_text(html, line);
            text_add(html, "</p>");
        }
    }
    text_free(&comment);
}

/* It frees the figure and the comments. */
static void finish_figure(Page *page, Figure *figure, const char *name, Text *comments)
{
    Text *text = page->text;
    figure_add_symbols(figure, page->game);
    text_add(text, "<figure>");
    svg_write_plain(figure, text);
    text_printf(text, "<figcaption><b>%s</b> ", name);
    figure_describe_moves(figure, text);
    text_add(text, figure->notes.length == 0 ? "" : figure->first > 0 ? ". " : " ");
    markup_add_text(text, text_string(&figure->notes));
    text_printf(text, "%s</figcaption></figure>\n", text_string(comments));
    figure_free(figure);
    text_free(comments);
}

static bool has_room(const Page *page)
{
    return page->figures + page->variations <= MOST_FIGURES;
}

/* Its own first line, whole. */
static void add_variation(Page *page, NodeId first)
{
    Game *game = page->game;
    NodeId back = game_node(game);
    Figure figure;
    Text comments = {0};
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "Variation %d, instead of move %d.", ++page->variations,
             game_shown_number(game));
    game_go_to(game, game->tree.nodes[first].parent);
    figure_start(&figure, game, page->crop);
    for (NodeId node = first; node != NO_NODE; node = game->tree.nodes[node].child) {
        game_enter(game, node);
        figure_add_node(&figure, game);
        add_comment(game, &comments);
    }
    finish_figure(page, &figure, name, &comments);
    game_go_to(game, back);
}

static bool has_stones(const Game *game)
{
    return game->board.empty_count < game->board.size * game->board.size;
}

/* As far as a move that something is said of, or that has an alternative. */
static void add_figure(Page *page, int last, bool is_first)
{
    Game *game = page->game;
    int area = game->board.size * game->board.size;
    int most = max_int(FEWEST_MOVES, area / POINTS_A_MOVE / MOVES_ROUNDED_TO * MOVES_ROUNDED_TO);
    Figure figure;
    Text comments = {0};
    char name[NAME_SIZE];
    figure_start(&figure, game, page->crop);
    if (is_first)
        add_comment(game, &comments);
    bool ends = comments.length > 0 && has_stones(game);
    NodeId alternative = NO_NODE;
    for (NodeId next; !ends && (next = game_next_until(game, last)) != NO_NODE;) {
        size_t said = comments.length;
        if (game->tree.nodes[next].edit_count > 0 && figure.first > 0)
            break;
        game_enter(game, next);
        figure_add_node(&figure, game);
        add_comment(game, &comments);
        alternative = game->tree.nodes[next].sibling;
        ends =
            comments.length > said || alternative != NO_NODE || (figure.first > 0 && --most == 0);
    }
    snprintf(name, sizeof name, "Figure %d.", ++page->figures);
    finish_figure(page, &figure, name, &comments);
    for (; alternative != NO_NODE && has_room(page);
         alternative = game->tree.nodes[alternative].sibling)
        add_variation(page, alternative);
}

bool page_write(Game *game, int last, Bounds crop, Text *text, Error *error)
{
    Page page = {game, crop, text, 0, 0};
    add_head(game, text);
    do
        add_figure(&page, last, page.figures == 0);
    while (has_room(&page) && game_next_until(game, last) != NO_NODE);
    text_add(text, "</main>\n</html>\n");
    return has_room(&page) ||
           fail(error, "the page would have more than the limit of %d figures", MOST_FIGURES);
}
