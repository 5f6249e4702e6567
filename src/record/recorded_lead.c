#include "record/recorded_lead.h"

#include "base/base64.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/parse.h"
#include "record/notes.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define MOST_POINTS 1000.0

enum { UNPACKED_LIMIT = 1 << 20, GZIP_WINDOW = 16 + MAX_WBITS };

static bool read_number(const Tree *tree, NodeId node, const char *name, double low, double high,
                        float *value)
{
    Text text = {0};
    double number = 0;
    bool found =
        notes_get(tree, node, name, &text) && parse_decimal(text_string(&text), low, high, &number);
    *value = found ? (float)number : *value;
    text_free(&text);
    return found;
}

/* KT has three values, each gzipped and in base64: the ownership, the policy, and JSON. */
static json_t *unpack_katrain(const Tree *tree, NodeId node)
{
    Text packed = {0};
    Scanner scanner = {.at = tree_notes(tree, node)};
    for (int seen = 0; scan_next(&scanner) == TOKEN_VALUE;)
        if (strcmp(scanner.value.name.text, "KT") == 0 && ++seen == 3)
            base64_add_decoded(&packed, scanner.value.start, scanner.value.length);
    z_stream stream = {.next_in = (Bytef *)packed.bytes, .avail_in = (uInt)packed.length};
    json_t *json = NULL;
    if (packed.length > 0 && inflateInit2(&stream, GZIP_WINDOW) == Z_OK) {
        char *text = memory_new(UNPACKED_LIMIT, 1);
        stream.next_out = (Bytef *)text;
        stream.avail_out = UNPACKED_LIMIT;
        if (inflate(&stream, Z_FINISH) == Z_STREAM_END)
            json = json_loadb(text, stream.total_out, 0, NULL);
        inflateEnd(&stream);
        free(text);
    }
    text_free(&packed);
    return json;
}

static void read_katrain(const Tree *tree, NodeId node, RecordedLead *lead)
{
    json_t *json = unpack_katrain(tree, node);
    double points = 0;
    double chance = 0;
    if (json_unpack(json, "{s:{s:F, s:F}}", "root", "scoreLead", &points, "winrate", &chance) == 0)
        *lead = (RecordedLead){true, true, json_bound(points, MOST_POINTS),
                               fabsf(json_bound(chance, 1))};
    json_decref(json);
}

/* Unless it is set to save its analysis, KaTrain writes only a comment, with a line such as
 * "Score: W+3.5" before the one on the win rate. */
static void read_katrain_comment(const Tree *tree, NodeId node, RecordedLead *lead)
{
    Text comment = {0};
    notes_get(tree, node, "C", &comment);
    char *score = comment.bytes ? strstr(comment.bytes, "\nScore: ") : NULL;
    char *end = score ? strstr(score, "\nWin rate: ") : NULL;
    double points = 0;
    if (end) {
        score += strlen("\nScore: ");
        *end = '\0';
        lead->has_points = (score[0] == 'B' || score[0] == 'W') && score[1] == '+' &&
                           parse_decimal(score + 2, 0, MOST_POINTS, &points);
        lead->points = (float)(score[0] == 'B' ? points : -points);
    }
    text_free(&comment);
}

static RecordedLead read_plain(const Tree *tree, NodeId node)
{
    RecordedLead lead = {0};
    lead.has_chance = read_number(tree, node, "SBKV", 0, 100, &lead.chance);
    lead.chance /= 100;
    lead.has_points = read_number(tree, node, "V", -MOST_POINTS, MOST_POINTS, &lead.points) ||
                      read_number(tree, node, "SBKS", -MOST_POINTS, MOST_POINTS, &lead.points);
    return lead;
}

RecordedLead recorded_lead_read(const Tree *tree, NodeId node)
{
    RecordedLead lead = read_plain(tree, node);
    if (!lead.has_points)
        read_katrain(tree, node, &lead);
    if (!lead.has_points)
        read_katrain_comment(tree, node, &lead);
    return lead;
}

bool recorded_lead_is_only_chance(const Tree *tree, NodeId node)
{
    RecordedLead lead = read_plain(tree, node);
    return lead.has_chance && !lead.has_points;
}
