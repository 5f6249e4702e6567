#include "teach/review/stored.h"

#include "base/memory.h"
#include "record/game_info.h"
#include "record/notes.h"
#include "teach/review/explanation_json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROPERTY "TGQ"
#define MOST_POINTS 1e6F

#define REVIEW_LAYOUT "{s:i, s:s, s:[sif], s:s, s:b, s:b, s:s, s:I, s:[ss], s:[ifif], s:o}"
#define POSITION_LAYOUT "[ffsf]"
#define SCRUTINY_LAYOUT "{s:s, s:i, s:[iib], s:o}"

static const char *const scrutinies[] = {[MOVE_UNCHECKED] = "",
                                         [MOVE_CHECKED] = "checked",
                                         [MOVE_EXPLAINED] = "explained",
                                         [MOVE_APPRAISED] = "appraised"};

typedef struct {
    char text[17];
} KeyName;

static KeyName key_name(const Review *review)
{
    KeyName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, review_key(review));
    return name;
}

static const char *side_name(Color side)
{
    return side == EMPTY ? "" : color_name(side);
}

static const char *name_of_rank(Rank rank)
{
    return rank == RANK_NONE ? "" : rank_name(rank);
}

static json_t *pack_position(const ReviewedMove *reviewed, int size)
{
    PointName best = reviewed->searched ? point_name(reviewed->best) : (PointName){""};
    json_t *json = json_pack(POSITION_LAYOUT, (double)reviewed->lead, (double)reviewed->fall,
                             best.text, (double)reviewed->best_merit);
    if (reviewed->scrutiny != MOVE_UNCHECKED)
        json_array_append_new(json,
                              json_pack(SCRUTINY_LAYOUT, "is", scrutinies[reviewed->scrutiny],
                                        "head", reviewed->head, "fight", reviewed->episode.began,
                                        reviewed->episode.ended, reviewed->episode.decided, "why",
                                        explanation_pack(&reviewed->explanation, size)));
    return json;
}

void stored_review_write(const Review *review, Tree *tree)
{
    const Reviewer *by = &review->reviewer;
    const RankEvidence *evidence = review->evidence;
    KeyName key = key_name(review);
    json_t *positions = json_array();
    for (int number = 0; number < review->read; number++)
        json_array_append_new(positions,
                              pack_position(&review->reviewed[number], review->game.board.size));
    Text text = {0};
    json_add_to_text(
        json_pack(REVIEW_LAYOUT, "format", REVIEW_FORMAT, "key", key.text, "by", by->name, by->cost,
                  (double)by->seconds, "side", side_name(review->scope), "done", review->done,
                  "in points", review->in_points, "own", side_name(review->own), "played",
                  (json_int_t)review->played, "ranks", name_of_rank(review->ranks[BLACK]),
                  name_of_rank(review->ranks[WHITE]), "evidence", evidence[BLACK].moves,
                  (double)evidence[BLACK].ranks, evidence[WHITE].moves,
                  (double)evidence[WHITE].ranks, "positions", positions),
        &text);
    notes_set(tree, ROOT, PROPERTY, text_string(&text));
    text_free(&text);
}

static bool unpack_scrutiny(Review *review, int number, json_t *json)
{
    ReviewedMove *reviewed = &review->reviewed[number];
    Episode *episode = &reviewed->episode;
    const char *name = "";
    int decided = 0;
    json_t *why = NULL;
    if (number == 0 ||
        json_unpack(json, SCRUTINY_LAYOUT, "is", &name, "head", &reviewed->head, "fight",
                    &episode->began, &episode->ended, &decided, "why", &why) != 0 ||
        !explanation_unpack(&reviewed->explanation, why, review->game.board.size,
                            review_mover(review, number)))
        return false;
    episode->decided = decided;
    for (size_t i = 0; i < COUNT_OF(scrutinies); i++)
        reviewed->scrutiny = strcmp(name, scrutinies[i]) == 0 ? (Scrutiny)i : reviewed->scrutiny;
    return reviewed->head >= 0 && reviewed->head <= review->moves && episode->began >= 0 &&
           episode->began <= episode->ended && episode->ended <= review->moves;
}

static bool unpack_position(Review *review, int number, json_t *json)
{
    ReviewedMove *reviewed = &review->reviewed[number];
    double values[3] = {0};
    const char *best = "";
    if (json_unpack(json, POSITION_LAYOUT, &values[0], &values[1], &best, &values[2]) != 0)
        return false;
    *reviewed = (ReviewedMove){.node = reviewed->node,
                               .shown = reviewed->shown,
                               .key = reviewed->key,
                               .lead = json_bound(values[0], MOST_POINTS),
                               .fall = json_bound(values[1], MOST_POINTS),
                               .best = point_parse(best, review->game.board.size),
                               .best_merit = json_bound(values[2], MOST_POINTS)};
    reviewed->searched = reviewed->best != NO_POINT;
    json_t *scrutiny = json_array_get(json, 4);
    return !scrutiny || unpack_scrutiny(review, number, scrutiny);
}

