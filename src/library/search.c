#include "library/search.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* No Color, so nothing that happens there changes a match. */
enum { OUTSIDE = 4 };

enum {
    WANTED_MIDDLE = CHANGE_POINT_MASK + 1,
    /* More would cost more in reading fates than they save in following games. */
    GLANCED_EMPTIES = 12,
    MOST_PROMISE = 4,
    STONES_A_GLANCE = 2,
    EMPTIES_A_GLANCE = 4,
    PREFETCHED_CELLS = 16,
};

typedef struct {
    uint16_t offset; /* of its fates from those of the bottom left corner, in blocks of games */
    PointFate color_bit;
} Cell;

/* An orientation, made ready to be tried in many places. */
struct PatternProbe {
    Orientation orientation;
    Cell cells[AREA_MAX]; /* the stones, and then some of the empty points */
    int stone_count, cell_count;
    uint8_t wanted[2 * WANTED_MIDDLE]; /* by a point's distance from the bottom left corner */
};

static void add_cell(PatternProbe *probe, Point point)
{
    const Pattern *pattern = &probe->orientation.pattern;
    int offset = (point_row(point) - pattern->low.row) * pattern->size + point_column(point) -
                 pattern->low.column;
    probe->cells[probe->cell_count++] = (Cell){(uint16_t)offset, pattern->colors[point] == WHITE};
}

/* Moves are likeliest beside stones, and off the first line. */
static int promise_of(const Pattern *pattern, Point point)
{
    int promise = min_int(point_edge_distance(point, pattern->size), 2);
    for (int i = 0; i < 8; i++)
        promise += pattern->colors[point + AROUND[i]] != EMPTY;
    return min_int(promise, MOST_PROMISE);
}

static void prepare(PatternProbe *probe, const Orientation *orientation)
{
    const Pattern *pattern = &orientation->pattern;
    Point corner = point_at(pattern->low.column, pattern->low.row);
    Point empties[MOST_PROMISE + 1][GLANCED_EMPTIES] = {0};
    int counts[MOST_PROMISE + 1] = {0};
    probe->orientation = *orientation;
    memset(probe->wanted, OUTSIDE, sizeof probe->wanted);
    for (int i = 0; i < pattern->width * pattern->height; i++) {
        Point point = corner + i / pattern->width * STRIDE + i % pattern->width;
        int promise = promise_of(pattern, point);
        probe->wanted[WANTED_MIDDLE + point - corner] = pattern->colors[point];
        if (pattern->colors[point] != EMPTY)
            add_cell(probe, point);
        else if (counts[promise] < GLANCED_EMPTIES)
            empties[promise][counts[promise]++] = point;
    }
    probe->stone_count = probe->cell_count;
    for (int promise = MOST_PROMISE; promise >= 0; promise--)
        for (int i = 0;
             i < counts[promise] && probe->cell_count < probe->stone_count + GLANCED_EMPTIES; i++)
            add_cell(probe, empties[promise][i]);
}

PatternSearch *search_new(const Pattern *pattern, const GameFilter *filter)
{
    Orientation orientations[MOST_ORIENTATIONS];
    PatternSearch *search = memory_new(1, sizeof *search);
    search->pattern = *pattern;
    search->filter = *filter;
    search->probe_count = pattern_orient(pattern, orientations);
    search->probes = memory_new((size_t)search->probe_count, sizeof(PatternProbe));
    for (int i = 0; i < search->probe_count; i++)
        prepare(&search->probes[i], &orientations[i]);
    return search;
}

void search_free(PatternSearch *search)
{
    if (search) {
        free(search->probes);
        free(search->hits);
    }
    free(search);
}

static bool is_all_ruled_out(const PointFate earliest[BLOCK_GAMES])
{
    uint64_t words[BLOCK_GAMES / sizeof(uint64_t)];
    uint64_t all = UINT64_MAX;
    memcpy(words, earliest, sizeof words);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        all &= words[i];
    return all == UINT64_MAX;
}

/* For each game of a block, the earliest time at which it could match in one place, or
 * FATE_NEVER_TAKEN if it cannot: all the stones must have come, and before any other did. A mixed
 * point may be anything. False if no game is left. The inner loops become vector instructions. */
