/* An explanation as JSON, for a stored review. */
#ifndef TENGEN_TEACH_REVIEW_EXPLANATION_JSON_H
#define TENGEN_TEACH_REVIEW_EXPLANATION_JSON_H

#include "base/json.h"
#include "teach/reasons/explainer.h"

json_t *explanation_pack(const Explanation *explanation, int size);

/* False unless it is whole, and all its points are on the board. */
bool explanation_unpack(Explanation *explanation, json_t *json, int size, Color mover);

#endif
