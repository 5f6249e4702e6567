#include "teach/review/explanation_json.h"

#include <string.h>

#define MOST_POINTS 1e4F

#define STONES_FORMAT "[sib]"
#define TACTIC_FORMAT "[ssis]"
#define LOSS_FORMAT "{s:f, s:s, s:o, s:o, s:o, s:f, s:o}"
#define REASON_FORMAT "{s:s, s:s, s:s, s:o, s:o, s:o, s:o, s:o, s:b, s:b, s:f, s:o, s:o}"

static PointName name_of(Point point)
{
    return point != NO_POINT ? point_name(point) : (PointName){""};
}

/* As "D4 pass E5". */
static json_t *pack_points(const Point *points, int count)
{
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_printf(&text, i ? " %s" : "%s", point_name(points[i]).text);
    json_t *json = json_string(text_string(&text));
    text_free(&text);
    return json;
}

static json_t *pack_set(const PointSet *set, int size)
{
    Point points[AREA_MAX];
    int count = 0;
    FOR_EACH_POINT (point, size)
        if (set->has[point])
            points[count++] = point;
    return pack_points(points, count);
}

static json_t *pack_stones(Stones stones)
{
    PointName stone = name_of(stones.stone);
    return json_pack(STONES_FORMAT, stone.text, stones.count, stones.scattered);
}

static json_t *pack_tactic(Tactic tactic)
{
    PointName names[] = {name_of(tactic.chain), name_of(tactic.other)};
    return json_pack(TACTIC_FORMAT, tactic_name(tactic.kind), names[0].text, tactic.stones,
                     names[1].text);
}

static json_t *pack_reason(const Reason *reason, int size)
{
    PointName reply = name_of(reason->reply);
    return json_pack(REASON_FORMAT, "claim", claim_name(reason->claim), "fault",
                     fault_name(reason->fault), "reply", reply.text, "tactic",
                     pack_tactic(reason->tactic), "answer", pack_tactic(reason->answer), "own",
                     pack_stones(reason->own), "enemy", pack_stones(reason->enemy), "faulted",
                     pack_stones(reason->faulted), "sure", reason->sure, "bears", reason->bears,
                     "worth", (double)reason->worth, "marked", pack_set(&reason->marked, size),
                     "stakes", pack_set(&reason->stakes, size));
}

json_t *explanation_pack(const Explanation *explanation, int size)
{
    const MoveLoss *loss = &explanation->loss;
    PointName played = name_of(loss->played);
    return json_pack(LOSS_FORMAT, "points", (double)loss->points, "played", played.text, "better",
                     pack_points(loss->better.moves, loss->better.count), "refutation",
                     pack_points(loss->refutation.moves, loss->refutation.count), "as good",
                     pack_points(loss->as_good.points, loss->as_good.count), "findability",
                     (double)explanation->findability, "reason",
                     explanation->reason.size > 0 ? pack_reason(&explanation->reason, size)
                                                  : json_null());
}

typedef struct {
    int size;
    bool ok;
} Reader;

static Point read_point(Reader *reader, const char *name)
{
    Point point = point_parse(name, reader->size);
    reader->ok &= point != NO_POINT || !name[0];
    return point;
}

/* Returns how many it has read, which is at most `limit`. */
static int read_points(Reader *reader, const json_t *json, Point *points, int limit)
{
    int count = 0;
    reader->ok &= json_is_string(json);
    for (const char *at = json_string_value(json); reader->ok && *at && count < limit;) {
        PointName name = {""};
        size_t length = strcspn(at, " ");
        reader->ok = length > 0 && length < sizeof name.text;
        memcpy(name.text, at, reader->ok ? length : 0);
        points[count++] = read_point(reader, name.text);
        at += length + (at[length] == ' ');
    }
    return count;
}

static void read_set(Reader *reader, const json_t *json, PointSet *set)
{
    Point points[AREA_MAX];
    for (int i = read_points(reader, json, points, AREA_MAX); i-- > 0;)
        set->has[points[i]] = points[i] > PASS;
}

