/* Claims that an area changes hands. Each is about the ground around the better move, or around the
 * move that was played, and the two together must account for most of the loss. */
#include "teach/reasons/case.h"

/* The swing from which a point is marked. */
#define CHANGES_HANDS 0.25F
#define OWNED 0.5F
/* If more of the gain than this is the stones' own, it is a fight and no matter of area. */
#define MOST_STONES_SHARE 0.45F
#define BORDER_STONES_SHARE 0.2F

enum { SAME_PLACE_LINES = 3 };

typedef struct {
    float gain, stones_gain; /* of the better line, in points */
    PointSet points;         /* the empty ones that change hands */
    int count;
    int kept, entered; /* how many of those were the mover's, and the opponent's */
    int walls;         /* by how many the mover's stones beside them outnumber the opponent's */
} Ground;

static int reach_of(int size)
{
    return size < 13 ? 3 : size < BOARD_MAX ? 4 : 5;
}

/* Later moves of a line go elsewhere, and would blur what its first move did. */
static float early_swing(const Evidence *evidence, Point point)
{
    return (evidence->better[VIEW_EARLY][point] + evidence->better[VIEW_MIDDLE][point] -
            evidence->played[VIEW_EARLY][point] - evidence->played[VIEW_MIDDLE][point]) /
           2;
}

/* The points near `centre`, but for those that are nearer to `rival`. */
static Ground ground_around(const Case *c, Point centre, Point rival)
{
    Ground ground = {0};
    FOR_EACH_POINT (point, c->before->size) {
        if (!point_is_within(point, centre, reach_of(c->before->size)) ||
            point_is_within(point, rival, point_distance(point, centre) - (rival > centre)))
            continue;
        float swing = early_swing(c->evidence, point);
        bool empty = board_at(c->before, point) == EMPTY;
        ground.gain += swing;
        ground.stones_gain += empty ? 0 : swing;
        if (!empty || swing < CHANGES_HANDS || point == c->reason->played)
            continue;
        ground.points.has[point] = true;
        ground.count++;
        ground.walls += board_count_beside(c->before, point, c->color) -
                        board_count_beside(c->before, point, c->foe);
        ground.walls += board_count_diagonal(c->before, point, c->color) -
                        board_count_diagonal(c->before, point, c->foe);
        ground.kept += c->better[point] >= OWNED;
        ground.entered += c->played[point] <= -OWNED;
    }
    return ground;
}

static bool accounts_for_loss(const Case *c, const Ground *ground, float offset)
{
    return ground->count > 0 && ground->gain + offset >= MOST_OF_THE_LOSS * c->loss &&
           ground->stones_gain <= MOST_STONES_SHARE * ground->gain;
}

static bool is_beside(const Board *board, Point move, Color color)
{
    return board_count_beside(board, move, color) + board_count_diagonal(board, move, color) > 0;
}

/* Both sides want the same spot between their walls, and the ground behind it hangs on that. */
static Claim find_border(const Case *c, const Ground *ground, Point reply)
{
    Point better = c->reason->better;
    if (!is_beside(c->before, better, BLACK) || !is_beside(c->before, better, WHITE) ||
        !point_is_within(better, reply, 1) ||
        ground->stones_gain > BORDER_STONES_SHARE * ground->gain)
        return CLAIM_NONE;
    if (4 * ground->kept >= 3 * ground->count && ground->walls > 0)
        return CLAIM_OPEN_BORDER;
    return 4 * ground->entered >= 3 * ground->count && ground->walls < 0 ? CLAIM_MISSES_GAP
                                                                         : CLAIM_NONE;
}

static void make_claim(Case *c, Claim claim, const Ground *ground, float offset, Point reply)
{
    Reason *reason = c->reason;
    reason->claim = claim;
    reason->worth = fminf(ground->gain + offset, c->loss);
    reason->marked = ground->points;
    reason->sure = ground->kept > ground->entered;
    reason->bears = claim != CLAIM_BAD_EXCHANGE;
    reason->reply = reply;
    reason->answer = case_tactic(c, &c->after, reply);
}

/* The better move is answered and the played one is not, so the opponent is first to the next big
 * place. */
static void find_lost_initiative(Case *c, Point reply)
{
    const Variation *line = &c->evidence->loss.better;
    Point played = c->reason->played;
    if (line->count < 3 || !point_is_within(line->moves[2], reply, SAME_PLACE_LINES) ||
        !point_is_within(line->moves[0], line->moves[1], LOCAL_LINES) || reply == PASS ||
        played == PASS || point_is_within(reply, played, SAME_PLACE_LINES) ||
        point_is_within(reply, line->moves[0], SAME_PLACE_LINES))
        return;
    Ground lost = ground_around(c, reply, played);
    if (accounts_for_loss(c, &lost, 0))
        make_claim(c, CLAIM_LOSES_INITIATIVE, &lost, 0, reply);
}

void find_area_claim(Case *c)
{
    Point better = c->reason->better;
    Point played = c->reason->played;
    Point reply = c->evidence->loss.refutation.moves[0];
    bool same_place = point_is_within(played, better, SAME_PLACE_LINES - (c->before->size < 13));
    Ground there = ground_around(c, better, same_place ? NO_POINT : played);
    Ground here = {0};
    if (!same_place && played != PASS)
        here = ground_around(c, played, better);
    bool reply_is_there = point_is_within(reply, better, LOCAL_LINES);
    if (here.gain > there.gain && point_is_within(reply, played, LOCAL_LINES)) {
        if (accounts_for_loss(c, &here, 0))
            make_claim(c, CLAIM_BAD_EXCHANGE, &here, 0, reply);
    } else if (accounts_for_loss(c, &there, fminf(0, here.gain))) {
        Claim border = find_border(c, &there, reply);
        make_claim(c,
                   border != CLAIM_NONE ? border
                   : same_place         ? CLAIM_BETTER_POINT
                                        : CLAIM_BIGGER_AREA,
                   &there, fminf(0, here.gain), reply_is_there ? reply : NO_POINT);
    }
    if (c->reason->claim == CLAIM_NONE)
        find_lost_initiative(c, reply);
}
