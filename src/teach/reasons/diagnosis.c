#include "teach/reasons/diagnosis.h"

#include "teach/reasons/case.h"

/* What happens in both lines is no cost of the one, and no merit of the other. */
static void drop_what_is_common(const Case *c)
{
    Reason *reason = c->reason;
    const Variation *better = &c->evidence->loss.better;
    Claim claim = reason->claim;
    if (better->count > 1 && better->moves[1] == reason->reply &&
        (claim == CLAIM_BETTER_POINT || claim == CLAIM_BIGGER_AREA || claim == CLAIM_LEAVES_WEAK))
        reason->reply = NO_POINT;
    if (reason->tactic.kind == TACTIC_SAVES &&
        case_chain_mean(c, c->before, c->played, reason->tactic.chain) > 0)
        reason->tactic = shape_find(c->before, reason->better);
}

bool diagnose(Reason *reason, Evidence *evidence, Solver *solver)
{
    Case c;
    case_open(&c, evidence, reason, solver);
    *reason = (Reason){.size = c.before->size,
                       .color = c.color,
                       .played = evidence->loss.played,
                       .better = evidence->loss.better.moves[0]};
    reason->tactic = case_tactic(&c, c.before, reason->better);
    if (reason->better != PASS && board_at(c.before, reason->better) == EMPTY) {
        find_stones_claim(&c);
        if (reason->claim == CLAIM_NONE)
            find_area_claim(&c);
        if (reason->claim != CLAIM_NONE)
            drop_what_is_common(&c);
    }
    if (!c.pending)
        find_fault(&c);
    if (!c.pending && c.reply_line.count > 0)
        evidence->loss.refutation = c.reply_line;
    return !c.pending;
}

static bool is_key_move(const Case *c, Point move)
{
    return case_is_near(c, &c->region, move, 1) && move != c->evidence->loss.played &&
           board_is_legal(c->before, c->color, move);
}

Point diagnosis_key_move(Evidence *evidence)
{
    const MoveLoss *loss = &evidence->loss;
    Case c;
    case_open(&c, evidence, NULL, NULL);
    if (case_is_near(&c, &c.region, loss->better.moves[0], 1))
        return NO_POINT;
    for (int i = 2; i < loss->better.count; i += 2)
        if (is_key_move(&c, loss->better.moves[i]))
            return loss->better.moves[i];
    /* The opponent's key point is often one's own. */
    return is_key_move(&c, loss->refutation.moves[0]) ? loss->refutation.moves[0] : NO_POINT;
}
