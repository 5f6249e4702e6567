/* tengen diagram. */
#include "cli/commands.h"

#include "base/file_write.h"
#include "cli/output.h"
#include "diagram/export.h"

#include <stdlib.h>
#include <string.h>

/* Goes to where the diagram starts, and gives the number of its last move and the record's own
 * crop. With no word on it, a page has the whole game, and the other formats its last position. */
static bool go_to_start(Game *game, const Options *options, DiagramFormat format, int *last,
                        Bounds *crop, Error *error)
{
    NodeId end = tree_line_end(&game->tree, ROOT);
    game_go_to(game, end);
    int moves = game_move_number(game);
    bool numbers = options->first_move > 0;
    int wanted = numbers ? options->last_move : options->move;
    *last = wanted == INT32_MAX ? moves : game_find_shown_number(game, end, wanted);
    int before = numbers ? game_find_shown_number(game, end, options->first_move) - 1 : *last;
    if (*last > moves || before + numbers > moves)
        return fail(error,
                    PLURAL(moves, "there is no move %d: the game has %d move",
                           "there is no move %d: the game has %d moves"),
                    *last > moves ? wanted : options->first_move, moves);
    game_go_to(game, ROOT);
    game_advance(game, *last);
    *crop = notes_view_bounds(game);
    game_go_to(game, ROOT);
    if (format != DIAGRAM_PAGE || numbers || wanted != INT32_MAX)
        game_advance(game, before);
    return true;
}

static bool read_crop(const char *text, int size, Bounds *crop, Error *error)
{
    return bounds_parse(text, size, crop) ||
           fail(error, "--crop takes two opposite corners, such as A1-%s, not \"%.40s\"",
                point_name(point_at(size - 1, size / 2)).text, text);
}

static int draw(Game *game, const Options *options, DiagramFormat format, Text *text)
{
    Error error;
    Bounds crop = {0};
    int last = 0;
    bool ok = go_to_start(game, options, format, &last, &crop, &error);
    if (ok && options->crop && !read_crop(options->crop, game->board.size, &crop, &error))
        return complain(EXIT_USAGE, &error);
    if (ok && diagram_export(game, last, crop, format, text, &error))
        return EXIT_SUCCESS;
    fail_in(&error, options->file);
    return complain(EXIT_FAILURE, &error);
}

int command_diagram(const Options *options)
{
    const char *path =
        options->output && strcmp(options->output, "-") != 0 ? options->output : NULL;
    DiagramFormat format = DIAGRAM_TEXT;
    FileMode mode = FILE_MUST_BE_NEW;
    Game game;
    Error error;
    if (path && !diagram_format_of(path, &format, &error))
        return complain(EXIT_USAGE, &error);
    if (!load_chosen_game(&game, options))
        return EXIT_FAILURE;
    Text text = {0};
    int status = draw(&game, options, format, &text);
    if (status == EXIT_SUCCESS && !path)
        fputs(text.bytes, stdout);
    else if (status == EXIT_SUCCESS &&
             !(output_may_replace(options, &mode, &error) && file_write(path, &text, mode, &error)))
        status = complain(EXIT_FAILURE, &error);
    text_free(&text);
    game_free(&game);
    return status;
}
