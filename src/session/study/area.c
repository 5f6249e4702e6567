#include "session/study/area.h"

#include "base/parse.h"

static int size_of(const Study *study)
{
    return study_game(study)->board.size;
}

Bounds area_bounds(const Study *study)
{
    return bounds_are_empty(study->area.bounds) ? bounds_whole(size_of(study)) : study->area.bounds;
}

Point area_focus(const Study *study)
{
    const Game *game = study_game(study);
    for (size_t i = game->length; i-- > 0;)
        if (game->tree.nodes[game->line[i].node].point > PASS)
            return game->tree.nodes[game->line[i].node].point;
    Point last = point_at(size_of(study) - 1, size_of(study) - 1);
    Point stone = last;
    while (stone > PASS && !is_stone(board_at(&game->board, stone)))
        stone--;
    return stone > PASS ? stone : last;
}

static void set_area(Study *study, Bounds bounds)
{
    study->area = (Area){.bounds = bounds_are_whole(bounds, size_of(study)) ? NO_BOUNDS : bounds};
    study->explorer.chose_corner = false;
}

/* On a large board it stops short of the stones on the middle of the sides. */
void area_set_corner(Study *study, Point point)
{
    enum { SMALL_BOARD = 13 };
    int size = size_of(study);
    int last = (size + (size <= SMALL_BOARD)) / 2 - 1;
    int corner = (point_column(point) > size / 2 ? FLIP_COLUMNS : 0) |
                 (point_row(point) > size / 2 ? FLIP_ROWS : 0);
    set_area(study, bounds_turn((Bounds){0, last, 0, last}, corner, size));
}

bool area_set_typed(Study *study, const char *typed)
{
    int size = size_of(study);
    Point point = same_word(typed, "corner") ? area_focus(study) : point_parse(typed, size);
    Bounds bounds = bounds_whole(size);
    if (point > PASS) {
        area_set_corner(study, point);
    } else if (same_word(typed, "all") || same_word(typed, "whole") || same_word(typed, "board") ||
               bounds_parse(typed, size, &bounds)) {
        set_area(study, bounds);
    } else {
        messages_warn(study_messages(study),
                      "An area is all, corner, a point in a corner, or two points such as A1 %s.",
                      point_name(point_at(size / 2, size / 2)).text);
        return false;
    }
    return true;
}

static void mark(Study *study, Point point)
{
    if (study->area.anchor == NO_POINT)
        study->area.anchor = point;
    else
        set_area(study, bounds_between(study->area.anchor, point));
}

void area_handle(Study *study, Command command)
{
    AreaChoice choice = (AreaChoice)command.argument;
    if (command.action == ACTION_PLAY && command.argument != PASS) {
        mark(study, command.argument);
    } else if (command.action != ACTION_AREA || choice == AREA_ASK) {
        study->area.marking = command.action == ACTION_AREA;
        study->area.anchor = NO_POINT;
    } else if (choice == AREA_CORNER) {
        area_set_corner(study, study->activity.cursor);
    } else if (choice == AREA_WHOLE) {
        set_area(study, NO_BOUNDS);
    } else if (!command.text[0] || area_set_typed(study, command.text)) {
        Text words = {0};
        area_describe(study, &words);
        messages_narrate(study_messages(study), "The area is %s.", words.bytes);
        text_free(&words);
    }
}

void area_describe(const Study *study, Text *text)
{
    Bounds bounds = study->area.bounds;
    if (bounds_are_empty(bounds))
        text_add(text, "the whole board");
    else
        text_printf(text, "%s to %s", point_name(bounds_low(bounds)).text,
                    point_name(bounds_high(bounds)).text);
}

void area_view(const Study *study, BoardView *board)
{
    const Area *area = &study->area;
    Bounds bounds = area->anchor == NO_POINT ? area->bounds
                                             : bounds_between(area->anchor, study->activity.cursor);
    FOR_EACH_POINT (point, size_of(study))
        board->area.has[point] = bounds_contain(bounds, point);
}