static bool glance(const PatternProbe *probe, const PointFate *corner,
                   PointFate earliest[restrict BLOCK_GAMES])
{
    memset(earliest, FATE_MIXED, BLOCK_GAMES);
    for (int k = 0; k < probe->stone_count; k++) {
        const PointFate *fates = corner + (size_t)probe->cells[k].offset * BLOCK_GAMES;
        PointFate color_bit = probe->cells[k].color_bit;
        for (int i = 0; i < BLOCK_GAMES; i++) {
            PointFate fate = fates[i];
            fate |= (PointFate) - (((fate & 1) != color_bit) & (fate != FATE_MIXED));
            earliest[i] = fate > earliest[i] ? fate : earliest[i];
        }
        if (k % STONES_A_GLANCE == 1 && is_all_ruled_out(earliest))
            return false;
    }
    for (int k = probe->stone_count; k < probe->cell_count; k++) {
        const PointFate *fates = corner + (size_t)probe->cells[k].offset * BLOCK_GAMES;
        for (int i = 0; i < BLOCK_GAMES; i++)
            earliest[i] |= (PointFate) -
                           (((PointFate)(fates[i] | 1) < earliest[i]) & (fates[i] != FATE_MIXED));
        if (k % EMPTIES_A_GLANCE == 0 && is_all_ruled_out(earliest))
            return false;
    }
    return !is_all_ruled_out(earliest);
}

/* Where a game matches. */
typedef struct {
    const PointChange *end; /* of the changes that lead to the position */
    const PatternProbe *probe;
    Coordinates low;
} Sighting;

static const PointChange *first_change(const Segment *segment, uint32_t game)
{
    return segment->changes + (game > 0 ? segment->games[game - 1].changes_end : 0);
}

static const uint8_t *wanted_at(const PatternProbe *probe, Coordinates low)
{
    return probe->wanted + WANTED_MIDDLE - point_at(low.column, low.row);
}

/* Follows a game as far as its best match so far, and takes this place if it matches sooner. */
static void try_place(const PatternProbe *probe, Coordinates low, const PointChange *change,
                      Sighting *best)
{
    const uint8_t *wanted = wanted_at(probe, low);
    const PointChange *end = best->end - (best->probe != NULL);
    for (int wrong = probe->stone_count; change < end; change++) {
        uint8_t color = wanted[change_point(*change)];
        if (color != OUTSIDE) {
            if (*change & CHANGE_IS_FINAL && color != change_to(*change))
                return;
            wrong += (color == change_from(*change)) - (color == change_to(*change));
        }
        if (wrong == 0 && *change & CHANGE_ENDS_NODE) {
            *best = (Sighting){change + 1, probe, low};
            return;
        }
    }
}

static void count_game(GameCount *found, Color winner)
{
    found->games++;
    found->wins[winner]++;
}

static void add_hit(PatternSearch *search, Hit hit, Sighting match)
{
    const Segment *segment = &hit.index->segments[hit.segment];
    const IndexedGame *game = &segment->games[hit.game];
    const Orientation *orientation = &match.probe->orientation;
    hit.transform = orientation->transforms[0];
    hit.low = match.low;
    Color winner = transform_color(hit.transform, (Color)game->winner);
    if ((search->filter.winner != EMPTY && winner != search->filter.winner) ||
        !filter_admits(&search->filter, segment, game, hit.index->is_own))
        return;
    for (const PointChange *change = first_change(segment, hit.game); change < match.end; change++)
        hit.move += (*change & CHANGE_IS_MOVE) != 0;
    const uint8_t *wanted = wanted_at(match.probe, match.low);
    const PointChange *end = segment->changes + game->changes_end;
    const PointChange *next = match.end;
    while (next < end && wanted[change_point(*next)] == OUTSIDE)
        next++;
    /* Stones that are taken from outside, or set up, change the pattern with no move in it. */
    if (next < end && *next & CHANGE_IS_MOVE && is_stone(change_to(*next))) {
        hit.mover = transform_color(hit.transform, change_to(*next));
        hit.next = pattern_point_of(&search->pattern, orientation, match.low, change_point(*next));
        Continuation *continuation = &search->continuations[hit.mover == WHITE][hit.next];
        continuation->mover = hit.mover;
        continuation->point = hit.next;
        continuation->delayed += next > match.end;
        count_game(&continuation->found, winner);
    }
    search->hits =
        memory_reserve(search->hits, &search->hit_capacity, search->found.games + 1, sizeof hit);
    search->hits[search->found.games] = hit;
    count_game(&search->found, winner);
}

