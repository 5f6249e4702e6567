#include "teach/reasons/marks.h"

#include "base/template.h"
#include "engine/tactics/eyes.h"
#include "rules/region.h"
#include "teach/reasons/group.h"

static Stones find_group_among(const Board *board, const PointSet *stones, Point stone,
                               PointSet *group)
{
    *group = (PointSet){0};
    group_find(board, stone, group);
    FOR_EACH_POINT (point, board->size)
        group->has[point] &= stones->has[point];
    return stones_among(board, board_at(board, stone), group);
}

Point marks_largest_group(const Board *board, const PointSet *stones, const PointSet *except)
{
    Stones largest = {0};
    FOR_EACH_POINT (point, board->size) {
        if (!stones->has[point] || except->has[point] || board->head[point] != point)
            continue;
        PointSet group;
        Stones found = find_group_among(board, stones, point, &group);
        largest = found.count > largest.count ? found : largest;
    }
    return largest.stone;
}

void marks_find_remarkable(const Board *board, const PointSet *dead, const FinalStatus *judged,
                           PointSet *remarkable)
{
    *remarkable = *dead;
    FOR_EACH_POINT (point, board->size)
        remarkable->has[point] |= judged && judged->dead.has[point];
}

/* The territory that a group touches once these stones are lifted. Returns its size. */
static int find_room(const Board *board, const PointSet *dead, const PointSet *group, Color color,
                     PointSet *room)
{
    Regions regions;
    int count = 0;
    regions_find(&regions, board, dead);
    for (const Region *region = regions.list; region < regions.list + regions.count; region++) {
        bool touches = false;
        for (int k = 0; k < 4 * region->count; k++)
            touches |= group->has[region->points[k / 4] + AROUND[k % 4]];
        for (int k = 0; touches && region->owner == color && k < region->count; k++, count++)
            room->has[region->points[k]] = true;
    }
    return count;
}

/* One point of each of the first two spaces. */
static void name_eyes(const Board *board, Color color, const PointSet *eyes, PointName names[2])
{
    PointSet named = {0};
    int count = 0;
    Space space;
    FOR_EACH_POINT (point, board->size) {
        if (!eyes->has[point] || named.has[point] || count == 2)
            continue;
        names[count++] = point_name(point);
        for (int i = space_find(&space, board, color, point) ? space.count : 0; i-- > 0;)
            named.has[space.points[i]] = true;
    }
}

typedef enum {
    FATE_NO_EYE,
    FATE_ONE_EYE,
    FATE_DEAD,
    FATE_TWO_EYES,
    FATE_ROOM,
    FATE_ALIVE,
    FATE_UNSETTLED,
    FATE_DEAD_AFTER_ALL,
} Fate;

/* Leaves in `evidence` the eyes or the room that the fate speaks of. */
static Fate fate_of(const Board *board, const PointSet *dead, const FinalStatus *judged,
                    const PointSet *group, Point stone, PointSet *evidence)
{
    enum { ROOM_FOR_EYES = 7 }; /* points; a smaller space may hold only one */
    Color color = board_at(board, stone);
    PointSet eye_points = {0};
    PointSet room = {0};
    PointSet others = judged ? judged->dead : *dead;
    FOR_EACH_POINT (point, board->size)
        others.has[point] &= !group->has[point];
    int eyes = group_count_eyes(board, stone, &eye_points);
    bool has_room = find_room(board, &others, group, color, &room) >= ROOM_FOR_EYES;
    if (!dead->has[stone])
        return FATE_DEAD_AFTER_ALL;
    if (!marks_dispute(dead, judged, stone)) {
        if (eyes == 1 && !has_room)
            *evidence = eye_points;
        return eyes > 1 || has_room ? FATE_DEAD : eyes == 1 ? FATE_ONE_EYE : FATE_NO_EYE;
    }
    if (eyes < 2 && judged->unsettled.has[stone])
        return FATE_UNSETTLED;
    if (eyes > 1 || has_room)
        *evidence = eyes > 1 ? eye_points : room;
    return eyes > 1 ? FATE_TWO_EYES : has_room ? FATE_ROOM : FATE_ALIVE;
}

void marks_explain(const Board *board, const PointSet *dead, const FinalStatus *judged, Point stone,
                   PointSet *shown, Text *text)
{
    static const char *const sentences[][2] = {
        [FATE_NO_EYE] = {"{stones} is marked dead: it has no eye.",
                         "{stones} are marked dead: they have no eye."},
        [FATE_ONE_EYE] = {"{stones} is marked dead: it has only one eye, at {eye}.",
                          "{stones} are marked dead: they have only one eye, at {eye}."},
        [FATE_DEAD] = {"{stones} is marked dead.", "{stones} are marked dead."},
        [FATE_TWO_EYES] =
            {"{stones} is marked dead, but it lives: its group has two eyes, at {eye} and "
             "{second}.",
             "{stones} are marked dead, but they live: they have two eyes, at {eye} and {second}."},
        [FATE_ROOM] = {"{stones} is marked dead, but it lives: it has room for two eyes, in the "
                       "area at {eye}.",
                       "{stones} are marked dead, but they live: they have room for two eyes, in "
                       "the area at {eye}."},
        [FATE_ALIVE] = {"{stones} is marked dead, but it lives.",
                        "{stones} are marked dead, but they live."},
        [FATE_UNSETTLED] =
            {"{stones} is marked dead, but it may well live: nothing there is settled.",
             "{stones} are marked dead, but they may well live: nothing there is settled."},
        [FATE_DEAD_AFTER_ALL] = {"{stones} is marked alive, but it looks dead.",
                                 "{stones} are marked alive, but they look dead."}};
    PointSet alike = {0};
    FOR_EACH_POINT (point, board->size)
        alike.has[point] = dead->has[point] == dead->has[stone] &&
                           marks_dispute(dead, judged, point) == marks_dispute(dead, judged, stone);
    PointSet group;
    PointSet evidence = {0};
    Stones stones = find_group_among(board, &alike, stone, &group);
    Fate fate = fate_of(board, dead, judged, &group, stone, &evidence);
    FOR_EACH_POINT (point, board->size)
        shown->has[point] |=
            group.has[point] || (evidence.has[point] && board_at(board, point) == EMPTY);
    Text named = {0};
    PointName eyes[2] = {0};
    name_eyes(board, board_at(board, stone), &evidence, eyes);
    stones_describe(stones, board_at(board, stone), &named);
    template_fill(
        text, sentences[fate][stones.count > 1],
        (Filling[]){{"stones", named.bytes}, {"eye", eyes[0].text}, {"second", eyes[1].text}}, 3);
    text_free(&named);
}