/* Into a copy of the review that has an array of moves to itself. */
static bool unpack(Review *review, json_t *json)
{
    int format = 0;
    int done = 0;
    int in_points = 0;
    int judged[3] = {0};
    double sums[3] = {0};
    double seconds = 0;
    json_int_t played = 0;
    const char *key = "", *name = "", *side = "", *own = "", *ranks[3] = {"", "", ""};
    json_t *positions = NULL;
    if (json_unpack(json, REVIEW_LAYOUT, "format", &format, "key", &key, "by", &name,
                    &review->reviewer.cost, &seconds, "side", &side, "done", &done, "in points",
                    &in_points, "own", &own, "played", &played, "ranks", &ranks[BLACK],
                    &ranks[WHITE], "evidence", &judged[BLACK], &sums[BLACK], &judged[WHITE],
                    &sums[WHITE], "positions", &positions) != 0 ||
        format != REVIEW_FORMAT || strcmp(key, key_name(review).text) != 0 ||
        json_array_size(positions) > (size_t)review->moves + 1)
        return false;
    game_info_fit(name, review->reviewer.name, sizeof review->reviewer.name);
    review->reviewer.seconds = json_bound(seconds, MOST_POINTS);
    review->scope = color_parse(side);
    review->done = done;
    review->in_points = in_points;
    review->own = color_parse(own);
    review->played = (time_t)played;
    for (Color color = BLACK; color <= WHITE; color++) {
        review->ranks[color] = rank_parse(ranks[color]);
        review->evidence[color] =
            rank_evidence_of_game(judged[color], json_bound(sums[color], MOST_POINTS));
    }
    review->read = (int)json_array_size(positions);
    bool ok = !done || review->read > review->moves;
    for (int number = 0; ok && number < review->read; number++)
        ok = unpack_position(review, number, json_array_get(positions, (size_t)number));
    return ok;
}

/* A network that costs more is taken to be stronger. An engine is stronger than the built-in
 * network, and cannot be compared with anything else. */
static StoredWorth worth_of(const Review *stored, const Review *wanted, bool any_reviewer)
{
    const Reviewer *had = &stored->reviewer;
    const Reviewer *wants = &wanted->reviewer;
    bool same = strcmp(had->name, wants->name) == 0;
    bool as_strong =
        same ? had->seconds >= wants->seconds
             : wants->cost >= 0 && (had->cost > wants->cost ||
                                    (had->cost < 0 && wants->cost == 0 && stored->in_points));
    bool covers = stored->scope == EMPTY || stored->scope == wanted->subject;
    if (stored->done && covers && (as_strong || any_reviewer))
        return STORED_ENOUGH;
    if (same && had->seconds == wants->seconds)
        return STORED_RESUMABLE;
    return stored->done && as_strong ? STORED_STRONGER : STORED_USELESS;
}

static void adopt(Review *review, Review *stored, StoredWorth worth)
{
    free(review->reviewed);
    stored->done = worth == STORED_ENOUGH;
    stored->progress = stored->done;
    stored->scope = stored->done || stored->scope == review->subject ? stored->scope : EMPTY;
    stored->unsaved = review->own != EMPTY && stored->own != review->own;
    stored->own = review->own == EMPTY ? stored->own : review->own;
    *review = *stored;
}

StoredWorth stored_review_read(Review *review, const Tree *tree, StoredWorth least,
                               bool any_reviewer)
{
    Text text = {0};
    if (!notes_get(tree, ROOT, PROPERTY, &text))
        return STORED_USELESS;
    json_t *json = json_loads(text_string(&text), 0, NULL);
    Review stored = *review;
    size_t positions = (size_t)review->moves + 1;
    stored.reviewed = memory_new(positions, sizeof(ReviewedMove));
    memcpy(stored.reviewed, review->reviewed, positions * sizeof(ReviewedMove));
    StoredWorth worth =
        unpack(&stored, json) ? worth_of(&stored, review, any_reviewer) : STORED_USELESS;
    if (worth >= least && worth >= STORED_RESUMABLE)
        adopt(review, &stored, worth);
    else
        free(stored.reviewed);
    json_decref(json);
    text_free(&text);
    return worth;
}