static void try_probe(const PatternProbe *probe, const Segment *segment, const GameBlock *block,
                      Sighting matches[BLOCK_GAMES])
{
    const Orientation *orientation = &probe->orientation;
    for (int row = orientation->first.row; row <= orientation->last.row; row++) {
        for (int column = orientation->first.column; column <= orientation->last.column; column++) {
            PointFate earliest[BLOCK_GAMES];
            size_t corner = (size_t)row * block->size + (size_t)column;
            if (!glance(probe, segment->fates + block->fates + corner * BLOCK_GAMES, earliest))
                continue;
            uint32_t left[BLOCK_GAMES];
            uint32_t count = 0;
            for (uint32_t i = 0; i < block->count; i++) {
                left[count] = i;
                count += earliest[i] != FATE_NEVER_TAKEN;
            }
            for (uint32_t k = 0; k < count; k++)
                __builtin_prefetch(first_change(segment, block->games[left[k]]));
            for (uint32_t k = 0; k < count; k++)
                try_place(probe, (Coordinates){column, row},
                          first_change(segment, block->games[left[k]]), &matches[left[k]]);
        }
    }
}

/* A pattern that cannot slide does so little with a block that it would mostly wait for memory. */
static void prefetch_block(const PatternProbe *probe, const Segment *segment,
                           const GameBlock *block)
{
    Coordinates low = probe->orientation.first;
    const PointFate *corner = segment->fates + block->fates +
                              ((size_t)low.row * block->size + (size_t)low.column) * BLOCK_GAMES;
    for (int k = 0; k < min_int(probe->cell_count, PREFETCHED_CELLS); k++)
        __builtin_prefetch(corner + (size_t)probe->cells[k].offset * BLOCK_GAMES);
}

void search_segment(PatternSearch *search, const Index *index, size_t number)
{
    const Segment *segment = &index->segments[number];
    const GameBlock *end = segment->blocks + segment->counts[PART_BLOCKS];
    search->segments++;
    for (const GameBlock *block = segment->blocks; block < end; block++) {
        Sighting matches[BLOCK_GAMES];
        if (block->size != (uint32_t)search->pattern.size)
            continue;
        search->same_size += block->count;
        for (uint32_t i = 0; i < block->count; i++)
            matches[i] =
                (Sighting){.end = segment->changes + segment->games[block->games[i]].changes_end};
        for (int i = 0; i < search->probe_count; i++) {
            if (block + 1 < end && block[1].size == block->size)
                prefetch_block(&search->probes[i], segment, block + 1);
            try_probe(&search->probes[i], segment, block, matches);
        }
        for (uint32_t i = 0; i < block->count; i++)
            if (matches[i].probe)
                add_hit(search,
                        (Hit){.index = index, .segment = (uint32_t)number, .game = block->games[i]},
                        matches[i]);
    }
}

int search_list_continuations(const PatternSearch *search, Color mover, Continuation *list,
                              int limit)
{
    int listed = 0;
    for (int i = 0; i < 2 * POINT_LIMIT; i++) {
        const Continuation *next = &search->continuations[i / POINT_LIMIT][i % POINT_LIMIT];
        if (next->found.games == 0 || next->mover == opponent(mover) ||
            (listed == limit && list[limit - 1].found.games >= next->found.games))
            continue;
        int at = listed < limit ? listed++ : limit - 1;
        for (; at > 0 && list[at - 1].found.games < next->found.games; at--)
            list[at] = list[at - 1];
        list[at] = *next;
    }
    return listed;
}
