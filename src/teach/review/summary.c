#include "teach/review/summary.h"

#include "base/json.h"
#include "record/game_info.h"
#include "teach/review/remedy.h"

#include <string.h>

/* The moves, for each point of the board, with which the opening and the middle game end. */
#define OPENING_ENDS 0.14
#define MIDDLE_GAME_ENDS 0.44
#define MOST_POINTS 1e6F

#define SIDE_FORMAT "{s:s, s:[iii], s:[fff], s:[if], s:s, s:o}"
#define MISTAKE_FORMAT "[iisf]"
#define SUMMARY_FORMAT "{s:I, s:i, s:s, s:o, s:o}"

GamePart game_part_of(int number, int size)
{
    return number <= OPENING_ENDS * size * size       ? PART_OPENING
           : number <= MIDDLE_GAME_ENDS * size * size ? PART_MIDDLE_GAME
                                                      : PART_ENDGAME;
}

/* Falls are added with their signs, so that the errors of the leads cancel out. */
static void add_side(SideSummary *side, const Review *review, Color color)
{
    for (int number = 1; number <= review->moves; number++) {
        if (review_mover(review, number) != color || review_move(review, number)->point == PASS)
            continue;
        GamePart part = game_part_of(number, review->game.board.size);
        side->moves[part]++;
        side->lost[part] += review->reviewed[number].fall;
    }
    side->evidence = review->evidence[color];
    side->rank = review->ranks[color];
    MoveNumbers heads = findings_of_side(review, color);
    for (int i = 0; i < heads.count; i++) {
        const ReviewedMove *reviewed = &review->reviewed[heads.numbers[i]];
        side->mistakes[side->mistake_count++] = (MistakeSummary){
            heads.numbers[i], reviewed->shown, reason_skill(&reviewed->explanation.reason),
            reviewed->explanation.loss.points};
    }
}

void summary_make(ReviewSummary *summary, const Review *review)
{
    *summary = (ReviewSummary){.key = review_key(review),
                               .played = review->played,
                               .size = review->game.board.size,
                               .own = review->own};
    for (Color color = BLACK; color <= WHITE; color++) {
        memcpy(summary->sides[color].name, review->names[color], REVIEW_NAME_SIZE);
        if (side_includes(review->scope, color) && review->in_points)
            add_side(&summary->sides[color], review, color);
    }
}

static json_t *pack_side(const SideSummary *side)
{
    json_t *mistakes = json_array();
    for (const MistakeSummary *at = side->mistakes; at < side->mistakes + side->mistake_count; at++)
        json_array_append_new(mistakes,
                              json_pack(MISTAKE_FORMAT, at->number, at->shown,
                                        at->skill == SKILL_NONE ? "" : remedy_of(at->skill)->key,
                                        (double)at->points));
    return json_pack(SIDE_FORMAT, "name", side->name, "moves", side->moves[0], side->moves[1],
                     side->moves[2], "lost", (double)side->lost[0], (double)side->lost[1],
                     (double)side->lost[2], "rank", side->evidence.moves,
                     (double)side->evidence.ranks, "taught as",
                     side->rank == RANK_NONE ? "" : rank_name(side->rank), "mistakes", mistakes);
}

void summary_write(const ReviewSummary *summary, Text *json)
{
    json_add_to_text(
        json_pack(SUMMARY_FORMAT, "played", (json_int_t)summary->played, "size", summary->size,
                  "own", summary->own == EMPTY ? "" : color_name(summary->own), "black",
                  pack_side(&summary->sides[BLACK]), "white", pack_side(&summary->sides[WHITE])),
        json);
}

static bool unpack_mistake(MistakeSummary *mistake, json_t *json)
{
    const char *skill = "";
    double points = 0;
    if (json_unpack(json, MISTAKE_FORMAT, &mistake->number, &mistake->shown, &skill, &points) != 0)
        return false;
    mistake->points = json_bound(points, MOST_POINTS);
    mistake->skill = SKILL_ATARI;
    while (mistake->skill < SKILL_NONE && strcmp(remedy_of(mistake->skill)->key, skill) != 0)
        mistake->skill++;
    return mistake->number >= 1 && mistake->number <= REVIEW_MOVE_LIMIT;
}

static bool unpack_side(SideSummary *side, json_t *json)
{
    const char *name = "";
    const char *rank = "";
    double lost[GAME_PARTS] = {0};
    double ranks = 0;
    int judged = 0;
    json_t *mistakes = NULL;
    bool ok = json_unpack(json, SIDE_FORMAT, "name", &name, "moves", &side->moves[0],
                          &side->moves[1], &side->moves[2], "lost", &lost[0], &lost[1], &lost[2],
                          "rank", &judged, &ranks, "taught as", &rank, "mistakes", &mistakes) == 0;
    game_info_fit(name, side->name, sizeof side->name);
    side->rank = rank_parse(rank);
    for (GamePart part = PART_OPENING; part <= PART_ENDGAME; part++) {
        side->moves[part] = clamp_int(side->moves[part], 0, REVIEW_MOVE_LIMIT);
        side->lost[part] = json_bound(lost[part], MOST_POINTS);
    }
    side->evidence = rank_evidence_of_game(judged, json_bound(ranks, MOST_POINTS));
    for (side->mistake_count = 0; ok && side->mistake_count < MOST_LISTED &&
                                  (size_t)side->mistake_count < json_array_size(mistakes);
         side->mistake_count++)
        ok = unpack_mistake(&side->mistakes[side->mistake_count],
                            json_array_get(mistakes, (size_t)side->mistake_count));
    return ok;
}

bool summary_read(ReviewSummary *summary, const char *json)
{
    json_t *all = json_loads(json, 0, NULL);
    json_t *sides[3] = {NULL};
    json_int_t played = 0;
    const char *own = "";
    bool ok = json_unpack(all, SUMMARY_FORMAT, "played", &played, "size", &summary->size, "own",
                          &own, "black", &sides[BLACK], "white", &sides[WHITE]) == 0 &&
              summary->size >= BOARD_MIN && summary->size <= BOARD_MAX &&
              unpack_side(&summary->sides[BLACK], sides[BLACK]) &&
              unpack_side(&summary->sides[WHITE], sides[WHITE]);
    summary->played = (time_t)played;
    summary->own = color_parse(own);
    json_decref(all);
    return ok;
}
