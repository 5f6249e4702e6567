#include "teach/review/practice.h"

#include "storage/rating.h"
#include "teach/course/own_puzzles.h"
#include "teach/review/findings.h"
#include "teach/review/review.h"

#define SECURING_WORTH                                                                             \
    10.0F /* points, from which stones that are made safe were in real danger                      \
           */

enum { MOST_KEPT = 3 }; /* of one game */

/* Only where the life of stones is at stake is there one answer to find. */
static bool makes_a_puzzle(const Reason *reason)
{
    bool secures =
        reason->own.count > 0 && reason->sure && reason->bears && reason->worth >= SECURING_WORTH;
    return secures || reason_decides_stones(reason);
}

bool practice_add_mistakes(Curriculum *curriculum, const char *root, Review *review, Color color,
                           Error *error)
{
    MoveNumbers mistakes = findings_of_side(review, color);
    Text all = {0};
    for (int i = 0, kept = 0; i < mistakes.count && kept < MOST_KEPT; i++) {
        const Explanation *explanation = &review->reviewed[mistakes.numbers[i]].explanation;
        review_go_before(review, mistakes.numbers[i]);
        /* A puzzle has no ko to forbid. */
        if (!makes_a_puzzle(&explanation->reason) || review->game.board.ko != NO_POINT)
            continue;
        Text puzzle = {0};
        own_puzzles_write(&review->game.board, explanation, rating_nearest_rank(curriculum->level),
                          &puzzle);
        if (curriculum_add_own(curriculum, puzzle.bytes))
            text_add(&all, puzzle.bytes);
        text_free(&puzzle);
        kept++;
    }
    bool ok =
        all.length == 0 || !root ||
        (own_puzzles_save(root, all.bytes, error) && progress_save(&curriculum->progress, error));
    text_free(&all);
    return ok;
}
