#include "train/openings/tally.h"

#include "base/memory.h"

#include <stdlib.h>

/* Later moves in a corner belong to the middle game. */
enum { JOSEKI_MOVES = 70, SMALL_OPENING_MOVES = 24 };

/* Gives the symmetries under which it has that key, and returns how many they are. */
static int find_least_key(const Opening *opening, Color mover, uint64_t *least,
                          int symmetries[SYMMETRIES])
{
    int all[SYMMETRIES];
    int count = 0;
    *least = UINT64_MAX;
    for (int i = 0, end = opening_symmetries(opening, all); i < end; i++) {
        uint64_t key = opening_key(opening, all[i], mover);
        count = key < *least ? 0 : count;
        if (key <= *least) {
            *least = key;
            symmetries[count++] = all[i];
        }
    }
    return count;
}

static void add_sighting(Tally *tally, const Opening *opening, Color mover, Sighting sighting)
{
    int symmetries[SYMMETRIES];
    Point move = sighting.move;
    int count = find_least_key(opening, mover, &sighting.key, symmetries);
    for (int i = 0; i < count && move != PASS; i++) {
        Point turned = symmetry_point(symmetries[i], move, opening->size);
        sighting.move = (PackedPoint)(i == 0 ? turned : min_int(turned, sighting.move));
    }
    tally->sightings =
        memory_reserve(tally->sightings, &tally->capacity, tally->count + 1, sizeof sighting);
    tally->sightings[tally->count++] = sighting;
}

static void count_line(Tally *tally, uint32_t index)
{
    const Line *line = &tally->corpus->lines[index];
    int length =
        min_int(line->length, line->size == JOSEKI_SIZE ? JOSEKI_MOVES : SMALL_OPENING_MOVES);
    bool answers[CORNERS] = {false};
    Board board;
    corpus_start_board(tally->corpus, line, &board);
    for (int number = 0; number < length; number++) {
        Point move = tally->corpus->moves[line->first + (size_t)number];
        for (int corner = 0; corner < opening_count(line->size); corner++) {
            Opening opening = opening_find(&board, corner);
            MovePlace place = opening_place_of(&opening, move);
            if (!opening.crowded &&
                (place == MOVE_WITHIN || (place == MOVE_ELSEWHERE && answers[corner])))
                add_sighting(tally, &opening, board.to_move,
                             (Sighting){0, (PackedPoint)(place == MOVE_WITHIN ? move : PASS),
                                        answers[corner], (uint8_t)number, index});
            answers[corner] = place == MOVE_WITHIN;
        }
        board_play(&board, board.to_move, move);
    }
}

static int by_key_and_move(const void *first, const void *second)
{
    const Sighting *a = first;
    const Sighting *b = second;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->move != b->move)
        return a->move - b->move;
    uint64_t lots[] = {rng_mix(a->line), rng_mix(b->line)};
    return lots[0] != lots[1] ? (lots[0] > lots[1]) - (lots[0] < lots[1]) : a->number - b->number;
}

void tally_count(Tally *tally, const Corpus *corpus)
{
    *tally = (Tally){.corpus = corpus};
    for (uint32_t i = 0; i < corpus->count; i++)
        count_line(tally, i);
    if (tally->count > 0)
        qsort(tally->sightings, tally->count, sizeof(Sighting), by_key_and_move);
}

static size_t first_with_key(const Tally *tally, uint64_t key)
{
    size_t low = 0;
    for (size_t high = tally->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tally->sightings[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int by_games(const void *first, const void *second)
{
    const TalliedMove *a = first;
    const TalliedMove *b = second;
    return a->games != b->games ? b->games - a->games : a->point - b->point;
}

void tally_look_up(const Tally *tally, const Opening *opening, Color mover, TalliedPosition *found)
{
    int symmetries[SYMMETRIES] = {0};
    *found = (TalliedPosition){0};
    find_least_key(opening, mover, &found->key, symmetries);
    for (const Sighting *at = tally->sightings + first_with_key(tally, found->key);
         at < tally->sightings + tally->count && at->key == found->key; at++) {
        found->chances += at->answers;
        found->declined += at->move == PASS;
        if (at->move == PASS)
            continue;
        if (found->count == 0 || at[-1].move != at->move)
            found->moves[found->count++] = (TalliedMove){
                .point = symmetry_point(symmetry_inverse(symmetries[0]), at->move, opening->size),
                .samples = at};
        const Line *line = &tally->corpus->lines[at->line];
        TalliedMove *move = &found->moves[found->count - 1];
        found->games++;
        move->games++;
        move->decided += line->winner != EMPTY;
        move->won += line->winner == (at->number % 2 ? opponent(line->opener) : line->opener);
    }
    qsort(found->moves, (size_t)found->count, sizeof(TalliedMove), by_games);
}