static Stones read_stones(Reader *reader, json_t *json)
{
    const char *stone = "";
    int count = 0;
    int scattered = 0;
    reader->ok &= json_unpack(json, STONES_FORMAT, &stone, &count, &scattered) == 0;
    return (Stones){read_point(reader, stone), clamp_int(count, 0, AREA_MAX), scattered};
}

/* Here and below, a name that a later version has added is read as none. */
static Tactic read_tactic(Reader *reader, json_t *json)
{
    const char *names[3] = {"", "", ""};
    int stones = 0;
    reader->ok &= json_unpack(json, TACTIC_FORMAT, &names[0], &names[1], &stones, &names[2]) == 0;
    TacticKind kind = TACTIC_KINDS - 1;
    while (kind != TACTIC_NONE && strcmp(tactic_name(kind), names[0]) != 0)
        kind--;
    return (Tactic){kind, read_point(reader, names[1]), clamp_int(stones, 0, AREA_MAX),
                    read_point(reader, names[2])};
}

static void read_reason(Reader *reader, json_t *json, Reason *reason)
{
    const char *names[3] = {"", "", ""};
    json_t *parts[7] = {NULL};
    int sure = 0;
    int bears = 0;
    double worth = 0;
    reader->ok &=
        json_unpack(json, REASON_FORMAT, "claim", &names[0], "fault", &names[1], "reply", &names[2],
                    "tactic", &parts[0], "answer", &parts[1], "own", &parts[2], "enemy", &parts[3],
                    "faulted", &parts[4], "sure", &sure, "bears", &bears, "worth", &worth, "marked",
                    &parts[5], "stakes", &parts[6]) == 0;
    reason->size = reader->size;
    reason->claim = CLAIM_COUNT - 1;
    while (reason->claim != CLAIM_NONE && strcmp(claim_name(reason->claim), names[0]) != 0)
        reason->claim--;
    reason->fault = FAULT_COUNT - 1;
    while (reason->fault != FAULT_NONE && strcmp(fault_name(reason->fault), names[1]) != 0)
        reason->fault--;
    reason->reply = read_point(reader, names[2]);
    reason->tactic = read_tactic(reader, parts[0]);
    reason->answer = read_tactic(reader, parts[1]);
    reason->own = read_stones(reader, parts[2]);
    reason->enemy = read_stones(reader, parts[3]);
    reason->faulted = read_stones(reader, parts[4]);
    reason->sure = sure;
    reason->bears = bears;
    reason->worth = json_bound(worth, MOST_POINTS);
    read_set(reader, parts[5], &reason->marked);
    read_set(reader, parts[6], &reason->stakes);
}

bool explanation_unpack(Explanation *explanation, json_t *json, int size, Color mover)
{
    const char *played = "";
    double points = 0;
    double findability = 0;
    json_t *parts[4] = {NULL};
    Reader reader = {size,
                     json_unpack(json, LOSS_FORMAT, "points", &points, "played", &played, "better",
                                 &parts[0], "refutation", &parts[1], "as good", &parts[2],
                                 "findability", &findability, "reason", &parts[3]) == 0};
    *explanation = (Explanation){.findability = fabsf(json_bound(findability, 1))};
    MoveLoss *loss = &explanation->loss;
    loss->points = fabsf(json_bound(points, MOST_POINTS));
    loss->played = read_point(&reader, played);
    loss->better.count = read_points(&reader, parts[0], loss->better.moves, VARIATION_LIMIT);
    loss->refutation.count =
        read_points(&reader, parts[1], loss->refutation.moves, VARIATION_LIMIT);
    loss->as_good.count = read_points(&reader, parts[2], loss->as_good.points, MOVE_LIST_LIMIT);
    explanation->reason =
        (Reason){.color = mover, .played = loss->played, .better = loss->better.moves[0]};
    if (!json_is_null(parts[3]))
        read_reason(&reader, parts[3], &explanation->reason);
    return reader.ok && loss->played != NO_POINT && loss->better.count > 0 &&
           loss->refutation.count > 0;
}
