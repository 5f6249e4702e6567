/* Who leads at a node, as an analysis that is in the record says: SGF's V, Sabaki's SBKS and SBKV,
 * or KaTrain's KT or comment. */
#ifndef TENGEN_RECORD_RECORDED_LEAD_H
#define TENGEN_RECORD_RECORDED_LEAD_H

#include "rules/tree.h"

/* Both are Black's. */
typedef struct {
    bool has_points, has_chance;
    float points;
    float chance; /* of winning, from 0 to 1 */
} RecordedLead;

RecordedLead recorded_lead_read(const Tree *tree, NodeId node);

/* Whether it has a chance and no points. This is quick: it unpacks nothing. */
bool recorded_lead_is_only_chance(const Tree *tree, NodeId node);

#endif
