#include "library/pattern.h"

#include "record/notes.h"

#include <string.h>

static Pattern empty_pattern(int size, Bounds area)
{
    return (Pattern){.size = size,
                     .low = {area.left, area.bottom},
                     .width = area.right - area.left + 1,
                     .height = area.top - area.bottom + 1};
}

static Point low_corner(const Pattern *pattern)
{
    return point_at(pattern->low.column, pattern->low.row);
}

void pattern_cut(Pattern *pattern, const Board *board, Bounds area)
{
    *pattern = empty_pattern(board->size, area);
    FOR_EACH_POINT (point, board->size)
        if (bounds_contain(area, point))
            pattern->colors[point] = (uint8_t)board_at(board, point);
}

bool pattern_from_record(Pattern *pattern, Game *game, Error *error)
{
    game_go_to(game, tree_line_end(&game->tree, ROOT));
    int size = game->board.size;
    PointSet view = notes_view(game);
    Bounds area = notes_view_bounds(game);
    bool has_view = memchr(view.has, 1, sizeof view.has);
    pattern_cut(pattern, &game->board, area);
    FOR_EACH_POINT (point, size)
        if (has_view && view.has[point] != bounds_contain(area, point))
            return fail(error, "the points of its VW property do not make a rectangle");
    bool has_stones = game->board.empty_count < size * size;
    if (has_stones && memcmp(pattern->colors, (uint8_t[POINT_LIMIT]){EMPTY}, POINT_LIMIT) == 0)
        return fail(error, "all of its stones are outside the rectangle of its VW property");
    return true;
}

static Pattern turned(const Pattern *pattern, Transform transform)
{
    int size = pattern->size;
    Pattern result =
        empty_pattern(size, bounds_turn(pattern_area(pattern), transform.symmetry, size));
    FOR_EACH_POINT (point, size)
        result.colors[transform_point(transform, point, size)] =
            (uint8_t)transform_color(transform, (Color)pattern->colors[point]);
    return result;
}

static void find_range(int low, int length, int size, int *first, int *last)
{
    bool fixed = low == 0 || low + length == size;
    *first = fixed ? low : 1;
    *last = fixed ? low : size - 1 - length;
}

static bool look_alike(const Orientation *a, const Orientation *b)
{
    bool alike = a->pattern.width == b->pattern.width && a->pattern.height == b->pattern.height &&
                 a->first.column == b->first.column && a->first.row == b->first.row &&
                 a->last.column == b->last.column && a->last.row == b->last.row;
    for (int row = 0; alike && row < a->pattern.height; row++)
        alike = memcmp(&a->pattern.colors[low_corner(&a->pattern) + row * STRIDE],
                       &b->pattern.colors[low_corner(&b->pattern) + row * STRIDE],
                       (size_t)a->pattern.width) == 0;
    return alike;
}

int pattern_orient(const Pattern *pattern, Orientation orientations[MOST_ORIENTATIONS])
{
    int count = 0;
    for (int i = 0; i < MOST_ORIENTATIONS; i++) {
        Transform transform = {i % SYMMETRIES, i >= SYMMETRIES};
        Orientation *next = &orientations[count];
        *next = (Orientation){.pattern = turned(pattern, transform)};
        const Pattern *look = &next->pattern;
        find_range(look->low.column, look->width, look->size, &next->first.column,
                   &next->last.column);
        find_range(look->low.row, look->height, look->size, &next->first.row, &next->last.row);
        Orientation *same = orientations;
        while (!look_alike(same, next))
            same++;
        count += same == next;
        if (same == next || same->transforms[0].swapped == transform.swapped)
            same->transforms[same->transform_count++] = transform;
    }
    return count;
}

Point pattern_point_of(const Pattern *pattern, const Orientation *orientation, Coordinates low,
                       Point point)
{
    Point found = NO_POINT;
    for (const Transform *transform = orientation->transforms;
         transform < orientation->transforms + orientation->transform_count; transform++) {
        int column = point_column(point) - low.column;
        int row = point_row(point) - low.row;
        Coordinates at = {transform->symmetry & TRANSPOSE ? row : column,
                          transform->symmetry & TRANSPOSE ? column : row};
        at.column = transform->symmetry & FLIP_COLUMNS ? pattern->width - 1 - at.column : at.column;
        at.row = transform->symmetry & FLIP_ROWS ? pattern->height - 1 - at.row : at.row;
        found =
            max_int(found, point_at(pattern->low.column + at.column, pattern->low.row + at.row));
    }
    return found;
}
