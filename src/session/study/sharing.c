#include "session/study/sharing.h"

#include "base/parse.h"
#include "base/utf8.h"
#include "record/sgf.h"
#include "session/study/area.h"
#include "session/study/reviewing.h"

#include <stdio.h>
#include <string.h>

/* Terminals drop a longer text, or show it. */
enum { CLIPBOARD_LIMIT = 512 << 10, LONGEST_VARIATION = 40 };

/* The place in the line of the first move that is numbered; its length if none is. */
static size_t first_numbered(const Study *study)
{
    const Game *game = study_game(study);
    const Node *nodes = game->tree.nodes;
    size_t first = 1;
    if (study->numbered_from == NUMBER_NONE)
        return game->length;
    if (study->numbered_from != NUMBER_VARIATION) {
        while (first < game->length && game->line[first].shown < study->numbered_from)
            first++;
        return first;
    }
    for (NodeId node; first < game->length && (node = game->line[first].node) < study->recorded &&
                      nodes[nodes[node].parent].child == node;)
        first++;
    return game->length - first <= LONGEST_VARIATION ? first : game->length;
}

/* The line alone, at the position before those moves. A variation counts from 1. */
static void copy_line(const Study *study, Game *line)
{
    const Game *game = study_game(study);
    size_t first = first_numbered(study);
    game_copy_line(line, game);
    tree_set_notes(&line->tree, game_node(line), tree_notes(&game->tree, game_node(game)));
    int number = 0;
    for (size_t i = first; study->numbered_from == NUMBER_VARIATION && i < game->length; i++)
        line->tree.nodes[i].numbering = line->tree.nodes[i].mover != EMPTY ? ++number : 0;
    game_go_to(line, (NodeId)first - 1);
}

static Bounds crop_of(const Study *study)
{
    return bounds_are_empty(study->area.bounds) ? notes_view_bounds(study_game(study))
                                                : study->area.bounds;
}

void sharing_copy_annotated(const Study *study, Game *copy)
{
    const Room *room = study->together.room;
    if (study->review)
        reviewing_copy_annotated(study, copy);
    else if (room && !study->together.alone)
        shared_board_copy_with_talk(&room->board, &room->files, copy);
    else
        game_copy(copy, study_game(study));
}

bool sharing_export(const Study *study, DiagramFormat format, Text *text, Error *error)
{
    Game game;
    bool is_page = format == DIAGRAM_PAGE;
    if (is_page)
        sharing_copy_annotated(study, &game);
    else
        copy_line(study, &game);
    NodeId start = is_page ? ROOT : game_node(&game);
    game_go_to(&game, tree_line_end(&game.tree, ROOT));
    int last = game_move_number(&game);
    Bounds crop = is_page ? notes_view_bounds(&game) : crop_of(study);
    game_go_to(&game, start);
    /* One more, so that it takes in any setup and marks after the last move. */
    bool ok = diagram_export(&game, last + 1, crop, format, text, error);
    game_free(&game);
    return ok;
}

static void make_figure(const Study *study, Figure *figure)
{
    Game line;
    copy_line(study, &line);
    figure_start(figure, &line, crop_of(study));
    for (NodeId next; (next = game_next_until(&line, INT32_MAX)) != NO_NODE;) {
        game_enter(&line, next);
        figure_add_node(figure, &line);
    }
    game_free(&line);
}

void sharing_describe(const Study *study, Text *text)
{
    Figure figure;
    make_figure(study, &figure);
    if (figure.first > 0)
        text_printf(text, figure.first == figure.last ? "move %d, " : "moves %d to %d, ",
                    figure.first, figure.last);
    area_describe(study, text);
    figure_free(&figure);
}

void sharing_view_board(const Study *study, BoardView *board)
{
    Figure figure;
    make_figure(study, &figure);
    FOR_EACH_POINT (point, figure.size)
        if (figure.points[point].number > 0)
            snprintf(board->labels[point].text, sizeof(Label), "%d", figure.points[point].number);
    figure_free(&figure);
}

static bool number_from(Study *study, const char *typed)
{
    int last = game_shown_number(study_game(study));
    int number = typed[0] ? NUMBER_NONE : NUMBER_VARIATION;
    bool ok = !typed[0] || same_word(typed, "none") || parse_int(typed, 0, last, &number);
    if (ok)
        study->numbered_from = number;
    else
        messages_warn(study_messages(study),
                      "A diagram ends at the move on the board. Name one up to %d, or none.", last);
    return ok;
}

static void copy(Study *study, Copied copied)
{
    Messages *messages = study_messages(study);
    Text *text = &messages->clipboard;
    Error why;
    Game game;
    text_cut(text, 0);
    if (copied == COPIED_SGF) {
        sharing_copy_annotated(study, &game);
        sgf_write(&game, text);
        game_free(&game);
    } else if (!sharing_export(study, DIAGRAM_TEXT, text, &why)) {
        messages_warn(messages, "No diagram: %s.", why.text);
        return;
    }
    if (text->length > CLIPBOARD_LIMIT) {
        messages_warn(messages, "That is more than the limit of %d kB. {Press} {save} for a file.",
                      CLIPBOARD_LIMIT >> 10);
    } else if (messages->face->narrated) {
        for (char *rest = text->bytes; rest && *rest; text_add_char(&messages->text, '\n'))
            utf8_add_printable(&messages->text, strsep(&rest, "\n"));
    } else {
        messages_say(messages, "The %s is on the clipboard, if this terminal lets programs copy.",
                     copied == COPIED_SGF ? "record" : "diagram");
        return;
    }
    text_cut(text, 0);
}

bool sharing_handle(Study *study, Command command)
{
    if (command.action == ACTION_NUMBER_FROM)
        number_from(study, command.text);
    else if (command.action == ACTION_COPY &&
             (!command.text[0] || number_from(study, command.text)))
        copy(study, (Copied)command.argument);
    return command.action == ACTION_NUMBER_FROM || command.action == ACTION_COPY;
}
