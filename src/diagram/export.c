#include "diagram/export.h"

#include "base/parse.h"
#include "diagram/page.h"
#include "diagram/senseis.h"
#include "diagram/svg.h"

#include <string.h>

bool diagram_format_of(const char *path, DiagramFormat *format, Error *error)
{
    const char *dot = strrchr(path, '.');
    const char *ending = dot ? dot : "";
    *format = same_word(ending, ".txt")   ? DIAGRAM_TEXT
              : same_word(ending, ".svg") ? DIAGRAM_SVG
                                          : DIAGRAM_PAGE;
    return *format != DIAGRAM_PAGE || same_word(ending, ".html") || same_word(ending, ".htm") ||
           fail(error, "%.400s: end the name of a diagram in .svg, .html or .txt", path);
}

static void export_svg(Game *game, int last, Bounds crop, Text *text)
{
    Figure figure;
    figure_start(&figure, game, crop);
    for (NodeId next; (next = game_next_until(game, last)) != NO_NODE;) {
        game_enter(game, next);
        figure_add_node(&figure, game);
    }
    figure_add_symbols(&figure, game);
    svg_write(&figure, text);
    figure_free(&figure);
}

bool diagram_export(Game *game, int last, Bounds crop, DiagramFormat format, Text *text,
                    Error *error)
{
    if (last - game_move_number(game) > MOST_DIAGRAM_MOVES)
        return fail(error, "a diagram may have %d moves", MOST_DIAGRAM_MOVES);
    if (format == DIAGRAM_PAGE)
        return page_write(game, last, crop, text, error);
    (format == DIAGRAM_SVG ? export_svg : senseis_write)(game, last, crop, text);
    return true;
}
